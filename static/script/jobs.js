// Has the program's long jobs (app/work.go) done in a Web Worker, background.js,
// which starts with the first job. Only the newest job matters. Where no worker
// will run, the page does the job itself.

import { folder, site } from "./page.js";

// A search cannot be interrupted. Past this time, a new worker is sooner than waiting for an unwanted one.
const stalePatience = 250;
const startPatience = 5000;
// The page paints what it has before it is held up by a job.
const paintingTime = 40;
const mostFailures = 3;
// Wasm never gives memory back, so a worker that one search has swollen is let go.
const mostMemory = 26e6;

/** @type {WebAssembly.Module} */
let program;
/** @type {Jobs} */
let ownJobs;
/** @type {(output: Uint8Array) => void} */
let deliver;

/** @type {Worker | undefined} */
let worker;
let ready = false, failures = 0;
/** @type {Job | undefined} */
let wanted;
/** @type {Job | undefined} */
let running; // in the worker
/** @type {number | undefined} */
let deadline; // a timer, for the worker to start or to finish an unwanted job
/** @type {number} */
let ownTurn; // a timer

/** @param {WebAssembly.Module} compiled */
export function useProgram(compiled) {
  program = compiled;
}

export const theProgram = () => program;

/** @param {Job} job */
export const doOwnJob = ({ name, input }) => ownJobs[name](input);

/** @type {(jobs: Jobs, listener: typeof deliver) => void} */
export function listenToJobs(jobs, listener) {
  ownJobs = jobs;
  deliver = listener;
}

/** @type {(name: string, input: Uint8Array) => void} */
export const ask = (name, input) => want({ name, input });
export const withdraw = () => want(undefined);

/** @param {Job | undefined} job */
function want(job) {
  wanted = job;
  clearTimeout(ownTurn);
  if (running) deadline ??= setTimeout(replaceWorker, stalePatience);
  else proceed();
}

function proceed() {
  if (!wanted) return;
  if (failures >= mostFailures) doHere();
  else if (!worker) startWorker();
  else if (ready) worker.postMessage(running = wanted);
}

function startWorker() {
  deadline = setTimeout(fail, startPatience);
  try {
    worker = new Worker(folder + site.background);
    worker.onmessage = ({ data }) => hear(data);
    worker.onmessageerror = fail;
    worker.onerror = (event) => {
      event.preventDefault(); // it is no error of the page's
      fail();
    };
    worker.postMessage(program);
  } catch {
    fail(); // as in a sandboxed frame
  }
}

/** @param {WorkerMessage} message */
function hear(message) {
  if (message.kind === "failed") return fail();
  const stillWanted = running === wanted;
  clearDeadline();
  ready = true;
  running = undefined;
  if (message.kind === "done" && message.memory > mostMemory) stopWorker();
  if (message.kind === "done" && stillWanted) finish(message.output);
  else proceed();
}

/** @param {Uint8Array} output */
function finish(output) {
  wanted = undefined;
  deliver(output);
}

function doHere() {
  ownTurn = setTimeout(() => finish(doOwnJob(wanted)), paintingTime);
}

function fail() {
  failures++;
  stopWorker();
  if (wanted) doHere();
}

function replaceWorker() {
  stopWorker();
  proceed();
}

function stopWorker() {
  if (worker) {
    worker.onmessage = worker.onmessageerror = worker.onerror = null; // some events may be on their way
    worker.terminate();
  }
  clearDeadline();
  worker = running = undefined;
  ready = false;
}

function clearDeadline() {
  clearTimeout(deadline);
  deadline = undefined;
}
