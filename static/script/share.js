// What leaves the page, or enters it, as a share, a copy or a file.

import { attempt } from "./page.js";
import { report } from "./reports.js";

// A player who shuts the system's sheet wants nothing more.
export const dismissedShare = ({ name }) => name === "AbortError" || name === "InvalidStateError";

// Where there is no system sheet, the content is copied instead.
export async function share(data, copied, content) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (!dismissedShare(error)) report(copied, await copy(content));
  }
}

export function saveFile(name, type, content) {
  // Excel needs a byte-order mark to read UTF-8, and one written in Go is lost on the way here.
  const mark = type === "text/csv" ? "\ufeff" : "";
  saveBlob(name, new Blob([mark, content], { type: type + ";charset=utf-8" }));
}

export function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export async function readChosenFile({ target }) {
  const file = target.files?.[0];
  if (!file) return;
  const tooLarge = file.size > target.dataset.most;
  report("file", tooLarge ? "" : await file.text().catch(() => ""), String(tooLarge));
  target.value = ""; // so that the same file can be chosen again
}

export async function copy(content) {
  return await navigator.clipboard?.writeText(content).then(() => true, () => false) || copyBySelection(content);
}

// Plain HTTP and frames have no clipboard API.
function copyBySelection(content) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", content);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const copied = attempt(() => document.execCommand("copy"));
  removeEventListener("copy", fill);
  return Boolean(copied);
}
