// What the wasm calls (app/host.go). This object is private to the two.

// As in 6-screens.css.
const wide = matchMedia("(orientation: landscape) and (min-width: 860px) and (min-height: 560px)");
wide.onchange = () => report("wide", wide.matches);

window.tingpaiHost = {
  start: () => ({
    language: browserLanguage,
    address: location.href,
    page: location.origin + location.pathname,
    tab: history.state?.tab ?? "",
    canStayAwake: "wakeLock" in navigator,
    wide: wide.matches,
    taps,
  }),

  ready(handle) {
    addEventListener("popstate", ({ state }) => arrive(state));
    listenToTaps();
    if (!inArticle) listenToControls();
    listener = handle;
    pendingReports.splice(0).forEach((event) => handle(...event));
    root.toggleAttribute("data-ready", true);
    loadBitmap();
    setTimeout(() => saveForOffline(wasmParts.splice(0)), 100); // after the first frame
  },

  settle(typing, fieldText, newAnswer) {
    if (inArticle) {
      postHeight();
    } else {
      settleField(typing, fieldText);
      settleBoxes();
      settleDialog();
      settlePreview();
      settleScrolling(newAnswer);
    }
    settleFocus();
  },

  share: (title, url) => share({ title, url }, "link-copied", url),
  shareText: (text) => share({ text }, "code-copied", text),
  download: saveFile,
  savePicture: (...picture) => void savePicture(...picture),
  copyCode: async (code) => report("code-copied", await copy(code)),
  load,
  save,
  remove,
  keys,
  setAddress,
  setLook,
  install,
  update,
};

// A player who shuts the system's sheet wants nothing more.
const dismissedShare = ({ name }) => name === "AbortError" || name === "InvalidStateError";

// Where there is no system sheet, the content is copied instead.
async function share(data, copied, content) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (!dismissedShare(error)) report(copied, await copy(content));
  }
}

function saveFile(name, type, content) {
  // Excel needs a byte-order mark to read UTF-8, and one written in Go is lost on the way here.
  const mark = type === "text/csv" ? "\ufeff" : "";
  saveBlob(name, new Blob([mark, content], { type: type + ";charset=utf-8" }));
}

function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

addEventListener("change", async ({ target }) => {
  const file = target.files?.[0];
  if (!file) return;
  const tooLarge = file.size > target.dataset.most;
  report("file", tooLarge ? "" : await file.text().catch(() => ""), String(tooLarge));
  target.value = ""; // so that the same file can be chosen again
});

async function copy(content) {
  return await navigator.clipboard?.writeText(content).then(() => true, () => false) || copyBySelection(content);
}

// Plain HTTP and frames have no clipboard API.
function copyBySelection(content) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", content);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const copied = attempt(() => document.execCommand("copy"));
  removeEventListener("copy", fill);
  return Boolean(copied);
}
