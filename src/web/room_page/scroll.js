// Where the conversation stands on the screen: at the newest message, unless the member has scrolled back to read.

import { byId } from "../board/dom.js";

/** In pixels. Whoever is this near to the newest message still follows the news. */
const NEAR = 48;

const scroller = byId("scroller");
const content = byId("content");

/**
 * `subject`: at the end, but no further than the top of the subject, so that a board is whole. `end`: at the very end.
 * `near`: somewhere between those two. `away`: further back, where news must not move anything.
 * @type {"subject" | "end" | "near" | "away"}
 */
let stand = "subject";
/** @type {string | undefined} The id of the message that was last brought into view. */
let subject;
/** Where this module last left the scroller. Any other position is the member's doing. */
let placed = 0;
/** The sizes that the scroller had then. */
let placedIn = "";
/** @type {{id: string | undefined, top: number}[]} The messages in view, and where they stood in the content. */
let anchors = [];
/** @type {() => void} */
let moved = () => {};

/** @param {() => void} listener It is called when the member has scrolled, or the screen has changed its size. */
export function onScroll(listener) {
  moved = listener;
}

/** @returns {boolean} */
export function isFollowing() {
  return stand !== "away";
}

/** @returns {boolean} Whether the subject fills the screen, and the member has not scrolled on to what is under it. */
export function hidesMore() {
  return stand === "subject" && isAboveEnd();
}

/** @returns {boolean} Whether the end of the conversation is out of view. */
export function isAboveEnd() {
  return end() - scroller.scrollTop > NEAR;
}

/** @returns {boolean} */
export function isNearTop() {
  return scroller.clientHeight > 0 && scroller.scrollTop < scroller.clientHeight;
}

/**
 * @param {number} id
 * @returns {boolean} Whether that message's top has come into view, or has passed.
 */
export function hasReached(id) {
  const row = rowOf(String(id));
  return !row || (scroller.clientHeight > 0 && topOf(row) + 24 < scroller.scrollTop + scroller.clientHeight);
}

/**
 * @param {string | undefined} id
 * @returns {HTMLElement | null}
 */
function rowOf(id) {
  return content.querySelector(`[data-id="${id}"]`);
}

/**
 * @param {Element} node
 * @returns {number}
 */
function topOf(node) {
  return node.getBoundingClientRect().top - content.getBoundingClientRect().top;
}

/** @returns {number} */
function end() {
  return scroller.scrollHeight - scroller.clientHeight;
}

/** @returns {number} */
function restingPlace() {
  const row = rowOf(subject);
  return Math.min(end(), row ? Math.floor(topOf(row.querySelector(".picture") ?? row)) : Infinity);
}

/** @returns {string} */
function sizes() {
  return `${scroller.clientWidth} ${scroller.clientHeight} ${scroller.scrollHeight}`;
}

function noteAnchors() {
  const rows = /** @type {HTMLElement[]} */ ([...byId("messages").children]);
  const first = rows.findIndex((row) => row.offsetTop + row.offsetHeight > scroller.scrollTop);
  // A row's own top moves when it loses its date to an earlier message, so its bubble is what is held still.
  anchors = rows.slice(first, first + 5).map((row) => ({ id: row.dataset.id, top: topOf(row.querySelector(".stack") ?? row) }));
  placed = scroller.scrollTop;
  placedIn = sizes();
}

/** Takes note of where the member has scrolled to. Call it before the content changes. */
export function noteScrolling() {
  const top = scroller.scrollTop;
  if (sizes() !== placedIn) {
    // A browser also scrolls by itself, when the screen or the type has changed its size.
    place();
  } else if (Math.abs(top - placed) >= 2) {
    stand = end() - top < 4 ? "end" : top >= restingPlace() - NEAR ? "near" : "away";
    noteAnchors();
  }
}

/** Puts the conversation where it should stand. Call it after the content has changed. */
export function place() {
  if (scroller.clientHeight === 0) {
    placedIn = "";
    return;
  }
  const anchor = anchors.find(({ id }) => rowOf(id));
  const stack = rowOf(anchor?.id)?.querySelector(".stack");
  const held = anchor && stack ? placed + topOf(stack) - anchor.top : placed;
  if (stand === "near" && held >= end()) {
    stand = "end";
  }
  const top = stand === "subject" ? restingPlace() : stand === "end" ? end() : held;
  // Setting it stops a flick on iOS, even to the same value.
  if (Math.abs(top - scroller.scrollTop) >= 1) {
    scroller.scrollTop = top;
  }
  noteAnchors();
}

/** @param {number} [id] The message to bring into view. With none, it is the very end. */
export function goTo(id) {
  subject = id === undefined ? undefined : String(id);
  stand = "subject";
  place();
}

/** Scrolls on by most of a screen, which from a picture is to its caption and its buttons. */
export function readOn() {
  scroller.scrollTop += scroller.clientHeight - NEAR;
  noteScrolling();
}

/**
 * Scrolls to a message and lights it for a moment.
 * @param {number} id
 * @param {"start" | "end"} part Which end of it must be in view. Its buttons are at the end.
 * @returns {boolean} Whether it is there.
 */
export function reveal(id, part = "start") {
  const row = rowOf(String(id));
  if (row) {
    scroller.scrollTop = part === "start" ? topOf(row) : topOf(row) + row.offsetHeight + 8 - scroller.clientHeight;
    row.animate({ backgroundColor: ["#ffcb3d99", "transparent"] }, 1500);
    row.tabIndex = -1;
    row.focus({ preventScroll: true });
    noteScrolling();
  }
  return row !== null;
}

scroller.addEventListener("scroll", () => {
  noteScrolling();
  moved();
});

const observer = new ResizeObserver(() => {
  // Pictures keep their size while the keyboard is up.
  if (scroller.clientHeight > 0 && !document.documentElement.matches(".typing")) {
    scroller.style.setProperty("--view", `${scroller.clientHeight}px`);
  }
  place();
  moved();
});
observer.observe(scroller);
