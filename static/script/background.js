// The Web Worker: a second instance of the page's program, which does the jobs of
// app/work.go. Its first message is the compiled program. The other side is jobs.js.

import "go:wasm_exec.js";

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = ({ data: program }) => run(program).catch(() => postMessage({ kind: "failed" }));

/** @param {WebAssembly.Module} program */
async function run(program) {
  const go = new Go(), instance = await WebAssembly.instantiate(program, go.importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  /** @param {Jobs} jobs */
  function serve(jobs) {
    /** @param {MessageEvent<Job>} event */
    self.onmessage = ({ data: { name, input } }) => {
      const output = jobs[name](input);
      postMessage(output ? { kind: "done", output, memory: memory.buffer.byteLength } : { kind: "failed" });
    };
    postMessage({ kind: "ready" });
  }
  Object.assign(self, { tingpaiWorker: { serve, progress: (/** @type {number} */ done) => postMessage({ kind: "progress", done }) } });
  await go.run(instance);
  throw new Error("the program stopped");
}
