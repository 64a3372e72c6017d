// What stands around the board: the players' bars, what is wanted now, and what can be done.

import { goTo, key } from "./connection.js";
import { button, byId, element, icon, refill } from "./dom.js";
import { token } from "./drawing.js";
import { other, piecesOf, pointAt } from "./position.js";
import { confirm, openCard, openLink, openMenu } from "./sheets.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Choice, Faces, Side} from "./types.js" */
/** @typedef {{title: string, text?: string, choices?: Choice[], tone?: "urgent" | "own" | "own asking" | "result"}} Prompt */

const ICONS = {
  pass: "M9 5v14M15 5v14",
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
  const { title, text = "", choices = [], tone = "" } = promptOf(game);
  const node = byId("prompt");
  node.className = tone;
  refill(node, [title, text, choices, game.snapshot.question?.id], () => [
    element("div", {}, element("h1", {}, title), element("p", {}, text)),
    element("div", { className: "choices" }, ...choices.map((choice) => button(choice))),
  ]);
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
  const badge = isWinner ? words().winner : snapshot.turn !== side ? "" : snapshot.check ? words().check : words().toMove;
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
    element("div", { className: "clock", role: "timer" }, element("b"), element("small")),
  ]);
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function promptOf(game) {
  const { snapshot } = game;
  const { question, you } = snapshot;
  const say = words();
  if (!game.isOnline) {
    return { title: say.offline, text: game.sending ? say.willSend : say.reconnecting, tone: "urgent" };
  }
  if (game.unproved) {
    return { title: "", text: game.unproved, tone: "own" };
  }
  if (question && question.answerer === you) {
    /** @type {(yes: boolean) => () => void} */
    const answer = (yes) => () => game.act("answer", { yes, question: question.id });
    return { title: "", text: question.text, tone: "own asking", choices: [{ label: question.agree, kind: "main", run: answer(true) }, { label: say.no, run: answer(false) }] };
  }
  if (game.viewing !== null && snapshot.stage === "playing") {
    return { title: say.lookingBack(game.viewing), choices: [{ label: say.backToGame, kind: "main", run: () => game.view(null) }] };
  }
  const prompt = { waiting: waitingPrompt, choosing: choosingPrompt, playing: playingPrompt, over: resultPrompt }[snapshot.stage](game);
  if (question && question.asker === you) {
    const takeBack = { label: say.takeBack, run: () => game.act("answer", { yes: false, question: question.id }) };
    return { ...prompt, text: say.awaitingAnswer, choices: [takeBack, ...(prompt.choices ?? [])] };
  }
  return prompt;
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function waitingPrompt(game) {
  const { maySit, mayJoin, invitation } = game.snapshot;
  const say = words();
  if (maySit || mayJoin) {
    return { title: say.seatForYou, tone: "own", choices: [{ label: say.readAndSit, kind: "main", run: () => openCard(game) }] };
  }
  /** @type {Choice[]} */
  const choices = invitation ? [{ label: say.showInvitation, kind: "main", run: () => openLink(game, say.invitation, say.invitationHow, invitation) }] : [];
  return { title: say.awaitingOpponent, choices };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function choosingPrompt(game) {
  const { players, turn, setups } = game.snapshot;
  if (!game.isMyTurn) {
    return { title: words().otherChooses(players[turn ?? "han"].name ?? "") };
  }
  const run = () => game.act("setup", { setup: setups[game.setup].setup });
  return { title: words().chooseSetup, text: words().setupHow, tone: "own", choices: [{ label: words().takeSetup, kind: "main", run }] };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function playingPrompt(game) {
  const { players, turn, notice, check, legal, you, moves, mayClaim } = game.snapshot;
  const say = words();
  const mover = players[turn ?? "cho"];
  const { tally } = game.snapshot;
  if (tally?.length || (tally && game.isMyTurn)) {
    const votes = tally.map(({ text, count, isOwn }) => `${isOwn ? "✓ " : ""}${text} (${count})`).join(" · ");
    const accept = { label: say.acceptBikjang, run: () => game.play("bikjang") };
    const title = tally.some(({ isOwn }) => isOwn) ? say.voted : say.vote;
    const text = [votes, notice].filter(Boolean).join("\n") || say.howToVote;
    return { title, text, tone: check ? "urgent" : "own", choices: game.isMyTurn && legal.includes("bikjang") ? [accept] : [] };
  }
  if (game.isMyTurn) {
    const accept = { label: say.acceptBikjang, run: () => confirm(game, say.acceptBikjang, notice, () => game.play("bikjang")) };
    const text = notice || (check ? say.answerCheck : moves.length < 2 ? say.howToMove : "");
    return { title: check ? say.check : say.yourTurn, text, tone: check ? "urgent" : "own", choices: legal.includes("bikjang") ? [accept] : [] };
  }
  const title = mover.computer ? say.thinking : say.othersTurn(mover.name ?? "");
  if (game.premove) {
    return { title, text: say.premove, choices: [{ label: say.dropPremove, run: () => game.tap(null) }] };
  }
  return { title, text: notice || (you ? "" : say.watching), choices: mayClaim ? [{ label: say.claim, run: () => game.act("claim") }] : [] };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function resultPrompt(game) {
  const { result, you, rematch, rematchWantedBy } = game.snapshot;
  const say = words();
  const isAsked = rematchWantedBy !== null && rematchWantedBy !== you;
  const hasAsked = you !== null && rematchWantedBy === you;
  /** @type {Choice} */
  const again = { label: rematch ? say.toRematch : say.rematch, kind: "main", run: () => (rematch ? goTo(rematch) : game.rematch()) };
  return {
    title: [result?.title, result?.detail].filter(Boolean).join(" · "),
    text: rematch ? say.rematchBegun : hasAsked ? say.rematchAsked : isAsked ? say.rematchOffered : result?.text,
    tone: "result",
    choices: you && (rematch || !hasAsked) ? [again] : [],
  };
}

/** @param {Game} game */
function drawActions(game) {
  const { you, stage, mayUndo, mayHint, legal, lang, moves, playsBoth } = game.snapshot;
  const say = words();
  const plays = you !== null && stage === "playing";
  const pass = () => (game.snapshot.passLoses ? confirm(game, say.pass, say.passLoses, () => game.play("pass")) : game.play("pass"));
  const hasOwnMove = moves.length > (playsBoth || !game.isMyTurn ? 0 : 1);
  /** @type {[keyof typeof ICONS, boolean, boolean, () => void][]} Each with whether it is shown, and whether it can be done. */
  const all = [
    ["pass", plays, game.isMyTurn && legal.includes("pass"), pass],
    ["undo", plays && mayUndo, hasOwnMove, () => game.ask("undo")],
    ["hint", plays && mayHint, game.isMyTurn, () => game.act("hint")],
    ["draw", plays, true, () => confirm(game, say.offerDraw, game.snapshot.tally ? say.isVote : say.drawHow, () => game.ask("draw"))],
    ["resign", plays, true, () => confirm(game, say.resign, game.snapshot.tally ? say.isVote : say.resignHow, () => game.act("resign"))],
    ["study", stage === "over", true, () => goTo(key ?? "", game.viewing ?? moves.length)],
    ["card", true, true, () => openCard(game)],
    ["menu", true, true, () => openMenu(game)],
  ];
  const shown = all.filter(([, isShown]) => isShown);
  refill(byId("actions"), [shown.map(([name]) => name), lang], () => shown.map(([name, , , run]) =>
    Object.assign(button({ label: say[name], run }, icon(ICONS[name])), { id: name })));
  // They can still be pressed, and the referee then says why not.
  shown.forEach(([name, , canBeDone]) => byId(name).classList.toggle("dim", !canBeDone));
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
