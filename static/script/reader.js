// Reads a picture (app/work_photo.go) in a Web Worker of its own, which is then let go with all its memory.

import { doOwnJob, theProgram } from "./jobs.js";
import { keepOffline } from "./offline.js";
import { folder, site } from "./page.js";

/** @param {RequestCache} cache */
async function downloadModel(cache) {
  const model = await (await fetch(folder + READER.name, { cache })).arrayBuffer();
  if (model.byteLength !== READER.size) throw new Error("the host has no right copy of the photo reader");
  keepOffline(READER.name, model);
  return new Uint8Array(model);
}

/** @type {(picture: HTMLCanvasElement, model: Uint8Array) => Job} */
function jobFor(picture, model) {
  const { width, height } = picture, pixels = picture.getContext("2d").getImageData(0, 0, width, height).data;
  const size = new Uint8Array(new Uint32Array([width, height]).buffer), input = new Uint8Array(size.length + pixels.length + model.length);
  input.set(size);
  input.set(pixels, size.length);
  input.set(model, size.length + pixels.length);
  return { name: "read", input };
}

/** @type {(job: Job, signal: AbortSignal, onProgress: (done: number) => void) => Promise<Uint8Array>} */
function inWorker(job, signal, onProgress) {
  /** @type {Worker} */
  let worker;
  return new Promise((resolve, reject) => {
    worker = new Worker(folder + site.background);
    signal.onabort = reject;
    worker.onerror = (event) => (event.preventDefault(), reject(event));
    /** @param {MessageEvent<WorkerMessage>} event */
    worker.onmessage = ({ data }) => {
      if (data.kind === "ready") worker.postMessage(job);
      else if (data.kind === "progress") onProgress(data.done);
      else if (data.kind === "done") resolve(data.output);
      else reject(data);
    };
    worker.postMessage(theProgram());
  }).finally(() => worker?.terminate());
}

/** @type {(picture: HTMLCanvasElement, signal: AbortSignal, onProgress: (done: number) => void) => Promise<Uint8Array>} */
export async function read(picture, signal, onProgress) {
  // The browser may have kept a host's error page in the file's place.
  const job = jobFor(picture, await downloadModel("default").catch(() => downloadModel("reload")));
  const output = await inWorker(job, signal, onProgress).catch(() => signal.aborted ? undefined : doOwnJob(job)); // as where workers are forbidden
  if (!output?.length) throw new Error("nothing was read");
  return output;
}
