// What is wanted now, in words and buttons, for each state of a table. A no always stands before its yes.

import { goTo } from "./connection.js";
import { confirm, openLink } from "./sheets.js";
import { waitingChoices } from "./turn_alerts.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Choice, Prompt, Snapshot} from "./types.js" */

/**
 * @param {Game} game
 * @returns {Prompt}
 */
export function promptOf(game) {
  const { seatChange, snapshot } = game;
  const say = words();
  if (!game.isOnline) {
    const text = game.sending ? say.willSend : game.unanswered ? say.sendingRequest : say.reconnecting;
    return { title: say.offline, text, choices: game.staged && !game.isAsked ? stagedChoices(game, game.staged) : [], tone: "urgent" };
  }
  if (seatChange?.route === "forget") {
    return { title: say.sendingRequest };
  }
  if (seatChange && snapshot.you === null) {
    return { title: say.joining };
  }
  return { ...tablePrompt(game), ...(game.unanswered > 0 && { title: say.sendingRequest }) };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function tablePrompt(game) {
  const { snapshot, staged } = game;
  const { question, you } = snapshot;
  const say = words();
  /** @type {(label: string, yes: boolean) => Choice} */
  const answer = (label, yes) => ({ label, about: question?.id, run: () => game.act("answer", { yes, question: question?.id }), ...(yes && { kind: "main" }) });
  if (game.unproved) {
    return { title: "", text: game.unproved, tone: "own" };
  }
  // An offer comes before a move that waits to be confirmed, since the move would end it.
  if (question && game.isAsked) {
    const text = [question.text, tallyOf(game), staged && say.answerFirst].filter(Boolean).join("\n");
    return { title: "", text, tone: "asking", choices: [answer(say.no, false), answer(question.agree, true)] };
  }
  if (staged) {
    return { title: staged === "pass" ? say.confirmPass : say.confirmMove, choices: stagedChoices(game, staged), tone: "own" };
  }
  if (game.viewing !== null && snapshot.stage === "playing") {
    return { title: say.lookingBack(game.viewing), choices: [{ label: say.backToGame, kind: "main", run: () => game.view(null) }] };
  }
  const prompt = { waiting: waitingPrompt, choosing: choosingPrompt, playing: playingPrompt, over: resultPrompt }[snapshot.stage](game);
  if (question && question.asker === you) {
    return { ...prompt, text: say.awaitingAnswer, choices: [answer(say.takeBack, false), ...(prompt.choices ?? [])] };
  }
  return prompt;
}

/**
 * @param {Game} game
 * @param {string} move
 * @returns {Choice[]}
 */
function stagedChoices(game, move) {
  const label = move === "pass" ? words().passIt : words().playIt;
  return [{ label: words().no, run: () => game.tap(null) }, { label, kind: "main", run: () => game.commit(move) }];
}

/**
 * @param {Game} game
 * @returns {string}
 */
function tallyOf({ snapshot }) {
  return (snapshot.tally ?? []).map(({ text, count, isOwn }) => `${isOwn ? "✓ " : ""}${text} (${count})`).join(" · ");
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function waitingPrompt(game) {
  const { invitation } = game.snapshot;
  const say = words();
  /** @type {Choice[]} */
  const choices = invitation ? [{ label: say.showInvitation, kind: "main", run: () => openLink(game, say.invitation, say.invitationHow, invitation) }] : [];
  return { title: say.awaitingOpponent, choices };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function choosingPrompt(game) {
  const { players, turn, setups, version, seatTaken } = game.snapshot;
  const say = words();
  if (!game.isMyTurn) {
    return { title: say.otherChooses(players[turn ?? "han"].name ?? ""), text: seatTaken ? say.seatTaken : "", choices: waitingChoices(game) };
  }
  const run = () => game.act("setup", { setup: setups[game.setup].setup });
  return { title: say.chooseSetup, text: say.setupHow, tone: "own", choices: [{ label: say.takeSetup, kind: "main", about: version, run }] };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function playingPrompt(game) {
  if (game.snapshot.pause) {
    return pausedPrompt(game, game.snapshot.pause);
  }
  const { players, turn, check, legal, you, moves, mayClaim, tally, seatTaken } = game.snapshot;
  const say = words();
  const notice = game.isMyTurn ? game.snapshot.notice : game.snapshot.noticeForOthers;
  const mover = players[turn ?? "cho"];
  const mayAccept = game.mayMove && legal.includes("bikjang");
  if (tally?.length || (tally && game.isMyTurn)) {
    const title = tally.some(({ isOwn }) => isOwn) ? say.voted : say.vote;
    const text = [tallyOf(game), notice].filter(Boolean).join("\n") || say.howToVote;
    return { title, text, tone: check ? "urgent" : "own", choices: mayAccept ? [{ label: say.acceptBikjang, run: () => game.commit("bikjang") }] : [] };
  }
  if (game.mayMove) {
    const run = () => confirm(game, { action: say.acceptBikjang, text: notice, run: () => game.commit("bikjang"), isForPosition: true });
    const text = notice || (check ? say.answerCheck : moves.length < 2 ? say.howToMove : "");
    return { title: check ? say.check : say.yourTurn, text, tone: check ? "urgent" : "own", choices: mayAccept ? [{ label: say.acceptBikjang, run }] : [] };
  }
  const title = game.sending ? say.sending : mover.computer ? say.thinking : say.othersTurn(mover.name ?? "");
  if (game.premove) {
    return { title, text: game.confirms ? say.premoveAsks : say.premove, choices: [{ label: say.dropPremove, run: () => game.tap(null) }] };
  }
  const watching = seatTaken && moves.length < 2 ? say.seatTaken : say.watching;
  const text = game.sending ? "" : notice || (you ? "" : watching);
  return { title, text, choices: mayClaim ? [{ label: say.claim, run: () => game.act("claim") }] : waitingChoices(game) };
}

/**
 * @param {Game} game
 * @param {NonNullable<Snapshot["pause"]>} pause
 * @returns {Prompt}
 */
function pausedPrompt(game, { isEnding, resumedBy }) {
  const { you } = game.snapshot;
  const say = words();
  const run = () => game.act("resume");
  if (!isEnding) {
    return { title: say.paused, text: you && !game.isAlone ? say.pausedHow : "", choices: you ? [{ label: say.goOn, kind: "main", run }] : [] };
  }
  /** @type {Choice[]} */
  const choices = you && you !== resumedBy ? [{ label: resumedBy ? say.startNow : say.ready, kind: "main", run }] : [];
  return { title: say.resuming, text: you && you === resumedBy ? say.resumingHow : "", choices, ...(you && { tone: "own" }) };
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function resultPrompt(game) {
  const { result, you, rematch, rematchWantedBy } = game.snapshot;
  const say = words();
  const title = [result?.title, result?.detail].filter(Boolean).join(" · ");
  const decline = () => game.act("decline");
  /** @type {(label: string) => Choice} */
  const again = (label) => ({ label, kind: "main", run: () => game.rematch() });
  /** @type {(news: string, choices: Choice[]) => Prompt} */
  const prompt = (news, choices) => ({ title, text: [news, result?.text].filter(Boolean).join("\n"), choices, tone: "result" });
  if (rematchWantedBy && rematchWantedBy === you) {
    return prompt(say.rematchAsked, [{ label: say.takeBack, run: decline }]);
  }
  if (rematchWantedBy) {
    return prompt(say.rematchOffered, [{ label: say.decline, run: decline }, again(say.acceptRematch)]);
  }
  if (rematch) {
    return prompt(say.rematchBegun, [{ label: say.toRematch, kind: "main", run: () => goTo(rematch) }]);
  }
  return prompt("", you ? [again(say.rematch)] : []);
}
