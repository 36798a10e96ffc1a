// Where dots and lines lie, in a picture that runs from -500 to 500.
import type { Layout, Point } from "../engine/types";

export const endsOf = (line: string): number[] => line.split("-").map(Number);
export const lineOf = (a: number, b: number): string => `${Math.min(a, b)}-${Math.max(a, b)}`;
export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const mix = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export class Geometry {
  readonly places: Point[];
  /** Of a coloured line. */
  readonly width: number;
  readonly radius: number;
  private readonly shaped: boolean;

  constructor({ places, shaped }: Layout) {
    this.places = places.map(({ x, y }) => ({ x: 450 * x, y: 450 * y }));
    this.shaped = shaped;
    this.width = Math.max(4, Math.min(11, 13.5 - places.length * 0.38));
    this.radius = Math.min(36, 18 + 130 / places.length);
  }

  ends(line: string): Point[] {
    return endsOf(line).map((dot) => this.places[dot - 1] ?? { x: 0, y: 0 });
  }

  /** Away from the places where lines cross on six dots. */
  badgePlace(line: string): Point {
    const [[a, b], [from, to], count] = [endsOf(line), this.ends(line), this.places.length];
    const inRing = 2 * (b - a) === count ? 0.37 : [1, count - 1].includes(b - a) ? 0.5 : 0.22;
    return mix(from, to, this.shaped ? 0.42 : inRing);
  }

  /** From 1, or 0. */
  dotAt(point: Point): number {
    const nearest = Math.min(...this.places.flatMap((a, index) => this.places.slice(0, index).map((b) => gap(a, b))));
    const reach = Math.max(this.radius, Math.min(this.radius * 2, nearest * 0.45));
    return 1 + this.places.findIndex((place) => gap(point, place) < reach);
  }

  /** The nearest of `lines` within a finger's reach, or "". The `thick` ones count from their edge. */
  lineAt(point: Point, lines: string[], thick: Set<string>): string {
    let [nearest, least] = ["", 32];
    for (const line of lines) {
      const [from, to] = this.ends(line);
      const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / gap(from, to) ** 2;
      const distance = gap(point, mix(from, to, Math.max(0, Math.min(1, along)))) - (thick.has(line) ? this.width : 0);
      if (distance < least) [nearest, least] = [line, distance];
    }
    return nearest;
  }
}
