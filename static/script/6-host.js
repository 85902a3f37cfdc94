// What the wasm calls (app/host.go). This object is private to the two.

window.tingpaiHost = {
  start: () => ({
    language: browserLanguage,
    address: addressWithoutHand(),
    canStayAwake: "wakeLock" in navigator,
    saved,
    fragment: addressAtStart.hash.slice(1),
    search: addressAtStart.search.slice(1),
    taps,
  }),

  ready(listener) {
    restoreStorage();
    if (taps.length > 0) attempt(() => history.replaceState(null, ""));
    // go-app's router misses a return to an earlier fragment and panics on a broken one.
    onpopstate = null;
    addEventListener("hashchange", ({ newURL }) => report("link " + new URL(newURL).hash.slice(1)));
    listenToControls();
    report = listener;
    pendingReports.splice(0).forEach((action) => report(action));
    root.toggleAttribute("data-ready", true);
    loadBitmap();
    setTimeout(() => saveForOffline(wasmParts.splice(0)), 100); // after the first frame
  },

  settle(hand, keepField, newAnswer, openedWait) {
    const field = $("#field");
    if (!keepField && field.value !== hand) field.value = hand;

    const dialog = $("dialog");
    if (dialog.hasChildNodes() && !dialog.open) dialog.showModal();
    if (!dialog.hasChildNodes() && dialog.open) dialog.close();

    if (newAnswer && answerScrolled) $(".answer").scrollTop = 0;
    if (openedWait) $(".opened")?.scrollIntoView({ block: "nearest" });
    // The button that was pressed may be gone; a keyboard user carries on from its successor.
    if (pressedByKeyboard?.isConnected === false && !dialog.open) {
      ($(`.answer [data-do="${pressedByKeyboard.dataset.do}"]`) ?? $(".answer")).focus({ preventScroll: true });
    }
    pressedByKeyboard = undefined;
  },

  async copy(content) {
    const copied = await navigator.clipboard?.writeText(content).then(() => true, () => false);
    report("copied " + (copied || copyBySelection(content) ? 1 : 0));
  },

  save: (state) => void attempt(() => storage.setItem(storageKey, state)),
  setFragment,
  setLook,
  install,
  update,
};

// Plain HTTP and frames have no clipboard API.
function copyBySelection(content) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", content);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const copied = attempt(() => document.execCommand("copy"));
  removeEventListener("copy", fill);
  return copied;
}
