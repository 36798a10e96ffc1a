// What passes between the page and the engine in web/bridge. Seats and players count from 0.
import type facts from "../../../core/view/english.json";

export type Outcome = "win" | "draw" | "loss";
export type Grade = "easy" | "medium" | "hard";
export type Json = string | number | boolean | null | undefined | Json[] | Table;
export interface Table {
  [key: string]: Json;
}
export interface Point {
  x: number;
  y: number;
}

export interface Player {
  plugin: string;
  name?: string;
  colour?: string;
}

/** A game without its players and its match. */
export interface Rules {
  name?: string;
  description?: string;
  board?: { dots?: number; seats?: number; missing?: string[]; opening?: string[]; graph?: string };
  rule?: Table;
}

export interface Config extends Rules {
  name: string;
  description: string;
  board: { dots: number; seats: number; missing: string[]; opening: string[]; graph?: string };
  rule: Table & { plugin: string };
  match: { plugin: string; rounds: number; first: string };
  players: (Required<Player> & { depth?: number })[];
}

export interface Setup {
  /** A variant's name, or the file name of `toml`. */
  variant: string;
  toml?: string;
  overrides?: {
    board?: { dots?: number; seats?: number };
    match?: { rounds?: number; first?: string };
    players?: Player[];
  };
}

/** What stays the same through a match. */
export interface Game {
  config: Config;
  /** In English. */
  rules: string;
  rounds: number;
  /** The moves other than lines that are likely to come up. */
  actions: string[];
}

export interface Seat {
  player: number;
  /** Among the round's inks. */
  ink: number;
  drawn: number;
  /** 0 while the seat is in. */
  rank: number;
  score: number;
  /** What the rule keeps for it, such as lives. */
  counters: Record<string, number>;
}

/** Something to say of a round: see core/view/facts.hpp. */
export interface Fact {
  kind: keyof typeof facts;
  seats: number[];
  words: Record<string, string>;
}

export interface Layout {
  /** By dot, from -1 to 1. */
  places: Point[];
  /** A named board, whose dots are not in a ring. */
  shaped: boolean;
}

export interface Round extends Layout {
  number: number;
  mover: number | null;
  seats: Seat[];
  inks: { pen: number; colour: string; lines: string[] }[];
  steps: { seat: number; move: string; kind: "played" | "rubsOut" | "takesOver" }[];
  /** Since the variant's opening, with "resign" where a mover gave up. */
  moves: string[];
  reasons: Fact[];
  result: Fact | null;
  open: string[];
  marked: string[];
  legal: string[];
  losing: string[];
}

export interface Scene {
  game: Game;
  round: Round;
}

export interface Tally {
  played: number;
  finished: boolean;
  /** By player. */
  points: number[];
  leaders: number[];
}

export interface Progress extends Scene {
  tally: Tally;
  canUndo: boolean;
  record: string;
  partial: string;
}

export interface Position {
  game: Rules;
  moves: string[];
  /** People, by seat. */
  players?: Player[];
}

export type Values = Record<string, Outcome | null>;

/** See tasks/teach/lessons.hpp. */
export interface Review {
  seat: number;
  start: Outcome | null;
  lessons: {
    kind: "missed" | "hurried" | "blunder" | "resigned";
    index: number;
    better: string | null;
    value: Outcome | null;
    moves: number;
  }[];
  whole: boolean;
}

export interface Puzzle extends Scene {
  answer: string;
  length: number;
}
