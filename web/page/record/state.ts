// What the page knows of an opened record.
import type { Scene, Tally } from "../engine/types";

export interface OpenRecord extends Scene {
  /** Of the file. */
  name: string;
  text: string;
  /** Of the round in view. */
  index: number;
  tally: Tally;
  /** Whether a round that goes on follows those of the tally. */
  unfinished: boolean;
  points: number[];
  /** How many the round in view has. */
  moves: number;
  /** The engine's, in English. */
  warnings: string[];
  /** Whether it will be there after a reload. */
  isKept: boolean;
}
