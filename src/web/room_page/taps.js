// Keeps a tap from landing on a button that was not there when the finger set out.

import { pause } from "../board/connection.js";

/** In milliseconds and pixels: a second tap within these is the second half of a double tap. */
const DOUBLE_TAP = 500;
const SAME_PLACE = 24;

let last = { timeStamp: -Infinity, clientX: 0, clientY: 0, label: "", tap: "" };
/** @type {Promise<unknown>} */
let released = Promise.resolve();

/** @returns {Promise<unknown>} A button that is drawn afresh while it is pressed gets no click, so news waits for this. */
export function whenReleased() {
  return released;
}

document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && target.closest(".key, #strip button")) {
    const clicked = new Promise((resume) => document.addEventListener("click", resume, { once: true }));
    released = Promise.race([clicked, pause(DOUBLE_TAP)]);
  }
});

// A button that keeps its words, or that keeps what it does as on a count, is still the same button.
document.addEventListener("click", (event) => {
  const { target, timeStamp, clientX, clientY, detail } = event;
  const button = target instanceof Element ? target.closest("button") : null;
  const label = button?.textContent ?? "";
  const tap = button?.dataset.tap ?? label;
  const isSecond = detail > 0 && timeStamp - last.timeStamp < DOUBLE_TAP && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_PLACE;
  // A button that says something would say it twice.
  if (isSecond && ((label !== last.label && tap !== last.tap) || button?.matches(".link, #shortcuts *"))) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = { timeStamp: button?.matches(".key, .link, #shortcuts *") ? timeStamp : -Infinity, clientX, clientY, label, tap };
  }
}, true);
