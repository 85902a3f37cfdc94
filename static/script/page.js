// The document, and what index.html says of the site.

export const root = document.documentElement;
export const script = /** @type {HTMLScriptElement} */ (document.currentScript);
export const site = script.dataset;
export const folder = new URL(".", script.src).href;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const $ = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const $$ = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

// attempt is for what browsers may forbid: storage, history, the clipboard.
/** @type {<T>(action: () => T) => T | undefined} */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// The script is async, so it may run before or after the page is parsed.
/** @type {() => Promise<Event | void>} */
export const parsed = () => new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

/** @param {() => unknown} action */
export const onReturn = (action) => document.addEventListener("visibilitychange", () => document.hidden || action());
