// Offers a rule through the C interface, at the width that its board needs.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "playouts.hpp"
#include "telling.hpp"
#include "traits.hpp"

namespace sim::detail {

template <class Self>
struct RuleGlue {
  using Has = Hooks<Self>;
  static constexpr Range usual_seats{2, 2};

  static void declare(Params<Self>& params) {
    params.add("pattern", &Self::pattern, "The figure that counts when one colour completes it.");
    if constexpr (Has::room.redraws)
      params.add(
          "idle_limit", &RuleBase::idle_limit,
          "The round ends after so many moves that leave the board no fuller than it has been.", 1,
          1000);
  }

  static void complete(sim_component& component) {
    // clang-format off
    static constexpr sim_rule_api api{
        sizeof(sim_rule_api), state_size, start, moves, play, retire, status, view,
        action_name, figure, outlook, playouts, perft, cost};
    // clang-format on
    component.kind = SIM_KIND_RULE;
    component.api = &api;
    component.extension = extension;
    component.hooks = Has::names();
    component.default_seats =
        std::clamp<int>(Self::default_seats, component.min_seats, component.max_seats);
    for (int seats = component.min_seats; seats <= component.max_seats; ++seats)
      component.default_dots[seats] =
          std::clamp<int>(Self::default_dots(seats), component.min_dots, component.max_dots);
  }

  static void prepared(Self& rule, Context& context) {
    RuleBase& base = rule;
    auto& notes = base.sdk_notes;
    notes.traits = traits_for(rule, context);
    warn_of_unused_tellers<Self>(context);
    notes.promises = {Self::info.goal, Self::info.symmetric};
    if constexpr (Has::promises) notes.promises = rule.promises();
    if constexpr (Has::explain) notes.rules = rule.explain();
    if (Has::room.redraws || Teams(notes.traits).any()) notes.promises.goal = Goal::unstated;
    if constexpr (Has::room.redraws) {
      const int most = most_idle_moves(rule.board);
      if (base.idle_limit > std::max(most, RuleBase().idle_limit))
        context.warn("idle_limit", "is cut to " + std::to_string(most) + " on this board",
                     says::stock("cutTo").count(most));
      base.idle_limit = std::min(base.idle_limit, most);
      if (!Has::explain) notes.rules = Self::info.summary;
      notes.rules += " The round also ends after " + amount(base.idle_limit, "move") +
                     " in a row with the board no fuller than it has been.";
    }
  }

 private:
  static const auto& notes_of(const void* self) {
    return static_cast<const RuleBase*>(static_cast<const Self*>(self))->sdk_notes;
  }

  // Calls `use` with the referee of the right width and the state as that referee's type.
  template <class Void, class Use>
  static auto with(const void* self, Void* state, Use use) {
    const Self& rule = *static_cast<const Self*>(self);
    const auto call = [&]<int Words>(Referee<Self, Words> referee) {
      using Bytes = typename Referee<Self, Words>::Bytes;
      return use(
          referee,
          *static_cast<std::conditional_t<std::is_const_v<Void>, const Bytes, Bytes>*>(state));
    };
    const auto run = [&] {
      return is_narrow(rule) ? call(Referee<Self, 1>(rule)) : call(Referee<Self, 8>(rule));
    };
    if constexpr (!checked) return run();
    // No exception may cross the C interface, and a rule has no way to fail but this.
    try {
      return run();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s: %s\n", Self::info.name, error.what());
      std::abort();
    }
  }

  static std::uint32_t state_size(const void* self) noexcept {
    return is_narrow(*static_cast<const Self*>(self)) ? sizeof(typename Has::template Bytes<1>)
                                                      : sizeof(typename Has::template Bytes<8>);
  }
  static void start(const void* self, void* bytes) noexcept {
    with(self, bytes, [](auto referee, auto& state) { referee.start(state); });
  }
  static void moves(const void* self, const void* bytes, sim_set* legal) noexcept {
    with(self, bytes,
         [&](auto referee, auto& state) { referee.widen(referee.moves(state), *legal); });
  }
  static void play(const void* self, void* bytes, Move move) noexcept {
    with(self, bytes,
         [&](auto referee, auto& state) { referee.play(state, referee.narrow(move)); });
  }
  static void retire(const void* self, void* bytes, std::uint32_t seat) noexcept {
    with(self, bytes,
         [&](auto referee, auto& state) { referee.retire(state, static_cast<int>(seat)); });
  }
  static void status(const void* self, const void* bytes, sim_status* out) noexcept {
    with(self, bytes, [&]([[maybe_unused]] auto referee, auto& state) {
      out->mover = state.mover;
      std::memcpy(out->ranks, state.ranks.data(), sizeof state.ranks);
      std::memcpy(out->scores, state.scores.data(), sizeof state.scores);
      if constexpr (Has::room.teams)
        if (const auto game = referee.game(state);
            (notes_of(self).traits.flags & SIM_TRAIT_TEAMS) != 0)
          for (int seat = 0; seat < game.seats; ++seat) out->scores[seat] = game.score(seat);
    });
  }
  static void view(const void* self, const void* bytes, sim_view* out) noexcept {
    with(self, bytes, [&](auto referee, auto& state) {
      const auto game = referee.game(state);
      for (int colour = 0; colour < game.colour_count(); ++colour)
        out->lines[colour] = game.coloured(colour);
      for (int seat = 0; seat < game.seats; ++seat) out->colours[seat] = game.colours[seat];
    });
  }
  static const char* action_name([[maybe_unused]] const void* self, std::uint32_t action) noexcept {
    if constexpr (Has::actions > 0)
      if (static_cast<int>(action) < actions_of(*static_cast<const Self*>(self)))
        return Self::actions[action];
    return nullptr;
  }
  [[gnu::cold, gnu::noinline]] static Closed figure_of(const void* self, const void* bytes,
                                                       Move move, const Story* story = nullptr) {
    Closed found{.lines = {}, .story = story};
    with(self, bytes,
         [&](auto referee, auto state) { referee.play(state, referee.narrow(move), &found); });
    return found;
  }
  static void figure(const void* self, const void* bytes, Move move, sim_set* lines) noexcept {
    *lines = MoveSet::from(*lines) | figure_of(self, bytes, move).lines;
  }
  static void outlook(const void* self, const void* bytes, std::uint32_t seat,
                      sim_outlook* out) noexcept {
    with(self, bytes,
         [&](auto referee, auto& state) { referee.outlook(state, static_cast<int>(seat), *out); });
  }
  static void playouts(const void* self, const void* bytes, std::uint32_t policy,
                       std::uint64_t count, std::uint64_t seed, sim_playouts* sums) noexcept {
    with(self, bytes, [&](auto referee, auto& state) {
      Playouts player(referee, *sums);
      if (policy == SIM_PLAYOUT_SAFE)
        player.template run<true>(state, count, Random(seed));
      else
        player.template run<false>(state, count, Random(seed));
    });
  }
  static std::uint32_t seeded(const void* self, void* bytes, std::uint64_t round_seed, Move* moves,
                              std::uint32_t count, std::uint32_t* movers) noexcept {
    return with(self, bytes, [=](auto referee, auto& state) {
      return referee.play_seeded(state, round_seed, moves, count, *movers);
    });
  }
  static std::uint64_t perft(const void* self, const void* bytes, std::uint32_t depth) noexcept {
    return with(self, bytes,
                [&](auto referee, auto& state) { return referee.perft(state, depth); });
  }
  static std::uint32_t cost(const void* self) noexcept {
    const Self& rule = *static_cast<const Self*>(self);
    const int dots = static_cast<int>(rule.board.dots);
    const int test = rule.pattern.cost(dots) + rule.extra_cost;
    if (notes_of(self).promises.goal != Goal::unstated) return test;
    // Without a stated goal, every question about a move is answered by playing it on a copy.
    return test + 4 + state_size(self) / 32 +
           (Has::allows || Has::allows_coloured ? lines_on(dots) : 0);
  }

  static int describe(const void* self, const void* bytes, sim_duel* duel) noexcept {
    return with(self, bytes,
                [&](auto referee, auto& state) { return referee.duel(state, *duel) ? 1 : 0; });
  }
  static int contest(const void* self, const void* bytes, sim_duel* out) noexcept {
    return with(self, bytes,
                [&](auto referee, auto& state) { return referee.contest(state, *out) ? 1 : 0; });
  }
  static void strip(const void* self, const void* bytes, void* out) noexcept {
    with(self, out, [&]<class Bytes>(auto referee, Bytes& result) {
      referee.strip(*static_cast<const Bytes*>(bytes), result);
    });
  }
  static void relabel(const void* self, const void* bytes, const std::uint8_t* to,
                      void* out) noexcept {
    with(self, out, [&]<class Bytes>(auto referee, Bytes& result) {
      referee.relabel(*static_cast<const Bytes*>(bytes), to, result);
    });
  }

  static const char* rules(const void* self) noexcept {
    return Has::explain || Has::room.redraws ? notes_of(self).rules.c_str() : nullptr;
  }
  static void counters([[maybe_unused]] const void* self, [[maybe_unused]] const void* bytes,
                       [[maybe_unused]] std::uint32_t seat, sim_counter* slots) noexcept {
    [[maybe_unused]] Counters list(slots);
    if constexpr (Has::counters)
      with(self, bytes, [&](auto referee, auto& state) {
        referee.rule().counters(referee.game(state), static_cast<int>(seat), list);
      });
  }
  static void figure_name(const void* self, const void* bytes, Move move, char* name) noexcept {
    std::copy_n(figure_of(self, bytes, move).name.data(), SIM_NAME_SIZE, name);
  }

  static void tell(const void* self, const void* bytes, std::uint32_t topic, std::uint32_t which,
                   const sim_listener* listener) noexcept {
    with(self, bytes, [&](auto referee, auto& state) {
      if (topic != SIM_ABOUT_MOVE)
        return tell_about(referee, state, topic, static_cast<int>(which), *listener);
      const Story story(*listener, 1U << state.mover, referee.rule().pattern);
      figure_of(self, bytes, static_cast<Move>(which), &story);
    });
  }

  static const void* extension(const void* self, const char* id) noexcept {
    const std::string_view wanted = id;
    [[maybe_unused]] const Promises& promises = notes_of(self).promises;
    if constexpr (Has::promises || Self::info.goal != Goal::unstated) {
      static constexpr sim_duel_api duel{sizeof(sim_duel_api), describe};
      if (wanted == SIM_EXTENSION_DUEL && promises.goal != Goal::unstated) return &duel;
    }
    if constexpr (Has::contest) {
      static constexpr sim_contest_api contests{sizeof(sim_contest_api), contest, strip};
      if (wanted == SIM_EXTENSION_CONTEST) return &contests;
    }
    if constexpr (Has::promises || Self::info.symmetric) {
      static constexpr sim_symmetry_api symmetry{sizeof(sim_symmetry_api), relabel};
      if (wanted == SIM_EXTENSION_SYMMETRY && promises.symmetric) return &symmetry;
    }
    static constexpr sim_seeded_api rounds{sizeof(sim_seeded_api), seeded};
    if (wanted == SIM_EXTENSION_SEEDED) return &rounds;
    static constexpr sim_traits_api traits{
        sizeof(sim_traits_api),
        [](const void* rule, sim_traits* out) noexcept { *out = notes_of(rule).traits; }};
    if (wanted == SIM_EXTENSION_TRAITS) return &traits;
    static constexpr sim_facts_api facts{sizeof(sim_facts_api), tell};
    if (wanted == SIM_EXTENSION_FACTS) return &facts;
    static constexpr sim_explain_api explain{sizeof(sim_explain_api), rules, counters, figure_name};
    return wanted == SIM_EXTENSION_EXPLAIN ? &explain : nullptr;
  }
};

}  // namespace sim::detail
