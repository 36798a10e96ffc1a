// The page's language.
import { state } from "../state/state";
import { english, portuguese } from "./languages";

export type Word = keyof typeof english;

const table = (): Record<string, string | undefined> => (state.preferences.language === "pt" ? portuguese : english);

/** "You" loses its capital inside a sentence. */
const filled = (text: string, values: Record<string, string | number>): string =>
  text.replace(/\{(\w+)\}/g, (_, name: string, at: number) =>
    at > 0 && values[name] === table().you ? String(values[name]).toLowerCase() : String(values[name]),
  );

export const locale = (): string => (table() === portuguese ? "pt-BR" : "en");

export const say = (key: Word, values: Record<string, string | number> = {}): string =>
  filled(table()[key] ?? key, values);

/** The word for something that the engine names, such as a strategy. */
export const term = (kind: string, name: string, otherwise = name): string => table()[`${kind}.${name}`] ?? otherwise;

/** "first_turn" as "First turn", where there is no word for it. */
export const label = (kind: string, name: string): string =>
  term(kind, name, name.charAt(0).toUpperCase() + name.slice(1).replace(/[_.]/g, " "));

export const figure = (value: number, options: Intl.NumberFormatOptions = {}): string =>
  value.toLocaleString(locale(), options);

export const listed = (items: string[]): string => new Intl.ListFormat(locale()).format(items);

/** Word joiners keep a line's name from breaking at its hyphen. */
export const unbroken = (text: string): string => text.replace(/(\d)-(\d)/g, "$1\u2060-\u2060$2");
