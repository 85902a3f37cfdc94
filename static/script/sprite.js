// The sprite's bitmap (see tiles.css) is used from the start if it is cached,
// and otherwise fetched only after the wasm.

import { servedByWorker } from "./offline.js";
import { folder, root, site } from "./page.js";

export const bitmap = new Image();

export function useCachedBitmap() {
  if (servedByWorker()) root.classList.add("bitmap");
}

export function loadBitmap() {
  bitmap.src = folder + site.bitmap;
  bitmap.decode().then(() => root.classList.add("bitmap"), () => root.classList.remove("bitmap"));
}
