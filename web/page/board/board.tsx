// A board that turns taps, drags and keys into lines.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../engine/types";
import { update } from "../state/state";
import { say } from "../words/words";
import { DotFace, type Drawing, Lines } from "./drawing";
import { endsOf, gap, Geometry, lineOf } from "./geometry";
import { Segment } from "./segment";

/** A pointer that strays further, in pixels, is swiping or dragging. */
const tapSlop = 10;

interface Props {
  id?: string;
  label: string;
  drawing: Drawing;
  /** The lines that can be chosen now. */
  lines: string[];
  /** Whether a first dot can be picked, though no line can be chosen yet. */
  waiting?: boolean;
  colour: string;
  choose: (line: string) => void;
  /** Hears of a line that cannot be chosen. */
  refuse?: (line: string) => void;
  /** A picked dot is dropped when this changes. */
  epoch?: number;
  /** Whose line it is, for a screen reader. */
  owner: (line: string) => string;
}

export function Board({
  id,
  label,
  drawing,
  lines,
  waiting,
  colour,
  choose,
  refuse,
  epoch,
  owner,
}: Props): JSX.Element {
  const root = useRef<SVGSVGElement>(null);
  const press = useRef<{ id: number; at: Point; dot: number; strayed: boolean }>();
  const [held, setPicked] = useState(0);
  const [cursor, setCursor] = useState(1);
  const [pointer, setPointer] = useState<Point>();
  // A chosen line shows at once, until the engine has answered with another drawing.
  const [sent, setSent] = useState<{ line: string; drawing: Drawing }>();
  const geometry = useMemo(() => new Geometry(drawing), [drawing]);
  const picture = useMemo(() => <Lines drawing={drawing} geometry={geometry} />, [drawing]);
  useLayoutEffect(() => setPicked(0), [epoch]);
  const count = geometry.places.length;
  const active = lines.length > 0 || waiting === true;
  const picked = active && held <= count ? held : 0;
  const coloured = new Set(
    drawing.strokes.filter(({ kind }) => kind === "drawn" || kind === "closing").map(({ line }) => line),
  );

  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(root.current?.getScreenCTM()?.inverse());
  // Among all the lines, so that a tap on a coloured one never lands on its neighbour.
  const lineAt = (point: Point): string =>
    geometry.lineAt(
      point,
      drawing.strokes.map(({ line }) => line),
      coloured,
    );

  function finish(line: string): void {
    setPicked(0);
    setPointer(undefined);
    if (!lines.includes(line)) return refuse?.(line);
    setSent({ line, drawing });
    choose(line);
  }

  function pick(dot: number): void {
    if (!active) return;
    if (picked && picked !== dot) return finish(lineOf(picked, dot));
    setPicked(picked ? 0 : dot);
    if (!picked) update({ announcement: say("dotPicked", { dot }) });
  }

  function down(event: PointerEvent): void {
    const begins = event.isPrimary && event.button === 0; // a second finger means a pinch
    press.current = begins
      ? {
          id: event.pointerId,
          at: { x: event.clientX, y: event.clientY },
          dot: geometry.dotAt(pointOf(event)),
          strayed: false,
        }
      : undefined;
    if (begins) move(event);
  }

  function move(event: PointerEvent): void {
    if (press.current)
      press.current.strayed ||= gap(press.current.at, { x: event.clientX, y: event.clientY }) > tapSlop;
    setPointer(pointOf(event));
  }

  function up(event: PointerEvent): void {
    move(event);
    const [began, point] = [press.current, pointOf(event)];
    const dot = geometry.dotAt(point);
    leave();
    if (began?.id !== event.pointerId) return;
    if (began.dot && began.dot === dot) pick(dot);
    else if (began.dot && dot) finish(lineOf(began.dot, dot));
    else if (began.strayed || began.dot || dot || picked) setPicked(0);
    else if (lineAt(point)) finish(lineAt(point));
  }

  function leave(): void {
    press.current = undefined;
    setPointer(undefined);
  }

  function key(event: KeyboardEvent, dot: number): void {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: 1 - dot, End: -dot }[event.key];
    if (step !== undefined) {
      const next = ((dot - 1 + step + count) % count) + 1;
      root.current?.querySelector<SVGElement>(`[data-dot="${next}"]`)?.focus({ preventScroll: true });
      setCursor(next);
      setPointer(geometry.places[next - 1]);
    } else if ((event.key === "Enter" || event.key === " ") && !event.repeat) pick(dot);
    else if (event.key === "Escape") setPicked(0);
    else return;
    event.preventDefault();
  }

  function preview(point: Point): JSX.Element | false {
    const [from, dot] = [press.current?.dot || picked, geometry.dotAt(point)];
    const line = from ? lineOf(from, dot) : dot || press.current?.strayed ? "" : lineAt(point);
    const pen = { class: "preview", stroke: colour, "stroke-width": geometry.width };
    if (lines.includes(line)) return <Segment ends={geometry.ends(line)} data-preview={line} {...pen} />;
    return from > 0 && !dot && <Segment ends={[geometry.places[from - 1], point]} {...pen} />;
  }

  const describe = (dot: number): string =>
    [
      say("dot", { dot }),
      ...[...coloured].filter((line) => endsOf(line).includes(dot)).map((line) => `${line}: ${owner(line)}`),
    ].join(". ");

  return (
    <svg
      id={id}
      ref={root}
      class={lines.length > 0 ? "board playable" : "board"}
      viewBox="-500 -500 1000 1000"
      role="group"
      aria-label={`${label}. ${say("boardKeys")}`}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onPointerLeave={leave}
      onPointerCancel={leave}
      // A finger that starts on a dot drags a line, and any other scrolls the page.
      onTouchMove={(event) => active && press.current?.dot && event.cancelable && event.preventDefault()}
    >
      {picture}
      <g>{active && pointer && preview(pointer)}</g>
      <g>
        {sent?.drawing === drawing && (
          <Segment ends={geometry.ends(sent.line)} class="preview sent" stroke={colour} stroke-width={geometry.width} />
        )}
      </g>
      {geometry.places.map((_, index) => {
        const dot = index + 1;
        const unreachable = picked !== 0 && picked !== dot && !waiting && !lines.includes(lineOf(picked, dot));
        return (
          // A screen reader clicks without a pointer.
          <g
            class={unreachable ? "dot unreachable" : "dot"}
            role="button"
            tabindex={dot === Math.min(cursor, count) ? 0 : -1}
            data-dot={dot}
            aria-pressed={dot === picked}
            aria-label={describe(dot)}
            onKeyDown={(event) => key(event, dot)}
            onClick={(event) => event.detail === 0 && pick(dot)}
          >
            <DotFace dot={dot} geometry={geometry} />
          </g>
        );
      })}
    </svg>
  );
}
