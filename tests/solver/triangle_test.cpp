// Each shortcut of the triangle game on its own, against searches that take none.
#include <numeric>

#include <sim/random.hpp>

#include "solver/triangle/tree.hpp"
#include "support/catch.hpp"
#include "support/plain_duel.hpp"

namespace sim::test {
namespace {

using search::bit;
using search::Lines;
using search::unlimited;
// A size that the solver does not use: the linker must not mix this code with the solver's, which
// is compiled for another processor.
constexpr int sample_dots = 8;
using Triangles = search::TriangleTree<sample_dots>;
using Duellist = search::Side<sample_dots>;

negamax::Ends ends_of(int line) { return {Line::at(line).low(), Line::at(line).high()}; }

std::vector<negamax::Ends> all_ends(Lines lines) {
  std::vector<negamax::Ends> ends;
  for (const int line : Bits{lines}) ends.push_back(ends_of(line));
  return ends;
}

// Those of `open` that make no triangle with two of `own`.
Lines safe_among(Lines open, Lines own) {
  std::array<unsigned, sample_dots> next_to{};
  for (const int line : Bits{own}) {
    const auto [low, high] = ends_of(line);
    next_to[low] |= 1U << high, next_to[high] |= 1U << low;
  }
  for (const int line : Bits{open})
    if ((next_to[ends_of(line).first] & next_to[ends_of(line).second]) != 0) open ^= bit(line);
  return open;
}

// Whether a side that plays alone could colour so many of `open`.
bool can_colour(int count, Lines open, Lines own) {
  if (count <= 0) return true;
  for (Lines left = safe_among(open, own); std::popcount(left) >= count; left &= left - 1)
    if (can_colour(count - 1, left & (left - 1), own | search::lowest(left))) return true;
  return false;
}

struct Sample {
  Lines mine = 0;
  Lines theirs = 0;
  Lines open = 0;

  // Random safe moves on six to eight dots, until at most `most` lines are safe for a side.
  Sample(int most, Random& random) {
    std::array<int, sample_dots> dots{};
    std::iota(dots.begin(), dots.end(), 0);
    random.shuffle(dots);
    const int count = most > 13 ? sample_dots : 6 + random.below(3);
    const int gaps_in_ten = random.below(3);
    for (int b = 1; b < count; ++b)
      for (int a = 0; a < b; ++a)
        if (random.below(10) >= gaps_in_ten) open |= bit(Line::between(dots[a], dots[b]).index);
    for (; size() > most && safe_among(open, mine) != 0; std::swap(mine, theirs)) {
      const Lines line = bit(MoveSet{{safe_among(open, mine)}}.pick(random));
      mine |= line, open ^= line;
    }
    open = safe_among(open, mine) | safe_among(open, theirs);
  }

  int size() const { return std::popcount(safe_among(open, mine) | safe_among(open, theirs)); }

  Triangles::Node node() const {
    sim_duel duel{};
    duel.mine.words[0] = mine, duel.theirs.words[0] = theirs, duel.open.words[0] = open;
    return Triangles::root(duel, true, 0);  // with a limit, it keeps every safe line
  }

  negamax::Duel plainly() const {
    return {negamax::Duel::Goal::outlast, {all_ends(mine), all_ends(theirs)}, all_ends(open)};
  }
  std::size_t place_of(int line) const { return std::popcount(open & (bit(line) - 1)); }
};

// The score that a side needs to get its way: to win within `limit`, or else not to lose within it.
int score_for(bool attacks, int limit) {
  const int win = limit == unlimited ? 1 : negamax::Duel::won - limit;
  return attacks ? win : 1 - win;
}

// Positions in which a shortcut `applies`. Only a few have more than 13 safe lines, because a plain
// search of those is dear.
std::vector<Sample> samples_where(std::uint64_t seed, auto applies) {
  constexpr std::size_t small = 2000;
  constexpr std::size_t large = 8;
  Random random(seed);
  std::vector<Sample> found;
  for (int trial = 0; trial < 100'000 && found.size() < small + large; ++trial) {
    const bool is_large = found.size() >= small;
    const Sample sample(is_large ? 16 : 5 + trial % 7, random);
    const Triangles::Node node = sample.node();
    if ((!is_large || sample.size() > 13) && applies(node.me, node.you)) found.push_back(sample);
  }
  REQUIRE(found.size() == small + large);
  return found;
}

}  // namespace

TEST_CASE("a side cannot make more moves than its cover allows, now or after any move",
          "[solver]") {
  Random random(31);
  int large = 0;
  int tight = 0;
  const auto check = [&](search::Cap cap, Lines open, Lines own) {
    REQUIRE((cap.loners & ~safe_among(open, own)) == 0);
    REQUIRE(!can_colour(cap.moves + 1, open, own));
    tight += can_colour(cap.moves, open, own) ? 1 : 0;
    for (const Lines taken : {cap.loners, cap.loners & random.next()})
      REQUIRE(!can_colour(cap.moves - std::popcount(taken) + 1, open & ~taken, own));
  };
  for (int trial = 0; trial < 300; ++trial) {
    INFO("trial " << trial);
    const Sample sample(6 + trial % 17, random);
    const auto [me, you, attacking] = sample.node();
    REQUIRE(me.safe == safe_among(sample.open, sample.mine));
    large += std::popcount(me.safe) > 13 ? 1 : 0;
    const search::Cover cover(me, you.safe);
    check(cover.cap(), sample.open, sample.mine);
    for (const int line : Bits{me.safe})
      check(cover.cap_after(line, me.spoiled_by(line) & me.safe), sample.open ^ bit(line),
            sample.mine | bit(line));
  }
  CHECK(large > 40);
  CHECK(tight > 1000);  // a bound that is never reached could be wrong by one unseen
}

TEST_CASE("where the bounds settle a race, a plain search agrees", "[solver]") {
  const auto settles = [](const Duellist& me, const Duellist& you) {
    const search::Race yours(you, me);
    for (const int line : Bits{me.safe})
      if (yours.bounds_after(line).suffice(true, unlimited)) return true;
    return search::Race(me, you).bounds(true).suffice(true, unlimited);
  };
  for (const Sample& sample : samples_where(32, settles)) {
    CAPTURE(sample.mine, sample.theirs, sample.open);
    const auto [me, you, attacking] = sample.node();
    const search::Race mine(me, you);
    const search::Race yours(you, me);
    negamax::Duel duel = sample.plainly();
    std::vector<int> limits(sample.size() + 1);
    std::iota(limits.begin(), limits.end(), 1);
    limits.back() = unlimited;
    for (const int limit : limits)
      for (const bool attacks : {true, false}) {
        CAPTURE(limit, attacks);
        const int score = score_for(attacks, limit);
        if (mine.bounds(true).suffice(attacks, limit)) REQUIRE(duel.reaches(score));
        if (yours.bounds(false).suffice(!attacks, limit)) REQUIRE(!duel.reaches(score));
        for (const int line : Bits{me.safe})
          if (yours.bounds_after(line).suffice(!attacks, search::after_a_move(limit)))
            REQUIRE(!duel.reaches_by(sample.place_of(line), score));
      }
  }
}

TEST_CASE("a best move is among the undominated", "[solver]") {
  const auto prunes = [](const Duellist& me, const Duellist& you) {
    return undominated(me, you) != me.safe;
  };
  for (const Sample& sample : samples_where(33, prunes)) {
    CAPTURE(sample.mine, sample.theirs, sample.open);
    const auto [me, you, attacking] = sample.node();
    negamax::Duel duel = sample.plainly();
    const int best = duel.score();
    bool kept = false;
    for (const int line : Bits{undominated(me, you)})
      kept = kept || duel.reaches_by(sample.place_of(line), best);
    REQUIRE(kept);
  }
}

TEST_CASE("forgetting the needless lines changes neither the winner nor the length", "[solver]") {
  const auto forgets = [](Duellist me, Duellist you) {
    const std::pair before(me.safe, you.safe);
    drop_needless_lines(me, you.safe);
    drop_needless_lines(you, me.safe);
    return std::pair(me.safe, you.safe) != before;
  };
  for (const Sample& sample : samples_where(34, forgets)) {
    CAPTURE(sample.mine, sample.theirs, sample.open);
    auto [me, you, attacking] = sample.node();
    drop_needless_lines(me, you.safe);
    drop_needless_lines(you, me.safe);
    // A needless line is safe for one side only, so to forget it is to take it off the board.
    Sample smaller = sample;
    smaller.open = me.safe | you.safe;
    REQUIRE(me.safe == safe_among(smaller.open, sample.mine));
    REQUIRE(you.safe == safe_among(smaller.open, sample.theirs));
    const int best = smaller.plainly().score();
    negamax::Duel duel = sample.plainly();
    REQUIRE((duel.reaches(best) && !duel.reaches(best + 1)));
  }
}

}  // namespace sim::test
