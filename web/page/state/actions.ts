// What every screen does: move on, ask, complain, and wait for the engine.
import type { Calls } from "../engine/calls";
import { clerk, Engine, Stopped } from "../engine/engine";
import type { Listing } from "../engine/listing";
import { type Preferences, type Screen, state, update } from "./state";
import { Kept } from "./storage";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs work that nobody waits for, and shows why it failed. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => error instanceof Stopped || update({ notice: messageOf(error) }));
}

export function go(screen: Screen): void {
  if (screen !== state.screen)
    history.pushState(null, "", screen === "play" ? location.href.split("#")[0] : `#${screen}`);
  update({ screen, dialog: undefined, notice: "" });
}

export function ask(text: string, yes: string): Promise<boolean> {
  state.question?.answer(false);
  return new Promise((resolve) => {
    const answer = (given: boolean): void => {
      update({ question: undefined });
      resolve(given);
    };
    update({ question: { text, yes, answer } });
  });
}

export async function listing(): Promise<Listing> {
  const found = state.listing ?? (await clerk.call("setup.list", {}));
  update({ listing: found });
  return found;
}

const solver = new Engine();

export function stopSolving(): void {
  if (solver.busy) solver.stop();
  update({ solving: undefined });
}

/** A long call, which takes the place of any other. */
export async function solve<Name extends keyof Calls>(call: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
  stopSolving();
  update({ solving: call });
  try {
    return await solver.call(call, request);
  } finally {
    if (!solver.busy) update({ solving: undefined });
  }
}

const kept = new Kept("preferences", state.preferences);

export function prefer(changes: Partial<Preferences>): void {
  update({ preferences: { ...kept.load(), ...changes } });
  kept.save(state.preferences);
}

export function loadPreferences(): void {
  const load = (): void => update({ preferences: kept.load() });
  load();
  kept.follow(load);
}
