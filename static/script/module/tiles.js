// <tingpai-tiles>123m 東</tingpai-tiles> shows its text as tiles. Text that is no tiles stays as it is.

import { draw } from "./calls.js";
import { ready } from "./engine.js";

export class Tiles extends HTMLElement {
  constructor() {
    super();
    // The text may come after the element: from the parser, or from a script.
    new MutationObserver(() => this.show()).observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback() {
    this.show();
  }

  async show() {
    const text = this.textContent;
    const picture = await this.pictureOf(text).catch((error) => console.warn("tingpai-tiles:", error.message));
    if (text === this.textContent) (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(picture || document.createElement("slot"));
  }

  /** @param {string} text */
  async pictureOf(text) {
    if (!text.trim()) return undefined;
    const { language } = await ready(this.closest("[lang]")?.getAttribute("lang") ?? navigator.language);
    const markup = String(await draw(text, { inline: true, lang: language, labels: this.hasAttribute("labels") }));
    // A strict policy refuses a style in markup, but lets a script set it.
    const [attribute, style] = markup.match(/ style="(.*?)"/);
    const picture = new DOMParser().parseFromString(markup.replace(attribute, ""), "image/svg+xml").documentElement;
    picture.style.cssText = style;
    return picture;
  }
}
