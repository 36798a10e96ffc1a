// The record that has been opened, and the place in it.
import { Engine, Refused, Stopped } from "../engine/engine";
import { newSeed } from "../engine/games";
import { go } from "../state/actions";
import { watch } from "../state/searches";
import { patch, state, update } from "../state/state";
import { Kept } from "../state/storage";
import { say } from "../words/words";
import { whyRefused } from "./refusal";
import type { OpenRecord } from "./state";

const maxMib = 16;
/** A browser keeps about five million characters for a page, and games and events must fit too. */
const mostKeptCharacters = 1_000_000;

const keptFile = new Kept("record", { id: 0, name: "", text: "" });
/** Apart from the file, so that a step does not write all of that again. */
const keptPlace = new Kept("record-place", { id: 0, index: 0, moves: 0 });
let openId = 0;

const reader = new Engine(
  () => state.record && { call: "record.open", name: state.record.name, record: state.record.text },
);

export const roundsIn = ({ tally, unfinished }: OpenRecord): number => tally.played + Number(unfinished);

async function read(name: string, text: string): Promise<Omit<OpenRecord, "isKept">> {
  const warnings: string[] = [];
  try {
    const opened = await watch(reader, "record.open", reader.call("record.open", { name, record: text }, warnings));
    return { ...opened, name, text, index: 0, warnings };
  } catch (error) {
    throw error instanceof Refused ? new Error(whyRefused(name, text, error.message)) : error;
  }
}

/** A record that does not fit leaves its name, so that a reload can say what has become of it. */
function keep(name: string, text: string): boolean {
  const id = (openId = newSeed());
  if (text.length <= mostKeptCharacters && keptFile.save({ id, name, text })) return true;
  keptFile.save({ id, name, text: "" });
  return false;
}

export async function openRecord(file: File): Promise<void> {
  if (file.size > maxMib * 2 ** 20) throw new Error(say("tooLarge", { name: file.name, size: maxMib }));
  update({ dialog: undefined, notice: "" }); // the menu would hide the way to stop
  const opened = await read(file.name, await file.text());
  update({ record: { ...opened, isKept: keep(opened.name, opened.text) } });
  go("record");
}

async function openKept(): Promise<void> {
  const { id, name, text } = keptFile.load();
  if (!text) throw name ? new Error(say("recordGone", { name })) : new Stopped();
  const opened = await read(name, text);
  const { id: placeOf, index, moves } = keptPlace.load();
  const shown = placeOf === id ? await reader.call("record.show", { index, moves }).catch(() => undefined) : undefined;
  openId = id;
  update({ record: { ...opened, ...(shown && { ...shown, index }), isKept: true } });
}

/** After a reload. Without a record to show, it goes back to the game. */
export async function reopenRecord(): Promise<void> {
  try {
    if (!state.record) await openKept();
  } catch (error) {
    history.replaceState(null, "", location.href.split("#")[0]);
    update({ screen: "play" });
    throw error;
  }
}

/** The round at `index`, after so many of its moves. */
export async function showMoment(index: number, moves: number): Promise<void> {
  patch("record", { ...(await reader.call("record.show", { index, moves })), index });
  keptPlace.save({ id: openId, index, moves });
}
