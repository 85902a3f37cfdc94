// Takes a photo from the file input, the clipboard or a drop, has it read, and paints
// its pieces in the review (app/photo.go). The picture is kept only while that is open.

import { $, $$ } from "./page.js";
import { read } from "./reader.js";
import { report } from "./reports.js";

const longestSide = 1600; // which leaves a tile more pixels than the reader uses

const theInput = () => /** @type {HTMLInputElement} */ ($("input[data-photo]"));
export const choosePhoto = () => theInput().click();

/** @type {HTMLCanvasElement | undefined} */
let picture;
/** @type {AbortController | undefined} */
let reading;

export function forgetPhoto() {
  reading?.abort();
  if (picture) picture.width = 0; // its memory goes now, and not at the next collection
  picture = undefined;
}

// A whole picture of 48 megapixels takes 200 MB. ImageDecoder can shrink a JPEG as it decodes, but not every browser has it.
/** @param {File} file */
async function decoded(file) {
  try {
    const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type: "image/jpeg", desiredWidth: 2000, desiredHeight: 1500 });
    const { image } = await decoder.decode().finally(() => decoder.close());
    return await createImageBitmap(image).finally(() => image.close());
  } catch {
    return createImageBitmap(file);
  }
}

// The browser turns it as its EXIF says.
/** @param {File} file */
async function shrunk(file) {
  const bitmap = await decoded(file), scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

/** @param {number} done */
function showProgress(done) {
  const bar = /** @type {HTMLProgressElement} */ ($(".reading-photo progress"));
  if (bar) bar.value = done;
}

/** @type {(mostMegabytes: number, deliver: (reading: Uint8Array) => void) => void} */
export function listenToPhotos(mostMegabytes, deliver) {
  /** @param {File} [file] */
  async function take(file) {
    if (!file) return;
    reading?.abort();
    if (file.size > mostMegabytes * 1e6) return report("photo", "too-large");
    const { signal } = reading = new AbortController();
    if (!picture) report("photo"); // a review stays until the new file has proved to be a picture
    let failure = "no-picture";
    try {
      const canvas = await shrunk(file);
      if (signal.aborted) return;
      if (picture) report("photo");
      picture = canvas;
      failure = "not-fetched";
      const output = await read(canvas, signal, showProgress);
      if (!signal.aborted) deliver(output);
    } catch {
      if (!signal.aborted) report("photo", failure);
    }
  }
  const takeChosen = () => take(theInput().files[0]).finally(() => void (theInput().value = "")); // so that the same file can be chosen again
  theInput().addEventListener("change", takeChosen);
  setTimeout(takeChosen); // one may have been given while the page was loading

  addEventListener("paste", (event) => {
    const [file] = event.clipboardData.files, text = event.clipboardData.getData("text/plain");
    if (!file || text && !text.includes(file.name)) return; // a spreadsheet puts a picture beside its text
    event.preventDefault();
    take(file);
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files") || event.target.matches("input[type=file]")) return;
      event.preventDefault();
      if (type === "drop") take(event.dataTransfer.files[0]);
    });
  }
}

// A frame is a middle and two sides, in the picture's pixels.
export function settlePhoto() {
  for (const canvas of /** @type {HTMLCanvasElement[]} */ (picture ? $$("canvas[data-frame]") : [])) {
    const [x, y, acrossX, acrossY, downX, downY] = canvas.dataset.frame.split(" ").map(Number);
    const width = Math.round(Math.hypot(acrossX, acrossY)), height = Math.round(Math.hypot(downX, downY));
    if (!width || !height) continue;
    const pen = Object.assign(canvas, { width, height }).getContext("2d");
    const corner = [x - (acrossX + downX) / 2, y - (acrossY + downY) / 2];
    pen.setTransform(new DOMMatrix([acrossX / width, acrossY / width, downX / height, downY / height, ...corner]).inverse());
    pen.drawImage(picture, 0, 0);
  }
}
