// What the page knows of Set up.
import type { Checked } from "../engine/problems";
import type { Game, Player } from "../engine/types";

/** What has been typed into Set up. What is left out is as the game is written. */
export interface Choices {
  /** From the gallery, or `ownFile`. */
  variant: string;
  toml: string;
  fileName: string;
  seed: string;
  dots?: string;
  rounds?: string;
  count?: number;
  players: (Partial<Player> | undefined)[];
  starter?: number | "toss";
  /** Those who were set up for the game before this one. */
  former?: Player[];
}

export interface SetupState extends Checked {
  choices?: Choices;
  unused: boolean;
  /** Whether it opens with the gallery in front. */
  atGallery?: boolean;
  /** The chosen game as it is written, or the last one that was sound. */
  usual?: Game;
  /** Whether the game itself has errors, whatever is typed. */
  unsound: boolean;
}

export const noSetup: SetupState = { unused: false, unsound: false, errors: [], warnings: [] };
