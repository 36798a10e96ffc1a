// What passes between the page and the engine about a class's event. Everything counts from 0.
import type notes from "../../../core/event/english.json";
import type { Rules, Table } from "./types";

/** See core/event/notes.hpp. */
export interface Note {
  kind: keyof typeof notes;
  words: Record<string, string | number | string[] | undefined>;
}

export type Ending = "none" | "played" | "walkover" | "halfBye";

export interface EventRound {
  /** By seat. */
  players: number[];
  /** The seats of each team. Without teams, each seat is a side. */
  sides: number[][];
  ending: Ending;
  /** By seat. In a walkover, 1 came and 2 did not. */
  ranks: number[];
}

export interface EventTable {
  /** From 1, and 0 for a bye. It stays when another table is dissolved. */
  desk: number;
  /** Empty unless the phase has several. */
  group: string;
  finished: boolean;
  rounds: EventRound[];
}

export interface Stage {
  phase: number;
  /** Within its phase, from 1. */
  number: number;
  /** 0 if the format cannot tell. */
  planned: number;
  /** Its tables were level in the stage before. */
  playsOn: boolean;
  played: boolean;
  tables: EventTable[];
}

export interface Standing {
  player: number;
  place: number;
  points: number;
  /** The one that tells this player from another on the same points. */
  tiebreak: { name: string; value: number } | null;
}

/** A group, or a whole phase that has none. */
export interface Field {
  name: string;
  ranking: Standing[];
  /** A knockout's players, column by column up to its winner. Otherwise empty. */
  bracket: (number | null)[][];
}

export interface Phase {
  format: string;
  match: Table;
  groups: number;
  top: number;
  eliminates: boolean;
  hasResult: boolean;
  /** Empty until it begins. */
  fields: Field[];
}

export interface EventView {
  title: string;
  game: Rules;
  players: { name: string; presence: "here" | "absent" | "left"; apart: number[] }[];
  phases: Phase[];
  stages: Stage[];
  /** Of the whole event. */
  ranking: Standing[];
  over: boolean;
  winners: string[];
  remarks: Note[];
  /** What undo would take back. */
  lastChange: Note | null;
}

/** A phase's format and size, and those of its settings that were changed. */
export type PhaseKeys = Table & { plugin: string; groups: number; top: number };

export type Result = Pick<EventRound, "ending" | "ranks">;

export type Change =
  | ({ kind: "result"; stage: number; table: number; rounds: number[]; players: number[] } & Result)
  | { kind: "next"; force: boolean }
  | { kind: "again" | "takeBack" | "undo" | "removePhase" }
  | { kind: "join"; name: string }
  | { kind: "miss" | "leave"; player: number }
  | { kind: "rename"; player: number; name: string }
  | { kind: "apart"; player: number; other: number; apart: boolean }
  | { kind: "goOn"; keys: PhaseKeys }
  | { kind: "settings"; title: string; keys: PhaseKeys };

export interface Changed {
  /** The event's file. */
  text: string;
  view: EventView;
  notes: Note[];
}

/** A pasted list, and where the user has overruled the engine's reading of it. */
export interface Pasted {
  text: string;
  columns: number[];
  /** Lines, from 1. */
  skipped: number[];
  kept: number[];
}

/** See core/sheets/class_list.hpp. */
export interface ClassList {
  rows: {
    line: number;
    cells: string[];
    name: string;
    fate: "player" | "heading" | "filler" | "repeat" | "skipped" | "twin" | "faulty";
  }[];
  headings: string[];
  columns: number[];
  doubtful: number[];
}

export interface Beginning {
  title: string;
  game: Rules;
  seed: number;
}

export interface SheetFile {
  name: string;
  text: string;
}

/** As release 1.1 stored it. A row of one player is a bye, and one without ranks has no result. */
export interface OldClass {
  game: Rules;
  match: Table;
  seed: number;
  names: string[];
  absent: string[];
  rows: { stage: number; table?: number; players: string[]; ranks: number[] }[];
}
