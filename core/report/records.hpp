// Counts records and shards into one set of standings.
#pragma once

#include <functional>
#include <list>
#include <map>

#include "match/record_reader.hpp"

namespace sim {

class Records {
 public:
  // Sees each round that counts, and its match, which has just taken it.
  using Visit = std::function<void(const Round& round, const Match& match)>;

  // These throw BadInput. `repeated` says that the same file has been given before.
  void open(const std::string& file, bool repeated, const SetupMaker& make_setup);
  void count(const std::shared_ptr<Standings>& standings, const Visit& visit);

  // After count(): those that had a round of their own, in the order given.
  std::list<Match>& matches() { return matches_; }
  const Setup* first_setup() const {
    return splits_.empty() ? nullptr : &splits_.front().any().setup();
  }
  // Calls `check` with each record's name and players.
  void each_setup(const std::function<void(const std::string&, const Setup&)>& check) const;

 private:
  // A whole record, or the shards of one.
  struct Split {
    std::string identity;
    std::map<std::uint64_t, std::unique_ptr<RecordReader>> shards;

    const RecordReader& any() const { return *shards.begin()->second; }
  };
  class Pass;
  void count_family(std::vector<const Split*> family, const std::shared_ptr<Standings>& standings,
                    const Visit& visit);

  std::list<Split> splits_;
  std::list<Match> matches_;
};

}  // namespace sim
