// What the page knows of the analysis board.
import type { Problem } from "../engine/problems";
import type { Position, Scene, Values } from "../engine/types";

export interface LearnState {
  /** All the moves, of which so many are shown. */
  position?: Position;
  shown: number;
  scene?: Scene;
  valued: boolean;
  values?: Values;
  /** What is being typed as the moves, and why it was refused. */
  text?: string;
  problem?: Problem;
  /** While a position is being set up: the lines by ink, and the ink in hand. */
  placing?: { lines: string[][]; ink: number };
}

export const noStudy: LearnState = { shown: 0, valued: false };
