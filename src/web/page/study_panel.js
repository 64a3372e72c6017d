// What stands around the analysis board: the bars, the engine's lines or the pieces to place, and what can be done.

import { button, byId, element, icon, refill } from "./dom.js";
import { token } from "./drawing.js";
import { ERASER } from "./editor.js";
import { sideOf } from "./position.js";
import { words } from "./words.js";

/** @import {Editor} from "./editor.js" */
/** @import {Study} from "./study.js" */
/** @import {Faces, Lines, Side} from "./types.js" */

const ICONS = {
  toRecord: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  toTable: "M15 5l-7 7 7 7",
  pass: "M9 5v14M15 5v14",
  acceptBikjang: "M12 4v16M8 4h8M8 20h8",
  turnRound: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  post: "M4 12l16-8-6 16-3-6z",
  clear: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  switchTurn: "M4 8h16l-4-4M20 16H4l4 4",
  stopEditing: "M6 6l12 12M18 6L6 18",
  done: "M5 12l5 5 9-10",
};

/** @param {[keyof typeof ICONS, boolean, () => void][]} all Each with whether it is shown. */
export function drawActions(all) {
  const shown = all.filter(([, isShown]) => isShown);
  refill(byId("actions"), shown.map(([name]) => name), () =>
    shown.map(([name, , run]) => Object.assign(button({ label: words()[name], run }, icon(ICONS[name])), { id: name })));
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
  const { lines, refusal, situation } = study;
  const node = byId("prompt");
  const retry = { label: words().tryAgain, run: () => study.refresh() };
  node.className = lines ? "lines" : "";
  refill(node, [lines, refusal, situation?.result], () => {
    if (lines) {
      return [gauge(lines.chances), ...lines.lines.map((line) => lineButton(study, line))];
    }
    const text = element("div", {}, element("h1", {}, situation?.result ?? ""), element("p", {}, situation?.result ? "" : refusal || words().analysing));
    return [text, element("div", { className: "choices" }, ...(refusal ? [button(retry)] : []))];
  });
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
 * @returns {HTMLElement} It plays the line's first move.
 */
function lineButton(study, { prospect, moves: [first, ...rest] }) {
  const parts = [element("b", {}, prospect), element("strong", {}, first.text), element("span", {}, rest.map(({ text }) => text).join(" · "))];
  return button({ label: "", run: () => study.play(first.uci) }, ...parts);
}

/**
 * @param {Editor} editor
 * @param {Faces} faces
 */
export function drawPalette(editor, faces) {
  const node = byId("prompt");
  const letters = [..."karcnbp", ERASER, ..."KARCNBP"];
  /** @type {(letter: string) => HTMLElement} */
  const choice = (letter) => {
    const ariaLabel = letter === ERASER ? words().eraser : `${words()[sideOf(letter)]} ${words().pieces[letter]}`;
    const onclick = () => editor.adjust({ inHand: editor.inHand === letter ? null : letter });
    return element("button", { type: "button", ariaLabel, onclick }, letter === ERASER ? words().eraser : token(letter, faces));
  };
  node.className = "palette";
  refill(node, ["palette", faces], () => [...letters.map(choice), element("p", {}, words().howToPlace)]);
  letters.forEach((letter, index) => (node.children[index].ariaPressed = String(letter === editor.inHand)));
}
