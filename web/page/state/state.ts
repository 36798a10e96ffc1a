// All that the page knows. Screens draw it, and change it only through update() and patch().
import type {
  Analysis,
  Game,
  Grade,
  Layout,
  Listing,
  Player,
  Position,
  Progress,
  Puzzle,
  Review,
  Rules,
  Scene,
  Setup,
  Standings,
  Tally,
  Tournament,
  Values,
} from "../engine/types";

export const screens = ["play", "design", "learn", "puzzles", "class", "record"] as const;
export type Screen = (typeof screens)[number];

export interface Preferences {
  language: string;
  theme: string;
  practice: boolean;
  autoNext: boolean;
}

export interface Match extends Progress {
  setup: Setup;
  /** Whether this round has had help. */
  practised: boolean;
  values?: Values;
  review?: Review;
}

/** What has been typed into Set up. What is left out follows the variant. */
export interface Choices {
  variant: string;
  toml: string;
  fileName: string;
  dots?: string;
  rounds?: string;
  count?: number;
  players: (Partial<Player> | undefined)[];
  starter?: number | "toss";
  seed: string;
}

/** What a link, or a copy of the page, opens on. */
export type Opening = { setup: Setup } | Position;

export interface State {
  screen: Screen;
  dialog?: "menu" | "setup" | "help" | "share";
  question?: { text: string; yes: string; answer: (yes: boolean) => void };
  notice: string;
  /** For a screen reader. */
  announcement: string;
  /** What the solver is busy with. */
  solving?: string;
  preferences: Preferences;
  listing?: Listing;
  match?: Match;
  setup: { choices?: Choices; unused: boolean; usual?: Game; checked?: Game; problem: string; warnings: string[] };
  record?: Scene & { name: string; index: number; tally: Tally; points: number[]; moves: number; warnings: string[] };
  design: {
    draft?: Rules;
    kept: Record<string, Rules>;
    toml: string;
    layout?: Layout & { lines: string[] };
    checked?: Game;
    problem: string;
    warnings: string[];
    analysis?: Analysis;
  };
  learn: {
    /** All the moves, of which so many are shown. */
    position?: Position;
    shown: number;
    scene?: Scene;
    valued: boolean;
    values?: Values;
    text?: string;
    /** While a position is being set up: the lines by seat, and the seat in hand. */
    placing?: { lines: string[][]; seat: number };
  };
  puzzles: {
    game?: Rules;
    grade: Grade;
    seed: number;
    number: number;
    puzzle?: Puzzle | null;
    empty?: Scene;
    tried: string[];
    count: number;
    sheet?: { scenes: Scene[]; key: Puzzle[] };
  };
  classroom: { event: Tournament; text: string; standings?: Standings; editing: boolean; stage?: number };
  share: { offers: { kind: "game" | "position" | "round"; opening: Opening }[]; chosen: number; link: string };
}

export const noEvent: Tournament = { game: {}, match: { plugin: "swiss" }, seed: 1, names: [], absent: [], rows: [] };

export let state: State = {
  screen: "play",
  notice: "",
  announcement: "",
  preferences: {
    language: navigator.language.startsWith("pt") ? "pt" : "en",
    theme: "auto",
    practice: false,
    autoNext: false,
  },
  setup: { unused: false, problem: "", warnings: [] },
  design: { kept: {}, toml: "", problem: "", warnings: [] },
  learn: { shown: 0, valued: false },
  puzzles: { grade: "easy", seed: 1, number: 1, tried: [], count: 6 },
  classroom: { event: noEvent, text: "", editing: false },
  share: { offers: [], chosen: 0, link: "" },
};

let draw = (): void => {};
let due = false;

export function onChange(listener: () => void): void {
  draw = listener;
}

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** Changes some fields of one part, if that part is there. */
export function patch<Part extends keyof State>(part: Part, changes: Partial<State[Part]> & object): void {
  const old = state[part];
  if (typeof old === "object") update({ [part]: { ...old, ...changes } });
}
