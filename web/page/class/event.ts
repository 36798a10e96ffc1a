// The event on screen. The page holds its file, and the engine makes every change to that.
import { clerk } from "../engine/engine";
import type { Change, EventView } from "../engine/events";
import { ask, attempt, listing } from "../state/actions";
import { type KeptEvent, patch, state, update } from "../state/state";
import { told } from "../words/notes";
import { say } from "../words/words";
import { readDraft, resumeDraft } from "./draft";
import { whyUnreadable } from "./refusals";
import { adoptOldClass, followShelf, lastUsed, readShelf, shelve, shelved } from "./shelf";

/** A change that the event does not allow, with the reason in the page's language. */
export class Declined extends Error {}

let queue: Promise<unknown> = Promise.resolve();

/** Each piece of work waits for the one before, so that quick taps build on each other. */
function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  const answer = queue.then(work);
  queue = answer.catch(() => undefined);
  return answer;
}

async function load({ id, text }: KeptEvent): Promise<void> {
  patch("classroom", { open: { id, text, view: await clerk.call("class.view", { text }) }, notes: [] });
}

export const show = (event: KeptEvent): Promise<void> =>
  inTurn(async () => {
    await load(event);
    shelve(shelved(event.id) ?? event);
    patch("classroom", { page: "event", stage: undefined });
  });

/** Returns whether another tab had changed the event, or removed it. */
async function catchUp(): Promise<boolean> {
  const { open, page } = state.classroom;
  const stored = shelved(open?.id);
  if (!open || stored?.text === open.text) return false;
  if (stored) await load(stored);
  else patch("classroom", { open: undefined, page: page === "new" ? page : "events" });
  return true;
}

let opened = false;

export async function openClass(): Promise<void> {
  await listing();
  if (opened) return;
  opened = true;
  followShelf(() => attempt(inTurn(catchUp)));
  await adoptOldClass();
  resumeDraft();
  attempt(readDraft());
  const last = shelved(lastUsed());
  try {
    if (last) await load(last);
  } catch (error) {
    update({ notice: say("unreadable", { reason: whyUnreadable(error) }) });
  }
  patch("classroom", { page: state.classroom.open ? "event" : readShelf().length > 0 ? "events" : "new" });
}

async function apply(wanted: Change): Promise<boolean> {
  const { open } = state.classroom;
  if (!open) return false;
  const answer = await clerk.call("class.change", { text: open.text, change: wanted });
  const stored = shelved(open.id);
  if (stored?.text !== open.text) {
    await catchUp();
    throw new Error(say("otherTab"));
  }
  if ("refusal" in answer) throw new Declined(told(answer.refusal));
  const { text, view } = answer;
  // The page shows the desks' numbers, which stay.
  const notes = answer.notes.filter(({ kind }) => kind !== "renumbered");
  update({ notice: "" });
  if (text !== open.text)
    shelve({ ...stored, title: view.title, text, changed: Math.max(Date.now(), stored.saved + 1) });
  patch("classroom", { open: { id: open.id, text, view }, notes, undone: wanted.kind === "undo" });
  if (view.stages.length !== open.view.stages.length) patch("classroom", { stage: undefined });
  return true;
}

/** A function gives the change from the event as it stands by then. Rejects with the reason for a refusal. */
export function change(wanted: Change | ((view: EventView) => Change | undefined)): Promise<boolean> {
  const id = state.classroom.open?.id;
  return inTurn(async () => {
    const { open } = state.classroom;
    const made = open && open.id === id && (typeof wanted === "function" ? wanted(open.view) : wanted);
    return made ? apply(made) : false;
  });
}

export const openTables = (view: EventView): number =>
  view.stages.at(-1)?.tables.filter(({ finished }) => !finished).length ?? 0;

export async function nextStage(): Promise<void> {
  await queue;
  const count = state.classroom.open ? openTables(state.classroom.open.view) : 0;
  if (count > 0 && !(await ask(say("resultsMissing", { count }), say("pairAnyway")))) return;
  await change({ kind: "next", force: count > 0 });
}

export async function takeBackStage(view: EventView): Promise<void> {
  if (!view.stages.at(-1)?.played || (await ask(say("dropStage"), say("takeBackStage"))))
    await change({ kind: "takeBack" });
}
