// The marks that a rule puts on lines, dots and figures.
import type { JSX } from "preact";
import type { Mark, Point, Scene } from "../engine/types";
import { sentenceOf } from "../words/sentences";
import { gap, type Geometry } from "./geometry";
import { Segment, visible } from "./segment";

interface Props {
  marks: Mark[];
  geometry: Geometry;
}

const pathOf = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");
const lookOf = ({ colour }: Mark): JSX.CSSProperties => (colour ? { color: visible(colour) } : {});

/** By player, so that owners differ by more than colour. */
export const ownerSign = (player: number): string => "●■▲◆★✚▼◗".charAt(player % 8);

function Area({ mark, corners }: { mark: Mark; corners: Point[] }): JSX.Element {
  const middle = (axis: "x" | "y"): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return (
    <g class="mark area" data-mark={mark.dots.join("-")} style={lookOf(mark)}>
      <polygon points={pathOf(corners)} />
      {mark.player !== null && (
        <text x={middle("x")} y={middle("y")}>
          {ownerSign(mark.player)}
        </text>
      )}
    </g>
  );
}

export function Underlay({ marks, geometry: { places, radius, width } }: Props): JSX.Element {
  return (
    <g>
      {marks.map((mark) => {
        const points = mark.dots.map((dot) => places[dot - 1]);
        const common = { class: `mark ${mark.kind}-mark`, "data-mark": mark.dots.join("-"), style: lookOf(mark) };
        if (mark.kind === "area") return <Area mark={mark} corners={points} />;
        if (mark.kind === "dot") return <circle cx={points[0].x} cy={points[0].y} r={radius + 26} {...common} />;
        return mark.kind === "line" && <Segment ends={points} stroke-width={width * 4} {...common} />;
      })}
    </g>
  );
}

export function Arrows({ marks, geometry: { places, radius, width } }: Props): JSX.Element {
  const head = (mark: Mark): JSX.Element => {
    const [from, to] = mark.dots.map((dot) => places[dot - 1]);
    const [x, y] = [(to.x - from.x) / gap(from, to), (to.y - from.y) / gap(from, to)];
    const at = (back: number, aside: number): Point => ({
      x: to.x - back * x - aside * y,
      y: to.y - back * y + aside * x,
    });
    const [tip, size] = [radius + 12, width * 5];
    const points = pathOf([at(tip, 0), at(tip + size, size / 2.4), at(tip + size, -size / 2.4)]);
    return <polygon class="mark arrow" data-mark={mark.dots.join("-")} style={lookOf(mark)} points={points} />;
  };
  return <g>{marks.filter(({ kind }) => kind === "arrow").map(head)}</g>;
}

/** A sample of each mark that has a meaning, beside that meaning. */
export function Meanings({ scene }: { scene: Scene }): JSX.Element {
  const meanings = new Map(
    scene.round.marks.flatMap((mark) => (mark.meaning ? [[sentenceOf(scene, mark.meaning), mark]] : [])),
  );
  return (
    <>
      {[...meanings].map(([meaning, mark]) => (
        <span class="meaning">
          <span class={`mark sample of-${mark.kind}`} style={lookOf(mark)} aria-hidden="true" />
          {meaning}
        </span>
      ))}
    </>
  );
}
