// Text becomes nodes here, one by one. Nothing is ever parsed as HTML.

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };
const TAG = /^<(\/?)(b|i|code|pre|blockquote|a)(?: href="([^"]*)")?>$/;
const OWN_LINK = /(http:\/\/(?:127\.[\d.]+|\[::1\]):\d+\/t\/\w+)/;
// A Korean particle may follow a Latin command without a space.
const COMMAND = /((?<=^|[\s(])\/(?:[a-z][a-z0-9_]*|[가-힣]+))/i;

/**
 * @param {string} tag
 * @param {Record<string, unknown>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A button that `chat.js` acts on by its data.
 * @param {string} className
 * @param {Record<string, string>} data
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function action(className, data, ...children) {
  const made = element("button", { type: "button", className }, ...children);
  Object.assign(made.dataset, data);
  return made;
}

/**
 * Plain text whose /commands can be tapped.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function plain(text) {
  const commands = (part) => part.split(COMMAND).map((word, index) => (index % 2 ? action("link", { say: word }, word) : word));
  const link = (href) => element("a", { className: "link", href, target: "_blank" }, href);
  return text.split(OWN_LINK).flatMap((part, index) => (index % 2 ? link(part) : commands(part)));
}

/**
 * The bot's formatted text. A tap on code puts it in the composer, and one on a mention speaks as that member.
 * @param {string} markup
 * @param {Record<string, string>} members Each member by the address that mentions them.
 * @returns {Node[]}
 */
export function formatted(markup, members) {
  const open = [element("div")];
  for (const part of markup.split(/(<[^>]*>)/)) {
    const [, closing, tag, address] = TAG.exec(part) ?? [];
    const parent = open.at(-1);
    if (!tag) {
      const text = part.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
      parent.append(...(parent.closest("code, pre, .link") ? [text] : plain(text)));
    } else if (!closing) {
      const member = members[address];
      open.push(parent.appendChild(member ? action("link", { member }) : element(tag)));
    } else if (open.length > 1) {
      open.pop();
    }
  }
  return [...open[0].childNodes];
}
