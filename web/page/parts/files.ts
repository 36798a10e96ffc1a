// Files in and out.
import { clerk } from "../engine/engine";
import { say } from "../words/words";

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Decoded as `sim` decodes it. */
export async function textOf(file: File, maxMib: number, warnings: string[] = []): Promise<string> {
  if (file.size > maxMib * 2 ** 20) throw new Error(say("tooLarge", { name: file.name, size: maxMib }));
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  const doubts: string[] = [];
  const text = await clerk.call("setup.decode", { bytes }, doubts);
  if (doubts.length > 0) warnings.push(say("oddEncoding"));
  return text;
}
