// The touch board, over the conversation. The bar above it and the phone's back button both lead back.

import { ROOT } from "../board/connection.js";
import { byId, element } from "../board/dom.js";
import { recall, remember } from "../board/preferences.js";
import { isPractice, own, speaker } from "./state.js";
import { words } from "./words.js";

/** @type {HTMLIFrameElement | null} */
let frame = null;
/** @type {() => void} */
let changed = () => {};

/** @param {() => void} listener It is called when the board has opened or closed. */
export function onBoardChange(listener) {
  changed = listener;
}

/** @returns {boolean} */
export function isBoardOpen() {
  return frame !== null;
}

/** @returns {string} In the practice chat it tells the board who plays, and in which language. */
function fragment() {
  return isPractice ? `#as=${speaker}&lang=${document.documentElement.lang}` : "";
}

/** @param {string | null} address Of a board, under any name of this site. Null closes the board. */
function show(address) {
  const path = /(?:^|\/)(t\/[\w-]+(?:\?[^#]*)?)/.exec(address ?? "")?.[1];
  remember(own("board"), path ?? null, "sessionStorage");
  // A closed board is taken out whole, or its player would still count as being at the board.
  frame = path ? element("iframe", { src: new URL(path, ROOT).href + fragment(), title: words().board, onload: noteAddress }) : null;
  byId("overlay").replaceChildren(...(frame ? [frame] : []));
  byId("overlay").hidden = byId("leave").hidden = !frame;
  byId("chat").classList.toggle("playing", Boolean(frame));
  (frame ?? byId("scroller")).focus({ preventScroll: true });
  changed();
}

/** A rematch leads to another table, and a result to the analysis board. */
function noteAddress() {
  const page = frame?.contentDocument?.location;
  if (page?.pathname.includes("/t/")) {
    remember(own("board"), page.pathname + page.search, "sessionStorage");
  }
}

/** @param {string} address */
export function openBoard(address) {
  if (!history.state?.isBoard) {
    history.pushState({ isBoard: true }, "");
  }
  show(address);
}

export function closeBoard() {
  if (frame) {
    show(null);
  }
  if (history.state?.isBoard) {
    history.back();
  }
}

/** Tells an open board who speaks now in the practice chat, and in which language. */
export function updateBoard() {
  const page = frame?.contentDocument?.location;
  if (page?.pathname.includes("/t/") && isPractice && page.hash !== fragment()) {
    page.replace(page.pathname + page.search + fragment());
  }
}

/** Opens the board that was open before a reload. */
export function restoreBoard() {
  const address = recall(own("board"), "sessionStorage");
  if (address) {
    openBoard(address);
  }
}

byId("leave").addEventListener("click", closeBoard);
addEventListener("popstate", () => frame && !history.state?.isBoard && show(null));
