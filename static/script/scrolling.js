// Returns an area to its top when it shows something new. Reading scrollTop would
// force a layout on every tap, so scrolling is noted as it happens.

/** @type {Map<HTMLElement, string>} */
const scrolled = new Map();

export function listenToScrolling() {
  addEventListener("scroll", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".answer, .details-body, .sheet-body")) scrolled.set(target, target.dataset.subject);
  }, true);
}

/** @param {boolean} newAnswer */
export function settleScrolling(newAnswer) {
  for (const [area, subject] of scrolled) {
    if (!(newAnswer && area.matches(".answer")) && area.isConnected && area.dataset.subject === subject) continue;
    area.scrollTop = 0;
    scrolled.delete(area);
  }
}
