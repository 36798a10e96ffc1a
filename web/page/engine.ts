// The page's line to the engine, which runs in a worker so that the page never freezes.
import { element } from "./dom";
import type { Calls } from "./types";

function unpack(id: string): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(element(id).textContent ?? ""), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

let code: Promise<[string, ArrayBuffer]> | undefined;

export class Engine {
  private readonly waiting: ((reply: string) => void)[] = [];
  private readonly worker = this.launch();

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  /** Rejects with the engine's own message. */
  async call<Name extends keyof Calls>(call: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
    const text = new Promise<string>((resolve) => this.waiting.push(resolve));
    (await this.worker).postMessage(JSON.stringify({ call, ...request }));
    const reply = JSON.parse(await text) as { result: Calls[Name][1]; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.result;
  }

  /** Calls that are under way are never answered. */
  stop(): void {
    this.waiting.length = 0;
    void this.worker.then((worker) => worker.terminate());
  }

  private async launch(): Promise<Worker> {
    code ??= Promise.all([
      unpack("worker-code").then((script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }))),
      unpack("engine-code"),
    ]);
    const [url, wasm] = await code;
    const worker = new Worker(url);
    worker.onmessage = (event: MessageEvent<string>) => this.waiting.shift()?.(event.data);
    worker.postMessage(wasm);
    return worker;
  }
}
