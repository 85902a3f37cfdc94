// Taps on the page's controls, and keys.

import { act } from "./boxes.js";
import { composing } from "./composition.js";
import { dialogIsOpen } from "./dialog.js";
import { openField } from "./field.js";
import { noteEscape, notePress } from "./focus.js";
import { $$ } from "./page.js";
import { choosePhoto } from "./photo.js";
import { report } from "./reports.js";

export function listenToTaps() {
  addEventListener("click", ({ target, detail }) => {
    const control = /** @type {HTMLElement} */ (target.closest("[data-do], [data-task]"));
    notePress(detail === 0 ? control : null);
    // Removing a focused button makes Chromium lay out the half-drawn page, a third of such a tap's work.
    if (detail > 0 && control?.closest(".answer, .hand, .details")) control.blur();
    if (control?.dataset.task === "type") openField();
    else if (control?.dataset.task === "photo") choosePhoto();
    else if (control?.dataset.task) report("task", control.dataset.task);
    else if (control) act(control.dataset.do);
  });
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (dialogIsOpen() || composing(event)) return;
    if (key === "Escape") {
      noteEscape(target);
      report("cancel");
    }
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 }[key];
    if (step && target.matches(".key")) {
      const pad = $$(".key");
      pad[Math.min(pad.indexOf(target) + step, pad.length - 1)]?.focus();
      event.preventDefault();
    }
  });
}
