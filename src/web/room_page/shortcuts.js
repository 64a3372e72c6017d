// The buttons for people who know no command. Each says the command, so that they come to know it.

import { byId, element, refill } from "../board/dom.js";
import { closeSheet, openSheet } from "../board/sheets.js";
import { chooseFile } from "./composer.js";
import { list } from "./notices.js";
import { say } from "./outbox.js";
import { action } from "./rows.js";
import { room } from "./state.js";
import { language, words } from "./words.js";

/** @import {Choice} from "../board/types.js" */

/**
 * @param {...keyof ReturnType<typeof words>["offers"]} names
 * @returns {Choice[]}
 */
function offers(...names) {
  return names.map((name) => ({ id: `say-${name}`, label: words().offers[name], run: () => say(words().commands[name]) }));
}

function openGames() {
  openSheet({ title: words().play, body: [list(offers("new", "computer", "solo", "board", "tables"))] });
}

function openQuestions() {
  const { ask, askHow, askButton, examples, commands } = words();
  const field = element("input", { id: "question", ariaLabel: askHow, placeholder: askHow, autocomplete: "off", enterKeyHint: "send", maxLength: room.limits.text - 10 });
  /** @param {string} question */
  const put = (question) => say(`${commands.help} ${question}`);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) {
      closeSheet();
      put(field.value);
    } else {
      field.focus();
    }
  };
  const form = element("form", { onsubmit }, field, element("button", { className: "main" }, askButton));
  openSheet({ title: ask, body: [form, list([...examples.map((label) => ({ label, run: () => put(label) })), ...offers("guide", "learn")])] });
}

function openContests() {
  openSheet({ title: words().contests, body: [element("p", {}, words().contestsHow), list(offers("knockout", "league", "rank", "champions"))] });
}

function openMore() {
  const attach = { id: "attach", label: words().attach, run: chooseFile };
  openSheet({ title: words().more, body: [list([...offers("puzzle", "games", "replay", "record"), attach, ...offers("invite", "settings", "help")])] });
}

export function drawShortcuts() {
  const { play, ask, rules, contests, commands } = words();
  /** @type {(id: string, sign: string, label: string, run: () => void) => HTMLElement} */
  const shortcut = (id, sign, label, run) => Object.assign(action("", run, element("i", { ariaHidden: "true" }, sign), label), { id });
  refill(byId("shortcuts"), language(), () => [
    shortcut("play", "👥", play, openGames),
    shortcut("ask", "💡", ask, openQuestions),
    shortcut("rules", "📜", rules, () => say(commands.rules)),
    shortcut("contests", "🏆", contests, openContests),
  ]);
}

byId("more").addEventListener("click", openMore);
