// The embed dialog's preview of the whole calculator: a copy of the page behind it,
// in a shadow tree, where the page's own layouts and queries do not reach.

import { $, root } from "./page.js";

export function settlePreview() {
  const host = $(".whole");
  if (!host) return;
  if (!host.shadowRoot) {
    const style = /** @type {HTMLElement} */ ($("link[rel=stylesheet]").cloneNode()), frame = document.createElement("div");
    frame.hidden = true;
    style.onload = () => (frame.hidden = false);
    frame.setAttribute("aria-hidden", "true");
    host.attachShadow({ mode: "open" }).append(style, frame);
  }
  const copy = /** @type {HTMLElement} */ ($(".app").cloneNode(true));
  for (const part of copy.querySelectorAll("dialog, .details, .guest, .notices, .toasts, .entry, .bar .icon-button")) part.remove();
  for (const part of copy.querySelectorAll("header, main")) part.className = "";
  for (const part of copy.querySelectorAll("*")) {
    for (const name of part.getAttributeNames()) {
      if (/^(data-(?!mark|empty)|tabindex|aria-live)/.test(name)) part.removeAttribute(name);
    }
    if (part.matches("button")) part.toggleAttribute("disabled", true);
  }
  copy.querySelector(".bar").append(Object.assign(document.createElement("u"), { className: "full-page", textContent: host.dataset.link }));
  host.shadowRoot.lastElementChild.className = root.className + " embedded";
  host.shadowRoot.lastElementChild.replaceChildren(copy);
}
