// The engine's facts in the page's language. core/facts/english.cpp does the same for the terminal.
import english from "../../../core/facts/english.json";
import portuguese from "../../../core/facts/portuguese.json";
import type { Fact } from "../engine/types";
import { capitalised, filled, type Filling, translated } from "./words";

/** Without one, the seats are "the first player" and so on. */
export type Namer = (seat: number) => string;

const languages: Record<string, Record<string, string>> = { en: english, pt: portuguese satisfies typeof english };

const stock = (kind: string): string => translated({ en: languages.en[kind] ?? kind, pt: languages.pt[kind] });
const wordingOf = ({ kind, wordings }: Fact): string => (wordings ? translated(wordings) : stock(kind));

export const factOf = (kind: keyof typeof english, seats: number[] = [], words: Fact["words"] = {}): Fact => ({
  kind,
  seats,
  others: [],
  words,
});

/** With no capital added, and no full stop. */
export function phraseOf(fact: Fact, nameOf: Namer = (seat) => stock(`ordinal.${seat + 1}`)): string {
  const names = (seats: number[]): Filling =>
    seats.length > 0 ? seats.map((seat) => nameOf(seat)) : stock("anyPlayer");
  const words = Object.entries(fact.words).map(([blank, word]): [string, Filling] => [
    blank,
    typeof word === "object" && !Array.isArray(word) ? phraseOf(word) : word,
  ]);
  return filled(wordingOf(fact), { ...Object.fromEntries(words), name: names(fact.seats), other: names(fact.others) });
}

/** A whole sentence. A name at its start stays as it was typed. */
export function worded(fact: Fact, nameOf?: Namer): string {
  const phrase = phraseOf(fact, nameOf);
  const startsWithName = nameOf !== undefined && /^\{(name|other)\}/.test(wordingOf(fact));
  return (startsWithName ? phrase : capitalised(phrase)) + (/[.!?]$/.test(phrase) ? "" : ".");
}
