// Language and theme, set for the shell and again by the wasm.

import { embedded, inArticle, linked } from "./link.js";
import { root } from "./page.js";
import { savedSettings } from "./storage.js";

/** @param {{language: string, title: string, theme: string, labelled: boolean, large: boolean}} look */
export function setLook({ language, title, theme, labelled, large }) {
  root.lang = language;
  document.title = title;
  root.dataset.theme = theme;
  root.classList.toggle("labelled", labelled);
  root.classList.toggle("large", large);
}

// LANGUAGES is text.Tags as selectors (web/index.go), so the browser does the matching.
/** @param {string} tag */
function languageOf(tag) {
  const sample = Object.assign(document.createElement("p"), { lang: tag });
  return LANGUAGES.find(({ selector }) => sample.matches(selector));
}

export function setFirstLook() {
  const link = linked(), saved = savedSettings();
  /** @param {string} key */
  const setting = (key) => link.get(key) || saved.get(key) || "";
  const { language, labelled } = [setting("lang"), ...navigator.languages, root.lang].map(languageOf).find(Boolean);
  setLook({
    language,
    title: document.title,
    theme: setting("theme"),
    labelled: setting("labels") ? setting("labels") === "1" : labelled,
    large: saved.get("large") === "1",
  });
  root.classList.toggle("embedded", embedded);
  root.classList.toggle("in-article", inArticle);
}
