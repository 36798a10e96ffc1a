// The parts of the panel that belong to a match being played.
import { element, html, options, select } from "./dom";
import { type Match, scoreKey } from "./match";
import { bestScore } from "./storage";
import type { State } from "./types";
import { nameOf, say, soloPerson, term } from "./words";

export const levels = ["careless", "easy", "normal", "hard", "perfect"];

function valuesInWords({ values }: Match): string {
  const groups = (["win", "draw", "loss"] as const).flatMap((outcome) => {
    const moves = Object.keys(values).filter((move) => values[move] === outcome);
    return moves.length > 0 && moves.length <= 30 ? [`${term("outcome", outcome)}: ${moves.map((move) => term("action", move)).join(", ")}.`] : [];
  });
  return [say("valuesKey"), ...groups, Object.values(values).includes(null) ? say("valuesBeyond") : ""].join(" ");
}

function advice(match: Match, { config, round }: State): string {
  if (match.solving) return say("solving");
  if (Object.keys(match.values).length > 0) return valuesInWords(match);
  if (match.personToMove && round.losing.length > 0) return `${say("losingKey")} ${round.losing.length <= 12 ? round.losing.join(", ") : ""}`;
  if (!match.review) return "";
  const { slip, unchecked } = match.review;
  if (!slip) return say(unchecked > 0 ? "slipBeyond" : "noSlip");
  const { seat, move } = round.steps[slip.index];
  const better = slip.better === null ? "" : say("better", { move: term("action", slip.better) });
  return `${say("slip", { number: slip.index + 1, move: term("action", move), name: nameOf(config, round.seats[seat].player) })} ${better}`;
}

export function drawControls(match: Match, state: State, practice: boolean): void {
  const { config, round } = state;
  const actions = match.personToMove ? round.legal.filter((move) => !round.open.includes(move)) : [];
  element("actions").replaceChildren(...actions.map((action) => {
    const button = html("button", { class: "primary", "data-action": action }, term("action", action));
    button.addEventListener("click", () => match.play(action));
    return button;
  }));
  element("next").hidden = round.mover !== null;
  element("next").textContent = say(state.finished ? "playAgain" : "nextRound");
  for (const [id, shown, usable] of [
    ["undo", practice, state.canUndo], ["values", practice, match.personToMove], ["resign", true, match.personToMove],
  ] as const) {
    element(id).hidden = !shown;
    element<HTMLButtonElement>(id).disabled = !usable;
  }
  // Word joiners keep a line's name from breaking at its hyphen.
  element("advice").textContent = practice ? advice(match, state).replace(/(\d)-(\d)/g, "$1\u2060-\u2060$2") : "";

  element("scores").hidden = soloPerson(config) < 0 || practice;
  element("score").textContent = match.score > 0 ? String(match.score) : "–";
  element("best").textContent = String(bestScore(scoreKey(state)) || "–");
  const computer = config.players.find((player) => player.plugin !== "human")?.plugin;
  element("level-field").hidden = computer === undefined;
  if (computer !== undefined)
    options(select("level"), [...new Set([...levels, computer])].map((name) => [name, term("strategy", name)]), computer);
}
