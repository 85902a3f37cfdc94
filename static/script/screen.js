// The size of the screen, and what a frame tells the page around it.

import { embedded } from "./link.js";
import { root } from "./page.js";
import { report } from "./reports.js";

// As in screens.css.
export const wide = matchMedia("(orientation: landscape) and (min-width: 860px) and (min-height: 560px)");

// A browser draws no frames for an embedded page that is out of sight, and so reports
// no resizing there. The height is therefore also posted whenever the wasm has drawn.
let postedHeight = 0;
export function postHeight() {
  if (!embedded || parent === window) return;
  const height = Math.ceil(root.getBoundingClientRect().height);
  if (height > 0 && height !== postedHeight) parent.postMessage({ type: "tingpai:height", height }, "*");
  postedHeight = height;
}

/** @type {(result: string, picked: string) => void} */
export function postQuiz(result, picked) {
  if (parent !== window) parent.postMessage({ type: "tingpai:quiz", result, picked: picked.match(/\S+/g) ?? [] }, "*");
}

export function followScreen() {
  wide.onchange = () => report("wide", wide.matches);
  if (embedded) new ResizeObserver(postHeight).observe(root);
  addEventListener("message", ({ data }) => {
    if (data?.type !== "tingpai:measure") return; // from module/tingpai.js
    postedHeight = 0;
    postHeight();
  });
  if (CSS.supports("height", "1dvh")) return;
  // 100vh would put the keypad under a phone's toolbar.
  const measure = () => root.style.setProperty("--screen", innerHeight + "px");
  addEventListener("resize", measure);
  measure();
}
