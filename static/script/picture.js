// Paints a picture that the wasm has laid out (internal/picture), and hands it over
// as a PNG. An SVG cannot be used for this: the policy allows no blob as an image.

import { root } from "./page.js";
import { report } from "./reports.js";
import { offer, saveBlob } from "./share.js";
import { bitmap, loadBitmap } from "./sprite.js";

const cell = { width: 60, height: 80, columns: 9 };
const pictureScale = 2; // that of the sprite's bitmap

/** @typedef {[kind: string, x: number, y: number, size: number, ink: string, content: string, index: number]} Mark */

/** @type {(pen: CanvasRenderingContext2D, mark: Mark) => void} */
function paintMark(pen, [kind, x, y, size, ink, content, index]) {
  pen.setTransform(pictureScale, 0, 0, pictureScale, x * pictureScale, y * pictureScale);
  pen.fillStyle = ink;
  if (kind === "art" || kind === "shape") pen.scale(size / cell.width, size / cell.width);
  if (kind === "art") {
    const width = bitmap.naturalWidth / cell.columns, height = width * cell.height / cell.width;
    pen.drawImage(bitmap, index % cell.columns * width, Math.floor(index / cell.columns) * height, width, height, 0, 0, cell.width, cell.height);
  } else if (kind === "shape") {
    pen.fill(new Path2D(content));
  } else {
    pen.font = `${kind === "bold" ? 700 : 400} ${size}px ${getComputedStyle(document.body).fontFamily}`;
    pen.textAlign = kind === "centred" ? "center" : "left";
    pen.fillText(content, 0, 0);
  }
}

/** @type {(width: number, height: number, background: string, marks: Mark[]) => Promise<Blob>} */
async function paint(width, height, background, marks) {
  if (!bitmap.naturalWidth) loadBitmap();
  await bitmap.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: width * pictureScale, height: height * pictureScale, lang: root.lang });
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = background;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const mark of marks) paintMark(pen, mark);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the canvas gave no picture");
  return png;
}

/** @type {(name: string, ...picture: Parameters<typeof paint>) => Promise<void>} */
export async function savePicture(name, ...picture) {
  const png = await paint(...picture).catch(() => report("no-picture"));
  if (!png) return;
  const files = [new File([png], name, { type: png.type })];
  const offered = navigator.canShare?.({ files }) && await offer({ files });
  if (!offered) saveBlob(name, png);
}
