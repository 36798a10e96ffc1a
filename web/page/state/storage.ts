// What stays on the device. Storage may be blocked, full or damaged, and play goes on regardless.
// Each key holds {"version": 1, ...}; docs/page-formats.md has the shapes.

const version = 1;

const typeOf = (value: unknown): string => Object.prototype.toString.call(value);

/** The stored fields that have the same type as in the defaults, and the defaults for the rest. */
export function shaped<Shape extends object>(defaults: Shape, stored: unknown): Shape {
  const given = Object(stored) as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [
      name,
      typeOf(given[name]) === typeOf(value) ? given[name] : value,
    ]),
  ) as Shape;
}

export class Kept<Shape extends object> {
  private readonly key: string;
  /** The stored text as this tab last saw it. */
  private known: string | null = null;
  /** What could not be stored. */
  private unsaved?: string;

  constructor(
    name: string,
    private readonly defaults: Shape,
  ) {
    this.key = `sim.${name}`;
  }

  /** Whether another tab has written since this one last loaded or saved. */
  get stale(): boolean {
    return this.read() !== this.known;
  }

  load(): Shape {
    if (this.stale) [this.known, this.unsaved] = [this.read(), undefined];
    try {
      const stored = JSON.parse(this.unsaved ?? this.known ?? "{}") as Record<string, unknown>;
      return stored.version === version ? shaped(this.defaults, stored) : this.defaults;
    } catch {
      return this.defaults;
    }
  }

  /** Returns whether it will outlast the tab. */
  save(data: Shape): boolean {
    const text = JSON.stringify({ version, ...data });
    try {
      localStorage.setItem(this.key, text);
      [this.known, this.unsaved] = [text, undefined];
    } catch {
      this.unsaved = text;
    }
    return this.unsaved === undefined;
  }

  /** Calls `catchUp` when the tab is in view and another has written. */
  follow(catchUp: () => unknown): void {
    const look = (): unknown => !document.hidden && this.stale && catchUp();
    addEventListener("storage", look);
    document.addEventListener("visibilitychange", look);
  }

  private read(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }
}
