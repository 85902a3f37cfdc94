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
    listenToControls();
    listener = handle;
    pendingReports.splice(0).forEach((event) => handle(...event));
    root.toggleAttribute("data-ready", true);
    loadBitmap();
    setTimeout(() => saveForOffline(wasmParts.splice(0)), 100); // after the first frame
  },

  settle(typing, fieldText, newAnswer) {
    settleField(typing, fieldText);
    settleBoxes();
    settleDialog();
    settleScrolling(newAnswer);
    settleFocus();
  },

  async share(title, url) {
    try {
      await navigator.share({ title, url });
    } catch (error) {
      // A player who shuts the system's sheet wants nothing more.
      if (error.name !== "AbortError" && error.name !== "InvalidStateError") report("link-copied", await copy(url));
    }
  },

  copyCode: async (code) => report("code-copied", await copy(code)),
  load,
  save,
  setAddress,
  setLook,
  install,
  update,
};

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
