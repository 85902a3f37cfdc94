// Keeps a keyboard user's place when the page is drawn anew.

import { dialogIsOpen } from "./dialog.js";
import { openField } from "./field.js";
import { $ } from "./page.js";

/** @type {HTMLElement | null} */
let pressed = null;
/** @type {string | undefined} */
let panelOpener; // its action
let escaped = false;
let leavingPanel = false;
/** @type {string | undefined} */
let subjectBefore;

const panel = () => $(".details-body");

/** @param {HTMLElement | null} control what the keyboard pressed; a finger needs no place kept */
export function notePress(control) {
  pressed = control;
  escaped = false;
  leavingPanel = Boolean(control?.matches(".details .back"));
  subjectBefore = panel()?.dataset.subject;
}

/** @param {HTMLElement} focused */
export function noteEscape(focused) {
  pressed = focused.closest("[data-do]");
  escaped = true;
  leavingPanel = Boolean(focused.closest(".details"));
}

/**
 * On a wide screen a new answer changes the panel too, unasked.
 * @param {HTMLElement} control
 * @param {boolean} newAnswer
 */
function openedPanel(control, newAnswer) {
  if (!panel() || dialogIsOpen() || control.closest(".details")) return false;
  const expanded = control.getAttribute("aria-expanded");
  return expanded ? expanded === "true" : !newAnswer && panel()?.dataset.subject !== subjectBefore;
}

/**
 * A button may be gone, or drawn again as another element.
 * @param {string | undefined} action
 */
const buttonFor = (action) => $(`[data-do="${action}"]`) ?? $(".answer");

/** @param {boolean} newAnswer */
export function settleFocus(newAnswer) {
  let next;
  if (leavingPanel) {
    next = buttonFor(panelOpener);
    panelOpener = undefined;
  } else if (pressed && !escaped && openedPanel(pressed, newAnswer)) {
    panelOpener = pressed.dataset.do;
    next = panel();
  } else if (pressed?.isConnected === false) {
    next = dialogIsOpen() ? $(".specimen .answer") : buttonFor(pressed.dataset.do);
  }
  next?.focus({ preventScroll: true });
  pressed = null;
  leavingPanel = false;
}

/** @type {Element | null} */
let focusInShell = null;

// The wasm's page replaces the shell, with whatever had the focus.
export function noteFocusInShell() {
  focusInShell = document.activeElement;
}

export function restoreFocusFromShell() {
  const former = focusInShell;
  focusInShell = null;
  if (!former || former.isConnected) return;
  if (former.id === "field") return openField();
  const hook = ["data-key", "data-tile", "data-task"].find((name) => former.hasAttribute(name));
  const twin = hook ? $(`[${hook}="${former.getAttribute(hook)}"]`) : null;
  (twin ?? $(".answer"))?.focus({ preventScroll: true });
}
