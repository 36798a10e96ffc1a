// Lines are given their colours in any order, and the engine then finds moves that lead there.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawingOf, Swatch } from "../board/drawing";
import { Table } from "../board/table";
import { toggled } from "../engine/games";
import type { Position, Round, Scene } from "../engine/types";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { phraseOf } from "../words/facts";
import { seatName } from "../words/sentences";
import { capitalised, listed, say } from "../words/words";
import { finishPlacing, place, show } from "./study";

function inkName(scene: Scene, ink: number): string {
  const { seats, inks, hasPens } = scene.round;
  const holders = seats.flatMap((seat, index) => (seat.ink === ink && !hasPens ? [seatName(scene, index)] : []));
  return listed(holders) || capitalised(phraseOf(inks[ink].name));
}

function withLines(round: Round, lines: string[][], ink: number): Round {
  const open = round.open.filter((line) => !lines.flat().includes(line));
  const inks = round.inks.map((each, index) => ({ ...each, lines: [...each.lines, ...lines[index]] }));
  const holder = round.seats.findIndex((seat) => seat.ink === ink);
  return { ...round, inks, open, legal: open, mover: Math.max(0, holder) };
}

interface Props {
  scene: Scene;
  position: Position;
  lines: string[][];
  ink: number;
}

export function Placing({ scene, position, lines, ink }: Props): JSX.Element {
  const { round } = scene;
  const placed = useMemo(() => withLines(round, lines, ink), [round, lines, ink]); // a new round drops a picked dot
  const { inks } = placed;
  const toggle = (line: string): void =>
    place({
      ink,
      lines: lines.map((own, index) => (index === ink ? toggled(own, line) : own.filter((other) => other !== line))),
    });
  return (
    <Table
      scene={{ ...scene, round: placed }}
      drawing={drawingOf(placed, { plain: true })}
      lines={round.open}
      colour={inks[ink].colour}
      choose={toggle}
      headline={say("placeLines")}
      detail={say(inks.length > 1 ? "placeHelp" : "placeHelpOneColour")}
      next={
        <button id="placed" class="primary" onClick={() => attempt(finishPlacing(lines))}>
          {say("done")}
        </button>
      }
      controls={
        <>
          {inks.length > 1 &&
            inks.map((each, index) => (
              <button
                class="inline"
                data-ink={index}
                aria-pressed={index === ink}
                onClick={() => place({ lines, ink: index })}
              >
                <Swatch {...each} />
                {inkName(scene, index)}
              </button>
            ))}
        </>
      }
    >
      <div>
        <button id="leave-placing" onClick={() => attempt(show(position, state.learn.shown))}>
          {say("cancel")}
        </button>
      </div>
    </Table>
  );
}
