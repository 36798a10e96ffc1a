// The parts of this file, which web/link.py has packed.

export const packed = (id: string): string => document.getElementById(id)?.textContent ?? "";

export function unpack(text: string): Promise<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i); // Uint8Array.from would hold the board up
  // Not through a Blob, which WebKit does not let the worker of a local file read.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
