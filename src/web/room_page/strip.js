// The strip above the conversation: what waits for the member, or else the way out of KakaoTalk, or else the pinned card.

import { byId, element, refill } from "../board/dom.js";
import { recall, remember } from "../board/preferences.js";
import { openSheet } from "../board/sheets.js";
import { seek } from "./log.js";
import { openTransfer } from "./menu.js";
import { closing, notify } from "./notices.js";
import { openBoard } from "./overlay.js";
import { action } from "./rows.js";
import { openContests } from "./shortcuts.js";
import { isInKakaoTalk, own, room } from "./state.js";
import { firstId, transcript } from "./transcript.js";
import { language, summary, words } from "./words.js";

/** @import {Waiting} from "./types.js" */

/** @type {Waiting[]} */
let waiting = [];

/** @param {Waiting[]} now First things first. */
export function drawStrip(now = waiting) {
  waiting = now;
  const pinned = transcript.pinned.get(Math.max(...transcript.pinned.keys()));
  const offersWayOut = isInKakaoTalk && !recall(own("stays"));
  refill(byId("strip"), [waiting, pinned?.id, offersWayOut, language()], () => {
    if (waiting.length > 0) {
      const more = Object.assign(action("more", openAll, `+${waiting.length - 1}`), { ariaLabel: words().allWaiting(waiting.length) });
      return [...entry(waiting[0]), ...(waiting.length > 1 ? [more] : [])];
    }
    if (offersWayOut) {
      return wayOut();
    }
    return pinned ? [Object.assign(action("entry", () => seek(firstId(pinned)), element("span", {}, `📌 ${summary(pinned)}`)), { id: "pinned" })] : [];
  });
  const [first] = waiting;
  document.title = first && first.kind !== "theirs" ? `🔴 ${first.text} · ${room.title}` : room.title;
}

/**
 * @param {Waiting} item
 * @returns {HTMLElement[]}
 */
function entry(item) {
  const { kind, text } = item;
  const { run } = closing({ label: text, run: () => attend(item) });
  return [action(`entry ${kind}`, run, element("span", {}, text), element("b", {}, words().attend[kind]))];
}

/** @param {Waiting} item */
async function attend({ kind, board, message }) {
  // A question is answered by its message's buttons, and a move is made on the board.
  const isRevealed = message !== undefined && (kind === "question" || !board) && (await seek(message));
  if (!isRevealed && board) {
    openBoard(board);
  } else if (!isRevealed && kind === "fixture") {
    openContests();
  } else if (!isRevealed) {
    notify(words().messageGone);
  }
}

function openAll() {
  openSheet({ title: words().waiting, body: waiting.map((item) => element("div", { className: "waiting" }, ...entry(item))) });
}

/** @returns {HTMLElement[]} */
function wayOut() {
  const stay = () => {
    remember(own("stays"), "yes");
    drawStrip();
  };
  const offer = action("entry", openTransfer, element("span", {}, words().wayOutOffer), element("b", {}, words().open));
  return [Object.assign(offer, { id: "way-out" }), Object.assign(action("icon", stay, "×"), { ariaLabel: words().close })];
}
