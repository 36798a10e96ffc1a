// What is said of an event's stages, tables and file.
import type { EventRound, EventTable, EventView, Stage } from "../engine/events";
import type { KeptEvent } from "../state/state";
import { locale, say, term } from "../words/words";
import { isSaved } from "./shelf";

export const isBye = (table: EventTable): boolean => table.rounds[0].players.length === 1;

/** By their desks, each with its index in the stage. */
export const seatedIn = (stage: Stage): [EventTable, number][] =>
  stage.tables
    .map((table, index): [EventTable, number] => [table, index])
    .filter(([table]) => !isBye(table))
    .sort(([a], [b]) => a.desk - b.desk);

export const sideName = (view: EventView, round: EventRound, side: number[]): string =>
  side.map((seat) => view.players[round.players[seat]].name).join(" & ");

export const sideNames = (view: EventView, round: EventRound): string[] =>
  round.sides.map((side) => sideName(view, round, side));

/** By side, counting sides and not seats. Empty unless the round was played. */
export function placesIn({ sides, ranks, ending }: EventRound): number[] {
  const own = ending === "played" ? sides.map(([seat]) => ranks[seat]) : [];
  return own.map((rank) => 1 + own.filter((other) => other < rank).length);
}

export const isDrawn = (round: EventRound): boolean =>
  round.ending === "played" && round.ranks.every((rank) => rank === 1);

export const hasWon = (round: EventRound, [seat]: number[]): boolean =>
  round.ending !== "none" && round.ranks[seat] === 1 && !isDrawn(round);

/** Such as "Knockout: Stage 1 of 3". */
export function stageName(view: EventView, index: number): string {
  const stage = view.stages[index] as Stage | undefined;
  if (!stage) return say("notPaired");
  const { number, planned } = stage;
  const name = say(planned > 0 ? "stageOf" : "stage", { number, planned });
  const phase = view.phases.length > 1 ? `${term("format", view.phases[stage.phase].format)}: ` : "";
  return phase + (stage.playsOn ? say("replay", { stage: name }) : name);
}

export const byeNames = (view: EventView, stage: Stage): string[] =>
  stage.tables.filter(isBye).map(({ rounds }) => view.players[rounds[0].players[0]].name);

export const timeOf = (time: number): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

export const savedInWords = (event: KeptEvent): string =>
  event.saved === 0
    ? say("neverSaved")
    : say(isSaved(event) ? "savedAt" : "changedSince", { date: timeOf(event.saved) });
