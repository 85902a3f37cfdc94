// The service worker keeps one whole version of the site for offline use.
// go-app's own deletes the origin's other caches and can half-install an update.
"use strict";

const { version, files } = SITE; // filled in when the site is assembled

// Several copies of the app may share an origin, so the scope is in the name.
// script/4-offline.js spells it the same way.
const family = `tingpai ${registration.scope} `;
const cacheName = family + version;
const urlOf = (name) => new URL(name, registration.scope).href;

// fill fetches what the cache lacks. The wasm is usually there already, put by
// the page, so a first visit downloads it once.
async function fill() {
  const cache = await caches.open(cacheName);
  const results = await Promise.allSettled(files.map(async ({ name, integrity }) => {
    if (await cache.match(urlOf(name))) return;
    const response = await fetch(urlOf(name), { cache: "no-cache", integrity });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    const body = await response.blob();
    // Hosts may add to the page, so it is checked by its version and not by a hash.
    if (name === "index.html" && !(await body.text()).includes(version)) throw new Error("index.html is of another version");
    // A fresh response, since one that was redirected cannot answer a navigation.
    const copy = new Response(body, { headers: response.headers });
    if (name.endsWith(".wasm")) copy.headers.set("Content-Type", "application/wasm");
    await cache.put(urlOf(name), copy);
  }));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

addEventListener("install", (event) => {
  event.waitUntil(fill());
});

addEventListener("activate", (event) => {
  event.waitUntil((async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
    }
    await clients.claim();
  })());
});

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  // Another worker on the origin may have emptied the cache; asking mends it.
  if (event.data === "check") event.waitUntil(fill().then(() => true, () => false).then((whole) => event.ports[0].postMessage(whole)));
});

const ours = new Set(files.map(({ name }) => urlOf(name)));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname === registration.scope ? urlOf("index.html") : origin + pathname;
  if (event.request.method !== "GET" || !ours.has(url)) return; // the site's other pages are not ours to answer
  event.respondWith(caches.match(url, { cacheName, ignoreVary: true }).then((cached) => cached ?? fetch(event.request)));
});
