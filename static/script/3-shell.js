// The stand-in page: the real keypad, which shows and keeps taps until the wasm
// can answer them. It knows only each rule set's tiles and size; the wasm replays the taps.

// Taps wait in the history entry, so that they survive a reload.
const taps = history.state?.earlyTaps ?? [];
const held = [];

let room; // for concealed tiles

const tilesIn = (notation) => (notation.match(/[0-9]{1,32}[mpsz]|\*/g) ?? [])
  .flatMap((word) => word === "*" ? [word] : [...word.slice(0, -1)].map((rank) => (rank === "0" ? "5" : rank) + word.slice(-1)));

function setUpShell() {
  const link = linked();
  const query = new URLSearchParams(location.search).get("q");
  if (query && !link.has("hand")) link.set("hand", query);
  const game = link.get("hand") || (link.has("rules") && !link.has("hand")) ? link : new URLSearchParams(saved);
  const hand = game.get("hand") ?? "";
  const presets = JSON.parse(site.presets);
  const preset = presets.find(({ id }) => id === game.get("rules")) ?? presets[0];
  for (const tile of preset.lacks ?? []) $(`[data-key="${tile}"]`).remove();
  if (preset.lacks) $(".key.more").remove();
  room = preset.size - 3 * (hand.split("[").length - 1);
  held.push(...tilesIn(hand.replace(/\[.*?\]/g, "")).slice(0, 32));
}

function hold([kind, tile]) {
  const copies = held.filter((other) => other === tile).length;
  if (kind === "held" && copies > 0) held.splice(held.indexOf(tile), 1);
  else if (kind === "key" && held.length < room && (copies < 4 || tile === "*")) held.push(tile);
  else return false;
  return true;
}

function drawHeld() {
  const keys = [...document.querySelectorAll("[data-key]")];
  $("[data-hand]").replaceChildren(...keys.flatMap((key) => held.filter((tile) => tile === key.dataset.key).map((tile) => {
    const button = document.createElement("button");
    button.className = key.firstElementChild.className;
    button.setAttribute("aria-label", key.getAttribute("aria-label"));
    button.dataset.tile = tile;
    return button;
  })));
}

// An article's stand-in has the tiles where the wasm will put them, if the hand is in plain notation.
function drawArticleShell(shell) {
  shell.replaceChildren($(`template[data-article="${root.lang}"]`).content);
  $(".article").classList.toggle("bare", linked().get("view") === "hand");
  const hand = linked().get("hand") ?? "", sets = hand.match(/\[.*?\]/g) ?? [];
  const concealed = tilesIn(hand.replace(/\[.*?\]/g, "")).slice(0, 17);
  const order = (tile) => "mpsz*".indexOf(tile.slice(-1)) + tile;
  concealed.sort((a, b) => order(a).localeCompare(order(b)));
  const element = (tag, className) => Object.assign(document.createElement(tag), { className });
  [concealed, ...sets.slice(0, 5).map(tilesIn)].forEach((tiles, i) => {
    const cluster = element("div", i > 0 ? "set" : "concealed");
    cluster.append(...tiles.map((tile) => element("span", tile === "*" ? "tile joker" : `tile ${tile[1]} r${tile[0]}`)));
    if (tiles.length > 0) $(".laid").append(cluster);
  });
  const size = concealed.length + 3 * sets.length;
  $(".laid").classList.toggle("few", size <= 8);
  $(".laid").classList.toggle("many", size > 14);
}

const shellDrawn = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", () => {
    const shell = $("#shell");
    if (inArticle) return resolve(drawArticleShell(shell));
    shell.replaceChildren($(`template[data-lang="${root.lang}"]`).content);
    for (const control of shell.querySelectorAll("input, button:not([data-key], [data-retry])")) control.disabled = true;
    setUpShell();
    taps.forEach(hold);
    drawHeld();
    shell.addEventListener("click", (event) => {
      const { key, tile } = event.target.closest("button")?.dataset ?? {};
      const tap = key ? ["key", key] : ["held", tile];
      if (!hold(tap)) return;
      taps.push(tap);
      attempt(() => history.replaceState({ ...history.state, earlyTaps: taps }, ""));
      drawHeld();
    });
    resolve();
  });
});

// A tap is lost if its key is replaced between press and release.
let fingerLifted = Promise.resolve();
function notePress() {
  fingerLifted = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, 1000);
  });
}
addEventListener("pointerdown", notePress);
