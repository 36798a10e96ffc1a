// The board of a design, and how many play on it.
import type { JSX } from "preact";
import { Sketch } from "../board/sketch";
import { toggled, upTo } from "../engine/games";
import type { Component } from "../engine/listing";
import { textIn } from "../engine/settings";
import type { Rules } from "../engine/types";
import { Field, type Option, Select } from "../parts/controls";
import { findingsAt, isAbout, only, Remarks } from "../parts/remarks";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { boardName } from "../words/parameters";
import { moveName } from "../words/sentences";
import { say, unbroken } from "../words/words";
import { changeBoard } from "./draft";

const shapes = "petersen cube octahedron icosahedron k3,3 k4,4 wheel5 wheel6 grid3x3 grid4x4 triangular4".split(" ");
/** Stands for a graph that is a list of lines. */
const listed = "*";

const numbers = ([least, most]: [number, number] = [0, -1]): Option[] =>
  upTo(most - least + 1).map((index) => [String(least + index), String(least + index)]);

const set = (changes: Rules["board"]): void => attempt(changeBoard(changes));

export function BoardForm({ board = {}, part }: { board: Rules["board"]; part?: Component }): JSX.Element {
  const { layout, findings } = state.design;
  const { graph, dots, seats, missing = [], opening = [] } = board;
  const shape = graph ? textIn(graph) || listed : "";
  const reshape = (name: string): void =>
    set({ graph: name || undefined, dots: name ? undefined : (layout?.places.length ?? 6), missing: [], opening: [] });
  const isOfLines = (problem: (typeof findings.errors)[0]): boolean =>
    isAbout(problem, "board.missing") || isAbout(problem, "board.opening");
  const own = findingsAt(findings, "board");
  return (
    <section id="board-form" class="stack">
      <h2>{say("boardTitle")}</h2>
      <div class="sizes">
        <Field label={say("players")}>
          <Select
            id="seat-count"
            label={say("players")}
            value={String(seats)}
            options={numbers(part?.seats)}
            set={(count) => set({ seats: Number(count) })}
          />
        </Field>
        {!graph && (
          <Field label={say("dots")}>
            <Select
              id="dots"
              label={say("dots")}
              value={String(dots)}
              options={numbers(part?.dots)}
              set={(count) => set({ dots: Number(count) })}
            />
          </Field>
        )}
        <Field label={say("shape")}>
          <Select
            id="graph"
            label={say("shape")}
            value={shape}
            options={[...new Set(["", ...shapes, shape])].map((name) => [
              name,
              name ? boardName(name) : say("allJoined"),
            ])}
            set={reshape}
          />
        </Field>
      </div>
      <Remarks {...only(own, (problem) => !isOfLines(problem))} />
      <div id="board-sketch">
        {layout && (
          <Sketch
            label={say("boardTitle")}
            board={layout}
            chosen={layout.lines.filter((line) => !missing.includes(line))}
            toggle={(line) => set({ missing: toggled(missing, line) })}
          />
        )}
      </div>
      <small>{say("tapToRemove")}</small>
      {opening.length > 0 && (
        <div id="opening-moves" class="spread">
          <p>{unbroken(say("openingMoves", { moves: opening.map((move) => moveName(move)).join(", ") }))}</p>
          <button onClick={() => set({ opening: [] })}>{say("remove")}</button>
        </div>
      )}
      <Remarks {...only(own, isOfLines)} />
    </section>
  );
}
