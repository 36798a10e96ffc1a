#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/arguments/variant_options.hpp"
#include "cli/play/coaching.hpp"
#include "cli/terminal/board.hpp"
#include "config/recorded_setup.hpp"
#include "report/board_picture.hpp"
#include "view/sentences.hpp"

namespace sim {
namespace {

void show(const Round& round, const Scene& scene, bool review) {
  const Commentary said =
      review ? commentary(round) : Commentary{std::vector<std::string>(scene.steps.size()), ""};
  std::vector<std::vector<std::string>> rows;
  rows.reserve(scene.steps.size());
  for (const Scene::Step& step : scene.steps)
    rows.push_back(
        {cat(rows.size() + 1, '.'), scene.seats[step.seat].name, step.name,
         (rows.size() < round.opening_length() ? "(opening) " : "") + said.notes[rows.size()]});
  print(cat("Round ", round.log().number, '\n', tabulate(rows, "rlll"), '\n',
            draw_board(scene, Style::of(stdout)), '\n', ending_of(scene), review ? "\n" : "",
            said.summary, "\n\n"));
}

}  // namespace

int replay_command(const Options& options) {
  Catalog catalog = open_catalog(options);
  RecordReader reader(*options.record, recorded_setups(catalog, Purpose::read));
  Match match = reader.new_match();
  std::optional<Scene> shown;
  while (reader.feed(match)) {
    const Round& round = reader.round();
    // A picture is of one round: the first, unless another is asked for.
    if (options.round > 0 ? round.log().number == options.round : !options.svg || !shown)
      show(round, shown.emplace(round), options.review);
  }
  if (!shown && (options.round > 0 || options.svg))
    throw BadInput(cat(reader.name(), ": has no round ", std::max<std::uint64_t>(options.round, 1),
                       "; it holds ", counted(reader.rounds_read(), "round")));
  if (options.svg) write_text(*options.svg, board_svg(*shown, true));
  print(cat("Checked ", counted(reader.rounds_read(), "round"), " against ",
            reader.setup().rule->part().label, ".\n"));
  return 0;
}

}  // namespace sim
