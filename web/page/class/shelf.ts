// The events that this browser keeps, each as the text of its file.
import { clerk } from "../engine/engine";
import type { EventView, OldClass } from "../engine/events";
import { type KeptEvent, patch, state, update } from "../state/state";
import { Kept } from "../state/storage";
import { say } from "../words/words";
import { edit } from "./draft";
import { whyUnreadable } from "./refusals";

const kept = new Kept("events", { events: [] as KeptEvent[], last: "", adopted: "" });
const noClass: OldClass = { game: {}, match: { plugin: "swiss" }, seed: 1, names: [], absent: [], rows: [] };

const isWhole = (each: Partial<KeptEvent> | null): boolean =>
  [each?.id, each?.title, each?.text].every((field) => typeof field === "string") &&
  [each?.changed, each?.saved].every((field) => typeof field === "number");

/** With what other tabs have written. */
export function readShelf(): KeptEvent[] {
  const shelf = kept.load().events.filter(isWhole);
  patch("classroom", { shelf });
  return shelf;
}

function write(changes: Partial<ReturnType<typeof kept.load>>): void {
  if (!kept.save({ ...kept.load(), ...changes })) update({ notice: say("cannotStore") });
  readShelf();
}

export const lastUsed = (): string => kept.load().last;
export const followShelf = (catchUp: () => unknown): void => kept.follow(catchUp);
export const shelved = (id?: string): KeptEvent | undefined => readShelf().find((each) => each.id === id);

export function shelve(event: KeptEvent): void {
  write({ events: [event, ...readShelf().filter(({ id }) => id !== event.id)], last: event.id });
}

export const discard = (gone: string): void => write({ events: readShelf().filter(({ id }) => id !== gone) });

export const entryFor = (text: string, { title }: EventView): KeptEvent => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  title,
  text,
  changed: Date.now(),
  saved: 0,
});

export const isSaved = ({ saved, changed }: KeptEvent): boolean => saved >= changed;

/** Release 1.1's class becomes an event, once. Its own key is only ever read. */
export async function adoptOldClass(): Promise<void> {
  const { text, ...old } = new Kept("class", { ...noClass, text: "" }).load();
  const adopted = JSON.stringify([old, text]);
  if (adopted === kept.load().adopted || (old.rows.length === 0 && !text)) return;
  if (old.rows.length === 0) {
    const { draft } = state.classroom;
    const keys = { ...draft.keys, ...old.match };
    edit({ keys, game: old.game, seed: old.seed, list: { ...draft.list, text } });
    return write({ adopted });
  }
  try {
    const made = await clerk.call("class.adopt", { ...old, title: say("oldClass") });
    if (adopted === kept.load().adopted) return; // another tab was quicker
    const event = entryFor(made.text, made.view);
    write({ events: [event, ...readShelf()], last: event.id, adopted });
  } catch (error) {
    update({ notice: say("unreadable", { reason: whyUnreadable(error) }) });
  }
}
