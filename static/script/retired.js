// The caches of earlier versions, for the service worker. A tab runs its own version until it is
// reloaded, and may yet ask for a file that the host no longer has.

import { cacheNameOf } from "./cache.js";

// A retired cache lists the tabs that were open when it was replaced. Asking the tabs
// would not do, since a frozen one cannot answer.
const tabList = new URL("tingpai-tabs", registration.scope).href;

const allVersions = async () => (await caches.keys()).filter((name) => name.startsWith(cacheNameOf(registration.scope, "")));

async function openTabs() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(registration.scope)).map(({ id }) => id);
}

/** @param {string} current the cache that takes their place */
export async function retireOthers(current) {
  const tabs = JSON.stringify(await openTabs());
  for (const name of await allVersions()) {
    if (name === current) continue;
    const cache = await caches.open(name);
    if (!await cache.match(tabList)) await cache.put(tabList, new Response(tabs));
  }
}

/**
 * A host may go back to an earlier version.
 * @param {string} name
 */
export const reinstate = async (name) => (await caches.open(name)).delete(tabList);

export async function deleteUnused() {
  const open = await openTabs();
  for (const cacheName of await allVersions()) {
    /** @type {string[] | undefined} */
    const tabs = await (await caches.match(tabList, { cacheName }))?.json();
    if (tabs?.every((id) => !open.includes(id))) await caches.delete(cacheName);
  }
}

/**
 * Only a name with a hash in it (web/assemble.go) can belong to one version alone.
 * @param {string} url
 */
export const mayBeRetired = (url) => url.startsWith(registration.scope) && /\.[0-9a-f]{10}\.\w+$/.test(url);

/** @param {string} url */
export async function retiredCopy(url) {
  for (const cacheName of await allVersions()) {
    const copy = await caches.match(url, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
  return undefined;
}
