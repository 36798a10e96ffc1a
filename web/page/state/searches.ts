// The work that has kept a person waiting, for the bar that shows its progress and stops it.
import type { Calls } from "../engine/calls";
import { type Engine, Stopped } from "../engine/engine";
import { update } from "./state";

const patienceMs = 1000;

/** What a call rejects with when a person has stopped it. */
export class Interrupted extends Stopped {}

export interface Search {
  call: keyof Calls;
  /** By performance.now(). */
  since: number;
  /** How much of it is done, from 0 to 1, if that is known. */
  share: () => number | undefined;
  stop: () => void;
}

/** The oldest first. */
export let longSearches: Search[] = [];

function list(searches: Search[]): void {
  longSearches = searches;
  update({});
}

/** Waits for `work`, which `engine` does, and lists it from when it has taken a second. */
export async function watch<Result>(
  engine: Engine,
  call: keyof Calls,
  work: Promise<Result>,
  share = (): number | undefined => engine.share,
): Promise<Result> {
  const search: Search = { call, since: performance.now(), share, stop: () => engine.stop(new Interrupted()) };
  const timer = setTimeout(() => list([...longSearches, search]), patienceMs);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (longSearches.includes(search)) list(longSearches.filter((other) => other !== search));
  }
}
