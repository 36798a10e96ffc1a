// The form for a new event. It outlasts a reload, since a list of names takes long to type.
import { clerk } from "../engine/engine";
import type { ClassList, Pasted } from "../engine/events";
import { attempt, messageOf } from "../state/actions";
import { type EventDraft, noDraft, patch, state } from "../state/state";
import { Kept } from "../state/storage";
import { say } from "../words/words";

const kept = new Kept("names", { title: "", text: "" });

export function resumeDraft(): void {
  const { title, text } = kept.load();
  const { draft } = state.classroom;
  if (text) patch("classroom", { draft: { ...draft, title, list: { ...draft.list, text } } });
}

/** Makes the preview of the list as it now stands. */
export async function readDraft(): Promise<void> {
  const { list } = state.classroom.draft;
  const preview = await clerk.call("class.list", { list }).catch(messageOf);
  if (state.classroom.draft.list === list) patch("classroom", { preview });
}

export function edit(changes: Partial<EventDraft>): void {
  const draft = { ...state.classroom.draft, ...changes };
  patch("classroom", { draft });
  kept.save({ title: draft.title, text: draft.list.text });
  if (changes.list) attempt(readDraft());
}

export const dropDraft = (): void => edit({ ...noDraft, list: { ...noDraft.list } });

export const editList = (changes: Partial<Pasted>): void =>
  edit({ list: { ...state.classroom.draft.list, ...changes } });

/** The ticks stay while a name is being corrected, but not when the lines move. */
export function typeNames(text: string): void {
  const [before, now] = [state.classroom.draft.list.text, text].map((each) => each.split("\n"));
  const isCorrection = before.length === now.length && now.filter((line, at) => line !== before[at]).length < 2;
  editList(isCorrection && now.length > 1 ? { text } : { ...noDraft.list, text });
}

/** The first thing that keeps the list from being used, in one sentence. */
export function problemIn(preview: ClassList | string): string {
  if (typeof preview === "string") return preview;
  const row = preview.rows.find(({ fate }) => fate === "twin" || fate === "faulty");
  if (!row) return "";
  return row.fate === "twin" ? say("twinRow", { name: row.name }) : say("faultyRow", { number: row.line });
}

export const countOf = (preview: ClassList | string): number =>
  typeof preview === "string" ? 0 : preview.rows.filter(({ fate }) => fate === "player").length;
