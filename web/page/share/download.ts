// Records to download. An unfinished round is the last line of its record.
import { clerk } from "../engine/engine";
import type { Progress, Scene } from "../engine/types";
import { download } from "../parts/files";
import { setupOf } from "../play/match";
import { state } from "../state/state";
import { positionOf } from "./offers";

const type = "application/jsonl";

export const downloadGame = (
  { record, partial }: Pick<Progress, "record" | "partial">,
  name = "sim-match.jsonl",
): void => download(name, record + partial, type);

async function downloadPosition(scene: Scene): Promise<void> {
  const { game, moves, players } = positionOf(scene);
  const setup = { ...(await setupOf(game)), overrides: { players } };
  downloadGame(await clerk.call("match.start", { setup, seed: 0, moves }), "sim-position.jsonl");
}

/** What saves the game that is on the screen, if there is one. */
export function downloader(): (() => void | Promise<void>) | undefined {
  const { screen, match, record, learn, puzzles } = state;
  if (screen === "play") return match && (() => downloadGame(match));
  if (screen === "record") return record && (() => download(record.name, record.text, type));
  const scene = screen === "learn" ? learn.scene : screen === "puzzles" ? puzzles.puzzle : undefined;
  return scene ? () => downloadPosition(scene) : undefined;
}
