// All that the page may ask the engine. The engine's side is generated from the names here.
//
// To add "topic.verb", declare it below, define calls::topic_verb in web/bridge/calls, and
// give an example in tests/web/engine.test.ts, which holds the engine's answer against its type.
import type {
  Beginning,
  Change,
  Changed,
  ClassList,
  EventView,
  Note,
  OldClass,
  Pasted,
  PhaseKeys,
  SheetFile,
} from "./events";
import type {
  Game,
  Grade,
  Layout,
  Position,
  Progress,
  Puzzle,
  Review,
  Round,
  Rules,
  Scene,
  Setup,
  Table,
  Tally,
  Values,
} from "./types";
import type { Analysis, AnalysisRequest } from "./analysis";
import type { Listing, Problem, Sample } from "./listing";

/** The rest is as it was. */
type Step = Partial<Progress>;

/** Each request's arguments and its answer. */
export interface Calls {
  "setup.list": [object, Listing];
  "setup.decode": [{ bytes: string }, string];
  "setup.toml": [{ settings: Rules }, string];
  "setup.layout": [{ board: Rules["board"] }, Layout & { lines: string[] }];
  "setup.check": [{ setup: Setup }, Game & { warnings: Problem[] }];
  "setup.sample": [{ setup: Setup } | { game: Rules }, Sample];
  "setup.analyse": [AnalysisRequest, Analysis];
  "match.start": [{ setup: Setup; seed: number; moves?: string[] }, Progress];
  "match.restore": [{ name: string; record: string; partial: string }, Progress];
  "match.play": [{ move: string }, Step];
  "match.think": [object, Step];
  "match.resign": [object, Step];
  "match.undo": [object, Step];
  "match.next": [object, Step];
  "record.open": [
    { name: string; record: string },
    Scene & { tally: Tally; points: number[]; moves: number; unfinished: boolean },
  ];
  "record.show": [{ index: number; moves: number }, { round: Round; points: number[]; moves: number }];
  "position.view": [Position, Scene];
  "position.values": [Position, Values];
  "position.best": [Position, string[] | null];
  "position.review": [Position & { seat: number }, Review];
  "position.picture": [Position & { values: Values; caption: string; legend?: string[] }, string];
  "position.arrange": [Position & { lines: string[][] }, Scene | null];
  "position.puzzle": [Position & { grade: Grade; seed: number; number: number }, Puzzle | null];
  "class.list": [{ list: Pasted }, ClassList];
  /** The settings that a format has unless they are changed: in the event `text`, or in a new one of `game`. */
  "class.format": [{ plugin: string; text?: string; game?: Rules }, Table];
  "class.new": [Beginning & { list: Pasted; keys: PhaseKeys }, Changed];
  "class.sheets": [Beginning & { list: Pasted; match: Table; sheets: SheetFile[] }, Changed];
  "class.adopt": [Beginning & OldClass, Changed];
  "class.view": [{ text: string }, EventView];
  "class.change": [{ text: string; change: Change }, Changed | { refusal: Note }];
  "class.files": [{ text: string }, Record<"results" | "names" | "standings", string>];
}
