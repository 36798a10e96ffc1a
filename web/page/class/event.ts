// A class's tournament. It is kept as the rows of its sheet, and the engine works all else out.
// Only the engine knows when two names are the same; within an event, each is spelt as on its list.
import { clerk } from "../engine/engine";
import { toggled } from "../engine/games";
import type { Row, Tournament } from "../engine/types";
import { download, textOf } from "../parts/files";
import { ask, attempt, listing, messageOf } from "../state/actions";
import { noEvent, patch, state, update } from "../state/state";
import { Kept } from "../state/storage";
import { say } from "../words/words";

const maxMib = 4;
const kept = new Kept("class", { ...noEvent, text: "" });

export const isBye = (row: Row): boolean => row.players.length === 1;
export const isOpen = (row: Row): boolean => !isBye(row) && row.ranks.length === 0;
export const lastStage = ({ rows }: Tournament): number => rows.reduce((most, row) => Math.max(most, row.stage), 0);

const hasResults = (rows: Row[]): boolean => rows.some((row) => !isBye(row) && !isOpen(row));
const lastRows = (event: Tournament): Row[] => event.rows.filter((row) => row.stage === lastStage(event));
const withoutLastStage = (event: Tournament): Tournament => ({
  ...event,
  rows: event.rows.filter((row) => row.stage < lastStage(event)),
});

/** Rows of the same players in one stage share a table. */
function numbered(rows: Row[]): Row[] {
  const stages = new Map<number, Map<string, number>>();
  return rows.map((row) => {
    const tables = stages.get(row.stage) ?? new Map<string, number>();
    const key = JSON.stringify([...row.players].sort());
    stages.set(row.stage, tables.set(key, tables.get(key) ?? tables.size + 1));
    return { ...row, table: tables.get(key) };
  });
}

/** `spellings` has a name for each of the event's, in the same order. */
function respelt(event: Tournament, spellings: string[]): Tournament {
  const renamed = new Map(event.names.map((name, index) => [name, spellings[index]]));
  const anew = (all: string[]): string[] => all.map((name) => renamed.get(name) ?? name);
  return {
    ...event,
    names: spellings,
    absent: anew(event.absent),
    rows: event.rows.map((row) => ({ ...row, players: anew(row.players) })),
  };
}

async function count(): Promise<void> {
  const { event } = state.classroom;
  const standings = event.rows.length > 0 ? await clerk.call("class.standings", { event }) : undefined;
  if (state.classroom.event === event) patch("classroom", { standings });
}

async function load(): Promise<void> {
  const { text, ...stored } = kept.load();
  try {
    if (!stored.rows.every((row) => Array.isArray(row.players) && Array.isArray(row.ranks)))
      throw new Error("sim.class");
    if (stored.rows.length === 0) return patch("classroom", { event: stored, text, standings: undefined });
    const event = respelt(stored, await clerk.call("class.mend", { names: stored.names }));
    const mended = event.names.some((name, index) => name !== stored.names[index]);
    const standings = await clerk.call("class.standings", { event });
    patch("classroom", { event, text: mended ? event.names.join("\n") : text, standings });
  } catch (error) {
    update({ notice: say("unreadable", { reason: messageOf(error) }) });
  }
}

/** Takes effect at once, so that quick taps build on each other. */
function store(event: Tournament, text = state.classroom.text): void {
  if (kept.stale) {
    update({ notice: say("otherTab") });
    return attempt(load());
  }
  patch("classroom", { event, text });
  if (!kept.save({ ...event, text }) && event.rows.length > 0) update({ notice: say("cannotStore") });
  attempt(count());
}

let opened = false;

export async function openClass(): Promise<void> {
  if (!opened) {
    opened = true;
    kept.follow(() => attempt(load()));
    await load();
  }
  await listing();
}

export const typeNames = (text: string): void => store(state.classroom.event, text);

/** Changes settings of an event that has no rows yet. */
export const prepare = (changes: Partial<Tournament>): void => store({ ...state.classroom.event, ...changes });

export async function openNames(file: File): Promise<void> {
  const warnings: string[] = [];
  typeNames((await clerk.call("class.names", { text: await textOf(file, maxMib, warnings) })).join("\n"));
  update({ notice: warnings.join("\n") });
}

async function pair(event: Tournament): Promise<void> {
  const before = state.classroom.event;
  const rows = await clerk.call("class.pair", { event });
  if (rows.length === 0) throw new Error(say("nobodyToPair"));
  if (state.classroom.event !== before) return;
  update({ notice: "" });
  store({ ...event, rows: numbered([...event.rows, ...rows]) });
  patch("classroom", { stage: undefined, editing: false });
}

/** A stage that has no result yet is paired again; otherwise the change counts from the next. */
async function revise(event: Tournament): Promise<void> {
  if (!hasResults(lastRows(event))) return pair(withoutLastStage(event));
  await clerk.call("class.standings", { event });
  store(event);
  patch("classroom", { editing: false });
}

/** Somebody who has played cannot leave the list, but a new name in their place may be theirs. */
async function withNames(event: Tournament, names: string[]): Promise<Tournament | undefined> {
  const staying = (hasResults(lastRows(event)) ? event : withoutLastStage(event)).rows.flatMap((row) => row.players);
  const found = await clerk.call("class.find", { names: event.names, among: names });
  const spellings = event.names.map((name, index) => found[index] ?? name);
  for (const [index, name] of event.names.entries()) {
    if (found[index] !== null || !staying.includes(name)) continue;
    const other = names.at(index);
    if (other === undefined || found.includes(other)) throw new Error(say("hasPlayed", { name }));
    if (!(await ask(say("samePerson", { name, other }), say("rename")))) return undefined;
    spellings[index] = other;
  }
  return { ...respelt(event, spellings), names };
}

/** Starts the event, or gives it a changed list of names and format. */
export async function useSettings(match: Tournament["match"]): Promise<void> {
  const { event, text } = state.classroom;
  const names = await clerk.call("class.names", { text });
  const seats = event.game.board?.seats ?? 2;
  if (names.length < seats) throw new Error(say("fewNames", { count: seats }));
  const changed = await withNames(event, names);
  if (changed && state.classroom.event === event) await revise({ ...changed, match });
}

export function toggleAbsent(name: string): Promise<void> {
  const { event } = state.classroom;
  return revise({ ...event, absent: toggled(event.absent, name) });
}

export async function nextStage(): Promise<void> {
  const missing = state.classroom.event.rows.filter(isOpen).length;
  if (missing === 0 || (await ask(say("resultsMissing", { count: missing }), say("pairAnyway"))))
    await pair(state.classroom.event);
}

/** The last stage may have begun although it has no result, so it is paired again only on request. */
async function followCorrection(event: Tournament, stage: number): Promise<void> {
  if (hasResults(event.rows.filter((row) => row.stage > stage))) update({ notice: say("playedStays") });
  if (hasResults(lastRows(event))) return;
  const seating = (rows: Row[]): string => JSON.stringify(rows.map(({ players }) => players));
  const due = await clerk.call("class.pair", { event: withoutLastStage(event) });
  if (state.classroom.event !== event || seating(due) === seating(lastRows(event))) return;
  if (await ask(say("pairAgain", { number: lastStage(event) }), say("pairAnyway")))
    await pair(withoutLastStage(state.classroom.event));
}

export function setRanks(row: Row, ranks: number[]): void {
  const { event } = state.classroom;
  const changed = { ...event, rows: event.rows.map((each) => (each === row ? { ...row, ranks } : each)) };
  store(changed);
  if (row.stage < lastStage(event) && ranks.length > 0) attempt(followCorrection(changed, row.stage));
}

export async function takeBackStage(): Promise<void> {
  if (hasResults(lastRows(state.classroom.event)) && !(await ask(say("dropStage"), say("takeBackStage")))) return;
  store(withoutLastStage(state.classroom.event));
  patch("classroom", { stage: undefined });
}

const mayDrop = async (): Promise<boolean> =>
  !hasResults(state.classroom.event.rows) || ask(say("dropEvent"), say("replace"));

export async function startOver(): Promise<void> {
  if (await mayDrop()) store({ ...state.classroom.event, names: [], absent: [], rows: [] });
}

export async function openSheets(files: File[]): Promise<void> {
  const warnings: string[] = [];
  const { event, text } = state.classroom;
  const inOrder = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const sheets = await Promise.all(
    inOrder.map(async (file) => ({ name: file.name, text: await textOf(file, maxMib, warnings) })),
  );
  const listed = text.trim() ? await clerk.call("class.names", { text }) : [];
  const { names, rows } = await clerk.call("class.open", { event: { ...event, names: listed }, sheets }, warnings);
  if (!(await mayDrop())) return;
  update({ notice: [...new Set(warnings)].join("\n") });
  store({ ...event, names, absent: [], rows: numbered(rows.sort((a, b) => a.stage - b.stage)) }, names.join("\n"));
  patch("classroom", { stage: undefined, editing: false });
}

export async function save(what: "results" | "names" | "standings"): Promise<void> {
  download(`${what}.csv`, (await clerk.call("class.files", { event: state.classroom.event }))[what], "text/csv");
}
