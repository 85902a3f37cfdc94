// What the other files share, and the saved state. The files of this folder are
// joined, in order, into one function that runs before the page is parsed.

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

// Reports (app/event.go) wait here until the wasm listens.
const pendingReports = [];
let listener = (...event) => pendingReports.push(event);
const report = (kind, value = "", extra = "") => listener(kind, String(value), extra);

const linked = () => new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
const linksEmbedded = () => linked().get("embed") === "1";
const embedded = linksEmbedded();
const linksArticle = () => embedded && Boolean(linked().get("view"));
const inArticle = linksArticle(); // a hand without the calculator

const storage = embedded ? undefined : attempt(() => localStorage);
const load = (key) => attempt(() => storage.getItem(key)) ?? "";
const remove = (key) => void attempt(() => storage.removeItem(key));
const keys = () => attempt(() => Object.keys(storage).filter((key) => key.startsWith("tingpai.")).join(" ")) ?? "";

// Some browsers ask the player about keeping data for good, so only a ledger is worth the question.
let persisting;
function save(key, value) {
  if (key.startsWith("tingpai.ledger")) persisting ??= attempt(() => navigator.storage.persist().catch(() => {}));
  return attempt(() => (storage.setItem(key, value), true)) ?? false;
}

// The first line of each record, for what is drawn before the wasm runs.
const saved = ["settings", "tables", "game"].map((record) => load("tingpai." + record).split("\n")[0]).filter(Boolean).join("&") || load("tingpai");

// A frozen tab misses the storage event, so it also looks when it comes back.
addEventListener("storage", () => report("stored"));
addEventListener("pageshow", ({ persisted }) => persisted && report("stored"));
document.addEventListener("visibilitychange", () => document.hidden || report("stored"));
