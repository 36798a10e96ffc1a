// The page's language, and the sentences that it makes of a round.
import { english } from "./english";
import { portuguese } from "./portuguese";
import type { Config, Fact, State } from "./types";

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

/** The engine drops a description once it is no longer true, and its translation goes with it. */
export const about = ({ name, description }: Config): string => description && term("about", name, description);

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

/** Without its full stop. */
function wording({ config, round }: State, { kind, seats, words }: Fact): string {
  const names = seats.map((seat) => nameOf(config, round.seats[seat].player));
  return say(kind, { ...words, name: new Intl.ListFormat(document.documentElement.lang).format(names) });
}

export function headline(state: State, live: boolean): string {
  const { config, round } = state;
  const solo = soloPerson(config);
  if (round.result === null) {
    const { player } = round.seats[round.mover ?? 0];
    if (live && player === solo) return say("yourTurn");
    return say(live && !isPerson(config, player) ? "thinking" : "turnOf", { name: nameOf(config, player) });
  }
  const own = round.seats.findIndex((seat) => seat.player === solo);
  if (round.result.kind === "drawn") return say("draw");
  if (round.result.seats[0] === own) return say("youWin");
  return own >= 0 && round.seats.length === 2 ? say("youLose") : wording(state, round.result);
}

export function lastMove(state: State): string {
  const step = state.round.steps.at(-1);
  return step ? `${wording(state, { kind: "played", seats: [step.seat], words: { move: term("action", step.move) } })}.` : "";
}

export const reasons = (state: State): string => state.round.reasons.map((fact) => `${wording(state, fact)}.`).join(" ");
