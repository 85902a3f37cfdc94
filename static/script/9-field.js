// The notation field and the other text boxes. The field is shown and focused here, within the tap or the keystroke that asks for it.

const fieldIsOpen = () => root.classList.contains("typing");

// Safari ends a composition before the Enter that confirms it, and marks that key with 229.
const composing = (event) => event.isComposing || event.keyCode === 229;

function openField() {
  const field = $("#field");
  if (fieldIsOpen()) return field.focus();
  root.classList.add("typing");
  field.focus();
  field.select(); // so that typing or a paste replaces the hand
  report("type", field.value);
}

function listenToField() {
  const field = $("#field");
  // Half-typed pinyin is no text yet.
  field.addEventListener("input", (event) => event.isComposing || report("type", field.value));
  field.addEventListener("compositionend", () => report("type", field.value));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !composing(event) && report("submit"));
  field.addEventListener("focusout", ({ relatedTarget }) => {
    if (fieldIsOpen() && document.hasFocus() && !relatedTarget?.closest(".entry")) report("submit");
  });
  // Safari gives a button no focus, so Cancel would come after the field had submitted.
  field.parentElement.addEventListener("mousedown", (event) => event.target === field || event.preventDefault());
  addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    if (!$("dialog").open && !event.target.matches("[data-fill]") && !event.altKey && (command ? event.key === "v" : /^[0-9[*]$/.test(event.key))) openField();
  });
}

function settleField(typing, text) {
  const field = $("#field");
  if (typing) return;
  if (fieldIsOpen()) {
    root.classList.remove("typing");
    if (field.parentElement.contains(document.activeElement)) $(".answer").focus({ preventScroll: true });
  }
  if (field.value !== text) field.value = text;
}

// A box reports its text when the player leaves it, and then shows what was made of it.
let committed;
const valueOf = (box) => box.dataset.value ?? ""; // go-app leaves an empty attribute out

// The tap that leaves a box waits to hear of its text, and is dropped if that is
// refused. Otherwise Done would save the old value, and clear the complaint.
let waitingTaps;
let refused = false;
function act(action) {
  if (waitingTaps) waitingTaps.push(action);
  else if (!refused) report("do", action);
  refused = false;
}

function listenToBoxes() {
  const commit = (box) => {
    committed = box;
    if (box.value === valueOf(box)) return;
    waitingTaps ??= [];
    report("fill", box.dataset.fill, box.value);
  };
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => (refused = false), true);
  addEventListener("focusin", ({ target }) => target.matches?.("[data-fill]") && target.select());
  addEventListener("change", ({ target }) => target.matches("[data-fill]") && commit(target));
  addEventListener("keydown", (event) => {
    const box = event.target;
    if (event.key !== "Enter" || composing(event) || !box.matches("[data-fill]")) return;
    event.preventDefault(); // or the change would be reported twice
    commit(box);
    box.parentElement.querySelector("[data-enter]")?.click();
  });
}

function settleBoxes() {
  for (const box of document.querySelectorAll("[data-fill]")) {
    if (box === committed || box !== document.activeElement) box.value = valueOf(box);
  }
  committed = undefined;
  if (!waitingTaps) return;
  refused = Boolean($(".toast")); // a box has nothing to say of text that it takes
  const taps = waitingTaps;
  waitingTaps = undefined;
  queueMicrotask(() => taps.forEach(act)); // once the wasm has finished drawing
}
