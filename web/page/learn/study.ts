// The position on the analysis board.
import { clerk } from "../engine/engine";
import { rulesOf } from "../engine/games";
import type { Position } from "../engine/types";
import { download } from "../parts/files";
import { markPractised, start } from "../play/match";
import { positionOf } from "../share/offers";
import { go, listing, solve, stopSolving } from "../state/actions";
import { patch, state, update } from "../state/state";
import { headline, reasons, seatName } from "../words/sentences";
import { say } from "../words/words";

function shownPosition(): Position {
  const { position = { game: {}, moves: [] }, shown } = state.learn;
  return { ...position, moves: position.moves.slice(0, shown) };
}

export async function showValues(valued: boolean): Promise<void> {
  const { scene } = state.learn;
  patch("learn", { valued, values: undefined });
  stopSolving();
  if (!valued || scene?.round.mover === null) return;
  const values = await solve("position.values", shownPosition());
  if (state.learn.scene === scene) patch("learn", { values });
}

/** Rejects if the position is unsound, and then changes nothing. */
async function enter(position: Position, shown: number): Promise<void> {
  const scene = await clerk.call("position.view", { ...position, moves: position.moves.slice(0, shown) });
  const moves = [...scene.round.moves, ...position.moves.slice(shown)]; // as the engine spells them
  patch("learn", {
    position: { ...position, moves },
    shown,
    scene,
    values: undefined,
    text: undefined,
    placing: undefined,
  });
  update({ notice: "", announcement: `${reasons(scene)} ${headline(scene, false)}` });
}

export async function show(position: Position, shown = position.moves.length): Promise<void> {
  await enter(position, shown);
  await showValues(state.learn.valued);
}

export async function study(position: Position): Promise<void> {
  await enter(position, position.moves.length);
  patch("learn", { valued: false });
  go("learn");
}

/** On the round being played, once it is over or in practice; otherwise on its start. */
export async function openStudy(): Promise<void> {
  const { match, preferences, learn } = state;
  if (match && !learn.position) {
    const over = match.round.mover === null;
    if (!over && preferences.practice && match.canUndo) markPractised();
    await show(over || preferences.practice ? positionOf(match) : { game: rulesOf(match.game.config), moves: [] });
  }
  await listing();
}

/** A move that is not the next one starts another line of play. */
export function play(move: string): Promise<void> {
  const { position, shown } = state.learn;
  if (position?.moves[shown] === move) return show(position, shown + 1);
  return show({ ...shownPosition(), moves: [...shownPosition().moves, move] });
}

export async function followBestPlay(): Promise<void> {
  const [from, { scene }] = [shownPosition(), state.learn];
  const line = await solve("position.best", from);
  if (!line) throw new Error(say("best.unknown"));
  if (state.learn.scene === scene) await show({ ...from, moves: [...from.moves, ...line] }, from.moves.length + 1);
}

/** Moves as `sim` prints them, or a line of a record. */
export function paste(text: string): Promise<void> {
  const listed = /"moves":\s*\[(.*?)\]/s.exec(text)?.[1];
  const words = (listed ?? text)
    .replace(/\u2060/g, "")
    .replace(/\s*[-–‑]\s*/g, "-")
    .split(/[\s,;"'[\]]+/)
    .filter((word) => !/^(\d+\.)?$/.test(word));
  const opening = listed === undefined ? 0 : (state.learn.scene?.game.config.board.opening.length ?? 0);
  return show({ ...shownPosition(), moves: words.slice(opening) });
}

export async function startPlacing(): Promise<void> {
  const from = shownPosition();
  const { round } = state.learn.scene ?? {};
  const since = round?.steps.slice(round.steps.length - from.moves.filter((move) => move !== "resign").length) ?? [];
  const scene = await clerk.call("position.view", { ...from, moves: [] });
  const lines = scene.round.seats.map((_, seat) =>
    since.filter((step) => step.seat === seat && scene.round.open.includes(step.move)).map(({ move }) => move),
  );
  stopSolving();
  patch("learn", { scene, values: undefined, placing: { lines, seat: 0 } });
}

export async function finishPlacing(lines: string[][]): Promise<void> {
  const arranged = await solve("position.arrange", { ...shownPosition(), moves: [], lines });
  if (!arranged) throw new Error(say("unreachable"));
  await show({ ...shownPosition(), moves: arranged.round.moves });
}

export async function savePicture(): Promise<void> {
  const { scene, values } = state.learn;
  if (!scene) return;
  const players = scene.round.seats.map((_, seat) => ({
    plugin: "human",
    ...shownPosition().players?.[seat],
    name: seatName(scene, seat),
  }));
  const caption = `${reasons(scene)} ${headline(scene, false)}.`.trim();
  download(
    "sim-position.svg",
    await clerk.call("position.picture", { ...shownPosition(), players, values: values ?? {}, caption }),
    "image/svg+xml",
  );
}

/** As a variant with these moves for its opening, against the computer. */
export async function playFromHere(): Promise<void> {
  const { scene } = state.learn;
  if (!scene) return;
  const {
    game: { config },
    round,
  } = scene;
  const settings = {
    name: config.name,
    board: { ...config.board, opening: round.steps.map(({ move }) => move) },
    rule: config.rule,
  };
  const players = round.seats.map((_, seat) => ({ plugin: seat === round.mover ? "human" : "hard" }));
  await start({
    variant: `${config.name}.toml`,
    toml: await clerk.call("setup.toml", { settings }),
    overrides: { players },
  });
}
