// What the page knows of the analysis board.
import type { Position, Scene, Values } from "../engine/types";

export interface LearnState {
  /** All the moves, of which so many are shown. */
  position?: Position;
  shown: number;
  scene?: Scene;
  valued: boolean;
  values?: Values;
  text?: string;
  /** While a position is being set up: the lines by seat, and the seat in hand. */
  placing?: { lines: string[][]; seat: number };
}

export const noStudy: LearnState = { shown: 0, valued: false };
