// Installation, and how long the browser keeps what is saved.

import { embedded } from "./link.js";
import { inSafari, insideAnApp, installedOnIOS, onIOS } from "./platform.js";
import { report } from "./reports.js";
import { nothingSaved } from "./storage.js";

/** @type {BeforeInstallPromptEvent} */
let offer;

export function listenToInstallOffers() {
  if (embedded || insideAnApp) return;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    report("installable", "prompt");
  });
  addEventListener("appinstalled", () => report("installable"));
  if (onIOS && !installedOnIOS) report("installable", "ios");
}

export function install() {
  offer?.prompt();
  offer = undefined; // it can be shown once
  report("installable");
}

// keeping is one of the values in app/device.go.
export function keeping() {
  if (embedded || insideAnApp) return "";
  if (installedOnIOS && nothingSaved()) return "apart";
  return inSafari ? "week" : "";
}
