// A win against the computer scores the lines that the person coloured.
import { soloPerson } from "../engine/games";
import type { Match } from "../state/state";
import { Kept } from "../state/storage";

const kept = new Kept<{ scores: Record<string, unknown> }>("best", { scores: {} });

/** What a best score is kept for: the board, the rule and the opponents. */
function keyOf({
  game: {
    config: { name, board, rule, players },
  },
}: Match): string {
  const opponents = players.map(({ plugin, depth }) => (plugin === "alphabeta" ? `${plugin} ${depth}` : plugin)).sort();
  // The rules of 1.0 keep the keys under which their scores are stored.
  const rest = rule.plugin === "custom" ? [rule] : [];
  return JSON.stringify([
    name,
    board.dots,
    board.missing,
    board.opening,
    rule.plugin,
    rule.pattern,
    opponents,
    ...rest,
  ]);
}

export function scoreOf({ game, round, practised }: Match): number {
  const firsts = round.seats.filter((seat) => seat.rank === 1);
  return !practised && firsts.length === 1 && firsts[0].player === soloPerson(game.config) ? firsts[0].drawn : 0;
}

export function bestScore(match: Match): number {
  const score = kept.load().scores[keyOf(match)];
  return typeof score === "number" ? score : 0;
}

export function noteScore(match: Match): void {
  if (scoreOf(match) > bestScore(match))
    kept.save({ scores: { ...kept.load().scores, [keyOf(match)]: scoreOf(match) } });
}
