// What passes between the page and the engine in web/bridge. Seats and players count from 0.
import type facts from "../../core/view/english.json";

export type Outcome = "win" | "draw" | "loss";

export interface Player {
  plugin: string;
  name?: string;
  colour?: string;
}

export interface Config {
  name: string;
  description: string;
  board: { dots: number; seats: number; missing: string[]; opening: string[]; graph?: string };
  rule: { plugin: string; pattern: string | string[] };
  match: { plugin: string; rounds: number; first: string };
  players: (Required<Player> & { depth?: number })[];
}

export interface Setup {
  /** A variant's name, or the file name of `toml`. */
  variant: string;
  toml?: string;
  overrides: { board?: { dots: number }; match?: { rounds?: number; first?: string }; players?: Player[] };
}

export interface Seat {
  player: number;
  /** The player in whose colour this seat draws. */
  ink: number;
  colour: string;
  lines: string[];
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

export interface Round {
  number: number;
  dots: number;
  /** By dot, from -1 to 1. */
  places: { x: number; y: number }[];
  /** A named board, whose dots are not in a ring. */
  shaped: boolean;
  mover: number | null;
  seats: Seat[];
  /** The colours that no seat holds. */
  spare: Pick<Seat, "ink" | "colour" | "lines">[];
  steps: { seat: number; move: string }[];
  reasons: Fact[];
  result: Fact | null;
  open: string[];
  marked: string[];
  legal: string[];
  losing: string[];
}

export interface State {
  config: Config;
  /** In English. */
  rules: string;
  colours: string[];
  rounds: number;
  finished: boolean;
  standings: { rounds: number; players: { points: number; place: number }[] };
  round: Round;
  canUndo: boolean;
  record: string;
  partial: string;
}

export interface Listing {
  variants: { name: string; group: string; description: string }[];
  components: { name: string; kind: string; seats: [number, number] }[];
  colours: string[];
}

export type Values = Record<string, Outcome | null>;

export interface Review {
  slip: { index: number; better: string | null } | null;
  unchecked: number;
}

type Nothing = Record<string, never>;

/** Each request's arguments and its answer. */
export interface Calls {
  list: [Nothing, Listing];
  decode: [{ bytes: string }, string];
  check: [{ setup: Setup }, { config: Config; rules: string; warnings: string[] }];
  start: [{ setup: Setup; seed: number }, State];
  restore: [{ record: string; partial: string }, State];
  show: [{ record?: string; round: number; moves: number }, State & { moves: number }];
  play: [{ move: string }, State];
  think: [Nothing, State];
  resign: [Nothing, State];
  undo: [Nothing, State];
  next: [Nothing, State];
  values: [Nothing, Values];
  review: [Nothing, Review];
}
