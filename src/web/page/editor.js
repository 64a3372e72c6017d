// Placing pieces by hand. Whether the position can be is for the referee to say.

import { fenOf } from "./position.js";

/** @import {Pieces, Point, Side} from "./types.js" */

export class Editor {
  /** @type {Pieces} */
  pieces;
  /** @type {Side} */
  turn;
  /** @type {string | null} The letter that a tap places. With none, pieces are moved. */
  inHand = null;
  /** @type {Point | null} */
  selected = null;
  #draw;

  /**
   * @param {Pieces} pieces
   * @param {Side} turn
   * @param {() => void} draw
   */
  constructor(pieces, turn, draw) {
    this.pieces = pieces;
    this.turn = turn;
    this.#draw = draw;
  }

  /** @returns {string} */
  get fen() {
    return fenOf(this.pieces, this.turn);
  }

  /** @param {Partial<Pick<Editor, "inHand" | "turn">>} change */
  adjust(change) {
    Object.assign(this, change, { selected: null });
    this.#draw();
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
