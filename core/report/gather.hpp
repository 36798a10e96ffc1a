// Turns records, shards and sheets into one set of standings.
#pragma once

#include <string>
#include <vector>

#include "match/record_reader.hpp"
#include "match/standings.hpp"
#include "view/scene.hpp"

namespace sim {

struct Report {
  struct Board {
    std::string caption;
    Scene scene;
  };
  static constexpr std::size_t max_boards = 24;

  std::string title;
  std::optional<Setup> setup;  // if all the rounds are of one match
  std::shared_ptr<Standings> standings = std::make_shared<Standings>();
  std::vector<Board> boards;  // the first rounds
};

// `encoding` is that of the sheets, if it is known.
Report gather(const std::vector<std::string>& files, const std::string& encoding,
              const SetupMaker& make_setup);

}  // namespace sim
