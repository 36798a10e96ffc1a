import type { JSX } from "preact";
import type { Layout } from "../engine/types";
import { say } from "../words/words";
import { Board } from "./board";
import type { Stroke } from "./drawing";

/** A board on which each tap adds a line to those chosen, or takes it away. */
export function Sketch({
  label,
  board,
  chosen,
  toggle,
}: {
  label: string;
  board: Layout & { lines: string[] };
  chosen: string[];
  toggle: (line: string) => void;
}): JSX.Element {
  const strokes = board.lines.map((line): Stroke =>
    chosen.includes(line) ? { line, kind: "drawn", colour: "currentColor" } : { line, kind: "open" },
  );
  return (
    <div class="sketch">
      <Board
        label={label}
        drawing={{ ...board, strokes }}
        lines={board.lines}
        colour="currentColor"
        choose={toggle}
        owner={() => say("chosen")}
      />
    </div>
  );
}
