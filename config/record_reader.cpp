#include "config/record_reader.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {

RecordReader::RecordReader(const std::filesystem::path& path, Catalog& catalog, Purpose purpose)
    : file_(path) {
  const std::string_view line = file_.next();
  if (line.empty()) throw BadInput(name() + ": is empty, so it is not a record");
  try {
    header_ = Header::parse(line);
  } catch (const BadInput& error) {
    refuse(error.what());
  }
  sound_bytes_ = file_.offset();

  header_.config.place(
      {std::make_shared<Source>(Source{path.string(), path.parent_path().string()}),
       static_cast<int>(file_.number()), 1});
  if (header_.config.find("players") == nullptr) refuse("the header lists no players");
  Problems problems;
  setup_ = make_setup(header_.config, purpose, catalog, problems);
  check_versions(purpose);
  length_ = header_.shard.share_of(setup_.rounds());
  lines_.emplace(setup_);
  const Suspect suspect(setup_.rule->part().label);
  round_.emplace(setup_, header_.seed);
}

void RecordReader::check_versions(Purpose purpose) const {
  std::vector<const Part*> parts{&setup_.rule->part(), &setup_.format->part()};
  for (const Player& player : setup_.players)
    if (player.strategy) parts.push_back(&player.strategy->part());
  for (const Part* part : parts) {
    std::vector<std::string> stated;
    for (const Value& component : header_.components.items)
      if (component["kind"].text == name_of(part->kind) && component["name"].text == part->name)
        stated.push_back(component["version"].text);
    if (stated.empty() || std::count(stated.begin(), stated.end(), part->abi->version) > 0)
      continue;
    const std::string change = cat(part->label, " was version ", quote(stated[0]),
                                   " and is now version ", quote(part->abi->version));
    if (purpose == Purpose::play && part->kind != Kind::strategy)
      refuse(change + ", so the match cannot go on");
    log(Level::warning, cat(name(), ": ", change));
  }
}

bool RecordReader::next() {
  const std::string_view line = file_.next();
  if (line.empty()) return false;
  const Suspect suspect(setup_.rule->part().label);
  try {
    lines_->read(line, stated_);
    check_round();
  } catch (const NotJson& error) {
    if (file_.ended()) refuse(error.what());
    log(Level::warning, file_.located("the last line is only half written, and is left out"));
    return false;
  } catch (const BadInput& error) {
    refuse(error.what());
  }
  ++rounds_read_;
  sound_bytes_ = file_.offset();
  return true;
}

void RecordReader::check_round() {
  if (rounds_read_ == length_) throw BadInput("this round comes after the end of the match");
  const std::uint64_t due = header_.shard.round(rounds_read_);
  if (stated_.number != due)
    throw BadInput(cat("round ", due, " is due here, not round ", stated_.number));
  round_->round.restore(stated_);
  if (!round().over()) throw BadInput("the moves stop before the round is over");
  const auto ranks = [&](const RoundLog& log) {
    return std::span(log.result.ranks, log.result.seats);
  };
  if (!std::equal(ranks(stated_).begin(), ranks(stated_).end(), ranks(round_->log).begin()))
    throw BadInput(cat("the ranks are ", to_json(Value::list(ranks(stated_))),
                       ", but the moves give ", to_json(Value::list(ranks(round_->log)))));
}

void RecordReader::refuse(const std::string& message) const {
  throw BadInput(file_.located(message));
}

void RecordReader::refuse_extra_round() const {
  refuse("this round comes after the format has ended the match");
}

}  // namespace sim
