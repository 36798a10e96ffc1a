// What the page knows of an opened record.
import type { Scene, Tally } from "../engine/types";

export interface OpenRecord extends Scene {
  name: string;
  index: number;
  tally: Tally;
  points: number[];
  moves: number;
  warnings: string[];
}
