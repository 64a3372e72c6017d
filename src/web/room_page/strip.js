// The strip above the conversation: what waits for the member, or else an offer, or else the pinned card.

import { byId, element, refill } from "../board/dom.js";
import { nudge, nudgeLabel } from "../board/nudge.js";
import { recall, remember } from "../board/preferences.js";
import { isInKakaoTalk } from "../board/push.js";
import { openSheet } from "../board/sheets.js";
import { mayNotify, openTransfer, toggleNotifications } from "./devices.js";
import { seek } from "./log.js";
import { closing, notify, openLink } from "./notices.js";
import { say } from "./outbox.js";
import { openBoard } from "./overlay.js";
import { action } from "./rows.js";
import { own, room } from "./state.js";
import { firstId, transcript } from "./transcript.js";
import { language, summary, words } from "./words.js";

/** @import {Waiting} from "./types.js" */

/** @type {Waiting[]} */
let waiting = [];

/** @param {Waiting[]} now First things first. */
export function drawStrip(now = waiting) {
  waiting = now;
  const pinned = transcript.pinned.get(Math.max(...transcript.pinned.keys()));
  const offers = !room.practice && !recall(own("declined")) && (isInKakaoTalk() || mayNotify());
  refill(byId("strip"), [waiting, pinned?.id, offers, language()], () => {
    if (waiting.length > 0) {
      const more = Object.assign(action("more", openAll, `+${waiting.length - 1}`), { ariaLabel: words().allWaiting(waiting.length) });
      return [...entry(waiting[0]), ...(waiting.length > 1 ? [more] : [])];
    }
    if (offers) {
      return offer();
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
  const { kind, text, board } = item;
  const { run } = closing({ label: text, run: () => attend(item) });
  if (kind === "theirs" && board && !room.practice) {
    return [action("entry theirs", run, element("span", {}, text)), action("nudge", () => remind(board), nudgeLabel(language()))];
  }
  return [action(`entry ${kind}`, run, element("span", {}, text), element("b", {}, words().attend[kind]))];
}

/** @param {Waiting} item */
async function attend({ kind, board, message }) {
  // A question is answered by its message's buttons, and a move is made on the board.
  const isRevealed = message !== undefined && kind === "question" && (await seek(message, "end"));
  if (!isRevealed && board) {
    openBoard(board);
  } else if (!isRevealed && (kind === "knockout" || kind === "league")) {
    say(`${words().commands[kind]} ${words().playFixture}`);
  } else if (!isRevealed) {
    notify(words().messageGone);
  }
}

/** @param {string} board */
async function remind(board) {
  const { said, text } = await nudge({ board, lang: language() });
  if (text) {
    openLink({ title: nudgeLabel(language()), text: said ?? "", link: text });
  } else if (said) {
    notify(said);
  }
}

function openAll() {
  openSheet({ title: words().waiting, body: waiting.map((item) => element("div", { className: "waiting" }, ...entry(item))) });
}

/** @returns {HTMLElement[]} The way out of KakaoTalk's browser, or elsewhere notifications, until the member declines. */
function offer() {
  const decline = () => {
    remember(own("declined"), "yes");
    drawStrip();
  };
  const { id, text, label, run } = isInKakaoTalk()
    ? { id: "way-out", text: words().wayOutOffer, label: words().open, run: openTransfer }
    : { id: "notify", text: words().notificationsOffer, label: words().turnOn, run: toggleNotifications };
  const accept = action("entry", run, element("span", {}, text), element("b", {}, label));
  return [Object.assign(accept, { id }), Object.assign(action("icon", decline, "×"), { ariaLabel: words().close })];
}
