// The keys as sentences.
#include "keys.hpp"

namespace custom {
namespace {

using sim::amount;
using std::string;

string seat_name(int seat) { return "seat " + std::to_string(seat + 1); }

// "a, b and c".
string enumerated(const std::vector<string>& items) {
  string text;
  for (std::size_t i = 0; i < items.size(); ++i)
    text += (i == 0 ? "" : i + 1 < items.size() ? ", " : " and ") + items[i];
  return text;
}

string shape_of(const Goal& goal) {
  if (goal.shape == Goal::Shape::cycle) return "a ring of any length (cycle)";
  if (goal.shape == Goal::Shape::odd_cycle)
    return "a colour's first ring of odd length (odd-cycle)";
  if (goal.shape == Goal::Shape::spanning_tree)
    return "a network that joins all the dots (spanning-tree)";
  return phrase(goal.pattern);
}

class Wording {
 public:
  explicit Wording(const Keys& keys) : keys_(keys) {}

  string run() {
    turns();
    teams();
    placing();
    for (const Goal& goal : keys_.goals()) effect(goal);
    lives();
    other_moves();
    ending();
    return text_;
  }

 private:
  void say(string sentence) {
    sentence[0] = static_cast<char>(std::toupper(sentence[0]));
    text_ += (text_.empty() ? "" : " ") + sentence + '.';
  }

  // "each seat has 2 lives", or "seat 1 has 2 lives and seat 2 has 1 life".
  string by_seat(const sim::BySeat<int>& values, const string& verb, const string& one,
                 const string& many = "") const {
    if (all_are(values, values[0])) return "each seat " + verb + amount(values[0], one, many);
    std::vector<string> parts(keys_.seats());
    for (int seat = 0; seat < keys_.seats(); ++seat)
      parts[seat] = seat_name(seat) + ' ' + verb + amount(values[seat], one, many);
    return enumerated(parts);
  }

  string loses() const { return keys_.sides() == 2 ? "loses" : "is out"; }

  void turns() {
    say("seats take turns, in which " + by_seat(keys_.lines, "colours ", "line") +
        std::array{
            has_teams() ? ". Each team has a colour of its own" : ". Each has a colour of its own",
            ". All share one colour",
            ". Each may use any colour"}[static_cast<int>(keys_.colours())]);
    if (keys_.colours() == Colours::either)
      say("before each line it picks the colour, with pen1" +
          (keys_.colour_count() == 1 ? ""
                                     : string(keys_.colour_count() == 2 ? " or" : " to") + " pen" +
                                           std::to_string(keys_.colour_count())));
    if (keys_.first_turn) say("the round's first turn has " + amount(*keys_.first_turn, "line"));
    if (keys_.stop_early) say("after a line, the move end stops a turn early");
  }

  bool has_teams() const { return keys_.sides() < keys_.seats(); }

  void teams() {
    for (int first = 0; first < keys_.seats(); ++first) {
      std::vector<string> numbers;
      for (const int seat : sim::Bits{keys_.led_by({1U << first}).mask})
        numbers.push_back(std::to_string(seat + 1));
      if (numbers.size() > 1) say("seats " + enumerated(numbers) + " are a team");
    }
    if (has_teams()) say("partners share their lives, points and rank");
  }

  void placing() {
    if (keys_.touch != Touch::anywhere)
      say(string("a line must share a dot with ") +
          std::array{"", "a line of its colour", "a coloured line",
                     "the line drawn last"}[static_cast<int>(keys_.touch)] +
          ", if there is one");
    for (int seat = 0; seat < keys_.seats(); ++seat) {
      std::vector<string> names;
      for (const sim::Line line : keys_.given[seat]) names.push_back(line_name(line));
      if (!names.empty() && keys_.team(seat) == seat)
        say(seat_name(seat) + "'s colour starts with " + enumerated(names));
    }
  }

  void effect(const Goal& goal) {
    if (goal.seats.mask == 0) return;
    std::vector<string> seats;
    bool has_spare_life = false;
    for (const int seat : sim::Bits{goal.seats.mask}) {
      seats.push_back(seat_name(seat));
      has_spare_life = has_spare_life || keys_.lives[seat] > 1;
    }
    const bool all = std::ssize(seats) == keys_.seats();
    const string shape = shape_of(goal) + (keys_.colours() == Colours::own      ? " in its colour"
                                           : keys_.colours() == Colours::either ? " in one colour"
                                                                                : "");
    const string only = all ? "" : "for " + enumerated(seats) + " only: ";
    if (goal.closing == Closing::forbidden) return say(only + "a seat may not close " + shape);
    const string result = goal.closing == Closing::wins ? "wins"
                          : goal.closing == Closing::loses
                              ? (has_spare_life ? "loses a life" : loses())
                              : (goal.points < 0 ? "loses " : "gains ") +
                                    amount(std::abs(goal.points), "point") +
                                    (goal.shape == Goal::Shape::pattern ? " for each one" : "");
    if (!all && seats.size() == 1)
      return say("if " + seats[0] + " closes " + shape + ", it " + result);
    say(only + "a seat that closes " + shape + ' ' + result);
  }

  void lives() {
    const unsigned mortal = keys_.seats_with(Closing::loses).mask;
    if (mortal != 0 && !all_are(keys_.lives, 1))
      say((std::has_single_bit(mortal)
               ? seat_name(std::countr_zero(mortal)) + " has " +
                     amount(keys_.lives[std::countr_zero(mortal)], "life", "lives")
               : by_seat(keys_.lives, "has ", "life", "lives")) +
          "; one line costs at most one life, and a seat with none left " + loses());
    if ((mortal & keys_.seats_with(Closing::wins).mask) != 0)
      say(all_are(keys_.lives, 1)
              ? "a line that would both lose and win loses"
              : "a line that would both lose and win wins only for a seat with a life to spare");
    if (keys_.sides() > 2 && (mortal != 0 || keys_.no_move == NoMove::loses))
      say(has_teams() ? "the last team in wins" : "the last seat in wins");
    if (keys_.extra_turn && keys_.seats_with(Closing::scores).mask != 0)
      say("a line that gains points earns another line");
  }

  void other_moves() {
    if (!all_are(keys_.passes, 0))
      say(by_seat(keys_.passes, "has ", "pass", "passes") + ", to say in place of a whole turn");
    if (keys_.pie)
      say("in place of its first turn, seat 2 may say swap: the two exchange their colours and "
          "roles, and seat 1 moves");
  }

  void ending() {
    const bool restricted =
        keys_.touch != Touch::anywhere || keys_.seats_with(Closing::forbidden).mask != 0;
    if (keys_.no_move == NoMove::loses)
      return say("a seat whose turn starts with no legal line " + loses());
    if (keys_.no_move == NoMove::wins)
      return say("a seat whose turn starts with no legal line wins");
    const bool skips = restricted && keys_.no_move == NoMove::skips;
    if (skips) say("a seat with no legal line is skipped");
    const string when = skips        ? "when nobody has one, "
                        : restricted ? "when a turn starts with no legal line, "
                                     : "on a full board, ";
    const string favoured = keys_.draw_goes_to ? seat_name(*keys_.draw_goes_to - 1) : "";
    if (keys_.seats_with(Closing::scores).mask != 0)
      say(when + "most points wins" +
          (favoured.empty() ? "" : ", and " + favoured + " wins a tie"));
    else
      say(when + (favoured.empty() ? "the round is a draw" : favoured + " wins"));
  }

  const Keys& keys_;
  string text_;
};

}  // namespace

string rules_in_words(const Keys& keys) { return Wording(keys).run(); }

}  // namespace custom
