// A pattern is picked by its name, or drawn.
import type { JSX } from "preact";
import { Segment } from "../board/segment";
import { endsOf } from "../board/geometry";
import { Sketch } from "../board/sketch";
import { toggled, upTo } from "../engine/games";
import { listIn, textIn } from "../engine/settings";
import type { Json, Point } from "../engine/types";
import { state } from "../state/state";
import { choiceName, patternName } from "../words/parameters";
import { say } from "../words/words";
import { type Option, Select, type SelectProps } from "./controls";
import { type FieldProps, unset } from "./fields";

const byHand = "*";

const ringOf = (count: number): Point[] =>
  upTo(count).map((dot) => ({ x: Math.sin((dot * 2 * Math.PI) / count), y: -Math.cos((dot * 2 * Math.PI) / count) }));

const pad = {
  shaped: false,
  places: ringOf(6),
  lines: upTo(6).flatMap((high) => upTo(high).map((low) => `${low + 1}-${high + 1}`)),
};

export const namedPatterns = (): string[] => Object.keys(state.listing?.patterns ?? {});

const linesOf = (pattern: Json): string[] =>
  listIn(Array.isArray(pattern) ? pattern : state.listing?.patterns[textIn(pattern)]);

/** For a control that picks from a list. A shape to be drawn starts as the one that was picked. */
export function patternChoice({ owner, parameter, name, value, set }: FieldProps): SelectProps {
  const chosen = Array.isArray(value) ? byHand : textIn(value);
  const names = new Set([...namedPatterns(), "k2", ...parameter.choices, ...(textIn(value) ? [chosen] : [])]);
  const options = [...names].map((each): Option => [each, patternName(each) || choiceName(owner, parameter, each)]);
  return {
    label: name,
    value: chosen,
    options: [...unset(parameter), ...options, [byHand, say("drawnByHand")]],
    set: (choice) => set(choice === byHand ? linesOf(value) : choice || undefined),
  };
}

export function PatternIcon({ pattern }: { pattern: Json }): JSX.Element | null {
  const lines = linesOf(pattern).map(endsOf);
  if (lines.length === 0) return null;
  const dots = [...new Set(lines.flat())].sort();
  const places = ringOf(dots.length);
  return (
    <svg class="pattern-icon" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
      {lines.map((ends) => (
        <Segment ends={ends.map((dot) => places[dots.indexOf(dot)])} />
      ))}
      {places.map(({ x, y }) => (
        <circle cx={x} cy={y} r={0.18} />
      ))}
    </svg>
  );
}

/** Nothing, unless the pattern is drawn by hand. */
export function PatternPad({ name, value, set }: FieldProps): JSX.Element | null {
  if (!Array.isArray(value)) return null;
  const lines = linesOf(value);
  return (
    <>
      <Sketch label={name} board={pad} chosen={lines} toggle={(line) => set(toggled(lines, line))} />
      <small>{say("drawPattern")}</small>
    </>
  );
}

export function PatternField(props: FieldProps): JSX.Element {
  return (
    <>
      <div class="inline">
        <PatternIcon pattern={props.value} />
        <Select {...patternChoice(props)} />
      </div>
      <PatternPad {...props} />
    </>
  );
}
