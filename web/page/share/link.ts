// A link's fragment: JSON, deflated, in base64 for URLs. Whatever one holds is untrusted, so this
// checks its size and shape, and the engine the rest.
import type { Opening } from "../state/state";
import { say } from "../words/words";

export const linkMark = "#sim1=";
const maxLetters = 16_000;
const maxBytes = 256 * 1024;

/** Empty if it would be too long to open. */
export async function linkTo(opening: Opening): Promise<string> {
  const json = new Blob([JSON.stringify(opening)]);
  const packed = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return letters.length > maxLetters || json.size > maxBytes ? "" : location.href.split("#")[0] + linkMark + letters;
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
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > maxBytes ? stream.error(new RangeError()) : stream.enqueue(chunk),
  });
  try {
    const letters = fragment
      .slice(linkMark.length, linkMark.length + maxLetters)
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0))]);
    const given = (await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
    ).json()) as Opening;
    if (!isOpening({ ...given })) throw new TypeError();
    return given;
  } catch {
    throw new Error(say("badLink"));
  }
}
