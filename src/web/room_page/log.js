// Keeps the conversation on the screen in step with the transcript, touching only the messages that changed.

import { pause } from "../board/connection.js";
import { announce, byId, refill } from "../board/dom.js";
import { get } from "./api.js";
import { isTapped, pending } from "./outbox.js";
import { isBoardOpen } from "./overlay.js";
import { messageRow, pendingRow } from "./rows.js";
import { goTo, hasReached, hidesMore, isAboveEnd, isFollowing, isNearTop, noteScrolling, onScroll, place, readOn, reveal } from "./scroll.js";
import { isMe, isPractice, room } from "./state.js";
import { addEarlier, addNews, find, firstId, keepNewest, shown, transcript } from "./transcript.js";
import { authorOf, summary, words } from "./words.js";

/** @import {Message, News} from "./types.js" */

/** A page that stays open for days keeps so many messages. */
const MOST_KEPT = 400;
/** After a sleep, a screen reader is told only of so many of the newest. */
const MOST_ANNOUNCED = 3;
const RUN_MILLISECONDS = 5 * 60_000;

const list = byId("messages");
/** @type {Map<number, {row: HTMLElement, drawnFrom: string}>} */
const drawn = new Map();
/** @type {number[]} The news that has not been in view yet. */
let unread = [];
/** @type {Promise<boolean> | null} */
let loading = null;

export function drawLog() {
  noteScrolling();
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const focusedId = Number(focused?.closest("article")?.dataset.id);
  for (const [id, { row }] of drawn) {
    if (!find(id)) {
      row.remove();
      drawn.delete(id);
    }
  }
  shown().forEach((message, index, all) => drawMessage(message, all[index - 1]));
  const items = pending();
  refill(byId("pending"), [items.map((it) => [it.id, it.failure]), words().sending], () => items.map(pendingRow));
  byId("earlier").hidden = !transcript.hasEarlier || transcript.last === null;
  Object.assign(byId("intro"), { hidden: transcript.hasEarlier, textContent: isPractice ? words().practiceIntro : room.linked ? words().linkedIntro : words().intro });

  // The focus stays on its button if that is still there, and otherwise on its message or the newest.
  const row = drawn.get(focusedId)?.row ?? list.lastElementChild;
  if (focused && !focused.isConnected && row instanceof HTMLElement) {
    const same = [...row.querySelectorAll("button")].find((it) => it.matches(".key") && it.textContent === focused.textContent);
    row.tabIndex = -1;
    (same ?? row).focus({ preventScroll: true });
  }
  place();
  drawUnread();
}

/**
 * @param {Message} message
 * @param {Message | undefined} before
 */
function drawMessage(message, before) {
  const id = firstId(message);
  const opensDay = !before || new Date(before.at).toDateString() !== new Date(message.at).toDateString();
  const continues = !opensDay && Boolean(message.from) && before?.from?.id === message.from?.id && message.at - before.at < RUN_MILLISECONDS;
  const drawnFrom = JSON.stringify([message.id, authorOf(message), find(message.reply_to)?.id, opensDay, continues, room.me, room.lang, words().reply]);
  let row = drawn.get(id)?.row;
  if (!row || drawn.get(id)?.drawnFrom !== drawnFrom) {
    const old = row;
    row = messageRow(message, { continues, opensDay }, old?.querySelector(".picture")?.querySelector("img"));
    row.dataset.id = String(id);
    const previous = before && drawn.get(firstId(before))?.row;
    old?.remove();
    list.insertBefore(row, previous ? previous.nextSibling : list.firstChild);
    drawn.set(id, { row, drawnFrom });
  }
  for (const key of row.querySelectorAll("button")) {
    key.classList.toggle("busy", isTapped(message, key.dataset.tap ?? ""));
  }
}

/** Shows how much news is still out of view, on the way to it. */
export function drawUnread() {
  const isSeen = !document.hidden && !isBoardOpen();
  unread = unread.filter((id) => find(id) && !(isSeen && hasReached(id)));
  const newest = find(unread.at(-1));
  const button = byId("newest");
  button.hidden = !newest && !hidesMore() && (isFollowing() || !isAboveEnd());
  button.textContent = newest ? `↓ ${authorOf(newest)}: ${summary(newest)}` : `↓ ${isFollowing() ? words().readOn : words().toNewest}`;
  button.classList.toggle("news", Boolean(newest));
  // At the board, only what people say is news: the board shows the rest.
  byId("unread").textContent = String(unread.filter((id) => find(id)?.from).length || "");
}

/** @param {News} news */
export function showNews(news) {
  noteScrolling();
  const isFirst = transcript.last === null;
  const keepsSubject = isAboveEnd();
  const { added, edited } = addNews(news);
  if (isFollowing()) {
    keepNewest(MOST_KEPT);
  }
  const others = added.filter((it) => !isMe(it.from));
  unread.push(...others.map(firstId));
  drawLog();
  // People's talk does not push away a board or a lesson that fills the screen.
  const leading = keepsSubject ? added.filter((it) => !it.from || isMe(it.from)) : added;
  if (isFirst) {
    goToLast(shown());
  } else if (isFollowing() && leading.length > 0) {
    goToLast(leading);
  }
  drawUnread();
  const told = [...edited.filter((it) => !it.from && list.lastElementChild === drawn.get(firstId(it))?.row), ...others].slice(-MOST_ANNOUNCED);
  if (told.length > 0 && !isBoardOpen()) {
    announce(told.map((it) => `${authorOf(it)}: ${it.text || summary(it)}`).join("\n"));
  }
}

/** @param {Message[]} messages */
function goToLast(messages) {
  const last = messages.at(-1);
  goTo(last && firstId(last));
}

/** @returns {Promise<boolean>} Whether an earlier page has come. */
function loadEarlier() {
  const load = async () => {
    const before = transcript.earliest;
    const { status, body } = await get("messages", { before: String(before) });
    const isUseful = status === 200 && before === transcript.earliest;
    if (isUseful) {
      addEarlier(body.messages);
      drawLog();
    } else {
      await pause(1000);
    }
    loading = null;
    return isUseful;
  };
  return (loading ??= load());
}

/**
 * Scrolls to a message, and loads earlier ones until it is there.
 * @param {number} id
 * @param {"start" | "end"} [part]
 * @returns {Promise<boolean>} Whether it was found.
 */
export async function seek(id, part) {
  while (!find(id) && transcript.hasEarlier && transcript.earliest > id) {
    if (!(await loadEarlier())) {
      break;
    }
  }
  return reveal(id, part);
}

onScroll(() => {
  drawUnread();
  if (isNearTop() && transcript.hasEarlier && transcript.last !== null) {
    void loadEarlier();
  }
});
byId("earlier").addEventListener("click", loadEarlier);
byId("newest").addEventListener("click", () => {
  if (unread.length > 0 || !isFollowing()) {
    goToLast(shown());
  } else {
    readOn();
  }
  drawUnread();
});
document.addEventListener("visibilitychange", drawUnread);
