// Language and theme, set before the first paint and again by the wasm.

function languageOf(tag) {
  if (/^zh[-_](hant|tw|hk|mo)/i.test(tag)) return "zh-Hant";
  if (/^zh\b/i.test(tag)) return "zh-Hans";
  if (/^en\b/i.test(tag)) return "en";
}

const browserLanguage = navigator.languages.map(languageOf).find(Boolean) ?? "en";

function setLook(language, title, theme, labelled, large, awake) {
  root.lang = language;
  document.title = title;
  root.dataset.theme = theme;
  root.classList.toggle("labelled", labelled);
  root.classList.toggle("large", large);
  keepAwake(awake);
}

let wantAwake = false;
let wakeLock;
function keepAwake(on) {
  wantAwake = on;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = on ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => document.hidden || keepAwake(wantAwake));

{
  const setting = (key) => linked().get(key) || new URLSearchParams(saved).get(key) || "";
  const language = languageOf(setting("lang")) ?? browserLanguage;
  const labelled = setting("labels") ? setting("labels") === "1" : language === "en";
  setLook(language, document.title, setting("theme"), labelled, new URLSearchParams(saved).get("large") === "1", false);
  root.classList.toggle("embedded", embedded);
  root.classList.toggle("in-article", inArticle);
}

// A browser draws no frames for an embedded page that is out of sight, and so reports
// no resizing there. The height is therefore also posted whenever the wasm has drawn.
let postedHeight = 0;
function postHeight() {
  if (!embedded || parent === window) return;
  const height = Math.ceil(root.getBoundingClientRect().height);
  if (height > 0 && height !== postedHeight) parent.postMessage({ type: "tingpai:height", height }, "*");
  postedHeight = height;
}
if (embedded) new ResizeObserver(postHeight).observe(root);

// The sprite's bitmap (see 2-tiles.css) is used from the start if it is cached,
// and otherwise fetched only after the wasm.
root.classList.toggle("bitmap", Boolean(attempt(() => navigator.serviceWorker.controller.scriptURL.startsWith(folder))));
const bitmap = new Image();
function loadBitmap() {
  bitmap.src = folder + site.bitmap;
  bitmap.decode().then(() => root.classList.add("bitmap"), () => root.classList.remove("bitmap"));
}
