// The match being played: what a person can do to it, and how it is kept.
import type { Calls } from "../engine/calls";
import { Engine, Stopped } from "../engine/engine";
import { classic, isPerson, isUnnamed, newSeed } from "../engine/games";
import type { Setup } from "../engine/types";
import { builtIn, builtInMark } from "../share/copy";
import { ask, attempt, go, messageOf, stopSolving } from "../state/actions";
import { type Match, patch, state, update } from "../state/state";
import { Kept } from "../state/storage";
import { headline, lastMove, nameOf, reasons } from "../words/sentences";
import { say } from "../words/words";
import { noteScore } from "./score";

const ownSetup: Setup = builtIn && "setup" in builtIn ? builtIn.setup : classic;
const kept = new Kept(`match${builtInMark}`, { record: "", partial: "", setup: ownSetup, practised: false });
let engine = new Engine();

export const personToMove = ({ game, round }: Match): boolean =>
  round.mover !== null && isPerson(game.config, round.seats[round.mover].player);

export function matchResult({ game, tally: { leaders } }: Match): string {
  return leaders.length === 1 ? say("matchWon", { name: nameOf(game.config, leaders[0]) }) : say("matchTied");
}

function show(match: Match): void {
  if (state.screen === "play") stopSolving();
  const ending = match.tally.finished && match.game.rounds > 1 ? `. ${matchResult(match)}` : "";
  update({
    match: { ...match, values: undefined, review: undefined },
    announcement: `${lastMove(match)} ${reasons(match)} ${headline(match, true)}${ending}`.trim(),
  });
}

function save(): void {
  if (!state.match || kept.stale) return;
  const { record, partial, setup, practised } = state.match;
  kept.save({ record, partial, setup, practised });
  noteScore(state.match);
}

/** A search that is under way is given up, but only once the new match is known to be sound. */
async function replace(begin: (engine: Engine) => Promise<Match>): Promise<void> {
  const chosen = engine.busy ? new Engine() : engine;
  try {
    const match = await begin(chosen);
    if (chosen !== engine) engine.stop();
    engine = chosen;
    show(match);
  } finally {
    if (chosen !== engine) chosen.stop();
  }
}

const begin = (setup: Setup, seed = newSeed()): Promise<void> =>
  replace(async (chosen) => ({ ...(await chosen.call("match.start", { setup, seed })), setup, practised: false }));

/** Takes up what is stored, which another tab may have written. It writes nothing itself. */
async function catchUp(): Promise<void> {
  const { record, partial, setup, practised } = kept.load();
  if (!record) return state.match ? undefined : begin(ownSetup);
  try {
    await replace(async (chosen) => ({
      ...(await chosen.call("match.restore", { name: "stored", record, partial })),
      setup: { ...classic, ...setup },
      practised,
    }));
  } catch (error) {
    if (error instanceof Stopped) return;
    update({ notice: say("unreadable", { reason: messageOf(error) }) });
    if (!state.match) await begin(ownSetup);
  }
}

export function openMatch(): Promise<void> {
  kept.follow(() => attempt(catchUp()));
  return catchUp();
}

/** Returns whether it started. What would be lost is asked about: a series, or with `careful` any move. */
export async function start(
  setup: Setup,
  { seed, careful }: { seed?: number; careful?: boolean } = {},
): Promise<boolean> {
  if (kept.stale) await catchUp();
  const old = state.match;
  const begun = old !== undefined && (old.canUndo || old.tally.played > 0);
  const midSeries = begun && old.game.rounds > 1 && !old.tally.finished;
  const question = midSeries ? say("endSeries", { number: old.round.number, rounds: old.game.rounds }) : say("endGame");
  if ((midSeries || (begun && careful)) && !(await ask(question, say("startAnew")))) return false;
  await begin(setup, seed);
  kept.load();
  save();
  if (!state.setup.unused) patch("setup", { choices: undefined });
  go("play");
  return true;
}

export const restart = (): void => attempt(start(state.match?.setup ?? ownSetup));

export function changeLevel(level: string): void {
  if (!state.match) return;
  const { setup, game } = state.match;
  const players = game.config.players.map((player) => ({
    plugin: player.plugin === "human" ? "human" : level,
    colour: player.colour,
    name: isUnnamed(player) ? "" : player.name,
  }));
  attempt(start({ ...setup, overrides: { ...setup.overrides, players } }));
}

/** Notes that this round has had help, and so scores nothing. */
export function markPractised(): void {
  if (state.match?.practised !== false) return;
  patch("match", { practised: true });
  save();
}

type Step = "match.play" | "match.think" | "match.resign" | "match.undo" | "match.next";

async function send<Name extends Step>(call: Name, request: Calls[Name][0], practised?: boolean): Promise<void> {
  const reply = kept.stale ? undefined : await engine.call(call, request);
  if (!reply || kept.stale) {
    if (call !== "match.think") update({ notice: say("otherTab") });
    return catchUp();
  }
  if (state.match) show({ ...state.match, ...reply, practised: practised ?? state.match.practised });
  if (call !== "match.think") update({ notice: "" });
  save();
}

const mayAct = (): boolean => state.match !== undefined && personToMove(state.match) && !engine.busy;

export function play(move: string): void {
  if (mayAct()) attempt(send("match.play", { move }, state.preferences.practice || undefined));
}

export function resign(): void {
  if (mayAct()) attempt(send("match.resign", {}));
}

export const undo = (): void => attempt(send("match.undo", {}, true));

export function think(): void {
  if (!engine.busy) attempt(send("match.think", {}));
}

export function nextRound(): void {
  if (engine.busy || state.match?.round.mover !== null) return;
  if (state.match.tally.finished) restart();
  else attempt(send("match.next", {}, false));
}
