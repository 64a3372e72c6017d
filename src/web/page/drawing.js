// The wood, the pieces and the marks as SVG, in the measures and the colours of the bot's pictures.

import { shape } from "./dom.js";
import { FACES } from "./faces.js";
import { digits, placeOf, pointAt, sideOf } from "./position.js";
import { isLarge } from "./theme.js";

/** @import {Faces, Mark, Pieces, Point} from "./types.js" */
/** @typedef {[number, number]} Xy */

export const STEP = { x: 92, y: 82 };
export const MARGIN = 62;
export const SIZE = { x: 8 * STEP.x + 2 * MARGIN, y: 9 * STEP.y + 2 * MARGIN };

/**
 * @param {Point} point
 * @param {boolean} flipped
 * @returns {Xy}
 */
export function centreOf(point, flipped) {
  const { row, column } = placeOf(point);
  return [MARGIN + STEP.x * (flipped ? 8 - column : column), MARGIN + STEP.y * (flipped ? 9 - row : row)];
}

/**
 * @param {string | undefined} letter
 * @returns {number}
 */
function widthOf(letter = "p") {
  const [general, small, usual] = isLarge() ? [88, 74, 79] : [88, 64, 76];
  return { k: general, a: small, p: small }[letter.toLowerCase()] ?? usual;
}

/**
 * @param {number} count
 * @param {(index: number) => number} radius
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function polygon(count, radius, attributes) {
  const corners = Array.from({ length: count }, (_, index) => {
    const angle = ((index + 0.5) * 2 * Math.PI) / count;
    return [Math.cos(angle), Math.sin(angle)].map((part) => (part * radius(index)).toFixed(1));
  });
  return shape("polygon", { points: corners.join(" "), ...attributes });
}

/**
 * @param {number} width
 * @param {string} name
 * @param {number} down
 * @returns {SVGElement}
 */
function octagon(width, name, down = 0) {
  return polygon(8, () => width / 2 / Math.cos(Math.PI / 8), { class: name, transform: `translate(0 ${down})` });
}

/**
 * A piece around the origin.
 * @param {string} letter
 * @param {Faces} faces
 * @returns {SVGElement}
 */
export function piece(letter, faces) {
  const width = widthOf(letter);
  const face = shape("path", { class: "face", d: FACES[faces][letter], transform: `translate(0 -2) scale(${width * (isLarge() ? 0.00079 : 0.00064)})` });
  const body = [octagon(width, "shadow", 6), octagon(width, "wall", 3), octagon(width, "top", -2), octagon(width * 0.84, "rim", -2)];
  return shape("g", { class: `piece ${sideOf(letter)}` }, shape("g", {}, ...body, face));
}

/**
 * A piece as a picture of its own.
 * @param {string} letter
 * @param {Faces} faces
 * @returns {SVGElement}
 */
export function token(letter, faces) {
  const half = widthOf(letter) / 2 + 5;
  const viewBox = [-half, -half, 2 * half, 2 * half].join(" ");
  return shape("svg", { class: "token", viewBox, "aria-hidden": "true" }, piece(letter, faces));
}

/**
 * The lines, and each row's and each column's digit.
 * @param {boolean} flipped
 * @returns {SVGElement[]}
 */
export function grid(flipped) {
  /** @type {(ends: Point[]) => string} */
  const line = (ends) => `M${ends.map((point) => centreOf(point, flipped)).join("L")}`;
  /** @type {(text: string, x: number, y: number) => SVGElement} */
  const digit = (text, x, y) => shape("text", { class: "edge", x, y }, text);
  const rows = [...Array(10).keys()].map((row) => [pointAt(row, 0), pointAt(row, 8)]);
  const columns = [...Array(9).keys()].map((column) => [pointAt(0, column), pointAt(9, column)]);
  // Large digits stand in a margin that the style sheet adds.
  const inset = isLarge() ? -2 : 12;
  const diagonals = [[14, 36], [16, 34], [84, 6], [86, 4]];
  return [
    shape("path", { class: "lines", d: [...rows, ...columns, ...diagonals].map(line).join("") }),
    ...rows.map(([point]) => digit(digits(point)[0], inset, centreOf(point, flipped)[1])),
    ...columns.map(([point]) => digit(digits(point)[1], centreOf(point, flipped)[0], inset)),
  ];
}

/**
 * What lies under the pieces, and what over them.
 * @param {{pieces: Pieces, marks: Mark[], lastMove: Point[] | null, premove: Point[] | null, flipped: boolean}} view
 * @returns {{under: SVGElement[], over: SVGElement[]}}
 */
export function marksOf({ pieces, marks, lastMove, premove, flipped }) {
  /** @type {SVGElement[]} */
  const under = [];
  /** @type {SVGElement[]} */
  const over = [];
  /** @type {(point: Point, name: string, ...parts: SVGElement[]) => SVGElement} */
  const at = (point, name, ...parts) => shape("g", { class: name, transform: `translate(${centreOf(point, flipped)})` }, ...parts);
  /** @type {(point: Point) => number} */
  const width = (point) => widthOf(pieces.get(point));
  /** @type {(point: Point, name: string) => SVGElement} */
  const halo = (point, name) =>
    at(point, `halo ${name}`, pieces.has(point) ? octagon(width(point) + 15, "") : shape("circle", { r: 17 }));
  /** @type {(ends: Point[], name: string) => SVGElement[]} */
  const trail = ([from, to], name) => [
    shape("polyline", { class: `trail ${name}`, points: route(from, to, flipped).join(" ") }),
    ...(name === "threat" ? [] : [halo(from, name), halo(to, name)]),
  ];
  under.push(...(lastMove ? trail(lastMove, "last") : []), ...(premove ? trail(premove, "premove") : []));
  for (const { subject, go, capture, barred, blocker, check, threat, bikjang, arrow, alternative } of marks) {
    if (subject) {
      under.push(halo(subject, "subject"));
    } else if (go) {
      over.push(at(go, "go", shape("circle", { r: isLarge() ? 32 : 24 }), shape("text", {}, digits(go))));
    } else if (capture) {
      const r = width(capture) / 2 + 9;
      over.push(at(capture, "capture", shape("circle", { r }), shape("circle", { r })));
    } else if (barred) {
      const aside = pieces.has(barred) ? -width(barred) * 0.36 : 0;
      const cross = () => shape("path", { d: "M-13-13L13 13M-13 13L13-13", transform: `translate(${aside} ${aside})` });
      over.push(at(barred, "barred", cross(), cross()));
    } else if (blocker) {
      const side = width(blocker) + 10;
      under.unshift(at(blocker, "blocker", shape("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: 9 })));
    } else if (check) {
      under.push(at(check, "check", polygon(28, (index) => (index % 2 ? 52 : 68), {})));
    } else if (threat ?? bikjang) {
      under.push(...trail(threat ?? bikjang ?? [], threat ? "threat" : "bikjang"));
    } else if (arrow) {
      under.push(...trail(arrow, "subject"));
    } else if (alternative) {
      under.push(...trail(alternative, "alternative"));
    }
  }
  return { under, over };
}

/**
 * Straight, but a leap is drawn with its straight step first.
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} flipped
 * @returns {Xy[]}
 */
function route(from, to, flipped) {
  const start = centreOf(from, flipped);
  const end = centreOf(to, flipped);
  const columns = (end[0] - start[0]) / STEP.x;
  const rows = (end[1] - start[1]) / STEP.y;
  if (!rows || !columns || Math.abs(rows) === Math.abs(columns)) {
    return [start, end];
  }
  const isUpright = Math.abs(rows) > Math.abs(columns);
  return [start, isUpright ? [start[0], start[1] + Math.sign(rows) * STEP.y] : [start[0] + Math.sign(columns) * STEP.x, start[1]], end];
}
