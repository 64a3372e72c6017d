// What the member says and taps. It goes to the bot in order, each request until it is answered.

import { randomId } from "../board/connection.js";
import { announce } from "../board/dom.js";
import { recallJson, rememberJson } from "../board/preferences.js";
import { post } from "./api.js";
import { catchUp } from "./follow.js";
import { notify, openLink } from "./notices.js";
import { own, room, sender } from "./state.js";
import { firstId, shown, transcript } from "./transcript.js";
import { words } from "./words.js";

/** @import {Answer} from "../board/connection.js" */
/** @import {Message, Outgoing} from "./types.js" */

/** In milliseconds. What an earlier visit left unsent for longer may be out of date, so its writer decides. */
const STALE_AFTER = 10 * 60_000;
/** News of a confirmed request that takes longer than this is stuck on a dead connection. */
const ECHO_PATIENCE = 2000;

/** @type {Outgoing[]} */
let outgoing = [];
/** @type {Set<string>} The buttons that wait for their answer. */
const tapped = new Set();
/** @type {Promise<void>} */
let queue = Promise.resolve();
let lastConfirmed = 0;
/** @type {(isNew: boolean) => void} */
let changed = () => {};

/** @param {typeof changed} listener It is told whether the member has just said something. */
export function onOutboxChange(listener) {
  changed = listener;
}

/**
 * @param {Outgoing} item
 * @returns {boolean} Whether it is in the transcript. The message may come before the answer to its request does.
 */
function hasArrived({ confirmed, after, from, text }) {
  if (confirmed !== undefined) {
    return confirmed <= (transcript.last ?? 0);
  }
  return after !== undefined && shown().some((it) => firstId(it) > after && it.from?.id === from && it.text === text);
}

/** @returns {Outgoing[]} */
export function pending() {
  outgoing = outgoing.filter((it) => it.confirmed === undefined || !hasArrived(it));
  return outgoing.filter((it) => it.failure || !hasArrived(it));
}

/**
 * Keeps a message through a reload, or stops keeping it. Another tab's messages are left alone.
 * @param {Outgoing} item
 * @param {boolean} isKept
 */
function store(item, isKept) {
  /** @type {Outgoing[]} */
  const stored = recallJson(own("outbox")) ?? [];
  const all = [...stored.filter((it) => it.id !== item.id), ...(isKept && !item.file ? [item] : [])];
  rememberJson(own("outbox"), all.length ? all.sort((a, b) => a.writtenAt - b.writtenAt) : null);
}

/** Goes on with what an earlier visit left unconfirmed. The transcript has been loaded. */
export function restoreOutbox() {
  /** @type {Outgoing[]} */
  const stored = recallJson(own("outbox")) ?? [];
  for (const item of stored.filter(({ id }) => !outgoing.some((it) => it.id === id))) {
    const isStale = Date.now() - item.writtenAt > STALE_AFTER;
    if (isStale && hasArrived(item)) {
      store(item, false);
    } else if (isStale || item.failure) {
      outgoing.push({ ...item, failure: item.failure ?? words().leftUnsent });
    } else {
      outgoing.push(item);
      enqueue(() => deliver(item));
    }
  }
}

/** Forgets the unsent messages of someone who is no longer the member here. */
export function clearOutbox() {
  rememberJson(own("outbox"), null);
  outgoing = [];
}

/** @param {() => Promise<void>} work */
function enqueue(work) {
  queue = queue.then(work).catch((error) => console.error(error));
}

/**
 * @param {string} text
 * @param {Pick<Outgoing, "replyTo" | "file">} more
 */
export function say(text, more = {}) {
  // The bot stores it like this, and the page knows it by its text when it comes back.
  const stored = text.replaceAll("\t", " ").trim();
  const item = { id: randomId(), sender: sender(), from: room.me?.id ?? "", text: stored, writtenAt: Date.now(), ...more };
  outgoing.push(item);
  resend(item);
}

/** @param {Outgoing} item */
export function resend(item) {
  Object.assign(item, { failure: undefined, writtenAt: Date.now() });
  store(item, true);
  enqueue(() => deliver(item));
  changed(true);
}

/** @param {Outgoing} item */
export function discard(item) {
  outgoing = outgoing.filter((it) => it !== item);
  store(item, false);
  changed(false);
}

/** @param {Outgoing} item */
async function deliver(item) {
  if (!outgoing.includes(item)) {
    return;
  }
  item.after ??= Math.max(transcript.last ?? 0, lastConfirmed);
  store(item, true);
  const data = item.file && (await base64(item.file));
  const request = { id: item.id, text: item.text, reply_to: item.replyTo, ...(item.file && { file: { name: item.file.name, data } }) };
  const answer = data === null ? { status: 0, body: { reason: words().unreadable } } : await post("say", request, { from: item.sender, onDelay });
  if (answer.status === 200) {
    item.confirmed = lastConfirmed = answer.body.id ?? lastConfirmed;
    setTimeout(() => hasArrived(item) || catchUp(), ECHO_PATIENCE);
    showToast(answer);
  } else {
    // The bot remembers its refusal under this id, so another try needs a new one.
    store(item, false);
    Object.assign(item, { failure: answer.body.reason, id: randomId(), after: undefined });
    announce(`${words().notSent} ${item.failure}`);
  }
  store(item, answer.status !== 200 && outgoing.includes(item));
  changed(false);
}

/**
 * @param {Message} message
 * @param {string} data
 * @returns {boolean}
 */
export function isTapped(message, data) {
  return tapped.has(`${message.id} ${data}`);
}

/**
 * @param {Message} message
 * @param {string} data
 */
export function tap(message, data) {
  if (isTapped(message, data)) {
    return;
  }
  const from = sender();
  tapped.add(`${message.id} ${data}`);
  changed(false);
  enqueue(async () => {
    const before = transcript.last;
    showToast(await post("tap", { message: message.id, data }, { from, onDelay }));
    setTimeout(() => transcript.last === before && catchUp(), ECHO_PATIENCE);
    tapped.delete(`${message.id} ${data}`);
    changed(false);
  });
}

/** @param {Message} message */
export function erase(message) {
  const from = sender();
  enqueue(async () => showToast(await post("erase", { message: message.id }, { from, onDelay })));
}

/** @param {Answer} answer */
function onDelay({ status, body }) {
  if (status === 429) {
    notify(body.reason);
  }
}

/** @param {Answer} answer What it says is for the asker alone. A personal link must stay until it has been copied. */
function showToast({ body }) {
  const text = body?.toast ?? body?.reason ?? "";
  const link = /https?:\/\/\S+#pass=[\w-]+/.exec(text)?.[0];
  if (link) {
    openLink({ title: words().personalLink, text: text.replace(link, "").trim(), link });
  } else if (text) {
    notify(text);
  }
}

/**
 * @param {File} file
 * @returns {Promise<string | null>} Nothing if the file cannot be read.
 */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
