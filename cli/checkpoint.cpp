#include "cli/checkpoint.hpp"

#include "config/describe.hpp"
#include "engine/error.hpp"
#include "engine/files.hpp"
#include "engine/notation.hpp"
#include "engine/text.hpp"
#include "search/coach.hpp"

namespace sim {
namespace {

constexpr int version = 1;
constexpr std::size_t max_mib = 1024;

// A wrong line would give a wrong proof, so each carries the FNV-1a hash of what it says.
std::string checksum(const Value& finding) {
  std::uint32_t hash = 0x811C9DC5;
  for (const char* key : {"moves", "seat", "goal", "within", "forced"})
    for (const unsigned char byte : to_json(finding[key])) hash = (hash ^ byte) * 0x01000193;
  return cat(hash);
}

bool same(const Value& a, const Value& b) {
  if (!a.is(Value::Type::table) || !b.is(Value::Type::table)) return to_json(a) == to_json(b);
  return a.items.size() == b.items.size() &&
         std::all_of(a.items.begin(), a.items.end(),
                     [&](const Value& member) { return same(member, b[member.key]); });
}

void check_header(const Value& found, const Value& wanted) {
  if (found["format"].text != wanted["format"].text) throw BadInput("this is not a checkpoint");
  if (found["version"].integer != version) throw BadInput("the checkpoint is from a newer Sim");
  if (!same(found["rule"], wanted["rule"]) || !same(found["rule_version"], wanted["rule_version"]))
    throw BadInput("the checkpoint is of another rule, or another version of it");
  if (!same(found["position"], wanted["position"]))
    throw BadInput("the checkpoint is of another position");
}

search::Finding finding_in(const Value& line, const Position& root) {
  const Value& within = line["within"];
  if (line["check"].text != checksum(line) || line["seat"].integer < 1 ||
      line["seat"].integer > root.seats() || within.integer < 0 ||
      within.integer > search::unlimited)
    throw BadInput("this line is damaged; delete it");
  search::Finding finding{
      {},
      {static_cast<int>(line["seat"].integer) - 1,
       line["goal"].text == "win" ? Outcome::win : Outcome::loss},
      within.is(Value::Type::null) ? search::unlimited : static_cast<int>(within.integer),
      line["forced"].integer != 0};
  Position position = root;
  for (const std::string& word : split(line["moves"].text, " "))
    position.play(finding.moves.emplace_back(parse_move(word, position)));
  return finding;
}

}  // namespace

std::string checkpoint_header(const Match& match) {
  Value settings = settings_of(match);
  settings.find("rule")->set("plugin", match.rule->part().name);

  return to_json(Value::table({{"format", "sim-checkpoint"},
                               {"version", version},
                               {"rule", settings["rule"]},
                               {"rule_version", match.rule->part().abi->version},
                               {"position", settings["board"]}})) +
         '\n';
}

std::size_t read_checkpoint(const std::string& text, const std::string& name,
                            const std::string& header, const Position& root,
                            search::Solver& solver) {
  std::size_t sound = 0;
  bool headed = false;
  for (int number = 1; sound < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', sound), text.size());
    const std::string_view line = trim(std::string_view(text).substr(sound, end - sound));
    try {
      if (!line.empty() && !std::exchange(headed, true))
        check_header(line.starts_with('{') ? parse_json(line) : Value(), parse_json(header));
      else if (!line.empty() && end == text.size())
        break;
      else if (!line.empty() && !solver.learn(finding_in(parse_json(line), root)))
        throw BadInput("this line is damaged; delete it");
    } catch (const BadInput& error) {
      throw BadInput(cat(printable(name), ':', number, ":1: ", error.what()));
    }
    sound = std::min(end + 1, text.size());
  }
  return headed ? sound : 0;
}

Checkpoint::Checkpoint(const std::filesystem::path& path, const Match& match, const Position& root,
                       search::Solver& solver)
    : file_(path,
            std::filesystem::exists(path) ? RecordFile::Mode::extend : RecordFile::Mode::create),
      rule_(root.rule()) {
  const std::string header = checkpoint_header(match);
  file_.keep(read_checkpoint(read_bytes(path, max_mib), path.string(), header, root, solver));
  if (std::filesystem::is_empty(path)) file_.append(header);
}

void Checkpoint::save(const std::vector<search::Finding>& findings) {
  std::string text;
  for (const search::Finding& finding : findings) {
    std::vector<std::string> moves;
    moves.reserve(finding.moves.size());
    for (const Move move : finding.moves) moves.push_back(move_name(rule_, move));
    Value line = Value::table(
        {{"moves", join(moves, " ")},
         {"seat", finding.goal.hero + 1},
         {"goal", search::name_of(finding.goal.outcome)},
         {"within", finding.limit == search::unlimited ? Value() : Value(finding.limit)},
         {"forced", finding.forced}});
    line.set("check", checksum(line));
    text += to_json(line) + '\n';
  }
  file_.append(text);
}

}  // namespace sim
