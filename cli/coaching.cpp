#include "cli/coaching.hpp"

#include "engine/notation.hpp"
#include "engine/text.hpp"
#include "host/signals.hpp"
#include "search/coach.hpp"

namespace sim {

std::string hint(const Round& round) {
  const Position& position = round.position();
  const MoveSet losing = position.outlook(round.status().mover).losing;
  const std::array labels{"win", "draw", "loss", "unknown", "loss at once"};
  std::array<MoveSet, labels.size()> groups{};
  for (const auto& [move, value] : search::move_values(position, defer_interrupts()))
    groups[losing.has(move) ? 4 : !value ? 3 : 1 - static_cast<int>(*value)].add(move);

  std::string text = position.seats() == 2 ? "With best play:" : "Against all the others together:";
  for (std::size_t i = 0; i < groups.size(); ++i)
    if (groups[i].any())
      text += cat("\n  ", labels[i], ": ",
                  printable(join(move_names(position.rule(), groups[i]), " ")));
  return groups[3].any() ? text + "\nThe unknown ones are beyond a quick solve." : text;
}

Commentary commentary(const Round& round) {
  std::vector<search::Played> moves;
  round.retrace([&](const Position& before, Move move) { moves.push_back({before, move}); });
  const search::Review review = search::review(moves);

  Commentary result{std::vector<std::string>(moves.size()), ""};
  for (const search::Review::Slip& slip : review.slips) {
    std::string& note = result.notes[slip.index] =
        cat("?? turns a ", search::name_of(slip.before), " into a ", search::name_of(slip.after));
    if (slip.better)
      note += cat("; ", printable(move_name(round.position().rule(), *slip.better)), " keeps it");
  }
  result.summary = review.slips.empty() ? "No move gave away a better result."
                                        : cat("Move ", review.slips.back().index + 1,
                                              " was the last to change the result.");
  if (review.first_checked > 0)
    result.summary += cat(" The first ", counted(review.first_checked, "move"),
                          " went unchecked: they are beyond a quick solve.");
  return result;
}

}  // namespace sim
