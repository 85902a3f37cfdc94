// The saved state. An embedded page has none.

import { embedded } from "./link.js";
import { attempt, onReturn } from "./page.js";
import { report } from "./reports.js";

const storage = embedded ? undefined : attempt(() => localStorage);

/** @param {string} key */
export const load = (key) => attempt(() => storage.getItem(key)) ?? "";
/** @type {(key: string) => void} */
export const remove = (key) => void attempt(() => storage.removeItem(key));
export const keys = () => attempt(() => Object.keys(storage).filter((key) => key.startsWith("tingpai.")).join(" ")) ?? "";

// Some browsers ask the player about keeping data for good, so only a ledger is worth the question.
/** @type {Promise<boolean | void>} */
let persisting;
/** @type {(key: string, value: string) => boolean} */
export function save(key, value) {
  if (key.startsWith("tingpai.ledger")) persisting ??= attempt(() => navigator.storage.persist().catch(() => {}));
  return attempt(() => (storage.setItem(key, value), true)) ?? false;
}

const firstFormat = "tingpai"; // one record for everything

export const nothingSaved = () => !keys() && !load(firstFormat);
export const savedSettings = () => new URLSearchParams(load("tingpai.settings").split("\n")[0] || load(firstFormat));

export function followOtherTabs() {
  const look = () => report("stored");
  addEventListener("storage", look);
  // A frozen tab misses the storage event, so it also looks when it comes back.
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  onReturn(look);
}
