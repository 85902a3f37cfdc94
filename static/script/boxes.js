// The text boxes. A box reports its text when the player leaves it, and then shows what was made of it.
// One marked data-live also reports as it is typed in, and keeps the text as typed until it is left.

import { composing } from "./composition.js";
import { $ } from "./page.js";
import { report } from "./reports.js";

let committed;
let typed; // what the live box held at its last report, until that is drawn
const valueOf = (box) => box.dataset.value ?? ""; // go-app leaves an empty attribute out

// The tap that leaves a box waits to hear of its text, and is dropped if that is
// refused. Otherwise Done would save the old value, and clear the complaint.
let waitingTaps;
let refused = false;
export function act(action) {
  if (waitingTaps) waitingTaps.push(action);
  else if (!refused) report("do", action);
  refused = false;
}

function reportLive(box) {
  if (!box.matches("[data-fill][data-live]")) return;
  committed = undefined;
  typed = { fill: box.dataset.fill, text: box.value, caret: box.selectionEnd };
  report("fill", typed.fill, typed.text);
}

// What the text brings up may shift the box, which is then drawn as another element.
function followLiveBox({ fill, text, caret }) {
  const box = $(`[data-fill="${fill}"]`);
  if (!box || box === document.activeElement) return;
  box.focus({ preventScroll: true });
  box.value = text;
  box.setSelectionRange(caret, caret);
}

export function listenToBoxes() {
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
  addEventListener("focusin", ({ target }) => target.matches?.("[data-fill]") && target.select());
  addEventListener("input", (event) => composing(event) || reportLive(event.target));
  addEventListener("compositionend", ({ target }) => reportLive(target));
  addEventListener("change", ({ target }) => target.matches("[data-fill]") && commit(target));
  addEventListener("keydown", (event) => {
    const box = event.target;
    if (event.key !== "Enter" || composing(event) || !box.matches("[data-fill]")) return;
    event.preventDefault(); // or the change would be reported twice
    commit(box);
    box.parentElement.querySelector("[data-enter]")?.click();
  });
}

export function settleBoxes() {
  if (typed) followLiveBox(typed);
  typed = undefined;
  for (const box of document.querySelectorAll("[data-fill]")) {
    if (box === committed || box !== document.activeElement) box.value = valueOf(box);
  }
  committed = undefined;
  if (!waitingTaps) return;
  refused = Boolean($(".toast")); // a box has nothing to say of text that it takes
  const taps = waitingTaps;
  waitingTaps = undefined;
  queueMicrotask(() => taps.forEach(act)); // once the wasm has finished drawing
}
