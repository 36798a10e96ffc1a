// The page's language, and the sentences that it makes of a round.
import { english } from "./english";
import { portuguese } from "./portuguese";
import type { Config, Seat, State } from "./types";

let table: Record<string, string | undefined> = english;

export function setLanguage(language: string): void {
  table = language === "pt" ? portuguese : english;
  document.documentElement.lang = table === portuguese ? "pt-BR" : "en";
  for (const node of document.querySelectorAll<HTMLElement>("[data-text]")) node.textContent = table[node.dataset.text ?? ""] ?? "";
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) node.setAttribute("aria-label", table[node.dataset.label ?? ""] ?? "");
}

export function say(key: keyof typeof english, values: Record<string, string | number> = {}): string {
  return (table[key] ?? key).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** The word for something that the engine names, such as a strategy. */
export function term(kind: string, name: string, otherwise = name): string {
  return table[`${kind}.${name}`] ?? otherwise;
}

export const isPerson = (config: Config, player: number): boolean => config.players[player].plugin === "human";

/** The one person in the match, or -1. */
export function soloPerson(config: Config): number {
  const people = config.players.flatMap((_, player) => (isPerson(config, player) ? [player] : []));
  return people.length === 1 ? people[0] : -1;
}

/** Whether the engine named the player after its strategy, as in "safe#2". */
export const isUnnamed = (player: Config["players"][0]): boolean => player.name.replace(/#\d+$/, "") === player.plugin;

export function nameOf(config: Config, index: number): string {
  const player = config.players[index];
  if (!isUnnamed(player)) return player.name;
  if (isPerson(config, index)) return soloPerson(config) === index ? say("you") : say("player", { number: index + 1 });
  const twins = config.players.filter((other) => other.plugin === player.plugin).length > 1;
  return term("strategy", player.plugin) + (twins ? ` ${player.name.split("#")[1] ?? 1}` : "");
}

function exitOf(state: State, seat: Seat): string {
  const name = nameOf(state.config, seat.player);
  if (seat.forfeit) return say(seat.forfeit === "resigned" ? "resigned" : "forfeited", { name, reason: seat.forfeit });
  if (seat.figure.length === 0 || state.round.seats.some((each) => each.score !== 0)) return "";
  const corners = [...new Set(seat.figure.flatMap((line) => line.split("-")))];
  return seat.figure.length === 3 && corners.length === 3
    ? say("closedTriangle", { name, figure: corners.join("-") })
    : say("closedPattern", { name, figure: seat.figure.join(", ") });
}

export function headline({ config, round }: State, live: boolean): string {
  const solo = soloPerson(config);
  if (round.mover !== null) {
    const { player } = round.seats[round.mover];
    if (live && player === solo) return say("yourTurn");
    return say(live && !isPerson(config, player) ? "thinking" : "turnOf", { name: nameOf(config, player) });
  }
  const firsts = round.seats.filter((seat) => seat.rank === 1);
  const own = round.seats.find((seat) => seat.player === solo);
  if (own && own.rank > 1 && round.seats.length === 2) return say("youLose");
  if (firsts.length > 1) return say("draw");
  return firsts[0] === own ? say("youWin") : say("wins", { name: nameOf(config, firsts[0].player) });
}

export function lastMove(state: State): string {
  const step = state.round.steps.at(-1);
  return step ? say("played", { name: nameOf(state.config, state.round.seats[step.seat].player), move: term("action", step.move) }) : "";
}

/** Who is out and why, in the order in which they left. */
export function reasons(state: State): string {
  const { seats, mover, open } = state.round;
  const exits = [...seats].sort((a, b) => b.rank - a.rank).map((seat) => exitOf(state, seat)).filter(Boolean);
  const drawn = seats.filter((seat) => seat.rank === 1).length > 1;
  if (mover === null && (exits.length === 0 || drawn)) exits.push(say(open.length === 0 ? "boardFull" : "noMoves"));
  return exits.join(" ");
}
