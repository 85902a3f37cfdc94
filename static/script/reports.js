// Reports to the wasm (app/event.go). They wait here until it listens.

const pending = [];
let listener = (...event) => pending.push(event);

export const report = (kind, value = "", extra = "") => listener(kind, String(value), extra);

export function deliverReports(handle) {
  listener = handle;
  for (const event of pending.splice(0)) handle(...event);
}
