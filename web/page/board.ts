// Draws the board, and turns pointers and keys into lines.
import { element, svg } from "./dom";
import type { State, Values } from "./types";
import { nameOf, say, term } from "./words";

interface Point { x: number; y: number }

export interface Marks {
  playable: boolean;
  losing: string[];
  values: Values;
  slip: string;
}

/** By player, in widths of the stroke, so that players differ by more than colour. */
const dashes = [[], [2.6, 2], [0.01, 1.9], [4, 2, 0.01, 2], [1, 2], [6, 2], [2.6, 2, 0.01, 2, 0.01, 2], [1, 2, 4, 2]];

export function penOf(player: number, colour: string, width: number): Record<string, string | number> {
  const dash = dashes[player % dashes.length].map((length) => length * width).join(" ");
  return { stroke: colour, "stroke-width": width, "stroke-dasharray": dash || "none" };
}

const endsOf = (line: string): number[] => line.split("-").map(Number);
const lineOf = (a: number, b: number): string => `${Math.min(a, b)}-${Math.max(a, b)}`;
const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const mix = (a: Point, b: Point, share: number): Point => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

export class Board {
  private readonly root = element<SVGSVGElement>("board");
  private readonly lines = svg("g", { "aria-hidden": "true" });
  private readonly preview = svg("g", { id: "preview", "aria-hidden": "true" });
  private readonly dots = svg("g");
  private places: Point[] = [];
  private shaped = false;
  private legal: string[] = [];
  private colour = "";
  private picked = 0;
  private dragged = 0;

  constructor(private readonly play: (line: string) => void, private readonly announce: (text: string) => void) {
    this.root.append(this.lines, this.preview, this.dots);
    this.root.addEventListener("pointerdown", (event) => this.press(event));
    this.root.addEventListener("pointermove", (event) => this.hover(this.pointOf(event)));
    this.root.addEventListener("pointerup", (event) => this.release(event));
    this.root.addEventListener("pointerleave", () => this.preview.replaceChildren());
    this.root.addEventListener("pointercancel", () => (this.dragged = 0));
  }

  draw(state: State, marks: Marks): void {
    const { round } = state;
    const places = round.places.map(({ x, y }) => ({ x: 450 * x, y: 450 * y }));
    if (JSON.stringify(places) !== JSON.stringify(this.places)) this.layDots(places);
    this.shaped = round.shaped;
    this.legal = marks.playable ? round.legal.filter((move) => round.open.includes(move)) : [];
    this.colour = round.mover === null ? "" : round.seats[round.mover].colour;
    this.root.classList.toggle("playable", marks.playable);
    this.root.classList.toggle("ended", round.mover === null && round.marked.length > 0);
    this.pick(0);

    const width = this.width;
    const last = round.mover === null ? "" : round.steps.at(-1)?.move;
    const coloured = [...round.seats.filter((seat) => seat.ink === seat.player), ...round.spare]
      .flatMap((seat) => seat.lines.map((line) => ({ line, seat, thick: round.marked.includes(line) })))
      .sort((a, b) => Number(a.thick) - Number(b.thick));
    this.lines.replaceChildren(
      ...round.open.map((line) => this.stroke(line, {
        class: round.mover === null || round.legal.includes(line) ? "open" : "open barred", "stroke-width": round.shaped ? 5 : 30 / Math.max(6, round.dots), "data-line": line,
      })),
      ...coloured.filter(({ line }) => line === last || line === marks.slip).map(({ line, seat }) =>
        this.stroke(line, line === last ? { class: "last", stroke: seat.colour, "stroke-width": width * 3 } : { class: "slip", "stroke-width": width * 4 })),
      ...coloured.map(({ line, seat, thick }) => this.stroke(line, {
        ...penOf(thick ? 0 : seat.ink, seat.colour, thick ? width * 2.3 : width), class: thick ? "closing" : "drawn", "data-line": line,
      })),
      ...this.legal.flatMap((line) => this.badge(line, marks)),
    );
    [...this.dots.children].forEach((node, index) => node.setAttribute("aria-label", this.describe(state, index + 1)));
  }

  focus(): void {
    this.dots.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  private get count(): number {
    return this.places.length;
  }

  private get width(): number {
    return Math.max(4, Math.min(11, 13.5 - this.count * 0.38));
  }

  private get radius(): number {
    return Math.min(36, 18 + 130 / this.count);
  }

  private place(dot: number): Point {
    return this.places[dot - 1];
  }

  private segment(from: Point, to: Point, attributes: Record<string, string | number>): SVGElement {
    return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...attributes });
  }

  private stroke(line: string, attributes: Record<string, string | number>): SVGElement {
    const [a, b] = endsOf(line);
    return this.segment(this.place(a), this.place(b), attributes);
  }

  /** Away from the places where lines cross on six dots. */
  private badge(line: string, { losing, values }: Marks): SVGElement[] {
    const value = values[line];
    if (!losing.includes(line) && value === undefined) return [];
    const [a, b] = endsOf(line);
    const inRing = 2 * (b - a) === this.count ? 0.37 : [1, this.count - 1].includes(b - a) ? 0.5 : 0.22;
    const { x, y } = mix(this.place(a), this.place(b), this.shaped ? 0.42 : inRing);
    const text = losing.includes(line) ? "×" : value ? term("value", value) : "?";
    const size = Math.max(9, this.width * 2.1);
    return [svg("g", { class: `badge ${losing.includes(line) ? "losing" : (value ?? "unknown")}`, "data-badge": line },
      svg("circle", { cx: x, cy: y, r: size }), svg("text", { x, y, "font-size": size * 1.25 }, text))];
  }

  private describe({ round, config }: State, dot: number): string {
    const joins = round.seats.flatMap((seat) => {
      const others = seat.lines.map(endsOf).filter((ends) => ends.includes(dot)).map(([a, b]) => a + b - dot);
      return others.length > 0 ? [say("dotJoins", { name: nameOf(config, seat.player), dots: others.join(", ") })] : [];
    });
    return [say("dot", { dot }), ...joins].join(". ");
  }

  private layDots(places: Point[]): void {
    this.places = places;
    this.dots.replaceChildren(...places.map(({ x, y }, index) => {
      const node = svg("g", { class: "dot", role: "button", tabindex: index === 0 ? 0 : -1, "data-dot": index + 1 },
        svg("circle", { class: "ring", cx: x, cy: y, r: this.radius + 9 }),
        svg("circle", { cx: x, cy: y, r: this.radius }),
        svg("text", { x, y, "font-size": this.radius * 1.05 }, String(index + 1)));
      node.addEventListener("keydown", (event) => this.key(event, index + 1));
      // A screen reader clicks without a pointer.
      node.addEventListener("click", (event) => event.detail === 0 && this.choose(index + 1));
      return node;
    }));
  }

  private key(event: KeyboardEvent, dot: number): void {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: 1 - dot, End: -dot }[event.key];
    if (step !== undefined) {
      const next = ((dot - 1 + step + this.count) % this.count) + 1;
      [...this.dots.children].forEach((node, index) => node.setAttribute("tabindex", index + 1 === next ? "0" : "-1"));
      this.focus();
      if (this.picked) this.hover(this.place(next));
    } else if (event.key === "Enter" || event.key === " ") this.choose(dot);
    else if (event.key === "Escape") this.pick(0);
    else return;
    event.preventDefault();
  }

  private pick(dot: number): void {
    this.picked = dot;
    this.preview.replaceChildren();
    [...this.dots.children].forEach((node, index) => {
      node.setAttribute("aria-pressed", String(index + 1 === dot));
      node.classList.toggle("unreachable", dot !== 0 && dot !== index + 1 && !this.legal.includes(lineOf(dot, index + 1)));
    });
  }

  private choose(dot: number): void {
    if (this.legal.length === 0) return;
    if (this.picked === dot) return this.pick(0);
    if (this.picked) return this.finish(lineOf(this.picked, dot));
    this.pick(dot);
    this.announce(say("dotPicked", { dot }));
  }

  private finish(line: string): void {
    this.pick(0);
    if (this.legal.includes(line)) this.play(line);
    else this.announce(say("taken", { move: line }));
  }

  private pointOf(event: PointerEvent): Point {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.root.getScreenCTM()?.inverse());
  }

  private dotAt(point: Point): number {
    const nearest = Math.min(...this.places.flatMap((a, index) => this.places.slice(0, index).map((b) => gap(a, b))));
    const reach = Math.min(this.radius * 2, nearest * 0.45);
    for (let dot = 1; dot <= this.count; dot++) if (gap(point, this.place(dot)) < Math.max(reach, this.radius)) return dot;
    return 0;
  }

  private lineAt(point: Point): string {
    let [nearest, least] = ["", 32];
    for (const line of this.legal) {
      const [from, to] = endsOf(line).map((dot) => this.place(dot));
      const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / gap(from, to) ** 2;
      const distance = gap(point, mix(from, to, Math.max(0, Math.min(1, along))));
      if (distance < least) [nearest, least] = [line, distance];
    }
    return nearest;
  }

  private hover(point: Point): void {
    const from = this.dragged || this.picked;
    const dot = this.dotAt(point);
    const line = from ? lineOf(from, dot) : dot ? "" : this.lineAt(point);
    const pen = { stroke: this.colour, "stroke-width": this.width };
    if (this.legal.includes(line)) this.preview.replaceChildren(this.stroke(line, { ...pen, "data-preview": line }));
    else this.preview.replaceChildren(...(from && !dot && this.legal.length > 0 ? [this.segment(this.place(from), point, pen)] : []));
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.root.setPointerCapture(event.pointerId);
    this.dragged = this.dotAt(this.pointOf(event));
    this.hover(this.pointOf(event));
  }

  private release(event: PointerEvent): void {
    const [from, point] = [this.dragged, this.pointOf(event)];
    const dot = this.dotAt(point);
    this.dragged = 0;
    if (event.button !== 0 || this.legal.length === 0) return;
    if (from && from === dot) this.choose(dot);
    else if (from && dot) this.finish(lineOf(from, dot));
    else if (from || dot || this.picked) this.pick(0);
    else if (this.lineAt(point)) this.finish(this.lineAt(point));
  }
}
