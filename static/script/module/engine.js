// The program in a Web Worker (../background.js), for a page that is not ours. It is loaded at the first call.

import { downloadWasm } from "../download.js";
import { downloadWords } from "../words.js";

export const folder = new URL(".", import.meta.url).href;

/** @typedef {(job: string, first: string, second?: string) => Promise<string>} Call see app/work_module.go */
/** @typedef {{call: Call, taught: Map<string, Promise<unknown>>}} Engine */

// once keeps what a task gives. A failure is not kept, so that the next call tries again.
/** @type {<T>(kept: Map<string, Promise<unknown>>, name: string, task: () => Promise<T>) => Promise<T>} */
function once(kept, name, task) {
  if (!kept.has(name)) kept.set(name, task().catch((error) => (kept.delete(name), Promise.reject(error))));
  return /** @type {ReturnType<typeof task>} */ (kept.get(name));
}

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

async function compile() {
  const parts = await downloadWasm({ url: folder + PARTS.wasm, size: PARTS.wasmSize, plainHost: false, request: {} });
  return WebAssembly.compile(await new Blob(parts).arrayBuffer());
}

// A worker must be of the page's origin, but may take its code from another.
function workerAddress() {
  const address = folder + PARTS.background;
  if (new URL(address).origin === self.origin) return address;
  return URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(address)})`], { type: "text/javascript" }));
}

/** @returns {Promise<Engine>} */
async function start() {
  const program = await once(loaded, "program", compile), address = workerAddress(), worker = new Worker(address);
  /** @type {{resolve: (output?: Uint8Array) => void, reject: (error: Error) => void}[]} */
  const waiting = []; // the worker answers in order
  /** @type {Error} */
  let failure;
  /** @type {(message: WebAssembly.Module | Job) => Promise<Uint8Array>} */
  const send = (message) => new Promise((resolve, reject) => {
    if (failure) throw failure;
    worker.postMessage(message);
    waiting.push({ resolve, reject });
  });
  const fail = () => {
    failure = new Error("Tingpai's worker could not run. Does the page's Content-Security-Policy allow it?");
    worker.terminate();
    loaded.delete("engine");
    for (const { reject } of waiting.splice(0)) reject(failure);
  };
  worker.onmessage = ({ data }) => data.kind === "failed" ? fail() : waiting.shift().resolve(data.output);
  worker.onerror = worker.onmessageerror = fail;
  await send(program).finally(() => URL.revokeObjectURL(address));
  /** @type {Call} */
  const call = async (name, first, second = "") => new TextDecoder().decode(await send({ name, input: new TextEncoder().encode(first + "\0" + second) }));
  return { call, taught: new Map() };
}

// ready returns the way to call a program that speaks a language. One that it does not have is English.
/** @type {(tag: string, needs?: {art: boolean}) => Promise<{call: Call, language: string}>} */
export async function ready(tag, needs) {
  const { call, taught } = await once(loaded, "engine", start), language = await call("match", tag);
  await Promise.all([
    WORDS[language] && once(taught, language, async () => call("learn", language, await downloadWords(folder, language))),
    needs?.art && once(taught, "sprite", async () => call("sprite", await downloadSprite())),
  ]);
  return { call, language };
}

async function downloadSprite() {
  const response = await fetch(folder + PARTS.sprite);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response.text();
}
