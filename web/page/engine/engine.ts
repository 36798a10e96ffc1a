// The page's line to the engine, which runs in workers so that the page never freezes.
import type { Calls } from "./calls";

/** What a call rejects with when its engine is stopped. */
export class Stopped extends Error {}

function unpack(id: string): Promise<ArrayBuffer> {
  const letters = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i); // Uint8Array.from would hold the board up
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function unpackAll(): Promise<[string, ArrayBuffer]> {
  const [loader, worker, wasm] = await Promise.all(["loader-code", "worker-code", "engine-code"].map(unpack));
  return [URL.createObjectURL(new Blob([loader, "\n;", worker], { type: "text/javascript" })), wasm];
}

let code: Promise<[string, ArrayBuffer]> | undefined;

export class Engine {
  private readonly waiting: { resolve: (reply: string) => void; reject: (error: Error) => void }[] = [];
  private worker?: Promise<Worker>;

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  /** Rejects with the engine's own message. Its warnings are added to `warnings`. */
  async call<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    warnings: string[] = [],
  ): Promise<Calls[Name][1]> {
    const text = new Promise<string>((resolve, reject) => this.waiting.push({ resolve, reject }));
    void (this.worker ??= this.launch()).then((worker) => worker.postMessage(JSON.stringify({ ...request, call })));
    const reply = JSON.parse(await text) as { result: Calls[Name][1]; warnings: string[]; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    warnings.push(...reply.warnings);
    return reply.result;
  }

  /** The next call starts it afresh. */
  stop(): void {
    for (const { reject } of this.waiting.splice(0)) reject(new Stopped());
    void this.worker?.then((worker) => {
      worker.onmessage = null;
      worker.terminate();
    });
    this.worker = undefined;
  }

  private async launch(): Promise<Worker> {
    const [url, wasm] = await (code ??= unpackAll());
    const worker = new Worker(url);
    worker.onmessage = (event: MessageEvent<string>) => this.waiting.shift()?.resolve(event.data);
    worker.postMessage(wasm);
    return worker;
  }
}

/** Answers what is quick, even while the computer or the solver thinks. */
export const clerk = new Engine();
