// The board itself: it shows a view, and reports taps, drags and keys as points.

import { byId, element, shape } from "./dom.js";
import { MARGIN, SIZE, STEP, centreOf, grid, marksOf, piece } from "./drawing.js";
import { digits, placeOf, pointAt, sideOf } from "./position.js";
import { isLarge } from "./theme.js";
import { words } from "./words.js";

/** @import {Faces, Mark, Pieces, Point} from "./types.js" */

/**
 * @typedef {object} View
 * @property {Pieces} pieces
 * @property {Mark[]} marks
 * @property {Point[] | null} lastMove
 * @property {Point[] | null} premove
 * @property {Point | null} selected
 * @property {boolean} flipped
 * @property {Faces} faces
 *
 * @typedef {object} Hands
 * @property {(point: Point, isDragged: boolean) => boolean} lift Picks up the piece there if it is one's own, and says whether it is.
 * @property {(point: Point | null) => void} tap
 * @property {(from: Point, to: Point) => void} drop
 * @property {(letter: string, faces: Faces) => void} explain Shows how a piece moves.
 */

/** In pixels: a finger that moves less is tapping. */
const DRAG_BEGINS = 4;
/** A finger that rests on a piece for so many milliseconds, and within so many pixels, is holding it. */
const HOLD = { time: 650, distance: 10 };
const DOUBLE_TAP = 350;
const RIGHT_BUTTON = 2;
const POINTS = [...Array(90).keys()].map((index) => pointAt(Math.floor(index / 9), index % 9));
/** @type {Record<string, [number, number]>} Rows and columns on the screen. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  /** @type {View | null} */
  #view = null;
  /** @type {Map<Point, {letter: string, node: SVGElement}>} */
  #standing = new Map();
  #layers = { grid: shape("g"), under: shape("g"), aim: shape("circle", { class: "aim", r: 0 }), pieces: shape("g"), over: shape("g") };
  #cells = new Map(POINTS.map((point) => [point, element("button", { type: "button", role: "gridcell", tabIndex: -1 })]));
  /** @type {{pointer: number, from: Point | null, x: number, y: number, holds: boolean, drags: boolean, putsDown: boolean} | null} */
  #press = null;
  #lifted = 0;
  #holdTimer = 0;
  #isLarge = false;
  #hands;

  /** @param {Hands} hands */
  constructor(hands) {
    this.#hands = hands;
    const picture = byId("picture");
    picture.setAttribute("viewBox", `0 0 ${SIZE.x} ${SIZE.y}`);
    picture.append(...Object.values(this.#layers));
    const points = byId("points");
    points.addEventListener("pointerdown", (event) => this.#down(event));
    points.addEventListener("pointermove", (event) => this.#move(event));
    points.addEventListener("pointerup", (event) => this.#up(event));
    points.addEventListener("pointercancel", (event) => event.pointerId === this.#press?.pointer && this.#release());
    // Otherwise a quick drag counts as a fling, and the browser swallows the next tap to stop it.
    points.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    points.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#press && this.#putBack());
    for (const [point, cell] of this.#cells) {
      cell.dataset.point = digits(point);
      // A key or a screen reader clicks with no pointer.
      cell.addEventListener("click", (event) => event.detail === 0 && this.#choose(point));
      cell.addEventListener("keydown", (event) => this.#key(event, point));
    }
    this.#cell(95).tabIndex = 0;
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    if (before?.flipped !== view.flipped || before.faces !== view.faces || this.#isLarge !== isLarge()) {
      this.#isLarge = isLarge();
      this.#lay(view.flipped);
    }
    this.#slide(view);
    const { under, over } = marksOf(view);
    this.#layers.under.replaceChildren(...under);
    this.#layers.over.replaceChildren(...over);
    for (const [point, cell] of this.#cells) {
      const letter = view.pieces.get(point);
      const isTarget = view.marks.some(({ go, capture }) => go === point || capture === point);
      const what = letter ? `${words()[sideOf(letter)]} ${words().pieces[letter]}` : words().empty;
      cell.ariaLabel = [digits(point), what, ...(isTarget ? [words().reachable] : [])].join(", ");
      cell.ariaSelected = String(point === view.selected);
    }
  }

  /**
   * @param {Point} point
   * @returns {HTMLButtonElement}
   */
  #cell(point) {
    return /** @type {HTMLButtonElement} */ (this.#cells.get(point));
  }

  /** @param {boolean} flipped */
  #lay(flipped) {
    this.#layers.grid.replaceChildren(...grid(flipped));
    this.#layers.pieces.replaceChildren();
    this.#standing.clear();
    const cells = (flipped ? [...POINTS].reverse() : POINTS).map((point) => this.#cell(point));
    const rows = [...Array(10).keys()].map((row) => element("div", { role: "row" }, ...cells.slice(9 * row, 9 * row + 9)));
    byId("points").replaceChildren(...rows);
  }

  /**
   * A piece that has left its point takes the place of one of its kind that has come, and so is seen to slide.
   * @param {View} view
   */
  #slide({ pieces, faces }) {
    const left = [...this.#standing].filter(([point, { letter }]) => pieces.get(point) !== letter);
    left.forEach(([point]) => this.#standing.delete(point));
    if (left.some(([point]) => point === this.#press?.from)) {
      this.#release();
    }
    for (const [point, letter] of [...pieces].filter(([point]) => !this.#standing.has(point))) {
      const index = left.findIndex(([, old]) => old.letter === letter);
      const node = index < 0 ? piece(letter, faces) : left.splice(index, 1)[0][1].node;
      this.#layers.pieces.append(node);
      if (index >= 0) {
        // A node that has just been moved in the tree slides only from a place that has been computed.
        node.getBoundingClientRect();
      }
      this.#standing.set(point, { letter, node });
      this.#place(point);
    }
    left.forEach(([, { node }]) => node.remove());
  }

  /**
   * @param {Point} point
   * @param {[number, number]} [where] Where a finger holds it.
   */
  #place(point, where) {
    const node = this.#standing.get(point)?.node;
    const [x, y] = where ?? centreOf(point, this.#view?.flipped ?? false);
    node?.classList.toggle("held", Boolean(where));
    node?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
  }

  /**
   * @param {PointerEvent} event
   * @returns {{where: [number, number], point: Point | null}}
   */
  #locate({ clientX, clientY }) {
    const box = byId("picture").getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * SIZE.x;
    const y = ((clientY - box.top) / box.height) * SIZE.y;
    const row = Math.min(9, Math.max(0, Math.round((y - MARGIN) / STEP.y)));
    const column = Math.min(8, Math.max(0, Math.round((x - MARGIN) / STEP.x)));
    const point = this.#view?.flipped ? pointAt(9 - row, 8 - column) : pointAt(row, column);
    return { where: [x, y], point: x >= 0 && y >= 0 && x <= SIZE.x && y <= SIZE.y ? point : null };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button === RIGHT_BUTTON) {
      this.#putBack();
    }
    if (!event.isPrimary || event.button !== 0) {
      return;
    }
    this.#release();
    const from = this.#locate(event).point;
    const putsDown = from === this.#view?.selected && event.timeStamp - this.#lifted > DOUBLE_TAP;
    const holds = from !== null && this.#hands.lift(from, false);
    this.#lifted = event.timeStamp;
    this.#press = { pointer: event.pointerId, from, x: event.clientX, y: event.clientY, holds, drags: false, putsDown };
    this.#holdTimer = setTimeout(() => this.#explain(from), HOLD.time);
    byId("points").setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId || press.from === null) {
      return;
    }
    // A second button of the mouse comes as a move, not as a press.
    if (event.buttons & RIGHT_BUTTON) {
      this.#putBack();
      return;
    }
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    if (distance >= HOLD.distance) {
      clearTimeout(this.#holdTimer);
    }
    press.holds ||= this.#locate(event).point !== press.from && this.#hands.lift(press.from, true);
    if (press.holds && !press.drags && distance >= DRAG_BEGINS) {
      press.drags = true;
      this.#layers.pieces.append(this.#standing.get(press.from)?.node ?? "");
    }
    if (press.drags) {
      const { where, point } = this.#locate(event);
      this.#place(press.from, where);
      this.#aim(point);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) {
      return;
    }
    const to = this.#locate(event).point;
    this.#release();
    if (!press.holds || press.from === null) {
      // A finger that slides off a point has changed its mind.
      this.#hands.tap(to === press.from ? to : null);
    } else if (to === null || (to === press.from && press.putsDown)) {
      this.#hands.tap(null);
    } else if (to !== press.from && press.drags) {
      this.#hands.drop(press.from, to);
    }
  }

  /** Ends a drag, and drops whatever is in hand. */
  #putBack() {
    this.#release();
    this.#hands.tap(null);
  }

  /** @param {Point | null} point */
  #explain(point) {
    const letter = this.#view?.pieces.get(point ?? 0);
    if (this.#view && letter) {
      this.#release();
      this.#hands.explain(letter, this.#view.faces);
    }
  }

  #release() {
    clearTimeout(this.#holdTimer);
    if (this.#press?.from) {
      this.#place(this.#press.from);
    }
    this.#press = null;
    this.#aim(null);
  }

  /**
   * Rings the point under a dragged piece, widely enough to be seen around a finger.
   * @param {Point | null} point
   */
  #aim(point) {
    const [cx, cy] = centreOf(point ?? 11, this.#view?.flipped ?? false);
    Object.entries({ cx, cy, r: point ? 74 : 0 }).forEach(([name, value]) => this.#layers.aim.setAttribute(name, String(value)));
  }

  /** @param {Point} point */
  #choose(point) {
    if (point === this.#view?.selected) {
      this.#hands.tap(null);
    } else if (!this.#hands.lift(point, false)) {
      this.#hands.tap(point);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Point} point
   */
  #key(event, point) {
    const way = ARROWS[event.key]?.map((part) => (this.#view?.flipped ? -part : part));
    if (event.key === "Escape") {
      this.#hands.tap(null);
    } else if (event.key === "?") {
      this.#explain(point);
    } else if (way) {
      event.preventDefault();
      const { row, column } = placeOf(point);
      const next = this.#cell(pointAt(Math.min(9, Math.max(0, row + way[0])), Math.min(8, Math.max(0, column + way[1]))));
      this.#cells.forEach((cell) => (cell.tabIndex = cell === next ? 0 : -1));
      next.focus();
    }
  }
}
