// Over HTTP/1.1 a browser opens six connections to a site, for all its tabs together. So only the pages that were used
// last keep one open, and the others ask again and again.

const MOST_HOLDING = 3;

const channel = new BroadcastChannel("janggi-tabs");
const own = Math.random();
/** @type {Set<number>} The pages that have been used since this one. */
const usedSince = new Set();
/** @type {(() => void)[]} */
const listeners = [];

/** @returns {boolean} Whether this page may keep a request waiting. */
export function mayHold() {
  return usedSince.size < MOST_HOLDING;
}

/** @param {() => void} listener */
export function onHoldingChange(listener) {
  listeners.push(listener);
}

/** @param {() => unknown} change */
function apply(change) {
  const before = mayHold();
  change();
  if (before !== mayHold()) {
    listeners.forEach((listener) => listener());
  }
}

function claim() {
  channel.postMessage({ page: own, isOpen: true });
  apply(() => usedSince.clear());
}

channel.addEventListener("message", ({ data }) => apply(() => (data.isOpen ? usedSince.add(data.page) : usedSince.delete(data.page))));
addEventListener("pointerdown", claim, { capture: true });
addEventListener("pagehide", () => channel.postMessage({ page: own, isOpen: false }));
document.addEventListener("visibilitychange", () => document.hidden || claim());
claim();
