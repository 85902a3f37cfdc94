// Loads and starts the wasm. go-app's own loader gives up on a wrong MIME type
// and on browsers with "bot" in their name, and miscounts compressed bytes.

// wasmParts holds a download until it has been put in the offline cache.
let wasmParts = [];

async function download() {
  // The browser compiles a cached response by itself, off the page's thread.
  const cached = await attempt(() => caches.match(wasmURL, { cacheName, ignoreVary: true }).catch(() => {}));
  if (cached) return cached;

  const response = await fetch(wasmURL);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  wasmParts = [];
  let received = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(part, stream) {
      wasmParts.push(part);
      received += part.length;
      // In steps, since every redraw takes time from the compiler.
      const bar = $("progress"), done = Math.floor(received / site.wasmSize * 20) / 20;
      if (bar && bar.value !== done) bar.value = done;
      stream.enqueue(part);
    },
  }));
  return new Response(counted, { headers: { "Content-Type": "application/wasm" } });
}

let started = false;

async function loadWasm() {
  root.classList.remove("failed");
  try {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
    await shellDrawn;
    await fingerLifted;
    removeEventListener("pointerdown", notePress);
    started = true;
    await go.run(instance);
    // Later calls into Go throw, and must: its timers retry for ever if they are answered with silence.
    throw new Error("the program stopped");
  } catch (error) {
    console.error("tingpai:", error);
    await shellDrawn;
    showFailure();
  }
}

// Without this, a page whose program has died would look normal.
const failureNotice = shellDrawn.then(() => $(".load-failed"));
async function showFailure() {
  root.removeAttribute("data-ready");
  root.classList.add("failed");
  root.classList.remove("typing");
  $("dialog")?.close(); // an open sheet would cover the notice
  const notice = await failureNotice;
  if (!notice.isConnected) ($(".answer") ?? $(".article")).replaceChildren(notice);
}

// The first retry is in place. After that, the site may have changed its files.
let retried = false;
addEventListener("click", (event) => {
  if (!event.target.closest?.("[data-retry]")) return;
  if (retried || started) return location.reload();
  retried = true;
  loadWasm();
});

loadWasm();
