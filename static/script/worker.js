// The service worker keeps one whole version of the site for offline use.
// go-app's own deletes the origin's other caches and can half-install an update.

import { cacheNameOf, wasmResponse } from "./cache.js";
import { downloadWasm, fetchUnpacked } from "./download.js";
import { deleteUnused, mayBeRetired, reinstate, retiredCopy, retireOthers } from "./retired.js";
import { isExact, isRight } from "./verify.js";

const { version, files, wasm, reader } = SITE; // from web/worker.go

const cacheName = cacheNameOf(registration.scope, version);
/** @param {string} name */
const urlOf = (name) => new URL(name, registration.scope).href;
const ours = new Map([...files, reader].map((file) => [urlOf(file.name), file]));
const index = ours.get(urlOf("index.html"));

/** @param {string} name */
const stored = (name) => caches.match(urlOf(name), { cacheName, ignoreVary: true });
/** @type {(name: string, response: Response) => Promise<void>} */
const store = async (name, response) => (await caches.open(cacheName)).put(urlOf(name), response);

/** @type {(response: Response, file: ListedFile, test: typeof isRight) => Promise<Response | undefined>} */
async function checked(response, file, test) {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer(); // with a Blob here, WebKitGTK failed to open the page offline
  // A fresh response, since one that was redirected cannot answer a navigation.
  return await test(file, body) ? new Response(body, { headers: response.headers }) : undefined;
}

// An update downloads only the files that have changed.
/** @param {ListedFile} file */
const inherited = async (file) => checked(await caches.match(urlOf(file.name), { ignoreVary: true }), file, isExact);

/** @type {(file: ListedFile) => Promise<Response | undefined>} */
async function fromGzip(file) {
  const body = await fetchUnpacked(urlOf(file.name));
  return body && checked(new Response(body, { headers: { "Content-Type": file.type } }), file, isExact).catch(/** @returns {undefined} */ () => undefined);
}

// rightCopy returns the stored copy, after replacing it if it is missing or wrong.
/** @type {(file: ListedFile, options?: {preferGzip?: boolean}) => Promise<Response>} */
async function rightCopy(file, { preferGzip } = {}) {
  const kept = await checked(await stored(file.name), file, isRight);
  if (kept) return kept;
  const url = urlOf(file.name);
  const copy = await inherited(file)
    ?? (preferGzip && file.gzipped ? await fromGzip(file) : undefined)
    ?? await checked(await fetch(url, { cache: "no-cache" }), file, isRight)
    ?? await checked(await fetch(url, { cache: "reload" }), file, isRight);
  if (!copy) throw new Error(`the host has no right copy of ${file.name}`);
  await store(file.name, copy.clone());
  return copy;
}

/** @param {boolean} plainHost */
async function storeWasm(plainHost) {
  const copy = await inherited(wasm);
  if (copy) return store(wasm.name, copy);
  const body = new Blob(await downloadWasm({ url: urlOf(wasm.name), size: wasm.size, plainHost, request: { cache: "reload" } }));
  if (!await isExact(wasm, await body.arrayBuffer())) throw new Error(`the host has no right copy of ${wasm.name}`);
  await store(wasm.name, wasmResponse(body));
}

async function hadReader() {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some(({ url }) => url.startsWith(urlOf("reader.")));
}

// fill fetches what the cache lacks. The wasm is usually there already, put by the page,
// which also replaces one that does not compile: it is too large to hash at every start.
async function fill() {
  const plainHost = !(await rightCopy(index)).headers.has("Content-Encoding");
  // On a first visit the page has just fetched most of these, and the host may not have let the browser keep them.
  const preferGzip = plainHost && !registration.active;
  const failure = (await Promise.allSettled(files.map((file) => rightCopy(file, { preferGzip })))).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
  if (!await stored(wasm.name)) await storeWasm(plainHost);
  // The photo reader comes on first use. Whoever has had one, of any version, keeps one.
  if (!await stored(reader.name) && await hadReader()) await rightCopy(reader);
}

addEventListener("install", (event) => event.waitUntil(reinstate(cacheName).then(fill)));

addEventListener("activate", (event) => {
  event.waitUntil((async () => {
    await retireOthers(cacheName);
    await deleteUnused();
    await clients.claim();
  })());
});

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  // Each tab asks as it starts. Another worker on the origin may have emptied the cache; asking mends it.
  if (event.data === "check") event.waitUntil(deleteUnused().then(fill).then(() => true, () => false).then((whole) => event.ports[0].postMessage(whole)));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname, file = url === registration.scope ? index : ours.get(url);
  // The site's other pages are not ours to answer, and the page takes the wasm from the cache itself.
  if (event.request.method !== "GET" || url === urlOf(wasm.name)) return;
  const fromHost = () => fetch(event.request);
  if (file) event.respondWith(rightCopy(file).catch(fromHost));
  else if (mayBeRetired(url)) event.respondWith(retiredCopy(url).then((copy) => copy ?? fromHost(), fromHost));
});
