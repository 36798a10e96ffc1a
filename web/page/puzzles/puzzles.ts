// Puzzles are made on request: the game, the grade, the seed and the number decide each.
import { clerk } from "../engine/engine";
import { rulesOf, upTo } from "../engine/games";
import type { Puzzle } from "../engine/types";
import { listing, solve } from "../state/actions";
import { patch, type State, state } from "../state/state";
import { say } from "../words/words";

function make(number: number): Promise<Puzzle | null> {
  const { game = {}, grade, seed } = state.puzzles;
  return solve("position.puzzle", { game, moves: [], grade, seed, number });
}

export async function pose(changes: Partial<State["puzzles"]>): Promise<void> {
  patch("puzzles", { ...changes, puzzle: undefined, tried: [], sheet: undefined });
  patch("puzzles", { empty: await clerk.call("position.view", { game: state.puzzles.game ?? {}, moves: [] }) });
  patch("puzzles", { puzzle: await make(state.puzzles.number) });
}

let followed = "";

/** For the variant in use, whenever that has changed. */
export async function openPuzzles(): Promise<void> {
  await listing();
  const game = state.match ? rulesOf(state.match.game.config) : {};
  const isNew = JSON.stringify(game) !== followed;
  followed = JSON.stringify(game);
  if (isNew || state.puzzles.puzzle === undefined) await pose(isNew ? { game, number: 1 } : {});
}

export async function makeWorksheet(): Promise<void> {
  const { count } = state.puzzles;
  const found = new Map<string, Puzzle>();
  for (let number = 1, misses = 0; found.size < count && misses < 3 && number <= 4 * count; number++) {
    const puzzle = await make(number);
    if (puzzle) found.set(JSON.stringify(puzzle.round.inks), puzzle);
    else misses++;
  }
  if (found.size === 0) throw new Error(say("noPuzzle"));
  patch("puzzles", { sheet: { scenes: [...found.values()], key: [...found.values()] } });
}

export function makeBlankSheet(): void {
  const { empty, count } = state.puzzles;
  if (empty) patch("puzzles", { sheet: { scenes: upTo(count).map(() => empty), key: [] } });
}
