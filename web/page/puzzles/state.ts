// What the page knows of the puzzles.
import type { Grade, Puzzle, Rules, Scene } from "../engine/types";

export interface PuzzleState {
  game?: Rules;
  grade: Grade;
  seed: number;
  number: number;
  /** Null if the search found none. */
  puzzle?: Puzzle | null;
  /** Whether the search was stopped, or failed. */
  halted?: boolean;
  empty?: Scene;
  tried: string[];
  count: number;
  sheet?: { scenes: Scene[]; key: Puzzle[] };
}

export const noPuzzles: PuzzleState = { grade: "easy", seed: 1, number: 1, tried: [], count: 6 };
