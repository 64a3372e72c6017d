// Draws the transcript, touching only the messages that changed.

import { action, element, formatted, plain } from "/markup.js";
import { language, size, words } from "/words.js";

/**
 * @typedef {string} Member
 * @typedef {{label: string, style: "success" | "danger" | null, action: {data?: string, link?: string, app?: string}}} Button
 *
 * @typedef {object} Message
 * @property {number} id
 * @property {number} at
 * @property {Member | "bot"} from
 * @property {string} text
 * @property {string} [markup]
 * @property {string} [picture]
 * @property {{address: string, name: string, bytes: number}} [file]
 * @property {Button[][]} buttons
 * @property {number | null} replyTo
 * @property {boolean} pinned
 *
 * @typedef {{version: number, largestFile: number, members: Record<string, Member>, messages: Message[]}} Transcript
 */

/** @type {Map<number, {row: HTMLElement, drawnFrom: string}>} */
const drawn = new Map();

/**
 * @param {HTMLElement} list
 * @param {Transcript} transcript
 */
export function draw(list, { messages, members }) {
  const byId = new Map(messages.map((message) => [message.id, message]));
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const focusedId = Number(focused?.closest("article").dataset.id);
  for (const [id, { row }] of drawn) {
    if (!byId.has(id)) {
      row.remove();
      drawn.delete(id);
    }
  }
  for (const message of messages) {
    const quoted = byId.get(message.replyTo);
    const drawnFrom = JSON.stringify([message, quoted?.text, language()]);
    const old = drawn.get(message.id);
    if (old?.drawnFrom !== drawnFrom) {
      const row = messageRow(message, quoted, members, old?.row.querySelector(".picture img"));
      old ? old.row.replaceWith(row) : list.append(row);
      row.dataset.id = message.id;
      drawn.set(message.id, { row, drawnFrom });
    }
  }
  // The focus stays on its button if that is still there, and otherwise on its message or the newest.
  if (focused && !focused.isConnected) {
    const row = drawn.get(focusedId)?.row ?? list.lastElementChild;
    const same = [...row.querySelectorAll(".key")].find((key) => key.textContent === focused.textContent);
    row.tabIndex = -1;
    (same ?? row).focus({ preventScroll: true });
  }
}

/**
 * Scrolls to a message and lights it for a moment.
 * @param {number} id
 */
export function reveal(id) {
  const row = drawn.get(id)?.row;
  row?.scrollIntoView({ block: "center" });
  row?.animate({ backgroundColor: ["#3b82f655", "transparent"] }, 1500);
}

/**
 * A message in a line.
 * @param {Message} message
 * @returns {string}
 */
export function summary(message) {
  return message.text.split("\n")[0] || message.file?.name || words().picture;
}

/**
 * @param {Message} message
 * @param {Message | undefined} quoted
 * @param {Transcript["members"]} members
 * @param {HTMLImageElement | null | undefined} image The picture before an edit, which stays until the next is there.
 * @returns {HTMLElement}
 */
function messageRow(message, quoted, members, image) {
  const name = words()[message.from];
  const sender = element("div", { className: "sender" }, name);
  const bubble = element("div", { className: "bubble" }, sender);
  if (message.from === "first") {
    sender.append(element("small", {}, words().admin));
  }
  if (quoted) {
    const lines = [element("b", {}, words()[quoted.from]), element("span", {}, summary(quoted))];
    bubble.append(action("quote", { reveal: String(quoted.id) }, ...lines));
  }
  if (message.picture) {
    const properties = { loading: "lazy", alt: summary(message), src: message.picture };
    bubble.append(action("picture", { view: message.picture }, Object.assign(image ?? element("img"), properties)));
  }
  if (message.file) {
    const { address, name, bytes } = message.file;
    const lines = [element("b", {}, name), element("small", {}, size(bytes))];
    bubble.append(element("a", { className: "file", href: address, download: name }, ...lines));
  }
  const text = message.markup ? formatted(message.markup, members) : plain(message.text);
  const time = new Date(message.at).toLocaleTimeString(language(), { timeStyle: "short" });
  const reply = action("link", { reply: String(message.id) }, words().reply);
  const foot = element("span", { className: "foot" }, reply, element("time", {}, time));
  bubble.append(element("div", { className: "words" }, element("span", { className: "text" }, ...text), foot));

  const keys = (row) => element("div", { className: "keys" }, ...row.map((button) => key(button, message)));
  const keyboard = element("div", { className: "keyboard" }, ...message.buttons.map(keys));
  const stack = element("div", { className: "stack" }, bubble, keyboard);
  const face = message.from === "bot" ? element("img", { src: "/icon.svg", alt: "" }) : name[0];
  const avatar = element("div", { className: "avatar", ariaHidden: "true" }, face);
  return element("article", { className: message.from }, avatar, stack);
}

/**
 * @param {Button} button
 * @param {Message} message
 * @returns {HTMLElement}
 */
function key({ label, style, action: { data, link, app } }, message) {
  if (app) {
    return action("key touch", { board: app }, label);
  }
  if (/^https?:\/\//.test(link)) {
    return element("a", { className: "key", href: link, target: "_blank", rel: "noreferrer" }, label);
  }
  return action(style ? `key ${style}` : "key", { tap: data ?? "", message: String(message.id) }, label);
}
