// What the wasm calls (app/host.go). This object is private to the two.

import { canStayAwake, keepAwake } from "./awake.js";
import { listenToBoxes, settleBoxes } from "./boxes.js";
import { listenToKeys, listenToTaps } from "./controls.js";
import { listenToDialog, settleDialog } from "./dialog.js";
import { listenToField, resumeTyping, settleField } from "./field.js";
import { restoreFocusFromShell, settleFocus } from "./focus.js";
import { listenToHistory, setAddress } from "./history.js";
import { install, keeping } from "./install.js";
import { ask, listenToJobs, withdraw } from "./jobs.js";
import { fetchWords, first } from "./language.js";
import { inArticle } from "./link.js";
import { noteStarted } from "./loader.js";
import { setLook } from "./look.js";
import { update } from "./offline.js";
import { forgetPhoto, listenToPhotos, settlePhoto } from "./photo.js";
import { savePicture } from "./picture.js";
import { settlePreview } from "./preview.js";
import { deliverReports, report } from "./reports.js";
import { postHeight, postQuiz, wide } from "./screen.js";
import { listenToScrolling, settleScrolling } from "./scrolling.js";
import { copy, readChosenFile, saveFile, share } from "./share.js";
import { early } from "./shell.js";
import { loadBitmap } from "./sprite.js";
import { keys, load, remove, save } from "./storage.js";

export const host = {
  start: () => ({
    languages: navigator.languages.join(" "),
    ...first,
    address: location.href,
    page: location.origin + location.pathname,
    tab: history.state?.tab ?? "",
    tapped: early.tiles.join(" "),
    keeping: keeping(),
    canStayAwake,
    wide: wide.matches,
  }),

  /** @param {import("./reports.js").Listener} handle */
  ready(handle) {
    listenToHistory();
    listenToTaps();
    if (!inArticle) {
      listenToKeys();
      listenToDialog();
      listenToField();
      listenToBoxes();
      listenToScrolling();
      addEventListener("change", readChosenFile);
    }
    deliverReports(handle);
    if (early.text) resumeTyping(early);
    else restoreFocusFromShell();
    noteStarted();
    loadBitmap();
  },

  /** @type {(typing: boolean, fieldText: string, newAnswer: boolean) => void} */
  settle(typing, fieldText, newAnswer) {
    if (inArticle) {
      postHeight();
    } else {
      settleField(typing, fieldText);
      settleBoxes();
      settleDialog();
      settlePreview();
      settlePhoto();
      settleScrolling(newAnswer);
    }
    settleFocus(newAnswer);
  },

  /** @type {(title: string, url: string) => void} */
  share: (title, url) => share({ title, url }, "link-copied", url),
  /** @param {string} text */
  shareText: (text) => share({ text }, "code-copied", text),
  download: saveFile,
  /** @type {(...picture: Parameters<typeof savePicture>) => void} */
  savePicture: (...picture) => void savePicture(...picture),
  /** @param {string} code */
  copyCode: async (code) => report("code-copied", await copy(code)),
  fetchWords,
  listenToPhotos,
  forgetPhoto,
  postQuiz,
  listenToJobs,
  ask,
  withdraw,
  load,
  save,
  remove,
  keys,
  setAddress,
  setLook,
  keepAwake,
  install,
  update,
};
