// What Set up makes of what has been typed. The engine supplies every default and every error.
import { classic } from "../engine/games";
import { checked, type Problem } from "../engine/problems";
import type { Config, Game, Player, Setup } from "../engine/types";
import { textOf } from "../parts/files";
import { isRemovedDesign, setupOf } from "../parts/variants";
import { attempt, listing } from "../state/actions";
import { patch, state, update } from "../state/state";
import { say } from "../words/words";
import { orderFor, pinned, plain, playersOf, teamsOf } from "./lineup";
import { start } from "./match";
import type { Choices } from "./setup-state";

export const ownFile = "/";

const untouched: Choices = { variant: classic.variant, toml: "", fileName: "pasted.toml", players: [], seed: "" };

/** The engine seats the players as they are listed, so `order` says which of Set up's each one is. */
type Ordered = Setup & { order?: number[] };

const typed = (text?: string): number | undefined => (text ? Number(text) : undefined);

function firstOf({ starter }: Choices, usual: Game): string | undefined {
  if (starter === "toss") return "toss";
  if (starter === undefined || usual.config.match.first !== "toss") return undefined;
  return usual.teams.length > 0 ? "teams" : "rotate";
}

/** Only what has been typed, so that the rest is as the game is written. */
function overridden(base: Setup, choices: Choices, usual: Game): Ordered {
  const { starter } = choices;
  const players = playersOf(choices, usual);
  const seats = players.length === usual.config.players.length ? undefined : players.length;
  const moved = typeof starter === "number" && starter > 0 && starter < players.length;
  const order = moved ? orderFor(starter, players.length, teamsOf(usual)) : undefined;
  const changed = seats !== undefined || choices.players.some((player) => player && Object.keys(player).length > 0);
  return {
    ...base,
    order,
    overrides: {
      board: { dots: usual.config.board.graph ? undefined : typed(choices.dots), seats },
      match: { rounds: typed(choices.rounds), first: firstOf(choices, usual) },
      players: order?.map((index) => pinned(players, usual)[index]) ?? (changed ? players : undefined),
    },
  };
}

/** With the key of the player's row, in place of the seat's. */
const byRow = (problem: Problem, { order }: Ordered): Problem => ({
  ...problem,
  key: problem.key.replace(/^players\.(\d+)/, (key, seat: string) =>
    order ? `players.${order[Number(seat) - 1] + 1}` : key,
  ),
});

function seedProblems({ seed }: Choices): Problem[] {
  const plainly = { problem: "wholeNumber", words: { min: 0, max: Number.MAX_SAFE_INTEGER } } as const;
  const isSound = Number.isSafeInteger(Number(seed)) && Number(seed) >= 0;
  return isSound ? [] : [{ key: "seed", message: "", inFile: false, plain: plainly }];
}

/** Returns the setup, if it is sound and nothing has been typed since. */
async function check(choices: Choices): Promise<Setup | undefined> {
  const current = (): boolean => state.setup.choices === choices;
  if (isRemovedDesign(choices.variant)) return void chooseGame({ variant: classic.variant });
  const base =
    choices.variant === ownFile ? { variant: choices.fileName, toml: choices.toml } : await setupOf(choices.variant);
  const { game: usual, ...written } = await checked(base);
  if (!current()) return undefined;
  if (!usual) return void patch("setup", { ...written, game: undefined, unsound: true });

  const setup = overridden(base, choices, usual);
  const found = await checked(setup);
  if (!current()) return undefined;
  const errors = [...found.errors.map((each) => byRow(each, setup)), ...seedProblems(choices)];
  const warnings = found.warnings.map((each) => byRow(each, setup));
  patch("setup", { usual, game: found.game, errors, warnings, unsound: false });
  return errors.length === 0 ? setup : undefined;
}

function show(choices: Choices): void {
  patch("setup", { choices, unused: true });
  attempt(check(choices));
}

export function choose(changes: Partial<Choices>): void {
  if (state.setup.choices) show({ ...state.setup.choices, ...changes });
}

/** Nothing that was typed for the last game carries over, but its players can be called back. */
export function chooseGame(game: Pick<Choices, "variant"> & Partial<Choices>): void {
  const { choices = untouched, usual } = state.setup;
  const { toml, fileName, seed } = choices;
  const hadPlayers = usual && choices.players.some((player) => player && Object.keys(player).length > 0);
  const former = hadPlayers
    ? playersOf(choices, usual).map(({ plugin, name, colour }) => ({ plugin, name, colour }))
    : choices.former;
  show({ toml, fileName, seed, players: [], former, ...game });
}

export async function chooseFile(file: File): Promise<void> {
  chooseGame({ variant: ownFile, toml: await textOf(file, 1), fileName: file.name });
}

/** In Set up's order, and only as far as they differ from `usual`'s. */
function playersSoFar(now: Config, usual: Config, order?: number[]): Partial<Player>[] {
  return now.players.map((_, row) => {
    const player = plain(now.players[order?.indexOf(row) ?? row] ?? now.players[row]);
    if (order && player.name === say("player", { number: row + 1 })) player.name = "";
    const given = usual.players.at(row);
    return Object.fromEntries(
      (["plugin", "name", "colour"] as const)
        .map((key) => [key, player[key]] as const)
        .filter(([key, value]) => !given || value !== plain(given)[key]),
    );
  });
}

/** What sets the game in use apart from how it is written. */
async function choicesSoFar(): Promise<Choices> {
  const setup: Ordered = state.match?.setup ?? classic;
  const { variant, toml, order } = setup;
  const choices = {
    ...untouched,
    ...(toml === undefined ? { variant } : { variant: ownFile, toml, fileName: variant }),
  };
  const [usual, now] = (await Promise.all([{ variant, toml }, setup].map(checked))).map(({ game }) => game?.config);
  if (!usual || !now) return choices;
  const changed = <Kind>(read: (config: Config) => Kind): Kind | undefined =>
    read(now) === read(usual) ? undefined : read(now);
  const first = changed(({ match }) => match.first === "toss");
  return {
    ...choices,
    dots: changed(({ board }) => String(board.dots)),
    rounds: changed(({ match }) => String(match.rounds)),
    count: changed(({ players }) => players.length),
    starter: first ? "toss" : (order?.[0] ?? (first === false ? 0 : undefined)),
    players: playersSoFar(now, usual, order),
  };
}

export async function openSetup(atGallery = false): Promise<void> {
  await listing();
  const left = state.setup.choices;
  const choices = left && !isRemovedDesign(left.variant) ? left : await choicesSoFar();
  patch("setup", { choices, atGallery });
  await check(choices);
  update({ dialog: "setup", notice: "" });
}

export async function startChosen(choices: Choices): Promise<void> {
  const setup = await check(choices);
  if (!setup) return;
  await start(setup, { seed: typed(choices.seed) });
  patch("setup", { choices, unused: false });
}
