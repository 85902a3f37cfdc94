// The text boxes. A box reports its text when the player leaves it, and then shows what was made of it.
// One marked data-live also reports as it is typed in, and keeps the text as typed until it is left.

import { composing } from "./composition.js";
import { $, $$ } from "./page.js";
import { report } from "./reports.js";

/** @type {HTMLInputElement} */
let committed;
/** @type {{fill: string, text: string, caret: number}} */
let typed; // what the live box held at its last report, until that is drawn
/** @param {HTMLInputElement} box */
const valueOf = (box) => box.dataset.value ?? ""; // go-app leaves an empty attribute out
/** @param {Event} event */
const boxOf = ({ target }) => target instanceof HTMLInputElement && target.dataset.fill ? target : undefined;

// The tap that leaves a box waits to hear of its text, and is dropped if that is
// refused. Otherwise Done would save the old value, and clear the complaint.
/** @type {string[]} */
let waitingTaps;
let refused = false;
/** @param {string} action */
export function act(action) {
  if (waitingTaps) waitingTaps.push(action);
  else if (!refused) report("do", action);
  refused = false;
}

/** @param {HTMLInputElement} box */
function reportLive(box) {
  if (!box?.matches("[data-live]")) return;
  committed = undefined;
  typed = { fill: box.dataset.fill, text: box.value, caret: box.selectionEnd };
  report("fill", typed.fill, typed.text);
}

// What the text brings up may shift the box, which is then drawn as another element.
/** @param {typeof typed} last */
function followLiveBox({ fill, text, caret }) {
  const box = /** @type {HTMLInputElement} */ ($(`[data-fill="${fill}"]`));
  if (!box || box === document.activeElement) return;
  box.focus({ preventScroll: true });
  box.value = text;
  box.setSelectionRange(caret, caret);
}

export function listenToBoxes() {
  /** @param {HTMLInputElement} box */
  const commit = (box) => {
    committed = box;
    if (box.value === valueOf(box)) return;
    waitingTaps ??= [];
    report("fill", box.dataset.fill, box.value);
  };
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => {
    refused = false;
    typed = undefined; // the player may be leaving the box
  }, true);
  addEventListener("focusin", (event) => boxOf(event)?.select());
  addEventListener("input", (event) => composing(event) || reportLive(boxOf(event)));
  addEventListener("compositionend", (event) => reportLive(boxOf(event)));
  addEventListener("change", (event) => boxOf(event) && commit(boxOf(event)));
  addEventListener("keydown", (event) => {
    const box = boxOf(event);
    if (event.key !== "Enter" || composing(event) || !box) return;
    event.preventDefault(); // or the change would be reported twice
    commit(box);
    $("[data-enter]", box.parentElement)?.click();
  });
}

export function settleBoxes() {
  if (typed) followLiveBox(typed);
  typed = undefined;
  for (const box of /** @type {HTMLInputElement[]} */ ($$("[data-fill]"))) {
    if (box === committed || box !== document.activeElement) box.value = valueOf(box);
  }
  committed = undefined;
  if (!waitingTaps) return;
  refused = Boolean($(".toast")); // a box has nothing to say of text that it takes
  const taps = waitingTaps;
  waitingTaps = undefined;
  queueMicrotask(() => taps.forEach(act)); // once the wasm has finished drawing
}
