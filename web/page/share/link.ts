// A link's fragment: JSON, deflated, in base64 for URLs. Whatever one holds is untrusted, so this
// checks its size and shape, and the engine the rest.
import type { Opening } from "../state/state";
import { say } from "../words/words";

export const linkMark = "#sim1=";
export const maxLetters = 16_000;
const maxBytes = 256 * 1024;

export const pageAddress = (): string => location.href.split("#")[0];

/** A link to a file on this device would work for nobody else. */
export const isServed = (): boolean => location.protocol.startsWith("http");

export async function deflated(text: string): Promise<Uint8Array> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export function inflated(bytes: ArrayLike<number>): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > maxBytes ? stream.error(new RangeError()) : stream.enqueue(chunk),
  });
  const packed = new Blob([Uint8Array.from(bytes)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).text();
}

/** Empty if it would be too long to open. */
export async function linkTo(opening: Opening): Promise<string> {
  const json = JSON.stringify(opening);
  const letters = btoa(Array.from(await deflated(json), (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return letters.length > maxLetters || new Blob([json]).size > maxBytes ? "" : pageAddress() + linkMark + letters;
}

function isOpening(given: Record<string, unknown>): boolean {
  const setup = given.setup as Record<string, unknown> | undefined;
  if (setup !== undefined)
    return typeof setup.variant === "string" && ["string", "undefined"].includes(typeof setup.toml);
  return (
    given.game instanceof Object && Array.isArray(given.moves) && given.moves.every((move) => typeof move === "string")
  );
}

export async function openingIn(fragment: string): Promise<Opening> {
  try {
    const letters = fragment
      .slice(linkMark.length, linkMark.length + maxLetters)
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const given = JSON.parse(await inflated(Array.from(atob(letters), (letter) => letter.charCodeAt(0)))) as Opening;
    if (!isOpening({ ...given })) throw new TypeError();
    return given;
  } catch {
    throw new Error(say("badLink"));
  }
}
