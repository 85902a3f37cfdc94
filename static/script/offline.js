// The page's side of offline use and updates. The other side is worker.js.

import { cacheNameOf, wasmResponse } from "./cache.js";
import { embedded } from "./link.js";
import { attempt, folder, site } from "./page.js";
import { insideAnApp } from "./platform.js";
import { report } from "./reports.js";

export const wasmURL = folder + site.wasm;
const cacheName = cacheNameOf(folder, site.version);

/** @returns {undefined} */
const nothing = () => undefined;

export const servedByWorker = () => attempt(() => navigator.serviceWorker.controller.scriptURL.startsWith(folder));
export const savedWasm = () => attempt(() => caches.match(wasmURL, { cacheName, ignoreVary: true }).catch(nothing));
export const forgetSavedWasm = async () => (await caches.open(cacheName)).delete(wasmURL);

// keepOffline is for a file that is fetched on first use, which may be before the worker is there to see it.
/** @type {(name: string, content: ArrayBuffer) => void} */
export function keepOffline(name, content) {
  if (registration) caches.open(cacheName).then((cache) => cache.put(folder + name, new Response(content))).catch(nothing);
}

/** @type {ServiceWorkerRegistration} */
let registration;
let updating = false;

// saveForOffline takes the wasm's parts, if the page has just downloaded them, so that
// the worker need not fetch them again.
/** @param {BlobPart[]} [wasm] */
export async function saveForOffline(wasm) {
  if (embedded) return;
  if (insideAnApp) return report("offline", "in-app");
  if (!isSecureContext) return report("offline", "insecure");
  const workerURL = folder + "tingpai-worker.js";
  try {
    const existing = await navigator.serviceWorker.getRegistration(folder);
    const occupant = existing?.scope === folder ? existing.active : undefined;
    if (occupant && occupant.scriptURL !== workerURL) throw new Error("the site has its own service worker in this folder");
    if (!occupant) report("offline", "pending");
    if (wasm) await (await caches.open(cacheName)).put(wasmURL, wasmResponse(new Blob(wasm)));
    // Registering again would wait behind any update check that the network leaves unanswered.
    registration = occupant ? existing : await navigator.serviceWorker.register(workerURL, { updateViaCache: "none" });
    registration.addEventListener("updatefound", () => watch(registration.installing));
    [registration.installing, registration.waiting, registration.active].forEach(watch);
    if (occupant) checkForUpdate();
  } catch (error) {
    console.warn("no offline copy:", error);
    report("offline", "failed");
  }
}

/** @param {ServiceWorker} worker */
function watch(worker) {
  if (!worker) return;
  const onState = () => {
    // With no active worker this is the first install, which is no update.
    if (worker.state === "installed" && registration.active) report("update-ready");
    if (worker.state === "redundant" && !registration.active) report("offline", "failed");
    if (worker.state !== "activated") return;
    if (updating) return location.reload();
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data: whole }) => report("offline", whole ? "ready" : "failed");
    worker.postMessage("check", [channel.port2]);
  };
  worker.onstatechange = onState;
  onState();
}

export const checkForUpdate = () => registration?.update().catch(() => {}); // being offline is no fault

export function update() {
  updating = true;
  // Another tab may have let the new worker in already.
  if (registration.waiting) registration.waiting.postMessage("take-over");
  else location.reload();
}
