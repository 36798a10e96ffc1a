// What the page knows of Set up.
import type { Game, Player } from "../engine/types";

/** What has been typed into Set up. What is left out follows the variant. */
export interface Choices {
  variant: string;
  toml: string;
  fileName: string;
  dots?: string;
  rounds?: string;
  count?: number;
  players: (Partial<Player> | undefined)[];
  starter?: number | "toss";
  seed: string;
}

export interface SetupState {
  choices?: Choices;
  unused: boolean;
  usual?: Game;
  checked?: Game;
  problem: string;
  warnings: string[];
}

export const noSetup: SetupState = { unused: false, problem: "", warnings: [] };
