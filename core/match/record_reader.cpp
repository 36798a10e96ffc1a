#include "match/record_reader.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

constexpr const char* stops_early = "the moves stop before the round is over";

}  // namespace

RecordReader::RecordReader(const std::filesystem::path& path, const SetupMaker& make_setup)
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
  setup_ = make_setup(header_, path);
  length_ = header_.shard.share_of(setup_.rounds());
  lines_.emplace(setup_);
  round_.emplace(setup_, header_.seed);
}

bool RecordReader::feed(Match& match) {
  const std::string_view line = file_.next();
  if (line.empty()) return false;
  try {
    lines_->read(line, stated_);
    check_round(match);
  } catch (const NotJson& error) {
    if (file_.ended()) refuse(error.what());
    log(Level::warning, file_.located("the last line is only half written, and is left out"));
    return false;
  } catch (const BadInput& error) {
    refuse(error.what());
  }
  if (!round().over()) {
    const std::string refusal = file_.located(stops_early);
    if (!file_.next().empty()) throw BadInput(refusal);
    ends_unfinished_ = true;
    return false;
  }
  match.take(round_->log);
  ++rounds_read_;
  sound_bytes_ = file_.offset();
  return true;
}

void RecordReader::check_round(const Match& match) {
  if (match.over() || rounds_read_ == length_)
    throw BadInput("this round comes after the end of the match");
  const std::uint64_t due = header_.shard.round(rounds_read_);
  if (stated_.number != due)
    throw BadInput(cat("round ", due, " is due here, not round ", stated_.number));
  round_->round.restore(match.pairing(due), stated_);
  const auto ranks = [&](const RoundLog& log) {
    return std::span(log.result.ranks, log.result.seats);
  };
  if (std::equal(ranks(stated_).begin(), ranks(stated_).end(), ranks(round_->log).begin())) return;
  if (!round().over()) throw BadInput(stops_early);
  throw BadInput(cat("the ranks are ", to_json(Value::list(ranks(stated_))),
                     ", but the moves give ", to_json(Value::list(ranks(round_->log)))));
}

void RecordReader::refuse(const std::string& message) const {
  throw BadInput(file_.located(message));
}

}  // namespace sim
