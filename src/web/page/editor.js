// Placing pieces by hand. Whether the position can be is for the referee to say.

import { key } from "./connection.js";
import { fenOf, piecesOf } from "./position.js";
import { recallJson, rememberJson } from "./preferences.js";

/** @import {Pieces, Point, Side} from "./types.js" */

const MOST_STEPS = 100;

/** @returns {string[]} The positions that were placed by hand under this key, the latest last. They outlast the page. */
export function placedPositions() {
  return recallJson(`placed-${key}`) ?? [];
}

export class Editor {
  /** @type {Pieces} */
  pieces = new Map();
  /** @type {Side} */
  turn = "cho";
  /** @type {string | null} The letter that a tap places. With none, pieces are moved. */
  inHand = null;
  /** @type {Point | null} */
  selected = null;
  /** What `undo` goes back through, also into earlier visits. The last is what is shown. */
  #steps = placedPositions();
  #draw;

  /**
   * @param {string} fen
   * @param {() => void} draw
   */
  constructor(fen, draw) {
    this.#draw = draw;
    this.#show(fen);
    if (this.#steps.at(-1) !== this.fen) {
      this.#steps.push(this.fen);
    }
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#steps.length > 1;
  }

  /** @returns {string} */
  get fen() {
    return fenOf(this.pieces, this.turn);
  }

  /** @param {Partial<Pick<Editor, "inHand" | "turn">>} change */
  adjust(change) {
    Object.assign(this, change, { selected: null });
    if (this.#steps.at(-1) !== this.fen) {
      this.#steps = [...this.#steps, this.fen].slice(-MOST_STEPS);
      rememberJson(`placed-${key}`, this.#steps);
    }
    this.#draw();
  }

  undo() {
    if (this.canUndo) {
      this.#steps.pop();
      this.#show(this.#steps[this.#steps.length - 1]);
      rememberJson(`placed-${key}`, this.#steps);
      this.adjust({});
    }
  }

  /** @param {string} fen */
  #show(fen) {
    this.pieces = piecesOf(fen);
    this.turn = fen.split(" ")[1] === "b" ? "han" : "cho";
  }

  /**
   * @param {Point} point
   * @returns {boolean}
   */
  lift(point) {
    const lifts = this.inHand === null && this.pieces.has(point);
    this.selected = lifts ? point : this.selected;
    this.#draw();
    return lifts;
  }

  /** @param {Point | null} point A tap on the very piece that is in hand takes it off. */
  tap(point) {
    const { inHand, selected, pieces } = this;
    if (point && selected) {
      this.drop(selected, point);
    } else if (point && (inHand === ERASER || (inHand && pieces.get(point) === inHand))) {
      pieces.delete(point);
    } else if (point && inHand) {
      // A side has one general, so that one moves.
      this.#remove((letter) => letter === inHand && isGeneral(letter));
      pieces.set(point, inHand);
    }
    this.adjust({});
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drop(from, to) {
    const letter = this.pieces.get(from);
    this.pieces.delete(from);
    if (letter) {
      this.pieces.set(to, letter);
    }
    this.adjust({});
  }

  clear() {
    this.#remove((letter) => !isGeneral(letter));
    this.adjust({});
  }

  /** @param {(letter: string) => boolean} goes */
  #remove(goes) {
    [...this.pieces].filter(([, letter]) => goes(letter)).forEach(([point]) => this.pieces.delete(point));
  }
}

export const ERASER = "×";

/**
 * @param {string} letter
 * @returns {boolean}
 */
function isGeneral(letter) {
  return letter.toLowerCase() === "k";
}
