import type { JSX } from "preact";
import { drawingOf, Swatch } from "../board/drawing";
import { Actions, Table } from "../board/table";
import { toggled } from "../engine/games";
import type { Position, Scene } from "../engine/types";
import { Check, Field } from "../parts/controls";
import { Stepper } from "../parts/stepper";
import { GameSelect } from "../parts/variants";
import { offersOf, share } from "../share/offers";
import { attempt } from "../state/actions";
import { patch, state } from "../state/state";
import { headline, lastMove, reasons, seatName, valuesInWords } from "../words/sentences";
import { say } from "../words/words";
import {
  finishPlacing,
  followBestPlay,
  paste,
  play,
  playFromHere,
  savePicture,
  show,
  showValues,
  startPlacing,
} from "./study";

/** Lines are given to the seats in any order, and the engine then finds moves that lead there. */
function Placing({
  scene,
  position,
  lines,
  seat,
}: {
  scene: Scene;
  position: Position;
  lines: string[][];
  seat: number;
}): JSX.Element {
  const { round } = scene;
  const inkOf = (index: number): Scene["round"]["inks"][0] => round.inks[round.seats[index].ink];
  const open = round.open.filter((line) => !lines.flat().includes(line));
  const inks = round.inks.map((ink) => ({
    ...ink,
    lines: [...ink.lines, ...lines.flatMap((own, index) => (inkOf(index) === ink ? own : []))],
  }));
  const placed = { ...round, inks, open, legal: open, mover: seat };
  const toggle = (line: string): void =>
    patch("learn", {
      placing: {
        seat,
        lines: lines.map((own, index) => (index === seat ? toggled(own, line) : own.filter((other) => other !== line))),
      },
    });
  return (
    <Table
      scene={{ ...scene, round: placed }}
      drawing={drawingOf(placed, { plain: true })}
      lines={round.open}
      choose={toggle}
      headline={say("placeLines")}
      detail={say("placeHelp")}
      next={
        <button id="placed" class="primary" onClick={() => attempt(finishPlacing(lines))}>
          {say("done")}
        </button>
      }
      controls={lines.map((_, index) => (
        <button
          class="inline"
          data-seat={index}
          aria-pressed={index === seat}
          onClick={() => patch("learn", { placing: { lines, seat: index } })}
        >
          <Swatch {...inkOf(index)} />
          {seatName(scene, index)}
        </button>
      ))}
    >
      <div>
        <button onClick={() => attempt(show(position, state.learn.shown))}>{say("cancel")}</button>
      </div>
    </Table>
  );
}

export function LearnScreen({ scene, position }: { scene: Scene; position: Position }): JSX.Element {
  const { shown, valued, values, text, placing } = state.learn;
  if (placing) return <Placing scene={scene} position={position} {...placing} />;
  const goesOn = scene.round.mover !== null;
  const move = (chosen: string): void => attempt(play(chosen));
  const moves = text ?? position.moves.slice(0, shown).join(" ");
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(paste(moves));
  };
  return (
    <Table
      scene={scene}
      drawing={drawingOf(scene.round, { values })}
      choose={move}
      headline={headline(scene, false)}
      detail={reasons(scene) || lastMove(scene) || say("learnHelp")}
      next={
        <button id="best-move" class="primary" disabled={!goesOn} onClick={() => attempt(followBestPlay())}>
          {say("bestMove")}
        </button>
      }
      advice={state.solving ? say("solving") : values ? valuesInWords(values) : ""}
      controls={
        <>
          <Stepper at={shown} moves={position.moves.length} show={(count) => attempt(show(position, count))} />
          <Actions scene={scene} play={move} />
          <Check id="valued" label={say("showValues")} value={valued} set={(on) => attempt(showValues(on))} />
        </>
      }
    >
      <form class="spread end" onSubmit={submit}>
        <Field label={say("pasteMoves")}>
          <input
            id="moves"
            value={moves}
            placeholder="1-2 3-4 1-3"
            spellcheck={false}
            autocapitalize="off"
            onInput={(event) => patch("learn", { text: event.currentTarget.value })}
          />
        </Field>
        <button id="use-moves">{say("showIt")}</button>
      </form>
      <div class="buttons quiet">
        <button id="place" onClick={() => attempt(startPlacing())}>
          {say("placeLines")}
        </button>
        <button id="save-picture" onClick={() => attempt(savePicture())}>
          {say("savePicture")}
        </button>
        <button id="share-position" onClick={() => attempt(share(offersOf(scene)))}>
          {say("share")}
        </button>
        <button
          id="play-here"
          disabled={!goesOn || scene.round.moves.includes("resign")}
          onClick={() => attempt(playFromHere())}
        >
          {say("playHere")}
        </button>
      </div>
      <GameSelect label={say("variant")} game={position.game} set={(game) => show({ game, moves: [] })} />
    </Table>
  );
}
