// What the page and the Web Worker both know of the Go program.

declare module "go:wasm_exec.js" {}

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// From app/work.go.
type Jobs = Record<string, (input: Uint8Array) => Uint8Array>;

interface Job {
  name: string;
  input: Uint8Array;
}

type WorkerMessage = { kind: "ready" } | { kind: "failed" } | { kind: "progress"; done: number } | { kind: "done"; output: Uint8Array; memory: number };

// From web/assemble.go: the file of each language but English.
declare const WORDS: Record<string, string>;
