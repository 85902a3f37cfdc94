// What the module exports. ../../tingpai.d.ts describes it.

import { ready } from "./engine.js";

/** @typedef {import("../../tingpai.js").Options} Options */

/** @param {Options} options */
function keysOf(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(typeof value === "boolean" ? Number(value) : value)])));
}

/** @param {unknown} hand */
function checked(hand) {
  if (typeof hand !== "string") throw new TypeError("A hand is a string, such as \"123m55p\".");
  return hand;
}

/** @type {(hand: string, options?: Options) => Promise<import("../../tingpai.js").Answer>} */
export async function analyze(hand, options = {}) {
  checked(hand);
  const { call } = await ready(options.lang ?? "");
  return JSON.parse(await call("analyze", keysOf(options), hand));
}

/** @type {(hands: string | readonly string[], options?: Options) => Promise<string | string[]>} */
export async function draw(hands, options = {}) {
  const all = [hands].flat().map(checked), { call } = await ready(options.lang ?? "", { art: true });
  const pictures = await Promise.all(all.map(async (hand) => {
    const picture = await call("draw", keysOf(options), hand);
    if (!picture.startsWith("<")) throw new Error(`${hand}: ${picture.slice(1)}`);
    return picture;
  }));
  return typeof hands === "string" ? pictures[0] : pictures;
}
