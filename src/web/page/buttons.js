// Buttons that take no tap which was meant for something else.

import { element, icon, refill } from "./dom.js";

/** @import {Choice} from "./types.js" */

/** In milliseconds. A tap that comes sooner after another is the second half of a double tap. */
const DOUBLE_TAP = 350;
/** A finger may already be on its way to the button that stood there before. */
export const REPLACING = 1000;

let uncoveredAt = -DOUBLE_TAP;
/** @type {WeakMap<HTMLElement, {choices: Choice[], names: string[], emptiedAt: number}>} What each row shows. */
const rows = new WeakMap();

// A double tap on something that goes away must not reach what lay beneath it.
for (const kind of /** @type {const} */ (["pointerdown", "click"])) {
  addEventListener(kind, (event) => {
    if (event.pointerType && event.timeStamp - uncoveredAt < DOUBLE_TAP) {
      event.stopPropagation();
    }
  }, true);
}

export function noteUncovering() {
  uncoveredAt = performance.now();
}

/**
 * A button that a double tap presses once, and that takes no tap at first.
 * @param {Choice} choice
 * @param {number} dead For how many milliseconds.
 * @returns {HTMLButtonElement}
 */
export function button({ label, run, kind, id, drawing }, dead = DOUBLE_TAP) {
  let liveFrom = performance.now() + dead;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const isKey = event.detail === 0 && made.dataset.dead !== "long";
    if (isKey || event.timeStamp >= liveFrom) {
      liveFrom = event.timeStamp + DOUBLE_TAP;
      run();
    }
  };
  const made = element("button", { type: "button", className: kind ?? "", onclick, ...(id && { id }) }, ...(drawing ? [icon(drawing)] : []), label);
  made.dataset.dead = dead > DOUBLE_TAP ? "long" : "short";
  setTimeout(() => delete made.dataset.dead, dead);
  return made;
}

/**
 * Fills a row with buttons. One that takes the place of another is dead for a second.
 * @param {HTMLElement} node
 * @param {Choice[]} choices
 * @param {boolean} isSudden Whether they may have come up in the place of something outside the row.
 */
export function drawButtons(node, choices, isSudden = false) {
  const before = rows.get(node) ?? { choices: [], names: [], emptiedAt: -REPLACING };
  const names = choices.map(({ label, about }) => `${label} ${about ?? ""}`);
  const emptiedAt = before.names.length ? performance.now() : before.emptiedAt;
  const dead = isSudden || performance.now() - emptiedAt < REPLACING ? REPLACING : DOUBLE_TAP;
  rows.set(node, { choices, names, emptiedAt });
  refill(node, names, () => choices.map((choice, index) => {
    const stays = before.names.length === names.length && before.names[index] === names[index];
    return stays ? node.children[index] : button({ ...choice, run: () => rows.get(node)?.choices[index].run() }, dead);
  }));
  choices.forEach(({ isDim }, index) => node.children[index].classList.toggle("dim", Boolean(isDim)));
}
