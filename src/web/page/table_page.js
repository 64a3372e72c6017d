// Opens the table of the page's key, and draws it whenever anything changes.

import { Board } from "./board.js";
import { drawClocks } from "./clock.js";
import { follow, fragment } from "./connection.js";
import { byId, nameParts } from "./dom.js";
import { Game } from "./game.js";
import { drawHistory, wireHistory } from "./history.js";
import { drawPanel } from "./panel.js";
import { endsOf, other } from "./position.js";
import { recall } from "./preferences.js";
import { closeSheet, openCard, openResumption, refreshSheet } from "./sheets.js";
import { applyTheme } from "./theme.js";
import { words } from "./words.js";

/** @import {Snapshot} from "./types.js" */

const root = document.documentElement;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Game | undefined} */
let game;
let unproved = "";

/** @type {Board} */
let board;

function draw() {
  if (!game) {
    return;
  }
  const { snapshot, selected, premove } = game;
  root.lang = snapshot.lang;
  applyTheme();
  const faces = (recall("faces") ?? snapshot.faces) === "hangul" ? "hangul" : "hanja";
  const own = snapshot.playsBoth ? "cho" : (snapshot.you ?? "cho");
  const bottom = game.isFlipped ? other(own) : own;
  const isPresent = game.viewing === null && !game.sending;
  const marks = isPresent ? [...snapshot.marks, ...(snapshot.tally ?? []).flatMap(({ mark }) => mark ?? []), ...(snapshot.reach[selected ?? 0] ?? [])] : [];
  board.show({ pieces: game.pieces, marks, lastMove: endsOf(game.line.at(-1)), premove, selected, flipped: bottom === "han", faces });
  drawPanel(game, bottom, faces);
  drawClocks(game);
  drawHistory(game);
  drawShout(snapshot);
  refreshSheet();
  nameParts(words().labels);
  main.classList.toggle("offline", !game.isOnline);
  main.classList.toggle("past", game.viewing !== null);
  main.classList.toggle("checked", isPresent && snapshot.check && game.isMyTurn);
  const isCalled = game.isMyTurn || (snapshot.question !== null && snapshot.question.answerer === snapshot.you);
  document.title = isCalled ? `🔴 ${words().yourTurn} · ${words().title}` : words().title;
}

/**
 * A word across the board, once for each check, pass and result.
 * @param {Snapshot} snapshot
 */
function drawShout({ result, check, marks, moves, version }) {
  const node = byId("shout");
  const last = moves.at(-1);
  const call = marks.some((mark) => mark.bikjang) ? words().bikjang : last?.uci === "pass" ? last.text : "";
  const word = result?.title ?? (check ? words().check : call);
  const occasion = `${version} ${Boolean(result)}`;
  if (node.dataset.occasion !== occasion) {
    node.dataset.occasion = occasion;
    node.textContent = word;
    node.className = check && !result ? "check" : "";
    node.animate({ opacity: [0, 1, 1, 1, 1, 0] }, word ? 1500 : 0);
  }
}

/**
 * @param {Snapshot} snapshot
 * @returns {Game}
 */
function begin(snapshot) {
  const begun = (game = new Game(snapshot, draw));
  begun.unproved = unproved;
  main.hidden = false;
  byId("absent").textContent = "";
  wireHistory(begun);
  setInterval(() => drawClocks(begun), 200);
  draw();
  const token = fragment().get("seat");
  if (token) {
    openResumption(begun, token);
  } else if (snapshot.maySit || snapshot.mayJoin) {
    openCard(begun);
  }
  return begun;
}

/** @param {string} reason */
function showAbsence(reason) {
  main.hidden = true;
  closeSheet();
  byId("absent").textContent = reason;
  document.title = words().title;
}

export function openTable() {
  board = new Board({
    lift: (point) => game?.lift(point) ?? false,
    tap: (point) => game?.tap(point),
    drop: (from, to) => game?.drop(from, to),
  });
  void follow({
    snapshot: (snapshot, isFirst) => (game ?? begin(snapshot)).receive(snapshot, isFirst),
    offline: () => (game ? game.goOffline() : showAbsence(`${words().offline} ${words().reconnecting}`)),
    gone: showAbsence,
    unproved: (reason) => {
      unproved = reason;
      game?.adjust({ unproved });
    },
  });
}
