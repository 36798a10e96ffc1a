// How an event gets onto the shelf and off it: from the form, from a file, and to a file.
import { clerk } from "../engine/engine";
import type { Changed } from "../engine/events";
import { download, textOf } from "../parts/files";
import { ask } from "../state/actions";
import { type KeptEvent, noDraft, patch, state, update } from "../state/state";
import { locale, say } from "../words/words";
import { countOf, dropDraft, edit, problemIn, readDraft } from "./draft";
import { change, show } from "./event";
import { whyUnreadable } from "./refusals";
import { discard, entryFor, isSaved, readShelf, shelve, shelved } from "./shelf";

const maxSheetMib = 4;
const maxEventMib = 32;

export async function openNames(file: File): Promise<void> {
  const warnings: string[] = [];
  edit({ list: { ...noDraft.list, text: await textOf(file, maxSheetMib, warnings) } });
  update({ notice: warnings.join("\n") });
}

/** A sheet does not say which game it was, so the form asks. */
export async function attachSheets(files: File[]): Promise<void> {
  const warnings: string[] = [];
  const inOrder = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const sheets = await Promise.all(
    inOrder.map(async (file) => ({ name: file.name, text: await textOf(file, maxSheetMib, warnings) })),
  );
  edit({ sheets });
  patch("classroom", { page: "new" });
  update({ notice: [...new Set(warnings)].join("\n") });
}

async function madeFromDraft(warnings: string[]): Promise<Changed | undefined> {
  await readDraft();
  const { draft, preview } = state.classroom;
  if (problemIn(preview)) return void document.getElementById("list-problem")?.focus();
  const { game, seed, list, keys, sheets } = draft;
  const date = new Date().toLocaleDateString(locale(), { dateStyle: "long" });
  const beginning = { title: draft.title.trim() || say("untitled", { date }), game, seed, list };
  if (sheets.length > 0) {
    const match = { ...keys, groups: undefined, top: undefined };
    return clerk.call("class.sheets", { ...beginning, match, sheets }, warnings);
  }
  if (countOf(preview) < 2) throw new Error(say("problem.fewNames", { count: game.board?.seats ?? 2 }));
  return clerk.call("class.new", { ...beginning, keys });
}

export async function startEvent(): Promise<void> {
  const warnings: string[] = [];
  const { draft } = state.classroom;
  const made = await madeFromDraft(warnings);
  if (!made || state.classroom.draft !== draft) return;
  dropDraft();
  update({ notice: [...new Set(warnings)].join("\n") });
  await show(entryFor(made.text, made.view));
  if (made.view.stages.length === 0) await change({ kind: "next", force: false });
}

/** An event's file is added to the shelf, and never takes the place of what is there. */
export async function openFiles(files: File[]): Promise<void> {
  if (files.every(({ name }) => /\.[ct]sv$/i.test(name))) return attachSheets(files);
  for (const file of files) {
    const text = await textOf(file, maxEventMib);
    const view = await clerk.call("class.view", { text }).catch((error: unknown) => {
      throw new Error(say("notAnEvent", { name: file.name, reason: whyUnreadable(error) }));
    });
    const saved = Math.max(1, file.lastModified);
    const same = readShelf().find((each) => each.text === text);
    const hasNamesake = !same && readShelf().some(({ title }) => title === view.title);
    update({ notice: hasNamesake ? say("namesake", { name: view.title }) : "" });
    await show(same ?? { ...entryFor(text, view), changed: saved, saved });
  }
}

export function saveEvent(id: string): void {
  const event = shelved(id);
  if (!event) return;
  download(`${event.title || "event"}.json`, event.text, "application/json");
  shelve({ ...event, saved: Math.max(Date.now(), event.changed) });
}

export async function saveSheet(text: string, what: "results" | "names" | "standings"): Promise<void> {
  download(`${what}.csv`, (await clerk.call("class.files", { text }))[what], "text/csv");
}

export async function removeEvent(event: KeptEvent): Promise<void> {
  if (!(await ask(say(isSaved(event) ? "removeEvent" : "removeUnsaved", { name: event.title }), say("remove")))) return;
  discard(event.id);
  if (state.classroom.open?.id === event.id) patch("classroom", { open: undefined });
}
