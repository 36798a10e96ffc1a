// The page's line to the engine, which runs in workers so that the page never freezes.
import { packed, unpack } from "../parts/unpack";
import type { Calls } from "./calls";
import type { Problem } from "./listing";

/** What a call rejects with when its engine is stopped. */
export class Stopped extends Error {}

/** What a call rejects with when the engine will not do it. The message is the terminal's. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly problems: Problem[],
  ) {
    super(message);
  }
}

/** What a call rejects with when its worker has failed. The request itself may well have been sound. */
export class Broken extends Error {
  constructor(readonly fault: Fault) {
    super(fault);
  }
}

export type Fault = "start" | "memory" | "crash";

/** From the worker: a reply as JSON, the share of a call that is done, or the lock that it holds while it lives. */
export type Report = string | number | { lock: string };

type Reply = { result: unknown; warnings: string[] } | { error: string; problems: Problem[] };

export type Request = { [Name in keyof Calls]: Calls[Name][0] & { call: Name } }[keyof Calls];

async function workerAddress(): Promise<string> {
  const [loader, worker] = await Promise.all(["loader-code", "worker-code"].map((id) => unpack(packed(id))));
  return URL.createObjectURL(new Blob([loader, "\n;", worker], { type: "text/javascript" }));
}

let code: Promise<string> | undefined;

export class Engine {
  /** Of the call under way, from 0 to 1, if the engine has told. */
  share?: number;
  private readonly waiting: { resolve: (reply: Reply) => void; reject: (error: Error) => void }[] = [];
  private worker?: Promise<Worker>;
  private hasLostWorker = false;

  /** `recall` gives the request that brings a new worker to where the last one was. */
  constructor(private readonly recall?: () => Request | undefined) {}

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  /** Rejects with the engine's own message. Its warnings are added to `warnings`. */
  async call<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    warnings: string[] = [],
  ): Promise<Calls[Name][1]> {
    const earlier = this.hasLostWorker && this.recall?.();
    this.hasLostWorker = false;
    if (earlier) this.send(earlier).catch(() => {}); // the call that follows fails with it
    const reply = await this.send({ ...request, call });
    if ("error" in reply) throw new Refused(reply.error, reply.problems);
    warnings.push(...reply.warnings);
    return reply.result as Calls[Name][1];
  }

  /** Rejects what waits. The next call starts afresh. */
  stop(reason: Error = new Stopped()): void {
    for (const { reject } of this.waiting.splice(0)) reject(reason);
    this.worker?.then((worker) => worker.terminate()).catch(() => {}); // it never started
    this.hasLostWorker ||= this.worker !== undefined;
    [this.worker, this.share] = [undefined, undefined];
  }

  private send(request: object): Promise<Reply> {
    const worker = (this.worker ??= this.launch());
    worker
      .then((started) => started.postMessage(JSON.stringify(request)))
      .catch(() => worker === this.worker && this.stop(new Broken("start")));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private launch(): Promise<Worker> {
    const launched = (code ??= workerAddress()).then((url) => {
      const worker = new Worker(url);
      let heard = false;
      const fail = (): unknown => launched === this.worker && this.stop(new Broken(heard ? "crash" : "start"));
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        fail();
      };
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        heard = true;
        if (launched === this.worker) this.hear(data, fail);
      };
      worker.postMessage(packed("engine-code"));
      return worker;
    });
    launched.catch(() => (code = undefined));
    return launched;
  }

  private hear(report: Report, fail: () => unknown): void {
    if (typeof report === "number") this.share = report;
    // No event tells that a worker has been ended, but its lock then comes free.
    else if (typeof report === "object") navigator.locks.request(report.lock, fail).catch(() => {});
    else this.settle(JSON.parse(report) as Reply | { fault: Fault });
  }

  private settle(reply: Reply | { fault: Fault }): void {
    this.share = undefined;
    if ("fault" in reply) this.stop(new Broken(reply.fault));
    else this.waiting.shift()?.resolve(reply);
  }
}

/** Answers what is quick, even while the computer or the solver thinks. */
export const clerk = new Engine();
