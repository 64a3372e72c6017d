// The bot's formatted text becomes nodes here, one by one. Nothing is ever parsed as HTML.

import { element } from "../board/dom.js";
import { type } from "./composer.js";
import { say } from "./outbox.js";
import { room, speakAs } from "./state.js";

/** @type {Record<string, string>} */
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };
const TAG = /^<(\/?)(b|i|code|pre|blockquote|a)(?: href="([^"]*)")?>$/;
const LINK = /(https?:\/\/[\w.:[\]-]+\/[\w/?=&#-]*)/;
// A Korean particle may follow a Latin command without a space.
const COMMAND = /(^|[\s(])(\/(?:[a-z][a-z0-9_]*|[가-힣]+))/i;

/**
 * @param {string} address
 * @returns {boolean} Whether it leads to this bot or to Telegram. The bot also repeats what people wrote, as in a note.
 */
function isTrusted(address) {
  const origins = [location.origin, new URL(room.link ?? "", location.href).origin, "https://t.me"];
  return origins.some((origin) => address.startsWith(`${origin}/`));
}

/**
 * @param {string} text
 * @returns {(Node | string)[]} The text, with its commands and the bot's own links to be tapped.
 */
function linked(text) {
  /** @type {(part: string, index: number) => Node | string} */
  const command = (part, index) => (index % 3 === 2 ? element("button", { type: "button", className: "link", onclick: () => say(part) }, part) : part);
  /** @type {(href: string) => Node | string} */
  const link = (href) => (isTrusted(href) ? element("a", { className: "link", href, target: "_blank", rel: "noreferrer" }, href) : href);
  return text.split(LINK).flatMap((part, index) => (index % 2 ? link(part) : part.split(COMMAND).map(command)));
}

/**
 * @param {string} tag
 * @param {string | undefined} address
 * @returns {HTMLElement} A tap on code puts it in the composer. In the practice chat, one on a mention speaks as that member.
 */
function opened(tag, address) {
  if (tag === "a") {
    const { id, as } = room.members?.find((member) => address === `user:${member.id}`) ?? {};
    const className = id && id === room.me?.id ? "mention me" : "mention";
    return as ? element("button", { type: "button", className, onclick: () => speakAs(as) }) : element("span", { className });
  }
  const node = document.createElement(tag);
  if (tag === "code") {
    node.onclick = () => getSelection()?.isCollapsed && type(node.textContent ?? "");
  }
  return node;
}

/**
 * @param {string} markup
 * @returns {Node[]}
 */
export function formatted(markup) {
  /** @type {HTMLElement[]} */
  const open = [element("div")];
  for (const part of markup.split(/(<[^>]*>)/)) {
    const [, closing, tag, address] = TAG.exec(part) ?? [];
    const parent = open[open.length - 1];
    if (!tag) {
      const text = part.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
      parent.append(...(parent.closest("code, pre, .mention") ? [text] : linked(text)));
    } else if (!closing) {
      open.push(parent.appendChild(opened(tag, address)));
    } else if (open.length > 1) {
      open.pop();
    }
  }
  return [...open[0].childNodes];
}
