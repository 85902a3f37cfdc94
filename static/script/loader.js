// Loads and starts the wasm. go-app's own loader gives up on a wrong MIME type
// and on browsers with "bot" in their name, and miscounts compressed bytes.

import "go:wasm_exec.js";
import { wasmResponse } from "./cache.js";
import { closeDialog } from "./dialog.js";
import { downloadWasm } from "./download.js";
import { noteFocusInShell } from "./focus.js";
import { useProgram } from "./jobs.js";
import { firstWordsCame } from "./language.js";
import { forgetSavedWasm, saveForOffline, savedWasm, servedByWorker, wasmURL } from "./offline.js";
import { $, parsed, root, script, site } from "./page.js";
import { drawShell, fingerLifted } from "./shell.js";

const size = Number(site.wasmSize);
const patience = 15000; // with no byte received, or no answer from the program

/** @type {Promise<HTMLElement>} */
let failureNotice; // a promise, kept once the shell is drawn
/** @type {number} */
let stallTimer;
/** @type {AbortController} */
let loading; // the AbortController of the latest try
/** @type {BlobPart[]} */
let downloaded; // until it is saved
let reloadToRetry = false;

// From the offline copy the page is usually ready sooner than anyone could use a
// stand-in, and painting one would only delay it.
const shellDelay = 700;
/** @type {(value?: unknown) => void} */
let needShell;

export function loadWasm() {
  const needed = new Promise((resolve) => (needShell = resolve));
  if (servedByWorker()) setTimeout(needShell, shellDelay);
  else needShell();
  parsed().then(() => ($("#rescue").hidden = true));
  failureNotice = needed.then(parsed).then(drawShell).then(() => $(".load-failed"));
  addEventListener("click", ({ target }) => target.closest?.("[data-retry]") && retry());
  run("default");
}

// The first retry is in place, and past the browser's cache. After that, the site may have changed its files.
function retry() {
  if (reloadToRetry) return location.reload();
  reloadToRetry = true;
  run("reload");
}

/** @param {RequestCache} cache */
async function run(cache) {
  loading?.abort();
  const { signal } = loading = new AbortController();
  expectProgress();
  try {
    const go = new Go();
    go.env.GOGC = "300"; // a collection holds up a tap, and the heap is only a few megabytes
    // On a first visit, asking the cache would put the download behind the shell's painting.
    const { instance, module } = servedByWorker() && await fromCache(go.importObject) || await fromHost(go.importObject, { cache, signal });
    needShell();
    await failureNotice;
    await firstWordsCame();
    await fingerLifted();
    if (signal.aborted) return;
    reloadToRetry = true;
    noteFocusInShell();
    useProgram(module);
    await go.run(instance);
    // Later calls into Go throw, and must: its timers retry for ever if they are answered with silence.
    throw new Error("the program stopped");
  } catch (error) {
    if (signal.aborted) return;
    console.error("tingpai:", error);
    showFailure();
  }
}

export function noteStarted() {
  clearTimeout(stallTimer);
  root.classList.remove("failed");
  root.toggleAttribute("data-ready", true);
  const wasm = downloaded;
  downloaded = undefined;
  setTimeout(() => saveForOffline(wasm), 100); // after the first frame
}

// The browser compiles a cached response by itself, off the page's thread.
/** @param {WebAssembly.Imports} imports */
async function fromCache(imports) {
  const saved = await savedWasm();
  if (!saved) return undefined;
  try {
    return await instantiate(saved, savedWasm, imports);
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    await forgetSavedWasm();
    return undefined;
  }
}

/** @type {(imports: WebAssembly.Imports, request: RequestInit) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} */
async function fromHost(imports, request) {
  /** @type {ReadableStreamDefaultController} */
  let feed;
  let received = 0;
  const parts = new ReadableStream({ start: (stream) => void (feed = stream), cancel: () => void (feed = undefined) });
  const whole = downloadWasm({
    url: wasmURL, size, request, plainHost: cameUncompressed(script.src),
    onPart(part) {
      feed?.enqueue(part);
      showProgress(received += part.length);
    },
  });
  whole.then(() => feed?.close(), (error) => feed?.error(error));
  const result = await instantiate(wasmResponse(parts), async () => new Blob(await whole), imports);
  downloaded = await whole;
  return result;
}

// Not every browser can compile while it reads, or from a stream that a script feeds.
/** @type {(response: Response, again: () => Promise<Response | Blob>, imports: WebAssembly.Imports) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} */
async function instantiate(response, again, imports) {
  try {
    return await WebAssembly.instantiateStreaming(response, imports);
  } catch {
    return WebAssembly.instantiate(await (await again()).arrayBuffer(), imports);
  }
}

/** @param {string} url */
function cameUncompressed(url) {
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(url));
  return timing?.encodedBodySize > 0 && timing.encodedBodySize === timing.decodedBodySize;
}

/** @param {number} received */
function showProgress(received) {
  expectProgress();
  // In steps, since every redraw takes time from the compiler.
  const bar = document.querySelector("progress"), done = Math.floor(received / size * 20) / 20;
  if (bar && bar.value !== done) bar.value = done;
}

// A stalled download is left running, and takes the notice away if it moves again.
function expectProgress() {
  root.classList.toggle("failed", false);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(showFailure, patience);
}

// Without this, a page whose program has died would look normal.
async function showFailure() {
  const notice = await failureNotice;
  root.removeAttribute("data-ready");
  root.classList.add("failed");
  if (notice.isConnected) return;
  root.classList.remove("typing");
  closeDialog(); // an open sheet would cover the notice
  ($(".answer") ?? $(".article")).replaceChildren(notice);
}
