// Reports to the wasm (app/event.go). They wait here until it listens.

/** @typedef {(kind: string, value: string, extra: string) => void} Listener */

/** @type {Parameters<Listener>[]} */
const pending = [];
/** @type {Listener} */
let listener = (...event) => pending.push(event);

/** @type {(kind: string, value?: string | boolean, extra?: string) => void} */
export const report = (kind, value = "", extra = "") => listener(kind, String(value), extra);

/** @param {Listener} handle */
export function deliverReports(handle) {
  listener = handle;
  for (const event of pending.splice(0)) handle(...event);
}
