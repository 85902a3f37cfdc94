// The notation field. It is shown and focused here, within the tap or the keystroke that asks for it.

import { composing } from "./composition.js";
import { dialogIsOpen } from "./dialog.js";
import { $, root } from "./page.js";
import { report } from "./reports.js";

export const theField = () => /** @type {HTMLInputElement} */ ($("#field"));
export const fieldIsOpen = () => root.classList.contains("typing");

export function showField() {
  root.classList.add("typing");
  theField().focus();
}

export function openField() {
  if (fieldIsOpen()) return showField();
  showField();
  theField().select(); // so that typing or a paste replaces the hand
  report("type", theField().value);
}

// resumeTyping carries on with what was typed while the wasm was loading.
/** @param {{text: string, submitted: boolean}} early */
export function resumeTyping({ text, submitted }) {
  theField().value = text;
  showField();
  report("type", text);
  if (submitted) report("submit");
}

/** @param {KeyboardEvent} event */
export function beginsNotation({ key, ctrlKey, metaKey, altKey }) {
  return !altKey && (ctrlKey || metaKey ? key === "v" : /^[0-9[*]$/.test(key));
}

export function listenToField() {
  const field = theField();
  // Half-typed pinyin is no text yet.
  field.addEventListener("input", (event) => composing(event) || report("type", field.value));
  field.addEventListener("compositionend", () => report("type", field.value));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !composing(event) && report("submit"));
  field.addEventListener("focusout", ({ relatedTarget }) => {
    const stays = relatedTarget instanceof Element && relatedTarget.closest(".entry");
    if (fieldIsOpen() && document.hasFocus() && !stays) report("submit");
  });
  // Safari gives a button no focus, so Cancel would come after the field had submitted.
  field.parentElement.addEventListener("mousedown", (event) => event.target === field || event.preventDefault());
  addEventListener("keydown", (event) => {
    if (!dialogIsOpen() && !event.target.matches("[data-fill]") && beginsNotation(event)) openField();
  });
}

/** @type {(typing: boolean, text: string) => void} */
export function settleField(typing, text) {
  const field = theField();
  if (typing) return;
  if (fieldIsOpen()) {
    root.classList.remove("typing");
    if (field.parentElement.contains(document.activeElement)) $(".answer").focus({ preventScroll: true });
  }
  if (field.value !== text) field.value = text;
}
