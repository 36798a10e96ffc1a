// What Set up makes of what has been typed. The engine supplies every default and every error.
import { clerk } from "../engine/engine";
import { componentOf, isUnnamed, upTo } from "../engine/games";
import type { Config, Game, Player, Setup } from "../engine/types";
import { textOf } from "../parts/files";
import { designOf } from "../parts/variants";
import { attempt, listing, messageOf } from "../state/actions";
import { patch, state, update } from "../state/state";
import type { Choices } from "./setup-state";
import { start } from "./match";

export const ownFile = "/";

const plain = (player: Config["players"][0]): Player => ({ ...player, name: isUnnamed(player) ? "" : player.name });

/** How many can play. A league keeps the players of its file. */
export function playerRange({ config }: Game): [number, number] {
  const seats = state.listing && componentOf(state.listing, "rule", config.rule.plugin)?.seats;
  return seats && config.players.length === config.board.seats ? seats : [config.players.length, config.players.length];
}

export function playersOf(choices: Choices, usual: Game): Player[] {
  const [least, most] = playerRange(usual);
  const count =
    choices.count !== undefined && choices.count >= least && choices.count <= most
      ? choices.count
      : usual.config.players.length;
  const players = upTo(count).map((index): Player => {
    const given = index < usual.config.players.length ? plain(usual.config.players[index]) : { plugin: "normal" };
    const typed = choices.players[index] ?? {};
    // A strategy keeps its parameters only while it stays the same.
    return {
      ...((typed.plugin ?? given.plugin) === given.plugin
        ? given
        : { plugin: "", name: given.name, colour: given.colour }),
      ...typed,
    };
  });
  for (const player of players)
    player.colour ??= state.listing?.colours.find((colour) => players.every((other) => other.colour !== colour));
  return players;
}

async function baseOf({ variant, toml, fileName }: Choices): Promise<Setup> {
  const settings = designOf(variant);
  if (settings) return { variant: `${settings.name}.toml`, toml: await clerk.call("setup.toml", { settings }) };
  return variant === ownFile ? { variant: fileName, toml } : { variant };
}

function overridesOf(choices: Choices, usual: Game): Setup["overrides"] {
  const { board, match } = usual.config;
  const players = playersOf(choices, usual);
  const turn = typeof choices.starter === "number" && choices.starter < players.length ? choices.starter : 0;
  const typed = (text?: string): number | undefined => (text ? Number(text) : undefined);
  return {
    board: {
      dots: board.graph ? undefined : typed(choices.dots),
      seats: players.length === usual.config.players.length ? undefined : players.length,
    },
    match: {
      rounds: typed(choices.rounds),
      first:
        choices.starter === "toss"
          ? "toss"
          : choices.starter !== undefined && match.first === "toss"
            ? "rotate"
            : undefined,
    },
    players: [...players.slice(turn), ...players.slice(0, turn)],
  };
}

/** Returns the setup, if it is sound and nothing has been typed since. */
async function check(choices: Choices): Promise<Setup | undefined> {
  const current = (): boolean => state.setup.choices === choices;
  try {
    const base = await baseOf(choices);
    const usual = await clerk.call("setup.check", { setup: base });
    if (current()) patch("setup", { usual });
    const [setup, warnings] = [{ ...base, overrides: overridesOf(choices, usual) }, []];
    const checked = await clerk.call("setup.check", { setup }, warnings);
    if (!current()) return undefined;
    patch("setup", { checked, warnings, problem: "" });
    return setup;
  } catch (error) {
    if (current()) patch("setup", { problem: messageOf(error) });
    return undefined;
  }
}

export function choose(changes: Partial<Choices>): void {
  if (!state.setup.choices) return;
  const choices = { ...state.setup.choices, ...changes };
  patch("setup", { choices, unused: true });
  attempt(check(choices));
}

export async function chooseFile(file: File): Promise<void> {
  choose({ variant: ownFile, toml: await textOf(file, 1), fileName: file.name });
}

/** What sets the match being played apart from its variant. */
async function choicesSoFar(): Promise<Choices> {
  const { variant = "standard", toml } = state.match?.setup ?? {};
  const own = toml !== undefined;
  const choices = {
    variant: own ? ownFile : variant,
    toml: toml ?? "",
    fileName: own ? variant : "pasted.toml",
    players: [],
    seed: "",
  };
  const usual = (await clerk.call("setup.check", { setup: { variant, toml } }).catch(() => undefined))?.config;
  const now = state.match?.game.config;
  if (!usual || !now) return choices;
  const changed = <Kind>(read: (config: Config) => Kind): Kind | undefined =>
    read(now) === read(usual) ? undefined : read(now);
  return {
    ...choices,
    dots: changed(({ board }) => String(board.dots)),
    rounds: changed(({ match }) => String(match.rounds)),
    count: changed(({ players }) => players.length),
    starter: now.match.first === "toss" ? "toss" : undefined,
    players: now.players.map((player, index) => {
      const given = usual.players.at(index);
      return Object.fromEntries(
        (["plugin", "name", "colour"] as const)
          .map((key) => [key, plain(player)[key]] as const)
          .filter(([key, value]) => !given || value !== plain(given)[key]),
      );
    }),
  };
}

export async function openSetup(): Promise<void> {
  await listing();
  const choices = state.setup.choices ?? (await choicesSoFar());
  patch("setup", { choices });
  await check(choices);
  update({ dialog: "setup", notice: "" });
}

export async function startChosen(choices: Choices): Promise<void> {
  const setup = await check(choices);
  if (setup && (await start(setup, { seed: choices.seed ? Number(choices.seed) : undefined })))
    patch("setup", { choices, unused: false });
}
