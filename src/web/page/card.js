// The house rules.

import { element } from "./dom.js";
import { openSheet } from "./sheets.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Card} from "./types.js" */

/**
 * @param {string} label
 * @param {string} text
 * @param {string} className
 * @returns {HTMLElement}
 */
function line(label, text, className = "") {
  return element("div", { className }, element("dt", {}, label), element("dd", {}, text));
}

/**
 * @param {Card} card
 * @returns {HTMLElement[]} What the group has added, and the rules that differ from the card's preset.
 */
export function ownLines(card) {
  return [
    ...card.notes.map((note) => line(card.notes_title, note, "note")),
    ...card.rules.filter(({ changed }) => changed).map(({ label, sentence }) => line(label, sentence, "changed")),
  ];
}

/** @param {Game} game */
export function openCard(game) {
  const { card, cardVersion, lang } = game.snapshot;
  const usual = card.rules.filter(({ changed }) => !changed).map(({ label, sentence }) => line(label, sentence));
  openSheet({
    title: card.title,
    body: [element("p", { className: "basis" }, card.subtitle), element("dl", {}, ...ownLines(card), ...usual, line(words().komi, card.komi))],
    refresh: () => (game.snapshot.cardVersion !== cardVersion || game.snapshot.lang !== lang) && openCard(game),
  });
}
