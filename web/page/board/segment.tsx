import type { JSX } from "preact";
import type { Point } from "../engine/types";

/** A colour near black or white is mixed with that of the text, so that it shows in both themes. */
export function visible(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const isFaint = (Math.max(red, green, blue) < 130 && green < 110) || Math.min(red, green, blue) > 200;
  return isFaint ? `color-mix(in srgb, ${colour}, var(--ink) 60%)` : colour;
}

export function Segment({
  ends: [from, to],
  stroke,
  ...rest
}: { ends: Point[]; stroke?: string } & JSX.IntrinsicElements["line"]): JSX.Element {
  const style = stroke && visible(stroke) !== stroke ? { stroke: visible(stroke) } : undefined;
  return <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke={stroke} style={style} {...rest} />;
}
