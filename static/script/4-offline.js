// Offline use, updates and installation.

const wasmURL = folder + site.wasm;
const cacheName = `tingpai ${folder} ${site.version}`; // as worker.js names it
let registration;
let updating = false;

// saveForOffline takes the wasm that the page has just downloaded, so that the
// worker need not fetch it again.
async function saveForOffline(wasmParts) {
  if (embedded) return;
  if (!isSecureContext) return report("offline", "insecure");
  const workerURL = folder + "tingpai-worker.js";
  try {
    const existing = await navigator.serviceWorker.getRegistration(folder);
    const occupant = existing?.scope === folder ? existing.active : undefined;
    if (occupant && occupant.scriptURL !== workerURL) throw new Error("the site has its own service worker in this folder");
    if (!occupant) report("offline", "pending");
    const cache = await caches.open(cacheName);
    if (wasmParts.length > 0) {
      await cache.put(wasmURL, new Response(new Blob(wasmParts), { headers: { "Content-Type": "application/wasm" } }));
    }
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

const checkForUpdate = () => registration?.update().catch(() => {}); // being offline is no fault
document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());

function update() {
  updating = true;
  // Another tab may have let the new worker in already.
  if (registration.waiting) registration.waiting.postMessage("take-over");
  else location.reload();
}

let installPrompt;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  report("installable", "prompt");
});
addEventListener("appinstalled", () => report("installable"));

function install() {
  installPrompt?.prompt();
  installPrompt = undefined; // a prompt can be shown once
  report("installable");
}

// iPads call themselves Macs.
const onIOS = /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
if (onIOS && !navigator.standalone && !embedded) report("installable", "ios");
