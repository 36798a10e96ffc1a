// Runs in the worker, after Emscripten's loader. The first message is the packed WebAssembly, and each
// later one a request as JSON.
import { unpack } from "../parts/unpack";
import type { Fault, Report } from "./engine";

interface Module {
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _sim_call(request: number): number;
  _free(pointer: number): void;
}
declare function createEngine(options: { wasmBinary: ArrayBuffer }): Promise<Module>;

function answer(module: Module, request: string): string {
  const pointer = module.allocateUTF8(request);
  if (pointer === 0) throw new RangeError("out of memory");
  const reply = module.UTF8ToString(module._sim_call(pointer));
  module._free(pointer);
  return reply;
}

const report = (what: Report): void => postMessage(what);
const failure = (fault: Fault): string => JSON.stringify({ fault });
const isOutOfMemory = (error: unknown): boolean => /out of memory|OOM|allocat/i.test(String(error));

/** Until the worker ends. A page that is served without https has no locks. */
function holdLock(): void {
  const lock = `sim-worker-${Math.random()}`;
  self.navigator?.locks?.request(lock, () => new Promise(() => report({ lock }))).catch(() => {});
}

onmessage = (first: MessageEvent<string>) => {
  holdLock();
  const ready = unpack(first.data).then((wasmBinary) => createEngine({ wasmBinary }));
  onmessage = (event: MessageEvent<string>) => {
    void ready
      .then(
        (module) => answer(module, event.data),
        () => failure("start"),
      )
      .catch((error: unknown) => failure(isOutOfMemory(error) ? "memory" : "crash"))
      .then(report);
  };
};
