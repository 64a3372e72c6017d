// How a piece moves: its name, and the words and the diagram of its lesson.

import { ROOT, call } from "./connection.js";
import { element } from "./dom.js";
import { token } from "./drawing.js";
import { sideOf } from "./position.js";
import { openSheet } from "./sheets.js";
import { words } from "./words.js";

/** @import {Faces, Side} from "./types.js" */

const PATIENCE = 10_000;

/**
 * @param {string} letter
 * @param {Faces} faces
 */
export async function openPieceHelp(letter, faces) {
  const say = words();
  const query = new URLSearchParams({ lang: document.documentElement.lang, faces });
  /** @type {(part: string) => URL} */
  const address = (part) => new URL(`api/pieces/${letter.toLowerCase()}${part}?${query}`, ROOT);
  const heading = element("b");
  const text = element("p", {}, say.loading);
  const diagram = element("img", { src: String(address("/picture")), alt: "" });
  const lesson = element("div", { className: "lesson" }, element("div", {}, token(letter, faces), heading, text), diagram);
  openSheet({ title: `${say[sideOf(letter)]} ${say.pieces[letter]}`, body: [lesson] });
  const { status, body } = await call(address(""), null, PATIENCE);
  heading.textContent = status === 200 ? body.title : "";
  text.textContent = status === 200 ? body.text : (body?.reason ?? say.offline);
}

/**
 * @param {Side} side
 * @param {Faces} faces
 */
export function openPieceList(side, faces) {
  const choices = [...(side === "cho" ? "RCNBPKA" : "rcnbpka")].map((letter) =>
    element("button", { type: "button", onclick: () => openPieceHelp(letter, faces) }, token(letter, faces), words().pieces[letter]));
  openSheet({ title: words().pieceHelp, body: [element("div", { className: "pieces" }, ...choices), element("p", { className: "basis" }, words().pieceHelpHow)] });
}
