// Offers a rule through the C interface, at the width that its board needs.
#pragma once

#include <algorithm>
#include <string_view>

#include "referee.hpp"

namespace sim::detail {

template <class Self>
struct RuleGlue {
  using Has = Hooks<Self>;
  static constexpr Range usual_seats{2, 2};

  static void declare(Params<Self>& params) {
    params.add("pattern", &Self::pattern, "The figure that counts when one colour completes it.");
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

 private:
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
    return rule.board.dots <= narrow_dots ? call(Referee<Self, 1>(rule))
                                          : call(Referee<Self, 8>(rule));
  }

  static std::uint32_t state_size(const void* self) noexcept {
    return static_cast<const Self*>(self)->board.dots <= narrow_dots
               ? sizeof(typename Has::template Bytes<1>)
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
    with(self, bytes, [&](auto /*referee*/, auto& state) {
      out->mover = state.mover;
      std::memcpy(out->ranks, state.ranks.data(), sizeof state.ranks);
      std::memcpy(out->scores, state.scores.data(), sizeof state.scores);
    });
  }
  static void view(const void* self, const void* bytes, sim_view* out) noexcept {
    with(self, bytes, [&](auto referee, auto& state) {
      const auto game = referee.game(state);
      for (int seat = 0; seat < game.seats; ++seat) {
        out->lines[seat] = game.coloured(seat);
        out->colours[seat] = game.colours[seat];
      }
    });
  }
  static const char* action_name(const void* /*self*/, std::uint32_t action) noexcept {
    if constexpr (Has::actions > 0)
      if (action < Has::actions) return Self::actions[action];
    return nullptr;
  }
  static void figure(const void* self, const void* bytes, Move move, sim_set* lines) noexcept {
    with(self, bytes, [&](auto referee, auto state) {
      typename decltype(referee)::Moves copy;
      referee.play(state, referee.narrow(move), &copy);
      *lines = MoveSet::from(*lines) | MoveSet::from(copy);
    });
  }
  static void outlook(const void* self, const void* bytes, std::uint32_t seat,
                      sim_outlook* out) noexcept {
    with(self, bytes,
         [&](auto referee, auto& state) { referee.outlook(state, static_cast<int>(seat), *out); });
  }
  static void playouts(const void* self, const void* bytes, std::uint32_t policy,
                       std::uint64_t count, std::uint64_t seed, sim_playouts* sums) noexcept {
    with(self, bytes, [&](auto referee, auto& state) {
      if (policy == SIM_PLAYOUT_SAFE)
        referee.template playouts<true>(state, count, Random(seed), *sums);
      else
        referee.template playouts<false>(state, count, Random(seed), *sums);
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
    if (Self::info.goal != Goal::unstated) return test;
    // Without a stated goal, every question about a move is answered by playing it on a copy.
    return test + 4 + state_size(self) / 32 + (Has::allows ? lines_on(dots) : 0);
  }

  static int describe(const void* self, const void* bytes, sim_duel* duel) noexcept {
    return with(self, bytes,
                [&](auto referee, auto& state) { return referee.duel(state, *duel) ? 1 : 0; });
  }
  static void relabel(const void* self, const void* bytes, const std::uint8_t* to,
                      void* out) noexcept {
    with(self, out, [&]<class Bytes>(auto referee, Bytes& result) {
      referee.relabel(*static_cast<const Bytes*>(bytes), to, result);
    });
  }
  static const void* extension(const void* /*self*/, const char* id) noexcept {
    if constexpr (Self::info.goal != Goal::unstated) {
      static constexpr sim_duel_api duel{sizeof(sim_duel_api), describe};
      if (std::string_view(id) == SIM_EXTENSION_DUEL) return &duel;
    }
    if constexpr (Self::info.symmetric) {
      static constexpr sim_symmetry_api symmetry{sizeof(sim_symmetry_api), relabel};
      if (std::string_view(id) == SIM_EXTENSION_SYMMETRY) return &symmetry;
    }
    static_cast<void>(id);
    return nullptr;
  }
};

}  // namespace sim::detail
