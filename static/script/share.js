// What leaves the page, or enters it, as a share, a copy or a file.

import { attempt } from "./page.js";
import { report } from "./reports.js";

// Nobody sees a sheet and shuts it in less, in milliseconds.
const quickestDismissal = 300;

/**
 * offer reports whether the player has had the system's sheet. One who shuts it wants nothing more.
 * @param {ShareData} data
 */
export async function offer(data) {
  const began = performance.now();
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name === "InvalidStateError") return true; // the sheet is open already
    // AbortError also means that there is nothing to share with, or in Chromium that the sheet broke.
    return name === "AbortError" && message !== "Share failed" && performance.now() - began >= quickestDismissal;
  }
}

// Where there is no system sheet, the content is copied instead.
/** @type {(data: ShareData, copied: string, content: string) => Promise<void>} */
export async function share(data, copied, content) {
  if (!await offer(data)) report(copied, await copy(content));
}

/** @type {(name: string, type: string, content: string) => void} */
export function saveFile(name, type, content) {
  saveBlob(name, new Blob([content], { type: type + ";charset=utf-8" }));
}

/** @type {(name: string, blob: Blob) => void} */
export function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {Event} event */
export async function readChosenFile(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const file = target.files?.[0];
  if (!file || !target.dataset.most) return; // a photo is not text
  const tooLarge = file.size > Number(target.dataset.most);
  report("file", tooLarge ? "" : await file.text().catch(() => ""), String(tooLarge));
  target.value = ""; // so that the same file can be chosen again
}

/** @param {string} content */
export async function copy(content) {
  return await navigator.clipboard?.writeText(content).then(() => true, () => false) || copyBySelection(content);
}

// Plain HTTP and frames have no clipboard API.
/** @param {string} content */
function copyBySelection(content) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData.setData("text/plain", content);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const copied = attempt(() => document.execCommand("copy"));
  removeEventListener("copy", fill);
  return Boolean(copied);
}
