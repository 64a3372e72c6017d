// What the page tells or asks the member in passing: a toast, a question, a list of choices, a link to pass on.

import { button } from "../board/buttons.js";
import { element, toast } from "../board/dom.js";
import { closeSheet, copyFrom, openSheet } from "../board/sheets.js";
import { words } from "./words.js";

/** @import {Choice} from "../board/types.js" */

/** @param {string} text All of its lines are shown. */
export function notify(text) {
  toast(text.replaceAll("\n", " "));
}

/**
 * @param {Choice} choice
 * @returns {Choice} The same, but that it closes the sheet first.
 */
export function closing(choice) {
  const run = () => {
    closeSheet();
    return choice.run();
  };
  return { ...choice, run };
}

/**
 * @param {(Choice | false | undefined)[]} choices
 * @returns {HTMLElement} A button for each, which closes the sheet.
 */
export function list(choices) {
  return element("div", { className: "list" }, ...choices.flatMap((choice) => (choice ? button(closing(choice)) : [])));
}

/**
 * @param {string} action It is the title and the button.
 * @param {string} text
 * @param {() => unknown} run
 */
export function confirm(action, text, run) {
  const choices = [{ label: words().no, run: closeSheet }, closing({ label: action, kind: "grave", run })];
  openSheet({ title: action, body: [element("p", {}, text)], choices });
}

/**
 * Shows a link to share or copy. Over plain HTTP and in KakaoTalk on Android a browser cannot share.
 * @param {object} content
 * @param {string} content.title
 * @param {string} content.text
 * @param {string} content.link
 * @param {Node} [content.lead] A better way than copying, if there is one.
 */
export function openLink({ title, text, link, lead }) {
  const field = element("input", { value: link, readOnly: true, ariaLabel: title, onfocus: () => field.select() });
  const mayShare = !lead && "share" in navigator;
  /** @type {Choice[]} */
  const choices = [{ id: "copy", label: words().copy, kind: mayShare || lead ? undefined : "main", run: () => copyFrom(field) }];
  if (mayShare) {
    // It is rejected when the person closes the phone's own sheet.
    choices.push({ label: words().share, kind: "main", run: () => navigator.share({ text: link }).catch(() => {}) });
  }
  openSheet({ title, body: [element("p", {}, text), ...(lead ? [lead] : []), field], choices });
}
