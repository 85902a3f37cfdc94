// The document, and what index.html says of the site.

export const root = document.documentElement;
export const script = document.currentScript;
export const site = script.dataset;
export const folder = new URL(".", script.src).href;

export const $ = (selector) => document.querySelector(selector);

// attempt is for what browsers may forbid: storage, history, the clipboard.
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// The script is async, so it may run before or after the page is parsed.
export const parsed = () => new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

export const onReturn = (action) => document.addEventListener("visibilitychange", () => document.hidden || action());
