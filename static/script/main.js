// The page's script. web/bundle.go joins it with what it imports. No module
// listens or changes anything until it is asked to, here or in host.js.

import { renewWakeLock } from "./awake.js";
import { followComposition } from "./composition.js";
import { guardAgainstRepeats } from "./guard.js";
import { host } from "./host.js";
import { listenToInstallOffers } from "./install.js";
import { fetchFirstWords } from "./language.js";
import { loadWasm } from "./loader.js";
import { setFirstLook } from "./look.js";
import { checkForUpdate } from "./offline.js";
import { onReturn } from "./page.js";
import { followScreen } from "./screen.js";
import { useCachedBitmap } from "./sprite.js";
import { followOtherTabs } from "./storage.js";
import { supported } from "./support.js";

if (supported()) {
  window.tingpaiHost = host;
  loadWasm();
  setFirstLook();
  fetchFirstWords();
  useCachedBitmap();
  followScreen();
  followOtherTabs();
  followComposition();
  guardAgainstRepeats();
  listenToInstallOffers();
  renewWakeLock();
  onReturn(checkForUpdate);
  // iOS applies :active only where something listens to touches.
  document.addEventListener("touchstart", () => {}, { passive: true });
}
