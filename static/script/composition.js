// Tells the keys and text of an input method from the player's own.

// Before Safari 16.4 an input event does not say whether it is part of a composition.
let underWay = false;

export function followComposition() {
  addEventListener("compositionstart", () => (underWay = true), true);
  for (const end of ["compositionend", "focusout"]) addEventListener(end, () => (underWay = false), true);
}

// Safari ends a composition before the Enter that confirms it, and marks that key with 229.
/** @param {Event & {isComposing?: boolean, keyCode?: number}} event */
export const composing = (event) => (event.isComposing ?? underWay) || event.keyCode === 229;
