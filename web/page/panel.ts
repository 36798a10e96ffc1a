// What stands beside the board, whether a match is being played or a record viewed.
import { penOf } from "./board";
import { element, html, svg } from "./dom";
import type { State } from "./types";
import { about, headline, lastMove, nameOf, reasons, say, term } from "./words";

function swatch(player: number, colour: string): SVGElement {
  return svg("svg", { class: "swatch", viewBox: "0 0 48 8", "aria-hidden": "true" },
    svg("line", { x1: 3, y1: 4, x2: 45, y2: 4, ...penOf(player, colour, 4.5) }));
}

function drawSeats({ config, round }: State): void {
  const scored = round.seats.some((seat) => seat.score !== 0);
  const row = (attributes: Record<string, string>, mark: Node, name: string, note: string, lines: string[]): HTMLElement =>
    html("li", attributes, mark, html("span", { class: "who" }, name, html("small", {}, note)),
      html("b", { "aria-label": `${say("lines")}: ${lines.length}` }, String(lines.length)),
      html("span", { class: "list" }, lines.length <= 16 ? lines.join("\u2002").replaceAll("-", "\u2011") : ""));
  element("seats").replaceChildren(
    ...round.seats.map((seat, index) => {
      const out = seat.rank > 1 && round.seats.length > 2;
      const counters = Object.entries(seat.counters).map(([name, value]) => `${term("counter", name)} ${value}`);
      const note = [scored ? say("roundScore", { score: seat.score }) : "", ...counters, out ? say("out") : ""].filter(Boolean).join(", ");
      return row({ class: out ? "out" : "", "aria-current": String(index === round.mover) },
        swatch(seat.ink, seat.colour), nameOf(config, seat.player), note, seat.lines);
    }),
    row({ class: "left" }, swatch(0, "currentColor"), say("linesLeft"), "", round.open));
}

export function matchResult({ config, standings }: State): string {
  const leaders = standings.players.flatMap((entry, player) => (entry.place === 1 ? [player] : []));
  return leaders.length === 1 ? say("matchWon", { name: nameOf(config, leaders[0]) }) : say("matchTied");
}

function drawScoreboard(state: State, live: boolean): void {
  element("scoreboard").hidden = state.rounds === 1;
  element("round").textContent = live && state.finished ? matchResult(state) : say("round", { number: state.round.number, rounds: state.rounds });
  element("points").replaceChildren(...state.standings.players.map(({ points }, player) => {
    const figure = html("b", {}, String(points));
    figure.style.color = state.colours[player];
    return html("li", {}, figure, html("span", {}, nameOf(state.config, player)));
  }));
}

export function drawPanel(state: State, live: boolean): void {
  const { config } = state;
  element("title").textContent = term("variant", config.name);
  element("headline").textContent = headline(state, live);
  element("detail").textContent = reasons(state) || lastMove(state) || about(config) || state.rules;
  const classic = config.rule.plugin === "standard" && config.rule.pattern === "triangle" && config.board.dots === 6 && config.board.missing.length === 0;
  element("classic-help").hidden = !classic;
  element("rules").textContent = classic ? "" : `${about(config)} ${state.rules}`;
  drawSeats(state);
  drawScoreboard(state, live);
}

export function announce(text: string): void {
  element("announcer").textContent = text;
}

export function announceState(state: State, live: boolean): void {
  const ending = live && state.finished && state.rounds > 1 ? `. ${matchResult(state)}` : "";
  announce(`${lastMove(state)} ${reasons(state)} ${headline(state, live)}${ending}`.trim());
}

export function complain(message: string): void {
  element("problem").textContent = message;
}
