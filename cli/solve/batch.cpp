#include "cli/solve/batch.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/text_lines.hpp"
#include "cli/terminal/output.hpp"
#include "round/notation.hpp"

namespace sim {
namespace {

Value answer_line(std::string_view line, const Setup& setup, Solving& solving,
                  const SolveQuestions& asked) {
  const Suspect suspect = setup.rule->suspect(Suspect::Span::open);
  Value result = Value::table({{"after", std::string(line)}});
  try {
    Position position = setup.start();
    const std::size_t made = setup.opening.size() + play_moves(line, position).size();
    if (position.status().over())
      throw BadInput("the round is over after these moves, so nothing is left to play");
    for (const Value& member : solving.answer(position, made, asked).items)
      result.set(member.key, member);
  } catch (const BadInput& error) {
    result.set("error", error.what());
  }
  return result;
}

}  // namespace

bool solve_batch(const std::string& file, const std::string& encoding, const Setup& setup,
                 Solving& solving, const SolveQuestions& asked) {
  const File opened = file == "-" ? nullptr : open_to_read(file);
  TextLines lines(opened ? opened.get() : stdin, file, encoding);
  bool sound = true;
  while (const std::optional<std::string> line = lines.next()) {
    const Value result = answer_line(trim(*line), setup, solving, asked);
    sound = sound && result.find("error") == nullptr;
    print(to_json(result) + '\n');
  }
  return sound;
}

}  // namespace sim
