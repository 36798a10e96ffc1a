// The games that have left the board, the latest first.
import { builtInMark } from "../share/copy";
import { update } from "../state/state";
import { Kept, shaped } from "../state/storage";
import { gameIn, type KeptGame, keptOf, type RecentGame } from "./kept";

/** Each kind has its own room, so that an evening of quick games pushes out none that goes on. */
const room = { finished: 10, unfinished: 10, awaited: 30 };
/** A browser keeps about five million for the whole page. */
const maxLetters = 1_000_000;

const kept = new Kept<{ games: unknown[] }>(`recent${builtInMark}`, { games: [] });

const kindOf = ({ finished, friend }: RecentGame): keyof typeof room =>
  friend && (!finished || friend.unsent) ? "awaited" : finished ? "finished" : "unfinished";

export const recentGames = (): RecentGame[] =>
  kept
    .load()
    .games.map((stored) => ({ ...gameIn(stored), ...shaped({ finished: false, left: 0 }, stored) }))
    .filter(({ record }) => record !== "");

export function loadRecent(): void {
  const load = (): void => update({ recent: recentGames() });
  load();
  kept.follow(load);
}

/** The list, and then the list without more and more of its oldest finished games. The latest always stays. */
function* shortenings(games: RecentGame[]): Generator<RecentGame[]> {
  yield games;
  const oldest = games
    .slice(1)
    .filter((game) => kindOf(game) === "finished")
    .at(-1);
  if (oldest) yield* shortenings(games.filter((game) => game !== oldest));
}

/** Returns whether the list will outlast the tab. */
function store(all: RecentGame[]): boolean {
  const free = { ...room };
  const lists = [...shortenings(all.filter((game) => free[kindOf(game)]-- > 0))];
  const modest = lists.filter((games) => games === lists.at(-1) || JSON.stringify(games).length <= maxLetters);
  // Where nothing fits, the tab might as well remember the longest.
  const stored = modest.some((games) => kept.save({ games })) || kept.save({ games: modest[0] });
  update({ recent: recentGames() });
  return stored;
}

const without = (id: string): RecentGame[] => recentGames().filter((game) => game.id !== id);

/** Returns whether the game will outlast the tab. */
export const shelve = (game: KeptGame, finished: boolean): boolean =>
  store([{ ...keptOf(game), finished, left: Date.now() }, ...without(game.id)]);

export function unshelve(id: string): void {
  if (recentGames().some((game) => game.id === id)) store(without(id));
}
