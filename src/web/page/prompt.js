// Shows what is wanted now, in the room that the screen has for it. It never covers the board or a clock.

import { drawButtons } from "./buttons.js";
import { byId, element } from "./dom.js";
import { closeSheet, openSheet } from "./sheets.js";
import { words } from "./words.js";

/** @import {Choice, Prompt} from "./types.js" */

const node = byId("prompt");
const [heading, , paragraph] = byId("wording").children;
const row = /** @type {HTMLElement} */ (node.querySelector(".choices"));
const aside = /** @type {HTMLElement} */ (node.parentElement);

/** @type {Prompt} */
let shown = { title: "" };
/** What the room was last measured for. */
let measured = "";

addEventListener("resize", () => drawPrompt(shown));

/** @param {Prompt} prompt */
export function drawPrompt(prompt) {
  const { title, text = "", choices = [], tone = "" } = (shown = prompt);
  const occasion = JSON.stringify([signature(), innerWidth, innerHeight, document.documentElement.className, node.offsetWidth]);
  if (occasion !== measured) {
    measured = occasion;
    node.className = tone;
    heading.textContent = title;
    paragraph.textContent = text;
    makeRoom(choices);
  }
  const isCut = aside.classList.contains("cut");
  // A question is read whole before it is answered.
  const more = { label: tone === "asking" ? words().readAndAnswer : words().readAll, run: openWhole };
  const cutChoices = tone === "asking" ? [{ ...more, kind: /** @type {const} */ ("main") }] : [more, ...choices];
  drawButtons(row, isCut ? cutChoices : choices, tone === "asking" || tone === "result");
}

/** @returns {string} */
function signature() {
  return JSON.stringify(shown);
}

/**
 * A long prompt first takes the place of the moves. One that is longer still is cut, and opens in a sheet.
 * @param {Choice[]} choices
 */
function makeRoom(choices) {
  // The real buttons stay as they are, or each measuring would make them new ones.
  const samples = element("div", { className: "choices" }, ...choices.map(({ label }) => element("button", {}, label)));
  row.hidden = true;
  node.append(samples);
  aside.className = "";
  for (const step of ["tight", "cut"]) {
    if (node.scrollHeight > node.clientHeight + 1) {
      aside.classList.add(step);
    }
  }
  samples.remove();
  row.hidden = false;
}

function openWhole() {
  const { title, text = "", choices = [] } = shown;
  const opened = signature();
  /** @type {(choice: Choice) => Choice} */
  const closing = (choice) => ({
    ...choice,
    run: () => {
      closeSheet();
      choice.run();
    },
  });
  openSheet({ title, body: [element("p", {}, text)], choices: choices.map(closing), refresh: () => signature() !== opened && closeSheet() });
}
