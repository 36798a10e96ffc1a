// What is said of a round.
import { isLine, isPerson, isUnnamed, soloPerson } from "../engine/games";
import type { Config, Fact, Scene, Values } from "../engine/types";
import { listed, say, term } from "./words";

/** The engine drops a description once it is no longer true, and its translation goes with it. */
export const about = ({ name, description }: Config): string => description && term("about", name, description);

export function nameOf(config: Config, index: number): string {
  const player = config.players[index];
  if (!isUnnamed(player)) return player.name;
  if (isPerson(config, index)) return soloPerson(config) === index ? say("you") : say("player", { number: index + 1 });
  const twins = config.players.filter((other) => other.plugin === player.plugin).length > 1;
  return term("strategy", player.plugin) + (twins ? ` ${player.name.split("#")[1] ?? 1}` : "");
}

export const seatName = ({ game, round }: Scene, seat: number): string => nameOf(game.config, round.seats[seat].player);

const penOf = (move: string): string | undefined => /^pen(\d)$/.exec(move)?.[1];

export const moveName = (move: string): string =>
  penOf(move) ? say("pen", { number: move.slice(3) }) : term("action", move);

/** Without its full stop. */
const wording = (scene: Scene, { kind, seats, words }: Fact): string =>
  say(kind, { ...words, name: listed(seats.map((seat) => seatName(scene, seat))) });

export function headline(scene: Scene, live: boolean): string {
  const {
    game: { config },
    round,
  } = scene;
  const solo = soloPerson(config);
  if (round.result === null) {
    const { player } = round.seats[round.mover ?? 0];
    if (live && player === solo) return say("yourTurn");
    return say(live && !isPerson(config, player) ? "thinking" : "turnOf", { name: nameOf(config, player) });
  }
  const own = round.seats.findIndex((seat) => seat.player === solo);
  if (round.result.kind === "drawn") return say("draw");
  if (round.result.seats.includes(own)) return say("youWin");
  return own >= 0 && round.seats.length === 2 ? say("youLose") : wording(scene, round.result);
}

export function lastMove(scene: Scene): string {
  const step = scene.round.steps.at(-1);
  if (!step) return "";
  const { move, kind } = step;
  const name = seatName(scene, step.seat);
  if (isLine(move)) return `${say(kind, { name, move })}.`;
  const known = move === "end" || move === "pass" || move === "swap";
  return `${say(known ? `did.${move}` : penOf(move) ? "did.pen" : "did.other", { name, move: penOf(move) ?? move })}.`;
}

/** The latest first. */
export const reasons = (scene: Scene): string =>
  scene.round.reasons
    .map((fact) => `${wording(scene, fact)}.`)
    .reverse()
    .join(" ");

export function valuesInWords(values: Values): string {
  const groups = (["win", "draw", "loss"] as const).flatMap((outcome) => {
    const moves = Object.keys(values).filter((move) => values[move] === outcome);
    return moves.length > 0 && moves.length <= 30
      ? [`${term("outcome", outcome)}: ${moves.map(moveName).join(", ")}.`]
      : [];
  });
  return [say("valuesKey"), ...groups, Object.values(values).includes(null) ? say("valuesBeyond") : ""].join(" ");
}
