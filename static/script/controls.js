// Taps on the page's controls, keys, and the focus.

import { act } from "./boxes.js";
import { composing } from "./composition.js";
import { dialogIsOpen } from "./dialog.js";
import { openField } from "./field.js";
import { $ } from "./page.js";
import { report } from "./reports.js";

let pressedByKeyboard;

export function listenToTaps() {
  addEventListener("click", ({ target, detail }) => {
    const control = target.closest("[data-do], [data-task]");
    pressedByKeyboard = detail === 0 ? control : undefined;
    // Removing a focused button makes Chromium lay out the half-drawn page, a third of such a tap's work.
    if (detail > 0 && control?.closest(".answer, .hand, .details")) control.blur();
    if (control?.dataset.task === "type") openField();
    else if (control?.dataset.task) report("task", control.dataset.task);
    else if (control) act(control.dataset.do);
  });
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (dialogIsOpen() || composing(event)) return;
    if (key === "Escape") {
      pressedByKeyboard = target.closest("[data-do]");
      report("cancel");
    }
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 }[key];
    if (step && target.matches(".key")) {
      const pad = [...document.querySelectorAll(".key")];
      pad[Math.min(pad.indexOf(target) + step, pad.length - 1)]?.focus();
      event.preventDefault();
    }
  });
}

// The button that was pressed may be gone; a keyboard user carries on from its successor.
export function settleFocus() {
  if (pressedByKeyboard?.isConnected === false) {
    const successor = dialogIsOpen() ? $(".specimen .answer") : $(`[data-do="${pressedByKeyboard.dataset.do}"]`) ?? $(".answer");
    successor?.focus({ preventScroll: true });
  }
  pressedByKeyboard = undefined;
}
