// From taps at a table to a result.
import type { EventRound, EventView, Result } from "../engine/events";
import { attempt } from "../state/actions";
import type { RoundAt } from "../state/state";
import { change } from "./event";
import { placesIn } from "./wording";

export const noResult: Result = { ending: "none", ranks: [] };

export const roundAt = (view: EventView, at: RoundAt): EventRound | undefined =>
  view.stages.at(at.stage)?.tables.at(at.table)?.rounds.at(at.round);

/** `places` are by side. */
export function resultOf(round: EventRound, ending: Result["ending"], places: number[]): Result {
  const own = round.players.map((_, seat) => places[round.sides.findIndex((side) => side.includes(seat))]);
  const ranks = own.map((place) => 1 + own.filter((other) => other < place).length);
  return { ending, ranks: ending === "played" ? ranks : own };
}

/**
 * Of two sides, a tap names the winner. More are tapped in their order of finish, and those not yet
 * tapped share the last place. A second tap takes back a place, and the places after it.
 */
export function afterTap(round: EventRound, side: number): Result | undefined {
  const last = round.sides.length;
  const before = last > 2 ? placesIn(round) : [];
  const worst = Math.max(0, ...before);
  if (before[side] === last) return undefined;
  const isPlaced = before[side] < worst;
  const from = isPlaced ? before[side] : worst;
  const places = round.sides.map((_, each) => (before[each] < from ? before[each] : last + 1));
  if (!isPlaced) places[side] = last;
  return places.every((place) => place > last) ? noResult : resultOf(round, "played", places);
}

/** `make` sees the round as the taps before this one have left it. */
export function enter(
  at: RoundAt,
  { players }: EventRound,
  make: (round: EventRound) => Result | undefined,
  rounds = [at.round],
): void {
  attempt(
    change((view) => {
      const round = roundAt(view, at);
      const result = round && make(round);
      return result && { kind: "result", stage: at.stage, table: at.table, rounds, players, ...result };
    }),
  );
}
