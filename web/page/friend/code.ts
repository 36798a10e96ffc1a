// A game by link as a short code. It is one large number, whose digits each have the radix that their field needs,
// written in Crockford's base 32. docs/page-formats.md lists the fields. A code is untrusted, and the engine checks its moves.
import { classic, isLine, upTo } from "../engine/games";
import { deflated, inflated, maxLetters } from "../share/link";
import { say } from "../words/words";

/** The game and its players, which never change. */
export interface Invitation {
  /** A variant's name, or the file name of `toml`. */
  variant: string;
  toml: string;
  /** 0 for the variant's own. */
  dots: number;
  /** By seat, and empty where none was given. */
  names: string[];
}

export interface Message {
  id: number;
  /** The sender's seat. */
  from: number;
  /** All of them, so that a message which went astray is not missed. */
  moves: string[];
  /** Left out for those who have it. */
  invitation?: Invitation;
}

export const moveMark = "#move=";
export const radix = { version: 4, id: 2 ** 20, seat: 8, dots: 33, byte: 256 };

const version = 1;
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** Every code is 1 more than a multiple of this prime, which shows up a wrong letter or two that were swapped. */
const check = 1021n;

/** The moves that a code can name. */
const vocabulary = (dots: number, actions: string[]): string[] => [
  "resign",
  ...upTo(dots).flatMap((high) => upTo(high).map((low) => `${low + 1}-${high + 1}`)),
  ...actions,
];

type Digit = [value: number, radix: number];

const flag = (on: boolean): Digit => [Number(on), 2];
const list = (items: number[], size: number): Digit[] =>
  items.length === 0 ? [flag(false)] : [flag(true), ...[...items, size].map((item): Digit => [size - item, size + 1])];
const text = (words: string): Digit[] => list([...new TextEncoder().encode(words)], radix.byte);

class Reader {
  constructor(public rest: bigint) {}

  digit(size: number): number {
    const value = Number(this.rest % BigInt(size));
    this.rest /= BigInt(size);
    return value;
  }

  list(size: number): number[] {
    const items = [];
    if (this.digit(2)) for (let digit; (digit = this.digit(size + 1));) items.push(size - digit);
    return items;
  }

  text(): string {
    return new TextDecoder().decode(Uint8Array.from(this.list(radix.byte)));
  }
}

async function digitsOf({ variant, toml, dots, names }: Invitation): Promise<Digit[]> {
  return [
    ...text(variant === classic.variant ? "" : variant),
    ...list(toml ? [...(await deflated(toml))] : [], radix.byte),
    [dots, radix.dots],
    [names.length - 1, radix.seat],
    ...names.flatMap(text),
  ];
}

async function invitationIn(reader: Reader): Promise<Invitation> {
  const variant = reader.text() || classic.variant;
  const packed = reader.list(radix.byte);
  const dots = reader.digit(radix.dots);
  const names = upTo(reader.digit(radix.seat) + 1).map(() => reader.text());
  return { variant, toml: packed.length > 0 ? await inflated(packed) : "", dots, names };
}

export async function codeOf({ id, from, moves, invitation }: Message): Promise<string> {
  const dots = Math.max(0, ...moves.filter(isLine).flatMap((line) => line.split("-").map(Number)));
  const actions = [...new Set(moves.filter((move) => !isLine(move) && move !== "resign"))];
  const known = vocabulary(dots, actions);
  const digits: Digit[] = [
    [version, radix.version],
    [id, radix.id],
    [from, radix.seat],
    [dots, radix.dots],
    ...text(actions.join("\n")),
    ...list(
      moves.map((move) => known.indexOf(move)),
      known.length,
    ),
    flag(invitation !== undefined),
    ...(invitation ? await digitsOf(invitation) : []),
  ];
  const number = digits.reduceRight((rest, [value, size]) => rest * BigInt(size) + BigInt(value), 0n);
  const code = [...(number * check + 1n).toString(32)].map((letter) => alphabet[parseInt(letter, 32)]).join("");
  if (code.length > maxLetters) throw new Error(say("tooLongToSend"));
  return code;
}

/** As a person may have typed it: in any case, in groups, and with letters for the digits that they look like. */
function numberIn(code: string): bigint {
  const letters = code.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  const digits = [...letters.slice(0, maxLetters)].map((letter) => alphabet.indexOf(letter));
  const number = digits.reduce((high, digit) => high * 32n + BigInt(digit), 0n);
  if (digits.includes(-1) || number % check !== 1n) throw new RangeError();
  return number / check;
}

export async function messageIn(code: string): Promise<Message> {
  try {
    const reader = new Reader(numberIn(code));
    if (reader.digit(radix.version) !== version) throw new RangeError();
    const [id, from, dots] = [radix.id, radix.seat, radix.dots].map((size) => reader.digit(size));
    const known = vocabulary(dots, reader.text().split("\n").filter(Boolean));
    const moves = reader.list(known.length).map((index) => known[index]);
    const invitation = reader.digit(2) ? await invitationIn(reader) : undefined;
    if (reader.rest !== 0n || (invitation && from >= invitation.names.length)) throw new RangeError();
    return { id, from, moves, invitation };
  } catch {
    throw new Error(say("badCode"));
  }
}

/** The whole of `text` or one of its words, whichever is a code; or else the whole. */
export async function codeAmong(text: string): Promise<string> {
  const candidates = [text, ...(text.match(/[\w-]{10,}/g) ?? []).slice(0, 20)];
  const read = await Promise.allSettled(candidates.map(messageIn));
  return candidates[read.findIndex(({ status }) => status === "fulfilled")] ?? text;
}
