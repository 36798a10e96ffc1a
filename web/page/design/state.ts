// What the page knows of the designer.
import type { Analysis } from "../engine/analysis";
import type { Game, Layout, Rules } from "../engine/types";

export interface DesignState {
  draft?: Rules;
  kept: Record<string, Rules>;
  toml: string;
  layout?: Layout & { lines: string[] };
  checked?: Game;
  problem: string;
  warnings: string[];
  analysis?: Analysis;
}

export const noDesign: DesignState = { kept: {}, toml: "", problem: "", warnings: [] };
