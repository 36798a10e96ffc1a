// The game being designed, and those that have been kept.
import { clerk } from "../engine/engine";
import { componentOf } from "../engine/games";
import type { Rules, Setup } from "../engine/types";
import { textOf } from "../parts/files";
import { changesIn } from "../parts/parameters";
import { designKey } from "../parts/variants";
import { ask, attempt, listing, messageOf, solve, stopSolving } from "../state/actions";
import { patch, state, update } from "../state/state";
import { Kept } from "../state/storage";
import { say } from "../words/words";

const blank = (): Rules => ({ name: say("myGame"), board: { dots: 6, seats: 2 }, rule: { plugin: "custom" } });
const shelf = new Kept<{ designs: Record<string, Rules> }>("designs", { designs: {} });
const storedDraft = new Kept<{ draft: Rules; changed: boolean }>("draft", { draft: {}, changed: false });

export const designSetup = (): Setup => ({
  variant: `${state.design.draft?.name || "design"}.toml`,
  toml: state.design.toml,
});

async function show(draft: Rules): Promise<void> {
  stopSolving();
  patch("design", { draft, analysis: undefined });
  const current = (): boolean => state.design.draft === draft;
  const [toml, layout] = await Promise.all([
    clerk.call("setup.toml", { settings: draft }),
    clerk.call("setup.layout", { board: draft.board }).catch(() => undefined),
  ]);
  if (!current()) return;
  patch("design", { toml, layout });
  const warnings: string[] = [];
  const checked = await clerk.call("setup.check", { setup: designSetup() }, warnings).catch(messageOf);
  if (current())
    patch(
      "design",
      typeof checked === "string" ? { problem: checked, checked: undefined } : { problem: "", checked, warnings },
    );
}

function showStored(): Promise<void> {
  const { draft } = storedDraft.load();
  return show(draft.rule ? draft : blank());
}

export function loadDesigns(): void {
  const load = (): void => patch("design", { kept: shelf.load().designs });
  load();
  shelf.follow(load);
  storedDraft.follow(() => state.design.draft && attempt(showStored()));
}

export async function openDesign(): Promise<void> {
  await listing();
  if (!state.design.draft) await showStored();
}

export function change(changes: Rules): void {
  if (storedDraft.stale) {
    update({ notice: say("otherTab") });
    return attempt(showStored());
  }
  const draft = { ...state.design.draft, ...changes };
  storedDraft.save({ draft, changed: true });
  attempt(show(draft));
}

/** Another rule keeps those of the keys that it declares too. */
export function changeRule(plugin: string): void {
  const { rule = {}, board } = state.design.draft ?? {};
  const part = state.listing && componentOf(state.listing, "rule", plugin);
  if (!part) return;
  const seats = Math.max(part.seats[0], Math.min(part.seats[1], board?.seats ?? 0));
  change({ rule: { plugin, ...changesIn(rule, part.parameters) }, board: { ...board, seats } });
}

export async function startFrom({ name, description, board = {}, rule = {} }: Rules): Promise<void> {
  if (storedDraft.load().changed && !(await ask(say("dropDraft"), say("replace")))) return;
  const some = (lines?: string[]): string[] | undefined => (lines?.length ? lines : undefined);
  const { graph, seats } = board;
  const all = graph ? (await clerk.call("setup.layout", { board })).lines : undefined;
  const draft = {
    name,
    description: description || undefined,
    board: {
      graph,
      dots: graph ? undefined : board.dots,
      seats,
      missing: some(board.missing?.filter((line) => all?.includes(line) ?? true)),
      opening: some(board.opening),
    },
    rule: {
      plugin: rule.plugin,
      ...changesIn(rule, componentOf(await listing(), "rule", rule.plugin)?.parameters ?? []),
    },
  };
  storedDraft.save({ draft, changed: false });
  await show(draft);
}

export async function startFromFile(file: File): Promise<void> {
  const { config } = await clerk.call("setup.check", { setup: { variant: file.name, toml: await textOf(file, 1) } });
  await startFrom(config);
}

export async function keep(draft: Rules): Promise<void> {
  const key = designKey(draft.name);
  const old = shelf.load().designs[key] as Rules | undefined;
  if (
    old &&
    JSON.stringify(old) !== JSON.stringify(draft) &&
    !(await ask(say("replaceDesign", { name: draft.name ?? "" }), say("replace")))
  )
    return;
  const lasts = shelf.save({ designs: { ...shelf.load().designs, [key]: draft } });
  if (!storedDraft.stale) storedDraft.save({ draft, changed: false });
  patch("design", { kept: shelf.load().designs });
  update({ notice: say(lasts ? "designKept" : "cannotStore") });
}

export async function forget(key: string): Promise<void> {
  if (!(await ask(say("forgetDesign", { name: key.slice(1) }), say("remove")))) return;
  shelf.save({ designs: Object.fromEntries(Object.entries(shelf.load().designs).filter(([other]) => other !== key)) });
  patch("design", { kept: shelf.load().designs });
}

export async function analyse(): Promise<void> {
  patch("design", { analysis: await solve("setup.analyse", { setup: designSetup() }) });
}
