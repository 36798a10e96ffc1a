// Every shipped rule again, slowly and obviously, sharing no code with the SDK.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace sim::test {

using Pair = std::pair<int, int>;  // the lower dot first

struct Model {
  std::string rule;
  int dots;
  int seats;
  std::vector<Pair> pattern;
  std::set<Pair> open;

  std::vector<std::set<Pair>> lines = std::vector<std::set<Pair>>(seats);  // by seat
  std::vector<int> ranks = std::vector<int>(seats);
  std::vector<int> scores = std::vector<int>(seats);
  int mover = 0;
  int moves = 0;
  int in_this_turn = 0;

  bool has_action() const {
    return mover >= 0 &&
           ((rule == "pie" && moves == 1) || (rule == "several-lines" && in_this_turn > 0));
  }

  void act() {
    if (rule == "pie") std::swap(lines[0], lines[1]);
    ++moves;
    pass();
  }

  void colour(Pair line) {
    ++moves;
    open.erase(line);
    for (int seat = 0; seat < seats; ++seat)
      if (seat == mover || rule == "shared-colour") lines[seat].insert(line);
    const int closed = copies_through(line);
    if (rule == "counting-triangles") {
      scores[mover] -= closed;
    } else if (rule == "reverse" || rule == "maker-breaker") {
      if (closed > 0 && (rule == "reverse" || mover == 0)) ranks = {1 + mover, 2 - mover};
    } else if (closed > 0) {
      ranks[mover] = still_in();
    }
    if (open.empty() && rule == "maker-breaker" && still_in() == 2) ranks = {2, 1};
    if (open.empty() || still_in() <= 1) return finish();
    if (rule != "several-lines" || ++in_this_turn == 3) pass();
  }

 private:
  int still_in() const { return static_cast<int>(std::count(ranks.begin(), ranks.end(), 0)); }

  void pass() {
    in_this_turn = 0;
    mover = (mover + 1) % seats;
    if (ranks[mover] != 0) pass();
  }

  void finish() {
    for (int seat = 0; seat < seats; ++seat)
      if (ranks[seat] == 0)
        ranks[seat] =
            1 + static_cast<int>(std::count_if(scores.begin(), scores.end(),
                                               [&](int other) { return other > scores[seat]; }));
    mover = -1;
  }

  int copies_through(Pair line) const {
    std::set<std::set<Pair>> copies;
    std::vector<int> placed;
    place(placed, copies);
    return static_cast<int>(std::count_if(copies.begin(), copies.end(),
                                          [&](const auto& copy) { return copy.contains(line); }));
  }

  // Tries every dot for the pattern's next point.
  void place(std::vector<int>& placed, std::set<std::set<Pair>>& copies) const {
    std::set<Pair> image;
    for (const auto& [a, b] : pattern) {
      if (b >= static_cast<int>(placed.size())) continue;
      const Pair line = std::minmax(placed[a], placed[b]);
      if (!lines[mover].contains(line)) return;
      image.insert(line);
    }
    if (image.size() == pattern.size()) {
      copies.insert(image);
      return;
    }
    for (int dot = 0; dot < dots; ++dot) {
      if (std::count(placed.begin(), placed.end(), dot) > 0) continue;
      placed.push_back(dot);
      place(placed, copies);
      placed.pop_back();
    }
  }
};

}  // namespace sim::test
