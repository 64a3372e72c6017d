// What stands around the board: the players' bars, what can be done, and the setups to choose from.

import { drawButtons } from "./buttons.js";
import { openCard } from "./card.js";
import { goTo, key } from "./connection.js";
import { byId, element, refill } from "./dom.js";
import { token } from "./drawing.js";
import { openMenu } from "./menu.js";
import { other, piecesOf, pointAt } from "./position.js";
import { clockFace, confirm } from "./sheets.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Faces, Side} from "./types.js" */

const ICONS = {
  pass: "M5 6l6 6-6 6M13 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  draw: "M5 9h14M5 15h14",
  resign: "M6 21V4h12l-3 4 3 4H6",
  study: "M10 4a6 6 0 1 0 0 12a6 6 0 0 0 0-12M15 15l5 5",
  card: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  menu: "M4 7h16M4 12h16M4 17h16",
};

/**
 * @param {Game} game
 * @param {Side} bottom
 * @param {Faces} faces
 */
export function drawPanel(game, bottom, faces) {
  drawBar(byId("top"), game, other(bottom), faces);
  drawBar(byId("bottom"), game, bottom, faces);
  drawActions(game);
  drawSetups(game, bottom, faces);
}

/**
 * @param {HTMLElement} node
 * @param {Game} game
 * @param {Side} side
 * @param {Faces} faces
 */
function drawBar(node, { snapshot }, side, faces) {
  const { name, score, taken } = snapshot.players[side];
  const isWinner = snapshot.outcome?.winner === side;
  const isOwn = snapshot.you === side && !snapshot.playsBoth;
  const badge = isWinner ? words().winner : snapshot.turn !== side || snapshot.pause ? "" : snapshot.check ? words().check : words().toMove;
  node.className = `bar ${side}${badge ? " lit" : ""}${snapshot.check && snapshot.turn === side ? " checked" : ""}`;
  refill(node, [side, name, score, taken, badge, isOwn, faces, snapshot.lang], () => [
    token(side === "cho" ? "K" : "k", faces),
    element("div", { className: "who" },
      element("div", {},
        element("span", { className: "unseen" }, words()[side]),
        element("b", {}, name ?? words().freeSeat),
        element("small", {}, isOwn ? words().you : ""),
        element("span", { className: "badge" }, badge)),
      element("div", { className: "taken" }, element("span", {}, words().points(score)), ...[...taken].map((letter) => token(letter, faces)))),
    clockFace(side),
  ]);
}

/** @param {Game} game */
function pass(game) {
  if (game.mayMove && game.snapshot.passLoses) {
    confirm(game, { action: words().pass, text: words().passLoses, run: () => game.commit("pass"), isForPosition: true });
  } else {
    game.play("pass");
  }
}

/** @param {Game} game */
function hint(game) {
  const run = () => game.act("hint");
  if (game.mayMove && game.snapshot.hintUnrates) {
    confirm(game, { action: words().takeHint, text: words().hintUnrates, run, isForPosition: true });
  } else if (game.mayMove) {
    void run();
  }
}

/**
 * The viewer's undos, or null if the card does not count them.
 * @param {Game} game
 * @returns {number | null}
 */
function undosLeft({ snapshot }) {
  return snapshot.you === null ? null : snapshot.undosLeft[snapshot.you];
}

/**
 * A counted undo takes effect at once, so the page asks first and a double tap cannot spend two.
 * @param {Game} game
 */
function undo(game) {
  const left = undosLeft(game);
  const say = words();
  const run = () => game.act("undo");
  if (left) {
    confirm(game, { action: say.undo, text: game.snapshot.tally ? say.isVote : say.undoHow(left), run, kind: "main", isForPosition: true });
  } else {
    void run();
  }
}

/** @param {Game} game */
function drawActions(game) {
  const { you, stage, mayUndo, mayHint, legal, moves, playsBoth, tally } = game.snapshot;
  const say = words();
  const plays = you !== null && stage === "playing";
  const hasOwnMove = moves.length > (playsBoth || !game.isMyTurn ? 0 : 1);
  /** @type {(action: string, text: string, request: string) => () => void} */
  const grave = (action, text, request) => () => confirm(game, { action, text: tally ? say.isVote : text, run: () => game.act(request) });
  /** @type {[keyof typeof ICONS, boolean, boolean, () => void][]} Each with whether it is shown, and whether it can be done. */
  const all = [
    ["pass", plays, game.mayMove && legal.includes("pass"), () => pass(game)],
    ["undo", plays && mayUndo, hasOwnMove && !game.snapshot.pause && undosLeft(game) !== 0, () => undo(game)],
    ["hint", plays && mayHint, game.mayMove, () => hint(game)],
    ["draw", plays, true, grave(say.offerDraw, say.drawHow, "draw")],
    ["resign", plays, true, grave(say.resign, say.resignHow, "resign")],
    ["study", stage === "over", true, () => goTo(key ?? "", game.viewing ?? moves.length)],
    ["card", true, true, () => openCard(game)],
    ["menu", true, true, () => openMenu(game)],
  ];
  const shown = all.filter(([, isShown]) => isShown);
  drawButtons(byId("actions"), shown.map(([id, , canBeDone, run]) => ({ id, label: say[id], drawing: ICONS[id], isDim: !canBeDone, run })));
}

/**
 * Each setup shows its horses and elephants in the order in which they will stand on this screen.
 * @param {Game} game
 * @param {Side} bottom
 * @param {Faces} faces
 */
function drawSetups(game, bottom, faces) {
  const { setups, you, lang } = game.snapshot;
  const node = byId("setups");
  const shown = game.isMyTurn ? setups : [];
  const points = (bottom === "cho" ? [1, 2, 6, 7] : [7, 6, 2, 1]).map((column) => pointAt(you === "cho" ? 9 : 0, column));
  node.hidden = shown.length === 0;
  refill(node, [shown, bottom, faces, lang], () => shown.map(({ name, fen }, setup) => {
    const letters = points.flatMap((point) => piecesOf(fen).get(point) ?? []);
    const row = element("span", {}, ...letters.map((letter) => token(letter, faces)));
    return element("button", { type: "button", onclick: () => game.adjust({ setup }) }, row, name);
  }));
  [...node.children].forEach((choice, index) => (choice.ariaPressed = String(index === game.setup)));
}
