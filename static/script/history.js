// The address and the history. A sheet or the details are a layer: an entry of
// their own above the page's, with the same id, so that Back closes them.

import { embedded, inArticle, linksArticle, linksEmbedded } from "./link.js";
import { report } from "./reports.js";

let entry = { id: history.state?.id ?? Math.random(), layer: Boolean(history.state?.layer) };
/** @type {{hash: string, tab: string, layer: boolean}} */
let wanted;
/** @type {number} */
let leavingLayer; // a timer, while history.back() is on its way
/** @type {number} */
let retryTimer;

/** @type {(fragment: string, tab: string, layered: boolean) => void} */
export function setAddress(fragment, tab, layered) {
  if (inArticle) return; // its address is the author's, and a reader changes nothing that is kept
  // A frame's entries would end up in the history of the page around it.
  const next = { hash: "#" + fragment, tab, layer: layered && parent === window };
  if (next.hash === wanted?.hash && next.tab === wanted.tab && next.layer === wanted.layer) return;
  wanted = next;
  writeAddress();
}

function writeAddress(tries = 60) {
  clearTimeout(retryTimer);
  if (leavingLayer) return;
  const url = wantedURL();
  if (!writeEntry(url.href)) writeEntry(wanted.hash); // a sandboxed frame may change only its fragment
  entry.layer = Boolean(history.state?.layer);

  const written = location.hash === url.hash && history.state?.tab === wanted.tab;
  // Browsers drop or refuse history changes that come too fast, so the last one is repeated until it holds.
  if (!written && tries > 0) retryTimer = setTimeout(writeAddress, 500, tries - 1);
  if (written && entry.layer && !wanted.layer) leaveLayer();
}

// The hand is in the fragment, so one that came as "?q=" is dropped.
function wantedURL() {
  const url = new URL(location.href);
  url.hash = wanted.hash;
  if (url.searchParams.has("q")) url.searchParams.delete("q");
  return url;
}

/**
 * A layer that opens gets a new entry. Any other change rewrites the present one.
 * @param {string} address
 * @returns {boolean} whether the browser allowed it
 */
function writeEntry(address) {
  const state = { id: entry.id, tab: wanted.tab, layer: wanted.layer || entry.layer };
  try {
    if (wanted.layer && !entry.layer) history.pushState(state, "", address);
    else history.replaceState(state, "", address);
    return true;
  } catch {
    return false;
  }
}

function leaveLayer() {
  leavingLayer = setTimeout(arrive, 1000, { id: entry.id }); // in case there is nowhere to go back to
  history.back();
}

/** @param {{id: number, tab?: string, layer?: boolean}} [state] */
function arrive(state) {
  const sameVisit = state?.id === entry.id, closed = sameVisit && entry.layer && !leavingLayer;
  clearTimeout(leavingLayer);
  leavingLayer = undefined;
  if (!sameVisit && parent === window && linksEmbedded() !== embedded) return location.reload();
  if (linksArticle() !== inArticle) return location.reload();
  entry = { id: state?.id ?? Math.random(), layer: Boolean(state?.layer) };
  if (sameVisit && !closed) return writeAddress();
  wanted = undefined; // so that the wasm's answer is written, whatever it is
  if (closed) report("cancel");
  else report("navigate", location.href, state?.tab ?? "");
}

export const listenToHistory = () => addEventListener("popstate", ({ state }) => arrive(state));
