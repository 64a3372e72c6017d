// Opens the analysis board, and draws it whenever anything changes.

import { Board } from "./board.js";
import { address, call, goTo, isUnsettled, key, pause, proof, studyStart } from "./connection.js";
import { byId, hideToast, nameParts, toast } from "./dom.js";
import { Editor, placedPositions } from "./editor.js";
import { drawHistory, wireHistory } from "./history.js";
import { follow } from "./line.js";
import { tellRematchNews } from "./news.js";
import { openPieceHelp } from "./piece_help.js";
import { endsOf, fenOf, other } from "./position.js";
import { recallJson, rememberJson } from "./preferences.js";
import { followRematch } from "./rematch.js";
import { Study } from "./study.js";
import { drawActions, drawBar, drawLines, drawPalette } from "./study_panel.js";
import { chosenFaces } from "./theme.js";
import { words } from "./words.js";

/** @import {Answer} from "./connection.js" */
/** @import {Faces, Side, Snapshot} from "./types.js" */

/** The name under which all that is on the board outlasts a reload. */
const SAVED = `study-${key}-${studyStart}`;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Board} */
let board;
/** @type {Study} */
let study;
/** @type {Editor | null} */
let editor = null;

/** @param {string} start So many plies into the game, or `edit`. */
export async function openStudy(start) {
  // In the local chat, another member or language may have been chosen.
  addEventListener("hashchange", () => location.reload());
  const { status, body } = await fetchSubject();
  byId("absent").textContent = body.reason ?? "";
  if (status !== 200) {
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
    explain: openPieceHelp,
  });
  wireHistory(study);
  main.hidden = false;
  const { edited, ...saved } = recallJson(SAVED, "sessionStorage") ?? {};
  Object.assign(study, saved);
  if (edited) {
    edit(edited);
  } else if (start === "edit" && edited === undefined) {
    edit(placedPositions().at(-1) ?? shownFen());
  } else {
    study.refresh();
  }
  if (body.you && !key?.startsWith("study-")) {
    watchForRematch();
  }
}

/** The analysis board has its own words for a lost line and a refused proof. */
function watchForRematch() {
  /** @type {Snapshot | undefined} */
  let known;
  const ignore = () => {};
  /** @param {Snapshot} now */
  const snapshot = (now) => {
    tellRematchNews(known ?? now, now);
    followRematch(now);
    known = now;
  };
  void follow({ revision: () => known?.revision ?? 0, snapshot, online: ignore, gone: ignore, unproved: ignore });
}

/** @returns {Promise<Answer>} It asks until the bot answers. */
async function fetchSubject() {
  for (let tries = 1; ; tries += 1) {
    const answer = await call(address("study"), null, 4000 * Math.min(tries, 3));
    if (!isUnsettled(answer)) {
      return answer;
    }
    byId("absent").textContent = `${words().offline} ${words().reconnecting}`;
    await pause(1000);
  }
}

/** @returns {string} */
function shownFen() {
  const first = (study.path.fen ?? study.subject.start).split(" ")[1] === "b" ? "han" : "cho";
  return fenOf(study.pieces, study.spot.shown % 2 ? other(first) : first);
}

/** @param {string} fen */
function edit(fen) {
  editor = new Editor(fen, draw);
  draw();
}

function leave() {
  rememberJson(SAVED, null, "sessionStorage");
  goTo(key ?? "");
}

/** @param {boolean} keeps Whether the position that was placed is the one to study. */
async function stopEditing(keeps) {
  const fen = editor?.fen ?? "";
  if (keeps && !(await study.setUp(fen))) {
    return;
  }
  editor = null;
  hideToast();
  if (keeps) {
    draw();
    return;
  }
  if (fen !== shownFen()) {
    toast(words().placedIsKept);
  }
  study.refresh();
}

function draw() {
  const faces = chosenFaces(study.subject.faces);
  const { spot, shelved } = study;
  rememberJson(SAVED, { spot, shelved, isFlipped: study.isFlipped, edited: editor?.fen ?? null }, "sessionStorage");
  const { situation, lines, selected, isFlipped: flipped } = study;
  const advice = selected ? (situation?.reach[selected] ?? []) : (lines?.marks ?? []);
  const view = editor
    ? { pieces: editor.pieces, marks: editor.selected ? [{ subject: editor.selected }] : [], lastMove: null, selected: editor.selected }
    : { pieces: study.pieces, marks: [...(situation?.marks ?? []), ...advice], lastMove: endsOf(study.line.at(-1)), selected };
  board.show({ ...view, premove: null, flipped, faces });
  drawBars(flipped ? "han" : "cho", faces);
  byId("history").hidden = editor !== null;
  byId("palette").hidden = editor === null;
  if (editor) {
    byId("lines").hidden = byId("prompt").hidden = true;
    drawPalette(editor, faces);
    drawActions([
      ["stopEditing", true, () => stopEditing(false)],
      ["undoStep", true, () => editor?.undo(), !editor.canUndo],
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
    ["toTable", !key?.startsWith("study-") && !spot.branch, leave],
    // Behind an editor that was opened for its own sake there is no game to come back to.
    ["toRecord", spot.branch !== null && (studyStart !== "edit" || spot.branch.tried.length > 0), () => study.comeBack()],
    ["restore", shelved !== null, () => study.restore()],
    ["pass", !isBikjang, () => study.play("pass")],
    ["acceptBikjang", isBikjang, () => study.play("bikjang")],
    ["turnRound", true, () => study.flip()],
    ["edit", true, () => edit(shownFen())],
    // Only someone whom a chat vouches for has a chat to post in.
    ["post", "authorization" in proof(), () => study.post()],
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
