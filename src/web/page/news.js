// What a new snapshot sounds like, and what is said of a change that the board itself does not show.

import { announce, toast } from "./dom.js";
import { piecesOf } from "./position.js";
import { sounds } from "./sound.js";
import { isAway } from "./telegram.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Snapshot} from "./types.js" */

/**
 * @param {Game} game It has the new snapshot.
 * @param {Snapshot} before
 * @param {boolean} wasOwnMove Whether the last move was made on this page, and so has been heard.
 */
export function tellNews(game, before, wasOwnMove) {
  const { snapshot } = game;
  if (snapshot.version !== before.version || snapshot.stage !== before.stage || snapshot.you !== before.you) {
    soundPosition(game, before, wasOwnMove);
  }
  const { question, you } = snapshot;
  if (question?.answerer === you && question.id !== before.question?.id) {
    sounds.call();
    announce(question.text);
  } else if (isRematchOffered(before, snapshot)) {
    sounds.call();
    announce(words().rematchOffered);
  }
  if (you && hasPauseNews(before, snapshot)) {
    sounds.call();
    announce(!snapshot.pause ? words().resumed : snapshot.pause.isEnding ? words().resuming : words().paused);
  }
  const notice = game.seatChange ? "" : ofSeat(before, snapshot) || ofCard(before, snapshot) || ofQuestion(before, snapshot) || ofRematch(before, snapshot);
  if (notice) {
    toast(notice);
  }
}

/**
 * For the analysis board, which has no prompt to show a rematch in.
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
export function tellRematchNews(before, now) {
  const notice = isRematchOffered(before, now) ? words().rematchOffered : ofRematch(before, now);
  if (notice) {
    toast(notice);
  }
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {boolean}
 */
function isRematchOffered(before, { rematchWantedBy, you }) {
  return rematchWantedBy !== null && rematchWantedBy !== you && !before.rematchWantedBy;
}

/**
 * @param {Game} game
 * @param {Snapshot} before
 * @param {boolean} wasOwnMove
 */
function soundPosition({ snapshot, isMyTurn }, before, wasOwnMove) {
  const hasMoved = snapshot.moves.length > before.moves.length;
  if (hasMoved && !wasOwnMove) {
    sounds.move(piecesOf(snapshot.fen).size < piecesOf(before.fen).size);
  }
  if (snapshot.stage === "over" && before.stage !== "over") {
    sounds.end();
  } else if (hasMoved && snapshot.check) {
    sounds.check();
  } else if (isMyTurn && (isAway() || before.stage === "waiting")) {
    sounds.call();
  }
  const news = [hasMoved && snapshot.moves.at(-1)?.text, snapshot.check && words().check, snapshot.result?.title];
  announce([...news, isMyTurn && words().yourTurn].filter(Boolean).join(". "));
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {boolean} Whether a pause has begun, is about to end, or has ended.
 */
function hasPauseNews(before, now) {
  return now.stage === "playing" && before.pause?.isEnding !== now.pause?.isEnding;
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {string}
 */
function ofSeat(before, now) {
  if (before.maySit && now.seatTaken) {
    return words().seatTaken;
  }
  return before.isGuest && now.you === null ? words().seatLost : "";
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {string} For someone who has yet to agree to the card.
 */
function ofCard(before, now) {
  return (now.maySit || now.mayJoin) && now.cardVersion !== before.cardVersion ? words().cardChanged : "";
}

/**
 * Nobody is told of what they did themselves, or of a yes, which the board shows.
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {string}
 */
function ofQuestion({ question, you }, now) {
  if (!question || question.id === now.question?.id || question.asker === question.answerer) {
    return "";
  }
  if (you === null || you !== now.you || now.stage === "over") {
    return "";
  }
  const how = now.closed?.id === question.id ? now.closed.how : null;
  const isOwn = question.asker === you;
  if (how === "lapsed" && now.question?.asker === question.asker) {
    return isOwn ? "" : words().questionChanged;
  }
  if (how === "lapsed") {
    return now.question ? words().questionGone : words().lapsed;
  }
  return how === "declined" && isOwn ? words().declined : how === "withdrawn" && !isOwn ? words().withdrawn : "";
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {string}
 */
function ofRematch(before, now) {
  return before.rematchWantedBy && before.you === now.you && !now.rematchWantedBy && !now.rematch ? words().rematchOff : "";
}
