// The address and the saved state. The files of this folder are joined, in
// order, into one function that runs before the page is parsed.

const site = document.currentScript.dataset;
const root = document.documentElement;
const folder = new URL(".", document.currentScript.src).href;
const $ = (selector) => document.querySelector(selector);

// attempt is for what browsers may forbid: storage, history, the clipboard.
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const storageKey = "tingpai";
const storage = attempt(() => localStorage);
const linked = () => new URLSearchParams(location.hash.slice(1));
const embedded = linked().get("embed") === "1";
const saved = (!embedded && attempt(() => storage.getItem(storageKey))) || "";

function addressWithoutHand() {
  const url = new URL(location.href);
  url.hash = "";
  if (url.searchParams.has("q")) url.searchParams.delete("q");
  return url.href;
}

// Browsers drop or refuse history changes that come too fast, so the last one
// is repeated until it holds.
let fragmentTimer;
function setFragment(fragment, tries = 60) {
  clearTimeout(fragmentTimer);
  const hash = "#" + fragment;
  if (location.hash === hash) return;
  const replace = (url) => attempt(() => (history.replaceState(null, "", url), true));
  replace(addressWithoutHand() + hash) || replace(hash);
  if (location.hash !== hash && tries > 0) fragmentTimer = setTimeout(setFragment, 500, fragment, tries - 1);
}
