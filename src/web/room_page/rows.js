// How one message looks.

import { ROOT } from "../board/connection.js";
import { byId, element, icon } from "../board/dom.js";
import { openSheet } from "../board/sheets.js";
import { replyTo, takeBack } from "./composer.js";
import { formatted } from "./markup.js";
import { list } from "./notices.js";
import { discard, erase, resend, tap } from "./outbox.js";
import { openBoard } from "./overlay.js";
import { reveal } from "./scroll.js";
import { isMe, room } from "./state.js";
import { find, firstId } from "./transcript.js";
import { authorOf, size, summary, words } from "./words.js";

/** @import {Key, Message, Outgoing, Person} from "./types.js" */

const COLOURS = 6;
const REPLY = "M10 6l-6 6 6 6M4 12h10a6 6 0 0 1 6 6";
const DOTS = "M5 12h.5M12 12h.5M19 12h.5";

/**
 * @param {string} className
 * @param {() => unknown} onclick
 * @param {...(Node | string)} children
 * @returns {HTMLButtonElement}
 */
export function action(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

/**
 * @param {Person | null | undefined} person None for the bot.
 * @returns {HTMLElement}
 */
export function avatar(person) {
  if (!person) {
    return element("img", { className: "avatar", src: new URL("board/icon.svg", ROOT).href, alt: "" });
  }
  const colour = [...person.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;
  return element("span", { className: `avatar colour${colour}`, ariaHidden: "true" }, [...person.name][0] ?? "");
}

/**
 * @param {Message} message
 * @param {object} context
 * @param {boolean} context.continues Whether the message before it is by the same person.
 * @param {boolean} context.opensDay
 * @param {HTMLImageElement | null | undefined} image The picture before an edit, which stays until the next is there.
 * @returns {HTMLElement}
 */
export function messageRow(message, { continues, opensDay }, image) {
  const { lang } = document.documentElement;
  const date = new Date(message.at);
  const bubble = element("div", { className: "bubble" }, ...quote(message.reply_to));
  if (message.picture) {
    bubble.append(picture(message, message.picture, image));
  }
  if (message.file) {
    const { url, name, bytes } = message.file;
    bubble.append(element("a", { className: "file", href: url, download: name }, element("b", {}, name), element("small", {}, size(bytes))));
  }
  const text = message.markup && !message.from ? formatted(message.markup) : [message.text];
  bubble.append(element("div", { className: "text", lang: message.from ? "" : room.lang }, ...text));

  const keys = (message.buttons ?? []).map((row) => element("div", { className: "keys" }, ...row.map((it) => key(it, message))));
  const stack = element("div", { className: "stack" }, bubble, element("div", { className: "keyboard", lang: room.lang }, ...keys));
  const time = element("time", { dateTime: date.toISOString() }, date.toLocaleTimeString(lang, { timeStyle: "short" }));
  const kinds = [message.from ? "person" : "bot", isMe(message.from) && "mine", continues && "continues", message.picture && "pictured"];
  return element(
    "article",
    { className: kinds.filter(Boolean).join(" ") },
    ...(opensDay ? [element("p", { className: "notice day" }, date.toLocaleDateString(lang, { dateStyle: "full" }))] : []),
    avatar(message.from),
    element("span", { className: "sender" }, authorOf(message)),
    stack,
    element("div", { className: "meta" }, handle(message), time),
  );
}

/**
 * @param {Outgoing} item
 * @returns {HTMLElement}
 */
export function pendingRow(item) {
  const say = words();
  const text = element("div", { className: "text" }, [item.file?.name, item.text].filter(Boolean).join("\n"));
  const stack = element("div", { className: "stack" }, element("div", { className: "bubble" }, ...quote(item.replyTo), text));
  if (item.failure) {
    const choices = [action("key", () => resend(item), say.sendAgain), action("key", () => takeBack(item), say.edit), action("key", () => discard(item), say.erase)];
    stack.append(element("p", { className: "failure" }, `${say.notSent} ${item.failure}`), element("div", { className: "keys" }, ...choices));
  }
  const meta = element("div", { className: "meta" }, item.failure ? "" : say.sending);
  return element("article", { className: `person mine ${item.failure ? "failed" : "sending"}` }, stack, meta);
}

/**
 * @param {number | null | undefined} id
 * @returns {HTMLElement[]} The line that a reply shows of the message it answers, if that is here.
 */
function quote(id) {
  const quoted = find(id);
  return quoted ? [action("quote", () => reveal(firstId(quoted)), element("b", {}, authorOf(quoted)), element("span", {}, summary(quoted)))] : [];
}

/**
 * @param {Message} message
 * @returns {HTMLElement} The button to reply, which also offers erasing to whoever may erase the message.
 */
function handle(message) {
  const say = words();
  const reply = () => replyTo(message);
  if (!message.from || !(isMe(message.from) || room.me?.admin)) {
    return Object.assign(action("reply", reply, icon(REPLY)), { ariaLabel: say.reply, title: say.reply });
  }
  const choices = () => list([{ label: say.reply, run: reply }, { id: "erase", label: say.eraseForAll, run: () => erase(message) }]);
  const open = () => openSheet({ title: authorOf(message), body: [element("p", { className: "excerpt" }, summary(message)), choices()] });
  return Object.assign(action("options", open, icon(DOTS)), { ariaLabel: say.replyOrErase, title: say.replyOrErase });
}

/**
 * @param {Message} message
 * @param {NonNullable<Message["picture"]>} about
 * @param {HTMLImageElement | null | undefined} earlier
 * @returns {HTMLElement} A tap opens the touch board if the message has one, and otherwise the picture at full size.
 */
function picture(message, { url, width, height }, earlier) {
  const alt = message.text.split("\n").slice(0, 2).join(" ").trim() || words().picture;
  const image = Object.assign(earlier ?? element("img", { loading: "lazy" }), { width, height, alt });
  if (image.getAttribute("src") !== url) {
    image.src = url;
  }
  const board = message.buttons?.flat().find((it) => it.board)?.board;
  const view = () => {
    const viewer = /** @type {HTMLDialogElement} */ (byId("viewer"));
    Object.assign(viewer.querySelector("img") ?? {}, { src: url, alt });
    viewer.onclick = () => viewer.close();
    viewer.showModal();
  };
  return action("picture", board ? () => openBoard(board) : view, image);
}

/**
 * @param {Key} key
 * @param {Message} message
 * @returns {HTMLElement}
 */
function key({ text, data = "", url, board, style }, message) {
  if (board) {
    return action("key touch", () => openBoard(board), text);
  }
  if (url && /^https?:\/\//.test(url)) {
    return element("a", { className: "key", href: url, target: "_blank", rel: "noreferrer" }, text);
  }
  const made = action(`key ${style ?? ""}`, () => tap(message, data), text);
  made.dataset.tap = data;
  return made;
}
