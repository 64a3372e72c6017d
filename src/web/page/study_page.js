// Opens the analysis board, and draws it whenever anything changes.

import { Board } from "./board.js";
import { goTo, key, send } from "./connection.js";
import { byId, hideToast, nameParts } from "./dom.js";
import { Editor } from "./editor.js";
import { drawHistory, wireHistory } from "./history.js";
import { endsOf, other } from "./position.js";
import { recall } from "./preferences.js";
import { Study } from "./study.js";
import { drawActions, drawBar, drawLines, drawPalette } from "./study_panel.js";
import { words } from "./words.js";

/** @import {Faces, Side} from "./types.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Board} */
let board;
/** @type {Study} */
let study;
/** @type {Editor | null} */
let editor = null;

/** @param {string} start So many plies into the game, or `edit`. */
export async function openStudy(start) {
  const { status, body } = await send("study", null);
  if (status !== 200) {
    byId("absent").textContent = body?.reason ?? words().offline;
    return;
  }
  document.documentElement.lang = body.lang;
  document.documentElement.classList.add("studying");
  document.title = `${words().study} · ${words().title}`;
  nameParts(words().labels);
  study = new Study(body, Number(start) || 0, draw);
  board = new Board({
    lift: (point) => (editor ?? study).lift(point),
    tap: (point) => (editor ?? study).tap(point),
    drop: (from, to) => (editor ?? study).drop(from, to),
  });
  wireHistory(study);
  main.hidden = false;
  if (start === "edit") {
    edit();
  } else {
    study.refresh();
  }
}

function edit() {
  editor = new Editor(study.pieces, study.situation?.turn ?? "cho", draw);
  draw();
}

/** @param {boolean} keeps Whether the position that was placed is the one to study. */
async function stopEditing(keeps) {
  if (!keeps) {
    study.refresh();
  } else if (!editor || !(await study.setUp(editor.fen))) {
    return;
  }
  editor = null;
  hideToast();
  draw();
}

function draw() {
  const faces = (recall("faces") ?? study.subject.faces) === "hangul" ? "hangul" : "hanja";
  const { situation, lines, selected, isFlipped: flipped } = study;
  const advice = selected ? (situation?.reach[selected] ?? []) : (lines?.marks ?? []);
  const view = editor
    ? { pieces: editor.pieces, marks: editor.selected ? [{ subject: editor.selected }] : [], lastMove: null, selected: editor.selected }
    : { pieces: study.pieces, marks: [...(situation?.marks ?? []), ...advice], lastMove: endsOf(study.line.at(-1)), selected };
  board.show({ ...view, premove: null, flipped, faces });
  drawBars(flipped ? "han" : "cho", faces);
  byId("history").hidden = editor !== null;
  if (editor) {
    drawPalette(editor, faces);
    drawActions([
      ["stopEditing", true, () => stopEditing(false)],
      ["clear", true, () => editor?.clear()],
      ["switchTurn", true, () => editor?.adjust({ turn: other(editor.turn) })],
      ["done", true, () => stopEditing(true)],
    ]);
    return;
  }
  const isBikjang = situation?.legal.includes("bikjang") ?? false;
  drawLines(study);
  drawHistory(study);
  drawActions([
    ["toTable", !key?.startsWith("study-") && !study.isAside, () => goTo(key ?? "")],
    ["toRecord", study.isAside, () => study.backToGame()],
    ["pass", !isBikjang, () => study.play("pass")],
    ["acceptBikjang", isBikjang, () => study.play("bikjang")],
    ["turnRound", true, () => study.flip()],
    ["edit", true, edit],
    ["post", true, () => study.post()],
  ]);
}

/**
 * @param {Side} bottom
 * @param {Faces} faces
 */
function drawBars(bottom, faces) {
  const { situation, subject, path } = study;
  const turn = editor?.turn ?? (situation?.result ? null : situation?.turn);
  for (const [id, side] of /** @type {const} */ ([["top", other(bottom)], ["bottom", bottom]])) {
    const name = editor || path.fen ? words()[side] : subject.names[side];
    drawBar(byId(id), { side, name, score: editor ? undefined : situation?.scores[side], isOnTurn: side === turn, faces });
  }
}
