// Fetches the page's language: the first beside the wasm, and another when the wasm asks.

import { folder, root } from "./page.js";
import { report } from "./reports.js";
import { downloadWords } from "./words.js";

// Past this time the page starts in English, and changes once the words have come.
const patience = 3000;

export const first = { language: "", words: "" };
/** @type {Promise<unknown>} */
let arrival;

/** @param {string} language */
const wordsOrNone = (language) => downloadWords(folder, language).catch(() => "");

export function fetchFirstWords() {
  const language = root.lang;
  if (WORDS[language]) arrival = wordsOrNone(language).then((words) => Object.assign(first, { language, words }));
}

export const firstWordsCame = () => arrival && Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, patience))]);

/** @type {(language: string) => void} */
export const fetchWords = (language) => void wordsOrNone(language).then((words) => report("words", language, words));
