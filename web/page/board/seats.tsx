// Who is playing, with what, and how they stand.
import type { JSX } from "preact";
import type { Round, Scene, Seat } from "../engine/types";
import { nameOf } from "../words/sentences";
import { figure, say, term, unbroken } from "../words/words";
import { Swatch } from "./drawing";

const listOf = (lines: string[]): string => (lines.length <= 16 ? unbroken(lines.join("\u2002")) : "");

/** In rem, on a phone. It must not change during a round, or the board would. */
export const seatsHeight = ({ round: { seats } }: Scene): number =>
  Math.ceil(seats.length / 2) * (seats.length > 4 ? 1.9 : 3);

export function notesOn(seat: Seat, round: Round): string {
  const score = round.seats.some((each) => each.score !== 0) ? [say("roundScore", { score: seat.score })] : [];
  return [...score, ...Object.entries(seat.counters).map(([name, value]) => `${term("counter", name)} ${value}`)].join(
    ", ",
  );
}

export function Seats({ scene, points }: { scene: Scene; points?: number[] }): JSX.Element {
  const {
    game: { config },
    round,
  } = scene;
  const holders = (ink: number): number => round.seats.filter((seat) => seat.ink === ink).length;
  return (
    <ul id="seats" class={round.seats.length > 4 ? "many" : ""}>
      {/* By player, so that nobody moves when the seats change. */}
      {[...round.seats]
        .sort((a, b) => a.player - b.player)
        .map((seat) => {
          const ink = round.inks[seat.ink];
          const out = seat.rank > 1 && round.seats.length > 2;
          return (
            <li class={out ? "seat out" : "seat"} aria-current={round.seats.indexOf(seat) === round.mover}>
              {out ? <span class="tag">{say("out")}</span> : <Swatch {...ink} />}
              <span class="who">{nameOf(config, seat.player)}</span>
              {points && (
                <b class="points" title={say("points")}>
                  {figure(points[seat.player])}
                </b>
              )}
              <small>
                <span class="notes">{notesOn(seat, round)}</span>
                <span class="list">{holders(seat.ink) === 1 && listOf(ink.lines)}</span>
              </small>
            </li>
          );
        })}
      {round.inks.map(
        (ink, index) =>
          holders(index) !== 1 && (
            <li class="ink">
              <Swatch {...ink} />
              <span>{say(holders(index) > 1 ? "sharedInk" : "inkNumber", { number: index + 1 })}</span>
              <small class="list">{listOf(ink.lines)}</small>
            </li>
          ),
      )}
      <li class="ink left">
        <Swatch pen={0} colour="currentColor" />
        <span>{say("linesLeft", { count: round.open.length })}</span>
        <small class="list">{listOf(round.open)}</small>
      </li>
    </ul>
  );
}

/** Every player's points, where there are more players than seats. */
export function League({
  scene: {
    game: { config },
    round,
  },
  points,
}: {
  scene: Scene;
  points: number[];
}): JSX.Element | false {
  const order = points.map((_, player) => player).sort((a, b) => points[b] - points[a]);
  return (
    points.length > round.seats.length && (
      <details open>
        <summary>{say("standings")}</summary>
        <ul id="league">
          {order.map((player) => (
            <li class="spread">
              {nameOf(config, player)}
              <b>{figure(points[player])}</b>
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
