#include "cli/play/coaching.hpp"

#include <map>

#include "base/text.hpp"
#include "os/signals.hpp"
#include "round/notation.hpp"
#include "teach/coach.hpp"

namespace sim {

std::string hint(const Round& round) {
  const Suspect suspect = round.setup().rule->suspect(Suspect::Span::open);
  const Position& position = round.position();
  const MoveSet losing = position.outlook(round.status().mover).losing;
  std::map<std::string, MoveSet> groups;
  for (const auto& [move, value] : search::move_values(position, interrupt_flag()))
    groups[losing.has(move) ? "loss at once"
           : value          ? search::name_of(*value)
                            : "unknown"]
        .add(move);

  std::string text = position.teams().count(position.seats()) == 2
                         ? "With best play:"
                         : "Against all the others together:";
  for (const char* label : {"win", "draw", "loss", "unknown", "loss at once"})
    if (groups.contains(label))
      text += cat("\n  ", label, ": ",
                  printable(join(move_names(position.rule(), groups[label]), " ")));
  return groups.contains("unknown") ? text + "\nThe unknown ones are beyond a quick solve." : text;
}

Commentary commentary(const Round& round) {
  const Suspect suspect = round.setup().rule->suspect(Suspect::Span::open);
  // Nobody chose the moves of the opening.
  const auto history = round.history();
  const std::size_t opening = std::min<std::size_t>(round.opening_length(), history.size());
  const search::Review review = search::review(std::span(history).subspan(opening));
  Commentary result{std::vector<std::string>(round.log().move_count), ""};
  for (const search::Review::Slip& slip : review.slips) {
    std::string& note = result.notes[opening + slip.index] =
        cat("?? turns a ", search::name_of(slip.before), " into a ", search::name_of(slip.after));
    if (slip.better)
      note += cat("; ", printable(move_name(round.position().rule(), *slip.better)), " keeps it");
  }
  std::string blunders;
  for (std::size_t index = opening; index < history.size(); ++index) {
    const auto& [position, move] = history[index];
    const Outlook outlook = position.outlook(position.status().mover);
    const MoveSet safe = outlook.legal - outlook.losing;
    if (!outlook.losing.has(move) || !safe.any() || !result.notes[index].empty()) continue;
    result.notes[index] =
        cat("? loses at once; ", printable(move_name(position.rule(), *safe.begin())), " does not");
    blunders += cat(" Move ", index + 1, " lost at once, although a safe move was left.");
  }
  result.summary = review.slips.empty() ? "No move gave away a better result."
                                        : cat("Move ", opening + review.slips.back().index + 1,
                                              " was the last to change the result.");
  if (review.slips.empty() && !blunders.empty()) result.summary.clear();
  result.summary = trim(result.summary + blunders);
  if (review.start == Outcome::loss)
    result.summary = cat(opening > 0 ? "Whoever moves first after the opening" : "Whoever starts",
                         " loses against best play. ", result.summary);
  if (review.first_checked > 0)
    result.summary += cat(" The first ", counted(review.first_checked, "move"),
                          opening > 0 ? " after the opening" : "",
                          " went unchecked: they are beyond a quick solve.");
  return result;
}

}  // namespace sim
