// Opens the table of the page's key, and draws it whenever anything changes.

import { keepAwake } from "./awake.js";
import { Board } from "./board.js";
import { drawClocks } from "./clock.js";
import { ROOT } from "./connection.js";
import { byId, nameParts } from "./dom.js";
import { Game } from "./game.js";
import { drawHistory, wireHistory } from "./history.js";
import { follow } from "./line.js";
import { drawPanel } from "./panel.js";
import { openPieceHelp } from "./piece_help.js";
import { endsOf, other } from "./position.js";
import { drawPrompt } from "./prompt.js";
import { promptOf } from "./prompts.js";
import { finishTakingSeat } from "./seat.js";
import { closeSheet, refreshSheet } from "./sheets.js";
import { isAway } from "./telegram.js";
import { applyTheme, chosenFaces } from "./theme.js";
import { followPush } from "./turn_alerts.js";
import { drawWelcome } from "./welcome.js";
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
  const faces = chosenFaces(snapshot.faces);
  const isInvited = snapshot.maySit || snapshot.mayJoin;
  const free = snapshot.players.cho.name === null ? "cho" : "han";
  const own = isInvited ? free : snapshot.playsBoth ? "cho" : (snapshot.you ?? game.seatChange?.side ?? "cho");
  const bottom = game.isFlipped ? other(own) : own;
  const isPresent = game.viewing === null && !game.sending && !game.staged;
  const reach = snapshot.reach[selected ?? 0] ?? [];
  const inHand = selected ? [{ subject: selected }] : [];
  const marks = isPresent ? [...snapshot.marks, ...(snapshot.tally ?? []).flatMap(({ mark }) => mark ?? []), ...reach] : inHand;
  const lastMove = game.staged ? null : endsOf(game.line.at(-1));
  const planned = game.staged ? endsOf(game.staged) : (premove?.ends ?? null);
  board.show({ pieces: game.pieces, marks, lastMove, premove: planned, selected, flipped: bottom === "han", faces });
  main.classList.toggle("invited", isInvited);
  main.classList.toggle("over", snapshot.stage === "over");
  drawWayBack(snapshot);
  drawWelcome(game, free);
  drawPanel(game, bottom, faces);
  drawPrompt(promptOf(game));
  drawClocks(game);
  drawHistory(game);
  drawShout(snapshot);
  refreshSheet();
  void followPush(game);
  nameParts(words().labels);
  main.classList.toggle("offline", !game.isOnline);
  main.classList.toggle("past", game.viewing !== null || Boolean(snapshot.pause));
  main.classList.toggle("checked", isPresent && snapshot.check && game.isMyTurn);
  const isTimed = snapshot.clocks !== null && !game.isSlow && (snapshot.clocks.running || snapshot.moves.length > 0);
  keepAwake(isTimed && !isAway() && (snapshot.pause?.isEnding ?? true));
  const isCalled = (game.isMyTurn && !snapshot.pause) || game.isAsked;
  document.title = isCalled ? `🔴 ${words().yourTurn} · ${words().title}` : words().title;
}

/**
 * A link to the viewer's room, unless the room has opened this board over itself.
 * @param {Snapshot} snapshot
 */
function drawWayBack({ room }) {
  const link = byId("to-room");
  link.hidden = !room || parent !== window;
  if (room && link.textContent !== words().toRoom) {
    link.textContent = words().toRoom;
  }
  link.setAttribute("href", new URL(`.${room?.link ?? "/"}`, ROOT).href);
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
  finishTakingSeat(begun);
  return begun;
}

/** @param {string} reason */
function showAbsence(reason) {
  main.hidden = true;
  keepAwake(false);
  closeSheet();
  byId("absent").textContent = reason;
  document.title = words().title;
}

export function openTable() {
  board = new Board({
    lift: (point, isDragged) => game?.lift(point, isDragged) ?? false,
    tap: (point) => game?.tap(point),
    drop: (from, to) => game?.drop(from, to),
    explain: openPieceHelp,
  });
  void follow({
    revision: () => game?.snapshot.revision ?? 0,
    snapshot: (snapshot, isNewest) => (game ?? begin(snapshot)).receive(snapshot, isNewest),
    online: (isOnline) => {
      if (!game) {
        showAbsence(`${words().offline} ${words().reconnecting}`);
      } else if (game.isOnline !== isOnline) {
        game.adjust({ isOnline });
      }
    },
    gone: showAbsence,
    unproved: (reason) => {
      unproved = reason;
      game?.adjust({ unproved });
    },
  });
}
