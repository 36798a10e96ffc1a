// What the engine finds out about a game by playing it.
import type { Setup } from "./types";

export interface AnalysisRequest {
  setup: Setup;
  /** The most time to take; by default a few seconds. */
  seconds?: number;
}

/** See core/view/verdict.cpp. */
export interface Judgement {
  fairness: { kind: "fair" | "unfair" | "unknown"; seat: number };
  grade: "good" | "flawed" | "poor" | "unclear";
  otherFlaws: ("draws" | "short" | "luck")[];
  bestPlay: { kind: "unknown" | "draw" | "wins" | "teamWins" | "cannotForce"; seat: number };
  /** What a player scores by luck alone. */
  evenShare: number;
}

/** As `sim analyse --json` prints it, with its judgement. */
export interface Analysis {
  levels: { players: string; rounds: number; seat_wins: number[]; draws: number }[];
  skill: number | null;
  judgement: Judgement;
}
