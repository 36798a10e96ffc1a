// Runs in the worker, after Emscripten's loader. The first message is the WebAssembly, and each
// later one a request as JSON.

interface Module {
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _sim_call(request: number): number;
  _free(pointer: number): void;
}
declare function createEngine(options: { wasmBinary: ArrayBuffer }): Promise<Module>;

function answer(module: Module, request: string): string {
  const pointer = module.allocateUTF8(request);
  const reply = module.UTF8ToString(module._sim_call(pointer));
  module._free(pointer);
  return reply;
}

onmessage = (first: MessageEvent<ArrayBuffer>) => {
  const ready = createEngine({ wasmBinary: first.data });
  onmessage = (event: MessageEvent<string>) => {
    void ready
      .then((module) => answer(module, event.data))
      .catch((error: unknown) => JSON.stringify({ error: String(error) }))
      .then((reply) => postMessage(reply));
  };
};
