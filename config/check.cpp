#include "config/check.hpp"

#include <set>

#include "config/table.hpp"
#include "engine/colours.hpp"
#include "engine/error.hpp"
#include "engine/notation.hpp"
#include "engine/standings.hpp"
#include "engine/text.hpp"
#include "engine/unicode.hpp"
#include "engine/watch.hpp"

namespace sim {
namespace {

using Type = Value::Type;
constexpr int max_name_width = 64;

KeyHomes homes_of_keys(const Registry& registry) {
  KeyHomes homes;
  for (const char* key : {"extends", "name", "description", "players"})
    homes.emplace(key, "at the top, above the first [table]");
  for (const char* key : {"dots", "seats", "missing", "opening"}) homes.emplace(key, "in [board]");
  for (const char* key : {"name", "colour", "plugin"}) homes.emplace(key, "in [[players]]");
  for (const char* key : {"move_time", "plugin"}) homes.emplace(key, "in [match]");
  homes.emplace("plugin", "in [rule]");
  std::map<std::pair<std::string, Kind>, std::vector<std::string>> owners;
  for (const Part& part : registry.all())
    for (const sim_param* param : part.params) {
      auto& names = owners[{split(fold(param->name), ".").at(0), part.kind}];
      if (names.empty() || names.back() != part.name) names.push_back(part.name);
    }
  for (const auto& [key, names] : owners) {
    const char* table =
        std::array{"in [rule]", "in [match]", "in [[players]]"}[static_cast<int>(key.second)];
    const bool common = names.size() == registry.names(key.second).size();
    homes.emplace(key.first, common ? table : cat(table, " with plugin ", listed(names)));
  }
  return homes;
}

// "safe#2" is "safe". A name that fits must still fit once it has been given such a mark.
std::string without_repeat_mark(const std::string& name) {
  const std::size_t mark = name.find_last_not_of("0123456789");
  return mark != std::string::npos && name[mark] == '#' && name.size() - mark <= 5
             ? name.substr(0, mark)
             : name;
}

std::string span_of(int min, int max) { return min == max ? cat(min) : cat(min, " to ", max); }

// Each step goes as far as the steps before it allow, so that one run finds every error.
class Checker {
 public:
  Checker(const Value& settings, Purpose purpose, Catalog& catalog, Problems& problems)
      : settings_(settings),
        purpose_(purpose),
        catalog_(catalog),
        problems_(problems),
        homes_(homes_of_keys(catalog.registry)),
        top_(settings, "", {}, problems) {}

  Match run() {
    match_.name = text(top_, "name");
    match_.description = text(top_, "description");
    Table board = table("board");
    Table rule = table("rule");
    Table format = table("match");
    const Value* players = top_.find("players");
    top_.report_unknown_keys(homes_, "a variant file");

    const Part* rule_part = part(rule, Kind::rule);
    read_board(board, rule_part, players);
    match_.rule = create(rule, rule_part, {});
    read_opening(board);
    board.report_unknown_keys(homes_, "[board]");
    if (purpose_ != Purpose::study) {
      const bool seated = read_players(players);
      read_format(format, seated);
    }
    problems_.raise();
    return match_;
  }

 private:
  Table table(const char* key) {
    top_.find(key);
    return {settings_[key], key, top_.where(), problems_};
  }

  static std::string text(Table& from, const char* key) {
    return from.read(host_param(key, SIM_TYPE_TEXT)).value_or(Value()).text;
  }

  const Part* part(Table& from, Kind kind) {
    const Value* given = from.find("plugin");
    const std::optional<Value> plugin = from.read(host_param("plugin", SIM_TYPE_TEXT));
    if (!plugin) return nullptr;
    try {
      if (given == nullptr)
        throw BadInput(cat("is missing; choose ", listed(catalog_.registry.names(kind))));
      std::string reference = plugin->text;
      if (purpose_ == Purpose::read && Catalog::names_library(reference)) {
        reference.erase(0, reference.rfind('#') + 1);
        if (catalog_.registry.find(kind, reference) == nullptr)
          throw BadInput(cat("the ", name_of(kind), ' ', quote(reference),
                             " is not installed, and a record may not "
                             "load a library; if you trust it, give its folder with --plugin-dir"));
        return catalog_.registry.find(kind, reference);
      }
      return &catalog_.component(kind, reference,
                                 given->where.source ? *given->where.source : Source{});
    } catch (const BadInput& error) {
      from.error("plugin", error.what());
      return nullptr;
    }
  }

  void read_board(Table& board, const Part* rule, const Value* players) {
    const std::size_t errors = problems_.error_count();
    const sim_component* abi = rule != nullptr ? rule->abi : nullptr;
    int seats = abi != nullptr ? abi->default_seats : int{SIM_MIN_SEATS};
    if (const auto listed =
            players != nullptr && players->is(Type::list) ? players->items.size() : 0;
        abi != nullptr && abi->min_seats <= listed && listed <= abi->max_seats)
      seats = static_cast<int>(listed);
    const auto given_seats =
        board.read(host_param("seats", SIM_TYPE_INTEGER, seats, SIM_MIN_SEATS, SIM_MAX_SEATS));
    if (given_seats && abi != nullptr &&
        (given_seats->integer < abi->min_seats || given_seats->integer > abi->max_seats))
      board.error("seats", cat(rule->label, " seats ", span_of(abi->min_seats, abi->max_seats),
                               ", not ", given_seats->integer));
    else if (given_seats)
      seats = static_cast<int>(given_seats->integer);
    seats_known_ = abi != nullptr && errors == problems_.error_count();

    const int usual_dots = abi != nullptr ? abi->default_dots[seats] : int{SIM_MAX_DOTS};
    const auto dots =
        board.read(host_param("dots", SIM_TYPE_INTEGER, usual_dots, SIM_MIN_DOTS, SIM_MAX_DOTS));
    board_.dots = dots ? static_cast<std::uint32_t>(dots->integer) : std::uint32_t{SIM_MAX_DOTS};
    board_.seats = seats;
    MoveSet lines;
    for (int line = 0; line < lines_on(static_cast<int>(board_.dots)); ++line) lines.add(line);
    each_item(board, "missing", [&](const std::string& item) {
      const Line line = parse_line(item, static_cast<int>(board_.dots));
      if (!lines.has(line.index))
        throw BadInput(cat(line_name(line), " is listed twice; remove one"));
      lines.remove(line.index);
      if (!lines.any()) throw BadInput("this leaves no line to colour");
    });
    board_.lines = lines;
  }

  template <class Use>
  void each_item(Table& board, const char* key, Use use) {
    const Value list = board.read(host_param(key, SIM_TYPE_LIST)).value_or(Value());
    for (const Value& item : list.items) {
      try {
        use(item.text);
      } catch (const BadInput& error) {
        problems_.error(item.where.source ? item.where : board.where(),
                        cat("board.", key, ": ", error.what()));
      }
    }
  }

  void read_opening(Table& board) {
    if (!match_.rule) {
      each_item(board, "opening", [](const std::string&) {});
      return;
    }
    const Suspect suspect(match_.rule->part().label);
    Position position(match_.rule->as_rule());
    if (position.status().over())
      return board.error("", match_.rule->part().label + " leaves no move on this board");
    each_item(board, "opening", [&](const std::string& item) {
      if (position.status().over()) return;
      if (match_.opening.size() == SIM_MAX_ROUND_MOVES / 2)
        throw BadInput("the opening is too long");
      match_.opening.push_back(parse_move(item, position));
      position.play(match_.opening.back());
      if (position.status().over())
        throw BadInput(cat(quote(item),
                           " ends the round, so the players would have nothing to do; remove it"));
    });
  }

  // Null if anything is wrong, or if `possible` is false because something was before.
  std::shared_ptr<const Instance> create(Table& from, const Part* chosen, Instance::Recipe recipe,
                                         bool possible = true) {
    if (chosen == nullptr) return nullptr;
    const std::size_t errors = problems_.error_count();
    const sim_component& abi = *chosen->abi;
    for (const sim_param* param : chosen->params)
      recipe.values.push_back(from.read(*param, static_cast<int>(board_.dots)).value_or(Value()));
    if (seats_known_ && (board_.seats < abi.min_seats || board_.seats > abi.max_seats))
      from.error("plugin", cat(chosen->label, " plays with ", span_of(abi.min_seats, abi.max_seats),
                               " seats, not ", board_.seats));
    if (seats_known_ && (board_.dots < abi.min_dots || board_.dots > abi.max_dots))
      from.error("plugin", cat(chosen->label, " plays on ", span_of(abi.min_dots, abi.max_dots),
                               " dots, not ", board_.dots));
    possible = possible && errors == problems_.error_count() && MoveSet::from(board_.lines).any();
    from.report_unknown_keys(homes_, chosen->label);
    if (!possible) return nullptr;

    recipe.part = *chosen;
    recipe.board = board_;
    recipe.by_path = Catalog::names_library(from.find("plugin")->text);
    auto instance = std::make_shared<const Instance>(std::move(recipe));
    for (const auto& [level, param, message] : instance->remarks()) {
      const std::string said = param.empty() ? cat(chosen->label, ": ", message) : message;
      if (level == Level::error)
        from.error(param, said);
      else
        from.warning(param, said);
    }
    return instance->ready() ? instance : nullptr;
  }

  // Returns whether there are enough players to fill the seats.
  bool read_players(const Value* given) {
    Value players = Value::list();
    for (std::uint32_t seat = 0; seat < board_.seats; ++seat)
      players.items.push_back(
          Value::table({{"plugin", seat == 0 ? defaults::first_player : defaults::other_players}}));
    if (given != nullptr) players = *given;
    if (!players.is(Type::list) || players.items.size() > max_players) {
      top_.error("players", players.is(Type::list)
                                ? cat("there are more than ", max_players, " players")
                                : "start each player with [[players]], in double brackets");
      return false;
    }
    for (const Value& player : players.items) {
      Table from(player, cat("players.", match_.players.size() + 1), top_.where(), problems_);
      match_.players.push_back(player.is(Type::table) ? read_player(from) : Player{});
    }
    name_and_colour_players();
    if (seats_known_ && players.items.size() < board_.seats)
      top_.error("players",
                 cat("this round has ", board_.seats, " seats, but there ",
                     players.items.size() == 1 ? "is " : "are ",
                     counted(players.items.size(), "player"), "; list one for each seat"));
    return seats_known_ && players.items.size() >= board_.seats;
  }

  Player read_player(Table& from) {
    Player player{std::string(trim(text(from, "name"))), caseless(text(from, "colour")), nullptr};
    if (printable(player.name) != player.name || player.name.size() > 256 ||
        display_width(without_repeat_mark(player.name)) > max_name_width)
      from.error("name", cat("must be at most ", max_name_width,
                             " characters wide, with no control characters"));
    if (!player.colour.empty() && !rgb_of(player.colour)) {
      std::vector<std::string> names;
      names.reserve(palette.size());
      for (const NamedColour& colour : palette) names.emplace_back(colour.name);
      from.error("colour", cat(quote(player.colour), " is not a colour; choose ", join(names, ", "),
                               " or \"#rrggbb\""));
    }
    if (purpose_ == Purpose::read) {
      if (player.name.empty()) from.error("name", "is missing");
      return player;
    }
    const Part* strategy = part(from, Kind::strategy);
    if (player.name.empty() && strategy != nullptr) player.name = strategy->name;
    Instance::Recipe recipe;
    recipe.rule = match_.rule;
    player.strategy = create(from, strategy, std::move(recipe), match_.rule != nullptr);
    return player;
  }

  void name_and_colour_players() {
    std::set<std::string> wanted;
    std::vector<std::string> colours;
    for (const Player& player : match_.players) {
      wanted.insert(caseless(player.name));
      colours.push_back(player.colour);
    }
    make_distinct(colours);
    std::set<std::string> taken;
    std::map<std::string, int> repeats;
    for (std::size_t i = 0; i < colours.size(); ++i) {
      Player& player = match_.players[i];
      if (player.colour.empty()) player.colour = colours[i];
      const std::string name = player.name;
      if (taken.insert(caseless(name)).second) continue;
      int& repeat = repeats[caseless(name)];
      while (!wanted.insert(caseless(player.name)).second)
        player.name = cat(name, '#', ++repeat + 1);
    }
  }

  void read_format(Table& format, bool seated) {
    const auto move_time =
        format.read(host_param("move_time", SIM_TYPE_REAL, match_.move_time, 0.01, 1e6));
    if (move_time) match_.move_time = move_time->real;
    Instance::Recipe recipe;
    for (const Player& player : match_.players) recipe.players.push_back(player.name);
    match_.format = create(format, part(format, Kind::format), std::move(recipe), seated);
    if (match_.format && (match_.rounds() < 1 || match_.rounds() > INT64_MAX / 2))
      format.error("",
                   cat(match_.format->part().label, " plans ", counted(match_.rounds(), "round")));
  }

  const Value& settings_;
  Purpose purpose_;
  Catalog& catalog_;
  Problems& problems_;
  KeyHomes homes_;
  Table top_;
  Board board_{};
  bool seats_known_ = false;
  Match match_;
};

}  // namespace

Match check_settings(const Value& settings, Purpose purpose, Catalog& catalog, Problems& problems) {
  return Checker(settings, purpose, catalog, problems).run();
}

}  // namespace sim
