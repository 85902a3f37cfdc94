// Keeps the screen on.

import { onReturn } from "./page.js";
import { installedOnIOS, iOSBefore } from "./platform.js";

// Until iOS 18.4 an installed app was given a lock that did nothing.
export const canStayAwake = "wakeLock" in navigator && !(installedOnIOS && iOSBefore(18, 4));

let wanted = false;
/** @type {WakeLockSentinel} */
let lock;
let turn = Promise.resolve(); // one request at a time

function reconcile() {
  turn = turn.then(async () => {
    const held = lock && !lock.released;
    if (wanted && !held) lock = await navigator.wakeLock.request("screen");
    if (!wanted && held) await lock.release();
    if (!wanted) lock = undefined;
  }).catch(() => {}); // refused until the next tap
}

/** @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  reconcile();
}

// The browser lets go of the lock whenever the page is hidden, and Safari grants one only after a tap.
export function renewWakeLock() {
  onReturn(reconcile);
  addEventListener("click", () => wanted && reconcile());
}
