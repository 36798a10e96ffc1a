// Puzzles are made on request: the game, the grade, the seed and the number decide each.
import { clerk, Refused } from "../engine/engine";
import { rulesOf, upTo } from "../engine/games";
import type { Grade, Position, Puzzle } from "../engine/types";
import { listing, solveAll } from "../state/actions";
import { patch, state } from "../state/state";
import { Kept } from "../state/storage";
import { say } from "../words/words";
import { noPuzzles, type PuzzleState } from "./state";

export const grades: Grade[] = ["easy", "medium", "hard"];

/** The puzzle itself is kept too, because another release may make another one of the same seed. */
const kept = new Kept("puzzle", {
  game: {},
  grade: noPuzzles.grade,
  seed: noPuzzles.seed,
  number: 0,
  moves: [] as string[],
  answer: "",
  length: 0,
  tried: [] as string[],
  seen: "",
});

/** The rules of the game in play, when this screen last looked. */
let seen = "";
/** Whether the page was loaded on this screen. */
let isReloaded = location.hash === "#puzzles";
let posings = 0;

function change(changes: Partial<PuzzleState>): void {
  patch("puzzles", changes);
  const { game = {}, grade, seed, number, puzzle, tried } = state.puzzles;
  const { answer = "", length = 0 } = puzzle ?? {};
  kept.save({ game, grade, seed, number, moves: puzzle?.round.moves ?? [], answer, length, tried, seen });
}

const start = (): Position => ({ game: state.puzzles.game ?? {}, moves: [] });

/** A game that is new to this screen gets the first grade of which it has a puzzle. */
export async function pose(changes: Partial<PuzzleState>): Promise<void> {
  const posing = ++posings;
  change({ ...changes, puzzle: undefined, halted: false, tried: [], sheet: undefined });
  const { grade: chosen, seed, number } = state.puzzles;
  const wanted = changes.game ? [...new Set([chosen, ...grades])] : [chosen];
  try {
    patch("puzzles", { empty: await clerk.call("position.view", start()) });
    if (posing !== posings) return;
    await solveAll("position.puzzle", async (ask) => {
      for (const grade of wanted) {
        const puzzle = await ask({ ...start(), grade, seed, number });
        if (posing !== posings) return;
        if (puzzle) return change({ puzzle, grade });
      }
      change({ puzzle: null });
    });
  } catch (error) {
    if (posing === posings) patch("puzzles", { halted: true });
    throw error;
  }
}

export const tryLine = (line: string): void => change({ tried: [...state.puzzles.tried, line] });

/** What is stored but cannot be shown counts as nothing. */
async function restore(): Promise<void> {
  const { moves, answer, length, seen: lastSeen, ...choices } = kept.load();
  if (choices.number < 1 || !grades.includes(choices.grade)) return;
  try {
    const empty = await clerk.call("position.view", { game: choices.game, moves: [] });
    const scene = await clerk.call("position.view", { game: choices.game, moves });
    seen = lastSeen;
    const puzzle = scene.round.legal.includes(answer) ? { ...scene, answer, length } : undefined;
    patch("puzzles", { ...choices, empty, puzzle });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

/** For the variant in use, whenever that has changed. */
export async function openPuzzles(): Promise<void> {
  const resumes = isReloaded;
  isReloaded = false;
  if (!state.puzzles.game) await restore();
  await listing();
  const game = state.match ? rulesOf(state.match.game.config) : {};
  const isNews = !state.puzzles.game || (JSON.stringify(game) !== seen && !resumes);
  seen = JSON.stringify(game);
  if (isNews || state.puzzles.puzzle === undefined) await pose(isNews ? { game, number: 1 } : {});
}

export async function makeWorksheet(): Promise<void> {
  const { count, grade, seed } = state.puzzles;
  const found = new Map<string, Puzzle>();
  await solveAll(
    "position.puzzle",
    async (ask) => {
      for (let number = 1, misses = 0; found.size < count && misses < 3 && number <= 4 * count; number++) {
        const puzzle = await ask({ ...start(), grade, seed, number });
        if (puzzle) found.set(JSON.stringify(puzzle.round.inks), puzzle);
        else misses++;
      }
    },
    () => found.size / count,
  );
  if (found.size === 0) throw new Error(say("noPuzzle"));
  patch("puzzles", { sheet: { scenes: [...found.values()], key: [...found.values()] } });
}

export function makeBlankSheet(): void {
  const { empty, count } = state.puzzles;
  if (empty) patch("puzzles", { sheet: { scenes: upTo(count).map(() => empty), key: [] } });
}
