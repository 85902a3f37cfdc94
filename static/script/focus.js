// Keeps a keyboard user's place when the page is drawn anew.

import { dialogIsOpen } from "./dialog.js";
import { openField } from "./field.js";
import { $ } from "./page.js";

/**
 * What the keyboard did, until that is drawn. A finger needs no place kept.
 * @type {{control: HTMLElement, action: string, mayOpenPanel: boolean, leavesPanel: boolean, subject?: string}}
 */
let press;
/** @type {string} */
let panelOpener; // its action

const panel = () => $(".details-body");

/** @param {HTMLElement} control */
export function notePress(control) {
  press = control && {
    control, action: control.dataset.do, subject: panel()?.dataset.subject,
    mayOpenPanel: !control.closest(".details"), leavesPanel: control.matches(".details .back"),
  };
}

/** @param {HTMLElement} focused */
export function noteEscape(focused) {
  const control = /** @type {HTMLElement} */ (focused.closest("[data-do]"));
  press = { control, action: control?.dataset.do, mayOpenPanel: false, leavesPanel: Boolean(focused.closest(".details")) };
}

// A button may be gone, or drawn again as another element.
/** @param {string} action */
const buttonFor = (action) => $(`[data-do="${action}"]`) ?? $(".answer");

// On a wide screen a new answer changes the panel too, unasked.
/** @param {boolean} newAnswer */
function openedPanel(newAnswer) {
  if (!press.mayOpenPanel || !panel() || dialogIsOpen()) return false;
  const expanded = buttonFor(press.action).getAttribute("aria-expanded");
  return expanded ? expanded === "true" : !newAnswer && panel().dataset.subject !== press.subject;
}

/** @param {boolean} newAnswer */
export function settleFocus(newAnswer) {
  if (!press) return;
  let next;
  if (press.leavesPanel) {
    next = buttonFor(panelOpener);
    panelOpener = undefined;
  } else if (openedPanel(newAnswer)) {
    next = panel();
    panelOpener = press.action;
  } else if (press.control?.isConnected === false) {
    next = dialogIsOpen() ? $(".specimen .answer") : buttonFor(press.action);
  }
  next?.focus({ preventScroll: true });
  press = undefined;
}

/** @type {Element} */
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
