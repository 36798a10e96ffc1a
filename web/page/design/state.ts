// What the page knows of the designer.
import type { Analysis } from "../engine/analysis";
import type { Game, Layout, Rules } from "../engine/types";
import type { Findings } from "../parts/remarks";

export interface DesignState {
  draft?: Rules;
  kept: Record<string, Rules>;
  toml: string;
  layout?: Layout & { lines: string[] };
  /** Unless the draft has an error. */
  checked?: Game;
  findings: Findings;
  analysis?: Analysis;
  /** A game from elsewhere that is open on the page, and has not been kept. */
  received?: Rules;
}

export const noDesign: DesignState = { kept: {}, toml: "", findings: { errors: [], warnings: [] } };
