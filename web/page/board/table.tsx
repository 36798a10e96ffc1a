// A round with what stands beside it: the layout of every screen that shows one.
import type { ComponentChildren, JSX } from "preact";
import { colourOf, isLine } from "../engine/games";
import type { Scene } from "../engine/types";
import { moveName, seatName } from "../words/sentences";
import { say, unbroken } from "../words/words";
import { Board } from "./board";
import { type Drawing, drawingOf } from "./drawing";
import { Seats, seatsHeight } from "./seats";

interface Props {
  scene: Scene;
  drawing?: Drawing;
  /** Takes a line. By default those are the legal ones. */
  choose?: (line: string) => void;
  lines?: string[];
  colour?: string;
  waiting?: boolean;
  /** By player, in a series. */
  points?: number[];
  above?: string;
  headline: string;
  detail: string;
  /** The one obvious thing to do. It has a place of its own, which no other button ever takes. */
  next?: ComponentChildren;
  controls: ComponentChildren;
  advice?: string;
  children?: ComponentChildren;
}

export function Table(props: Props): JSX.Element {
  const { scene, choose, points, advice } = props;
  const { round } = scene;
  const owner = (line: string): string => {
    const ink = round.inks.findIndex(({ lines }) => lines.includes(line));
    return (
      round.seats.flatMap((seat, index) => (seat.ink === ink ? [seatName(scene, index)] : [])).join(", ") ||
      say("inkNumber", { number: ink + 1 })
    );
  };
  return (
    <main class="table" style={{ "--beside": `${seatsHeight(scene) + (advice === undefined ? 0 : 4)}rem` }}>
      <section id="status" tabIndex={0} aria-labelledby="headline">
        <div class="spread">
          <div>
            <p id="round">{props.above}</p>
            <h2 id="headline">{props.headline}</h2>
          </div>
          {props.next}
        </div>
        <p id="detail" class="soft">
          {unbroken(props.detail)}
        </p>
      </section>
      <Board
        id="board"
        label={say("board")}
        drawing={props.drawing ?? drawingOf(round)}
        lines={choose ? (props.lines ?? round.legal.filter(isLine)) : []}
        waiting={props.waiting}
        colour={props.colour ?? colourOf(round, round.mover ?? 0)}
        choose={(line) => choose?.(line)}
        owner={owner}
      />
      <div id="panel">
        <div id="controls" class="buttons">
          {props.controls}
        </div>
        <Seats scene={scene} points={points} />
        <p id="advice" aria-live="polite">
          {unbroken(advice ?? "")}
        </p>
        {props.children}
      </div>
    </main>
  );
}

/** A button for each move that is no line. They keep their places while they cannot be used. */
export function Actions({
  scene: { game, round },
  play,
}: {
  scene: Scene;
  play?: (move: string) => void;
}): JSX.Element {
  const all = new Set([...game.actions, ...round.legal.filter((move) => !isLine(move))]);
  return (
    <>
      {[...all].map((move) => (
        <button
          key={move}
          class="primary"
          data-action={move}
          disabled={!play || !round.legal.includes(move)}
          onClick={() => play?.(move)}
        >
          {moveName(move)}
        </button>
      ))}
    </>
  );
}
