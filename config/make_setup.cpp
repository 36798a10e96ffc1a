#include "config/make_setup.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/players.hpp"
#include "config/section.hpp"
#include "match/standings.hpp"
#include "round/notation.hpp"
#include "view/colours.hpp"

namespace sim {
namespace {

using Type = Value::Type;

// Each step goes as far as the steps before it allow, so that one run finds every error.
class SetupBuilder {
 public:
  SetupBuilder(const Value& settings, Purpose purpose, Catalog& catalog, Problems& problems)
      : settings_(settings),
        purpose_(purpose),
        catalog_(catalog),
        problems_(problems),
        top_(settings, "", {}, problems) {}

  Setup run() {
    setup_.name = text(top_, "name");
    setup_.description = text(top_, "description");
    Section board = section("board", top_.where());
    Section rule = section("rule", top_.where());
    // Where nothing is said of the format, what it objects to is the players.
    const Where& listed_at = settings_["players"].where;
    Section format = section("match", listed_at.source ? listed_at : top_.where());
    const Value* players = top_.find("players");
    top_.report_unknown_keys(catalog_.registry, "a variant file");

    const Part* rule_part = part(rule, Kind::rule);
    read_board(board, rule_part, players);
    setup_.rule = create<RuleInstance>(rule, rule_part, {});
    read_opening(board);
    board.report_unknown_keys(catalog_.registry, "[board]");
    if (purpose_ != Purpose::study) {
      const bool seated = read_players(players);
      read_format(format, seated);
    }
    problems_.raise();
    return setup_;
  }

 private:
  Section section(const char* key, const Where& outer) {
    top_.find(key);
    return {settings_[key], key, outer, problems_};
  }

  static std::string text(Section& from, const char* key) {
    return from.read(host_param(key, SIM_TYPE_TEXT)).value_or(Value()).text;
  }

  const Part* part(Section& from, Kind kind) {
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

  void read_board(Section& board, const Part* rule, const Value* players) {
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
  void each_item(Section& board, const char* key, Use use) {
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

  void read_opening(Section& board) {
    if (!setup_.rule) {
      each_item(board, "opening", [](const std::string&) {});
      return;
    }
    const Suspect suspect = setup_.rule->suspect();
    Position position(setup_.rule->as_rule());
    if (position.status().over())
      return board.error("", setup_.rule->part().label + " leaves no move on this board");
    each_item(board, "opening", [&](const std::string& item) {
      if (position.status().over()) return;
      if (setup_.opening.size() == SIM_MAX_ROUND_MOVES / 2)
        throw BadInput("the opening is too long");
      setup_.opening.push_back(parse_move(item, position));
      position.play(setup_.opening.back());
      if (position.status().over())
        throw BadInput(cat(quote(item),
                           " ends the round, so the players would have nothing to do; remove it"));
    });
  }

  // Null if anything is wrong, or if `possible` is false because something was before.
  template <class Handle>
  std::shared_ptr<const Handle> create(Section& from, const Part* chosen, Instance::Recipe recipe,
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
    from.report_unknown_keys(catalog_.registry, chosen->label);
    if (!possible) return nullptr;

    recipe.part = *chosen;
    recipe.board = board_;
    recipe.by_path = Catalog::names_library(from.find("plugin")->text);
    auto instance = std::make_shared<const Handle>(std::move(recipe));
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
      Section from(player, cat("players.", setup_.players.size() + 1), top_.where(), problems_);
      setup_.players.push_back(player.is(Type::table) ? read_player(from) : Player{});
    }
    tell_apart(setup_.players, purpose_ != Purpose::play);
    if (seats_known_ && players.items.size() < board_.seats)
      top_.error("players",
                 cat("this round has ", board_.seats, " seats, but there ",
                     players.items.size() == 1 ? "is " : "are ",
                     counted(players.items.size(), "player"), "; list one for each seat"));
    return seats_known_ && players.items.size() >= board_.seats;
  }

  Player read_player(Section& from) {
    Player player{std::string(trim(text(from, "name"))), caseless(text(from, "colour")), nullptr};
    if (!is_player_name(player.name)) from.error("name", player_name_rule);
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
    recipe.rule = setup_.rule;
    player.strategy =
        create<StrategyInstance>(from, strategy, std::move(recipe), setup_.rule != nullptr);
    return player;
  }

  void read_format(Section& format, bool seated) {
    const auto move_time =
        format.read(host_param("move_time", SIM_TYPE_REAL, setup_.move_time, 0.01, 1e6));
    if (move_time) setup_.move_time = move_time->real;
    Instance::Recipe recipe;
    for (const Player& player : setup_.players) recipe.players.push_back(player.name);
    setup_.format =
        create<FormatInstance>(format, part(format, Kind::format), std::move(recipe), seated);
    if (setup_.format && (setup_.rounds() < 1 || setup_.rounds() > INT64_MAX / 2))
      format.error("",
                   cat(setup_.format->part().label, " plans ", counted(setup_.rounds(), "round")));
  }

  const Value& settings_;
  Purpose purpose_;
  Catalog& catalog_;
  Problems& problems_;
  Section top_;
  Board board_{};
  bool seats_known_ = false;
  Setup setup_;
};

}  // namespace

Setup make_setup(const Value& settings, Purpose purpose, Catalog& catalog, Problems& problems) {
  return SetupBuilder(settings, purpose, catalog, problems).run();
}

}  // namespace sim
