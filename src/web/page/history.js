// The list of moves, and stepping through it.

import { byId, element } from "./dom.js";

/**
 * @typedef {object} Moves Whatever has moves to step through.
 * @property {{text: string}[]} moves
 * @property {number | null} viewing So many are shown. Nothing stands for all.
 * @property {(plies: number | null) => void} view
 */

/** The move that the list was last scrolled to. A tried move's words come later than the move. */
let revealed = { plies: -1, text: "" };

/** @param {Moves} game */
export function wireHistory(game) {
  const shown = () => game.viewing ?? game.moves.length;
  /** @type {Record<string, () => void>} */
  const steps = {
    first: () => game.view(0),
    back: () => game.view(shown() - 1),
    forward: () => game.view(shown() + 1),
    last: () => game.view(null),
  };
  // The list's size changes when the phone is turned, and when it comes back from behind a long prompt.
  new ResizeObserver(reveal).observe(byId("moves"));
  Object.entries(steps).forEach(([id, step]) => byId(id).addEventListener("click", step));
  addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    const id = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" }[key];
    if (id && !defaultPrevented && !(target instanceof Element && target.closest("dialog"))) {
      steps[id]();
    }
  });
}

/** @param {Moves} game */
export function drawHistory(game) {
  const { moves } = game;
  const list = byId("moves");
  const shown = game.viewing ?? moves.length;
  [...list.children].slice(moves.length).forEach((item) => item.remove());
  moves.forEach(({ text }, index) => {
    // The arrows step through them, so that the keyboard need not pass each.
    const made = () => element("button", { type: "button", tabIndex: -1, onclick: () => game.view(index + 1) });
    const step = (list.children[index] ?? list.appendChild(element("li", {}, made()))).children[0];
    step.textContent = `${index + 1}. ${text}`;
    step.ariaCurrent = index + 1 === shown ? "step" : null;
  });
  const text = moves[shown - 1]?.text ?? "";
  if (shown !== revealed.plies || text !== revealed.text) {
    revealed = { plies: shown, text };
    reveal();
  }
  for (const [id, isAtEnd] of Object.entries({ first: !shown, back: !shown, forward: game.viewing === null, last: game.viewing === null })) {
    byId(id).ariaDisabled = String(isAtEnd);
  }
}

/** Scrolls the list to the move that is shown. */
function reveal() {
  const list = byId("moves");
  const current = list.children[Math.max(0, revealed.plies - 1)];
  if (current instanceof HTMLElement) {
    list.scrollTo(current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2, current.offsetTop - list.clientHeight / 2);
  }
}
