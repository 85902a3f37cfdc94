// The module that other pages import, as tingpai.js.

import { folder } from "./engine.js";
import { Tiles } from "./tiles.js";

export { analyze, draw } from "./calls.js";

if (!customElements.get("tingpai-tiles")) customElements.define("tingpai-tiles", Tiles);

// The page's Tingpai frames become as tall as they say that they are.
addEventListener("message", ({ source, data }) => {
  if (data?.type !== "tingpai:height") return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow === source) frame.height = data.height;
  }
});
// A quick frame has said so already.
for (const frame of document.querySelectorAll("iframe")) {
  if (frame.src.startsWith(folder)) frame.contentWindow?.postMessage({ type: "tingpai:measure" }, "*");
}
