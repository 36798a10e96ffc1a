// What the engine finds wrong with a game's settings.
import { clerk, Stopped } from "./engine";
import type { Game, Setup } from "./types";

export interface Problem {
  /** The setting at fault, such as "rule.goals.2.pattern", with items counted from 1. Or "". */
  key: string;
  /** As the terminal puts it. */
  message: string;
}

export interface Checked {
  /** Unless there are errors. */
  game?: Game;
  errors: Problem[];
  warnings: Problem[];
}

const problemOf = (message: string): Problem => ({ key: /^([\w.]+): /.exec(message)?.[1] ?? "", message });

export async function checked(setup: Setup): Promise<Checked> {
  const warnings: string[] = [];
  try {
    const game = await clerk.call("setup.check", { setup }, warnings);
    return { game, errors: [], warnings: warnings.map(problemOf) };
  } catch (error) {
    if (error instanceof Stopped) throw error;
    return { errors: (error as Error).message.split("\n").map(problemOf), warnings: [] };
  }
}

/** A sentence for under the problem's field. */
export const inWords = ({ message }: Problem): string => message;
