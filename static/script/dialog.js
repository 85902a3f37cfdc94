// Shows the sheet as a modal dialog while it has content. Safari has <dialog> only
// from 15.4, so before that its backdrop, focus and Escape are made here and in sheet.css.

import { composing } from "./composition.js";
import { $, $$, root } from "./page.js";
import { report } from "./reports.js";

const theDialog = () => document.querySelector("dialog");
const dismiss = () => report("dismiss");

export const dialogIsOpen = () => Boolean($("dialog[open]"));

/** @typedef {Record<"open" | "close" | "listen", (dialog: HTMLDialogElement) => void>} Modal */

/** @type {Modal} */
const native = {
  open: (dialog) => dialog.showModal(),
  close: (dialog) => dialog.close(),
  listen(dialog) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dismiss()); // on its backdrop
    // Escape and Android's Back close one level. Where the browser insists on shutting
    // the dialog, the wasm must know first, or a redraw would open it again.
    dialog.addEventListener("cancel", (event) => {
      if (event.target !== dialog) return; // a file chooser was shut
      event.preventDefault();
      report(event.cancelable ? "cancel" : "dismiss");
    });
    // Some browsers skip the cancel event.
    dialog.addEventListener("close", () => dialog.hasChildNodes() && !dialog.open && dismiss());
  },
};

/** @param {HTMLDialogElement} dialog */
const stopsIn = (dialog) => $$("button, input, a[href], [tabindex='0']", dialog)
  .filter((stop) => !stop.matches(":disabled") && stop.getClientRects().length > 0);
/** @param {HTMLDialogElement} dialog */
const pageBehind = (dialog) => [...dialog.parentElement.children].filter((part) => part !== dialog);
/** @type {HTMLElement} */
let opener;

/** @type {Modal} */
const imitation = {
  open(dialog) {
    opener = /** @type {HTMLElement} */ (document.activeElement);
    dialog.setAttribute("open", "");
    root.classList.add("behind-sheet");
    stopsIn(dialog)[0]?.focus();
    for (const part of pageBehind(dialog)) part.setAttribute("aria-hidden", "true");
  },
  close(dialog) {
    dialog.removeAttribute("open");
    root.classList.remove("behind-sheet");
    for (const part of pageBehind(dialog)) part.removeAttribute("aria-hidden");
    opener?.focus({ preventScroll: true });
  },
  listen(dialog) {
    dialog.setAttribute("role", "dialog");
    dialog.setAttribute("aria-modal", "true");
    dialog.parentElement.addEventListener("click", ({ target }) => dialogIsOpen() && target === dialog.parentElement && dismiss());
    addEventListener("focusin", ({ target }) => dialogIsOpen() && !dialog.contains(target) && stopsIn(dialog)[0]?.focus());
    addEventListener("keydown", (event) => {
      if (!dialogIsOpen() || composing(event)) return;
      if (event.key === "Escape") report("cancel");
      if (event.key !== "Tab") return;
      const stops = event.shiftKey ? stopsIn(dialog).reverse() : stopsIn(dialog);
      if (event.target !== stops[stops.length - 1]) return;
      event.preventDefault();
      stops[0].focus();
    });
  },
};

const modal = typeof document.createElement("dialog").showModal === "function" ? native : imitation;

export const listenToDialog = () => modal.listen(theDialog());

export function closeDialog() {
  if (dialogIsOpen()) modal.close(theDialog());
}

export function settleDialog() {
  const dialog = theDialog();
  if (!dialog.hasChildNodes()) closeDialog();
  else if (!dialogIsOpen()) modal.open(dialog);
}
