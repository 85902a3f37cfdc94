// The one guard against double taps. The first tap may have put anything under
// the finger, so a second one there counts only on a control that is marked as
// taking them, as the keypad is while it fills the hand. A control that
// destroys something is guarded for longer, against a slow double tap too.

const doubleTap = { time: 400, slowTime: 900, distance: 24 };
/** @type {{time: number, x: number, y: number, repeats: Element}} */
let lastTap;

/** @param {MouseEvent} event */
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

export function guardAgainstRepeats() {
  addEventListener("click", guardTap, true);
  // The press would move the focus, and so shut a field that the first tap opened.
  addEventListener("mousedown", guardTap, true);
  // Enter, held a little too long, would go on to press whatever takes the focus next.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
}
