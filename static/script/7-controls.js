// What the controls need besides a click: keys, focus and the dialog.

// Reading scrollTop would force a layout on every tap.
let answerScrolled = false;
addEventListener("scroll", ({ target }) => {
  if (target.className === "answer") answerScrolled = target.scrollTop > 0;
}, true);

let pressedByKeyboard;

function listenToControls() {
  const dialog = $("dialog");
  const dismiss = () => report("sheet 0");
  // The wasm must know before the dialog shuts, or a redraw would open it again.
  dialog.addEventListener("cancel", dismiss);
  dialog.addEventListener("click", ({ target }) => target === dialog && dismiss());
  // Some browsers skip the cancel event.
  dialog.addEventListener("close", () => dialog.hasChildNodes() && !dialog.open && dismiss());
  addEventListener("click", ({ target, detail }) => (pressedByKeyboard = detail === 0 ? target : undefined), true);
  const field = $("#field");
  field.addEventListener("focus", () => field.select()); // so that a paste replaces the hand
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (/^[0-9[*]$/.test(key) && !dialog.open && !event.ctrlKey && !event.metaKey && !event.altKey) field.focus();
    if (key === "Enter" && target === field && !event.isComposing) $(".answer").focus({ preventScroll: true });
    if (key === "Escape" && !dialog.open) report("mode 0");
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 }[key];
    if (step && target.matches(".key")) {
      const keys = [...document.querySelectorAll(".key")];
      keys[Math.min(keys.indexOf(target) + step, keys.length - 1)]?.focus();
      event.preventDefault();
    }
  });
}

// A draw becomes a discard under the finger, so a double tap would play a move
// that nobody chose. Everywhere else a double tap is two taps.
let lastAdvice;
addEventListener("click", (event) => {
  const previous = lastAdvice;
  lastAdvice = event.detail > 0 && event.target.closest("[data-draw], [data-discard]") ? event : undefined;
  if (previous && lastAdvice && event.timeStamp - previous.timeStamp < 300 &&
      Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY) < 12) event.stopPropagation();
}, true);
