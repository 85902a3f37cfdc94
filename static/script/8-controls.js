// Taps, keys, focus and the dialog.

// The one guard against double taps. The first tap may have put anything under
// the finger, so a second one there counts only on a control that is marked as
// taking them, as the keypad is while it fills the hand. A control that
// destroys something is guarded for longer, against a slow double tap too.
const doubleTap = { time: 400, slowTime: 900, distance: 24 };
let lastTap;
function guardTap(event) {
  if (event.detail === 0) return; // a keyboard or a script
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats: event.target.closest("[data-repeats], input") };
  const time = event.target.closest(".danger, .careful") ? doubleTap.slowTime : doubleTap.time;
  const second = lastTap && tap.time - lastTap.time < time && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < doubleTap.distance;
  if (second && !(tap.repeats && tap.repeats === lastTap.repeats)) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === "click") {
    lastTap = tap;
  }
}
addEventListener("click", guardTap, true);
// The press would move the focus, and so shut a field that the first tap opened.
addEventListener("mousedown", guardTap, true);

// Enter, held a little too long, would go on to press whatever takes the focus next.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

let pressedByKeyboard;

function listenToTaps() {
  addEventListener("click", ({ target, detail }) => {
    const control = target.closest("[data-do], [data-task]");
    pressedByKeyboard = detail === 0 ? control : undefined;
    if (target.matches("dialog")) report("dismiss");
    else if (control?.dataset.task === "type") openField();
    else if (control?.dataset.task) report("task", control.dataset.task);
    else if (control) act(control.dataset.do);
  });
}

function listenToControls() {
  const dialog = $("dialog");
  const dismiss = () => report("dismiss");
  // The wasm must know before the dialog shuts, or a redraw would open it again.
  dialog.addEventListener("cancel", dismiss);
  // Some browsers skip the cancel event.
  dialog.addEventListener("close", () => dialog.hasChildNodes() && !dialog.open && dismiss());
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (dialog.open || composing(event)) return;
    if (key === "Escape") {
      pressedByKeyboard = target.closest("[data-do]");
      report("cancel");
    }
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 }[key];
    if (step && target.matches(".key")) {
      const pad = [...document.querySelectorAll(".key")];
      pad[Math.min(pad.indexOf(target) + step, pad.length - 1)]?.focus();
      event.preventDefault();
    }
  });
  listenToField();
  listenToBoxes();
}

function settleDialog() {
  const dialog = $("dialog");
  if (dialog.hasChildNodes() && !dialog.open) dialog.showModal();
  if (!dialog.hasChildNodes() && dialog.open) dialog.close();
}

// Reading scrollTop would force a layout on every tap, so scrolling is noted as it happens.
const scrolled = new Map();
addEventListener("scroll", ({ target }) => target.matches?.(".answer, .details-body, .sheet-body") && scrolled.set(target, target.dataset.subject), true);

function settleScrolling(newAnswer) {
  for (const [area, subject] of scrolled) {
    if (!(newAnswer && area.matches(".answer")) && area.isConnected && area.dataset.subject === subject) continue;
    area.scrollTop = 0;
    scrolled.delete(area);
  }
}

// The button that was pressed may be gone; a keyboard user carries on from its successor.
function settleFocus() {
  if (pressedByKeyboard?.isConnected === false) {
    const successor = $("dialog[open]") ? $(".specimen .answer") : $(`[data-do="${pressedByKeyboard.dataset.do}"]`) ?? $(".answer");
    successor?.focus({ preventScroll: true });
  }
  pressedByKeyboard = undefined;
}
