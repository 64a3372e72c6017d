// Points, pieces and moves as text. Which moves are legal only the server knows.

/** @import {Pieces, Point, Side} from "./types.js" */

/**
 * @param {number} row From 0, at Han's edge.
 * @param {number} column From 0.
 * @returns {Point}
 */
export function pointAt(row, column) {
  return ((row + 1) % 10) * 10 + column + 1;
}

/**
 * @param {Point} point
 * @returns {{row: number, column: number}}
 */
export function placeOf(point) {
  return { row: (Math.floor(point / 10) + 9) % 10, column: (point % 10) - 1 };
}

/**
 * @param {Point} point
 * @returns {string}
 */
export function digits(point) {
  return String(point).padStart(2, "0");
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {string} Such as `i4h4`.
 */
export function moveBetween(from, to) {
  return [from, to].map(placeOf).map(({ row, column }) => `${"abcdefghi"[column]}${10 - row}`).join("");
}

/**
 * @param {string | undefined} move
 * @returns {[Point, Point] | null} Nothing for a pass.
 */
export function endsOf(move) {
  const parts = /^([a-i])(\d+)([a-i])(\d+)$/.exec(move ?? "");
  /** @type {(file: string, rank: string) => Point} */
  const point = (file, rank) => pointAt(10 - Number(rank), "abcdefghi".indexOf(file));
  return parts && [point(parts[1], parts[2]), point(parts[3], parts[4])];
}

/**
 * @param {string} letter
 * @returns {Side}
 */
export function sideOf(letter) {
  return letter === letter.toUpperCase() ? "cho" : "han";
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function other(side) {
  return side === "cho" ? "han" : "cho";
}

/**
 * @param {string} fen
 * @param {string[]} moves Played on it.
 * @returns {Pieces}
 */
export function piecesOf(fen, moves = []) {
  /** @type {Pieces} */
  const pieces = new Map();
  fen.split(" ")[0].split("/").forEach((line, row) => {
    const letters = [...line.replace(/\d/g, (count) => " ".repeat(Number(count)))];
    letters.forEach((letter, column) => letter !== " " && pieces.set(pointAt(row, column), letter));
  });
  for (const [from, to] of moves.map(endsOf).filter((ends) => ends !== null)) {
    pieces.set(to, pieces.get(from) ?? "");
    pieces.delete(from);
  }
  return pieces;
}

/**
 * @param {Pieces} pieces
 * @param {Side} turn
 * @returns {string}
 */
export function fenOf(pieces, turn) {
  /** @type {(row: number) => string} */
  const line = (row) => [...Array(9).keys()].map((column) => pieces.get(pointAt(row, column)) ?? " ").join("");
  const rows = [...Array(10).keys()].map((row) => line(row).replace(/ +/g, (gap) => String(gap.length)));
  return `${rows.join("/")} ${turn === "cho" ? "w" : "b"}`;
}
