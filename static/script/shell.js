// The stand-in page, which keeps taps and typing until the wasm can answer them.
// It reads no game. A newcomer's is known to be empty; of any other it shows nothing.

import { composing } from "./composition.js";
import { beginsNotation, fieldIsOpen, showField, theField } from "./field.js";
import { inArticle, linked, mayLinkGame } from "./link.js";
import { $, $$, attempt, root } from "./page.js";
import { nothingSaved } from "./storage.js";

// early waits in the history entry, so that it survives a reload.
/** @type {{tiles: string[], text: string, submitted: boolean}} */
export const early = history.state?.early ?? { tiles: [], text: "", submitted: false };
const keepEarly = () => attempt(() => history.replaceState({ ...history.state, early }, ""));

export function drawShell() {
  const shell = $("#shell");
  const template = /** @type {HTMLTemplateElement} */ ($(`template[data-${inArticle ? "article" : "lang"}="${root.lang}"]`));
  shell.replaceChildren(template.content);
  if (inArticle) {
    $(".article").classList.toggle("bare", linked().get("view") === "hand");
  } else {
    const newcomer = nothingSaved() && !mayLinkGame() && !history.state?.tab;
    shell.classList.toggle("unread", !newcomer);
    for (const control of shell.querySelectorAll("button")) control.disabled = !control.matches("[data-key], [data-retry], [data-task=type], .entry *");
    keepTaps(shell, newcomer);
    keepTyping(shell);
    listenToPresses(shell);
  }
}

/** @type {(shell: HTMLElement, newcomer: boolean) => void} */
function keepTaps(shell, newcomer) {
  const keys = $$("[data-key]", shell), row = $(newcomer ? "[data-hand]" : ".tapped");
  const draw = () => row.replaceChildren(...keys.flatMap((key) => early.tiles.filter((tile) => tile === key.dataset.key).map(() => tileFor(key))));
  shell.addEventListener("click", ({ target }) => {
    const { key, tile } = target.closest("button")?.dataset ?? {};
    if (tile) early.tiles.splice(early.tiles.lastIndexOf(tile), 1);
    else if (key && early.text) early.text = theField().value += " " + key; // the text will replace the hand
    else if (key && (!newcomer || hasRoomFor(key))) early.tiles.push(key);
    else return;
    keepEarly();
    draw();
  });
  draw();
}

// The limits of a newcomer's hand come with the markup (app.Shell).
/** @param {string} tile */
function hasRoomFor(tile) {
  const { room, copies, unlimited } = $(".loading").dataset;
  return early.tiles.length < Number(room) && (tile === unlimited || early.tiles.filter((other) => other === tile).length < Number(copies));
}

/** @param {HTMLElement} key */
function tileFor(key) {
  const tile = Object.assign(document.createElement("button"), { className: key.firstElementChild.className });
  tile.setAttribute("aria-label", key.getAttribute("aria-label"));
  tile.dataset.tile = key.dataset.key;
  return tile;
}

/** @param {HTMLElement} shell */
function keepTyping(shell) {
  const field = theField();
  /** @param {{submitted: boolean}} state */
  const note = ({ submitted }) => {
    Object.assign(early, { text: field.value, submitted });
    keepEarly();
  };
  const cancel = () => {
    field.value = "";
    note({ submitted: false });
    root.classList.remove("typing");
  };
  field.value = early.text;
  if (early.text) showField();
  field.addEventListener("input", () => note({ submitted: false }));
  shell.addEventListener("click", ({ target }) => {
    if (target.closest("[data-task=type]")) showField();
    else if (target.closest(".entry .submit")) note({ submitted: true });
    else if (target.closest(".entry button")) cancel();
  });
  addEventListener("keydown", (event) => {
    if (!field.isConnected || composing(event)) return;
    if (beginsNotation(event)) showField();
    else if (event.key === "Enter" && event.target === field) note({ submitted: true });
    else if (event.key === "Escape" && fieldIsOpen()) cancel();
  });
}

// A tap is lost if its key is replaced between press and release.
/** @type {Promise<unknown>} */
let lifted;
export const fingerLifted = () => lifted;

/** @param {HTMLElement} shell */
function listenToPresses(shell) {
  shell.addEventListener("pointerdown", () => {
    lifted = new Promise((resolve) => {
      addEventListener("click", () => setTimeout(resolve), { once: true });
      setTimeout(resolve, 1000);
    });
  });
}
