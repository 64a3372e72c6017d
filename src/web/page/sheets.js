// What opens over the board: any sheet, a question to oneself, a link.

import { REPLACING, button, noteUncovering } from "./buttons.js";
import { byId, element, hideToast, toast } from "./dom.js";
import { remember } from "./preferences.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Choice, Side} from "./types.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {(() => unknown) | undefined} */
let refreshOpen;
let openedAt = 0;
/** The finger that opened a sheet by holding a piece comes up outside it, and that must not close it. */
let isPressedOutside = false;

sheet.addEventListener("pointerdown", ({ target, timeStamp }) => (isPressedOutside = target === sheet && timeStamp - openedAt > 350));
sheet.addEventListener("click", ({ target }) => target === sheet && isPressedOutside && closeSheet());

/**
 * @param {Side} [side] With none, it is the viewer's own.
 * @returns {HTMLElement} `drawClocks` fills it.
 */
export function clockFace(side) {
  const node = element("div", { className: "clock", role: "timer", hidden: true }, element("b"), element("small"));
  Object.assign(node.dataset, side && { side });
  return node;
}

/**
 * @param {object} content
 * @param {string} content.title
 * @param {Node[]} content.body
 * @param {Choice[]} [content.choices]
 * @param {() => unknown} [content.refresh] It is called on each change, to fill the sheet afresh or close it.
 */
export function openSheet({ title, body, choices = [], refresh }) {
  const close = Object.assign(button({ label: "×", id: "close", run: closeSheet }), { ariaLabel: words().close });
  const heading = element("h2", { id: "sheet-title", tabIndex: -1 }, title);
  // The foot lies where the button that opened the sheet was.
  const foot = choices.map((choice) => button(choice, choice.kind ? REPLACING : undefined));
  sheet.replaceChildren(element("header", {}, heading, clockFace(), close), element("div", { className: "body" }, ...body), element("footer", {}, ...foot));
  refreshOpen = refresh;
  openedAt = performance.now();
  isPressedOutside = false;
  if (!sheet.open) {
    hideToast();
    sheet.showModal();
  }
  heading.focus();
}

export function refreshSheet() {
  if (sheet.open) {
    refreshOpen?.();
  }
}

export function closeSheet() {
  if (sheet.open) {
    noteUncovering();
    sheet.close();
  }
}

/**
 * @param {Game} game
 * @param {boolean} isForPosition
 * @returns {() => void} It closes the sheet once the game is at another stage, or in another position, or an offer comes that a move would end.
 */
function closingWith(game, isForPosition) {
  const state = () => `${game.snapshot.stage} ${isForPosition && [game.snapshot.version, game.isAsked && game.snapshot.question?.id]}`;
  const opened = state();
  return () => state() !== opened && closeSheet();
}

/**
 * @param {Game} game
 * @param {object} question
 * @param {string} question.action Its name is the title and the button.
 * @param {string} question.text
 * @param {() => unknown} question.run
 * @param {Choice["kind"]} [question.kind]
 * @param {boolean} [question.isForPosition] Whether a move, an undo or an offer drops the question.
 */
export function confirm(game, { action, text, run, kind = "grave", isForPosition = false }) {
  const yes = () => {
    closeSheet();
    run();
  };
  /** @type {Choice[]} */
  const choices = [{ label: words().no, run: closeSheet }, { label: action, kind, run: yes }];
  openSheet({ title: action, body: [element("p", {}, text)], choices, refresh: closingWith(game, isForPosition) });
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {string} text
 * @param {string} link
 */
export function openLink(game, title, text, link) {
  const field = element("input", { value: link, readOnly: true, ariaLabel: title, onfocus: () => field.select() });
  const choices = [{ label: words().copy, kind: /** @type {const} */ ("main"), run: () => copyFrom(field) }];
  openSheet({ title, body: [element("p", {}, text), field], choices, refresh: closingWith(game, false) });
}

/** @param {HTMLInputElement} field */
export async function copyFrom(field) {
  field.select();
  // A page in a frame may be denied the clipboard, and a page on plain HTTP has none.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  toast(isCopied || document.execCommand("copy") ? words().copied : words().copyByHand);
}

/**
 * A row of choices, one of which the browser remembers.
 * @param {string} name Of the preference.
 * @param {string} title
 * @param {Record<string, string>} values Each choice's label, by its value. The empty value is the default.
 * @param {string} now
 * @param {() => void} changed
 * @returns {HTMLElement}
 */
export function settingRow(name, title, values, now, changed) {
  const choice = ([value = "", label = ""]) => {
    const onchange = () => {
      remember(name, value || null);
      changed();
    };
    return element("label", {}, element("input", { type: "radio", name, checked: value === now, onchange }), label);
  };
  return element("div", { className: "setting", role: "radiogroup", ariaLabel: title }, element("span", {}, title), ...Object.entries(values).map(choice));
}
