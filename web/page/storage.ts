// What stays on the device. Storage may be blocked, full or damaged, and play goes on regardless.
// Each key holds {"version": 1, ...}; docs/page.md has the shapes.

const version = 1;
const fallback = new Map<string, string>();

function read(key: string): string | null {
  try {
    return fallback.get(key) ?? localStorage.getItem(`sim.${key}`);
  } catch {
    return null;
  }
}

/** The stored fields that have the same type as in `defaults`, and the defaults for the rest. */
export function load<Shape extends object>(key: string, defaults: Shape): Shape {
  try {
    const stored = JSON.parse(read(key) ?? "{}") as Record<string, unknown>;
    if (stored.version !== version) return defaults;
    const pick = ([name, value]: [string, unknown]): [string, unknown] =>
      [name, typeof stored[name] === typeof value && stored[name] !== null ? stored[name] : value];
    return Object.fromEntries(Object.entries(defaults).map(pick)) as Shape;
  } catch {
    return defaults;
  }
}

export function save(key: string, data: object): void {
  const text = JSON.stringify({ version, ...data });
  try {
    localStorage.setItem(`sim.${key}`, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

const allScores = (): Record<string, unknown> => load("best", { scores: {} }).scores;

export function bestScore(game: string): number {
  const score = allScores()[game];
  return typeof score === "number" ? score : 0;
}

export function noteScore(game: string, score: number): void {
  if (score > bestScore(game)) save("best", { scores: { ...allScores(), [game]: score } });
}
