// What stands around the analysis board: the bars, the engine's lines or the pieces to place, and what can be done.

import { drawButtons } from "./buttons.js";
import { byId, element, refill } from "./dom.js";
import { token } from "./drawing.js";
import { ERASER } from "./editor.js";
import { sideOf } from "./position.js";
import { drawPrompt } from "./prompt.js";
import { words } from "./words.js";

/** @import {Editor} from "./editor.js" */
/** @import {Study} from "./study.js" */
/** @import {Faces, Lines, Side} from "./types.js" */

const ICONS = {
  toRecord: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  restore: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  undoStep: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  toTable: "M15 5l-7 7 7 7",
  pass: "M5 6l6 6-6 6M13 6l6 6-6 6",
  acceptBikjang: "M12 4v16M8 4h8M8 20h8",
  turnRound: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  post: "M4 12l16-8-6 16-3-6z",
  clear: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  switchTurn: "M4 8h16l-4-4M20 16H4l4 4",
  stopEditing: "M6 6l12 12M18 6L6 18",
  done: "M5 12l5 5 9-10",
};

/** @param {[id: keyof typeof ICONS, isShown: boolean, run: () => void, isDim?: boolean][]} all */
export function drawActions(all) {
  const shown = all.filter(([, isShown]) => isShown);
  drawButtons(byId("actions"), shown.map(([id, , run, isDim]) => ({ id, label: words()[id], drawing: ICONS[id], isDim, run })));
}

/**
 * @param {HTMLElement} node
 * @param {{side: Side, name: string, score?: string, isOnTurn: boolean, faces: Faces}} bar
 */
export function drawBar(node, bar) {
  const { side, name, score, isOnTurn, faces } = bar;
  node.className = `bar ${side}${isOnTurn ? " lit" : ""}`;
  refill(node, bar, () => [
    token(side === "cho" ? "K" : "k", faces),
    element("div", { className: "who" },
      element("div", {}, element("b", {}, name), element("span", { className: "badge" }, isOnTurn ? words().toMove : ""))),
    element("span", {}, score ? words().points(score) : ""),
  ]);
}

/** @param {Study} study */
export function drawLines(study) {
  const { lines, refusal, situation, isOffline } = study;
  const shown = isOffline ? null : lines;
  const retry = { label: words().tryAgain, run: () => study.refresh() };
  byId("lines").hidden = !shown;
  byId("prompt").hidden = Boolean(shown);
  const rows = shown ? [...shown.lines, ...shown.usual] : [];
  refill(byId("lines"), shown, () => (shown ? [gauge(shown.chances), ...rows.map((line) => lineOf(study, line))] : []));
  if (isOffline) {
    drawPrompt({ title: words().offline, text: words().reconnecting, tone: "urgent" });
  } else if (situation?.result || shown) {
    drawPrompt({ title: situation?.result ?? "" });
  } else {
    drawPrompt({ title: "", text: refusal || words().analysing, choices: refusal && study.mayRetry ? [retry] : [] });
  }
}

/**
 * @param {number} chances Cho's.
 * @returns {HTMLElement}
 */
function gauge(chances) {
  const share = element("span");
  share.style.width = `${100 * chances}%`;
  return element("div", { className: "gauge", ariaHidden: "true" }, share);
}

/**
 * @param {Study} study
 * @param {Lines["lines"][0]} line
 * @returns {HTMLElement} A tap on a ply plays the line up to there.
 */
function lineOf(study, { prospect, moves }) {
  const plies = moves.map(({ text }, index) => element("button", { type: "button", onclick: () => study.follow(moves, index + 1) }, text));
  return element("div", { className: "line" }, element("b", {}, prospect), ...plies);
}

/**
 * @param {Editor} editor
 * @param {Faces} faces
 */
export function drawPalette(editor, faces) {
  const node = byId("palette");
  const letters = [..."karcnbp", ERASER, ..."KARCNBP"];
  /** @type {(letter: string) => HTMLElement} */
  const choice = (letter) => {
    const ariaLabel = letter === ERASER ? words().eraser : `${words()[sideOf(letter)]} ${words().pieces[letter]}`;
    const onclick = () => editor.adjust({ inHand: editor.inHand === letter ? null : letter });
    return element("button", { type: "button", ariaLabel, onclick }, letter === ERASER ? words().eraser : token(letter, faces));
  };
  refill(node, faces, () => [...letters.map(choice), element("p", {}, words().howToPlace)]);
  letters.forEach((letter, index) => (node.children[index].ariaPressed = String(letter === editor.inHand)));
}
