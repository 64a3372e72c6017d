// The field in which the member writes, and what goes with the next message.

import { byId } from "../board/dom.js";
import { recall, remember } from "../board/preferences.js";
import { notify } from "./notices.js";
import { discard, say } from "./outbox.js";
import { own, room } from "./state.js";
import { find, firstId } from "./transcript.js";
import { authorOf, size, summary, words } from "./words.js";

/** @import {Message, Outgoing} from "./types.js" */

const field = /** @type {HTMLTextAreaElement} */ (byId("text"));
const picker = /** @type {HTMLInputElement} */ (byId("file"));

/** @type {{quoted?: Message, file?: File}} The quoted message is kept whole, since the bot may delete it meanwhile. */
let staged = {};

/** @param {typeof staged} change */
function stage(change) {
  staged = { ...staged, ...change };
  const { quoted, file } = staged;
  /** @type {(selector: string, text: string) => unknown} */
  const write = (selector, text) => document.querySelector(selector)?.replaceChildren(text);
  byId("replying").hidden = !quoted;
  write("#replying b", quoted ? `${words().reply} · ${authorOf(quoted)}` : "");
  write("#replying span", quoted ? summary(quoted) : "");
  byId("attached").hidden = !file;
  write("#attached span", file ? `${file.name} (${size(file.size)})` : "");
}

function noteDraft() {
  remember(own("draft"), field.value || null);
  fit();
}

/** Makes the field as tall as its text. */
function fit() {
  field.style.height = "";
  field.style.height = field.value && field.scrollHeight ? `${field.scrollHeight}px` : "";
}

export function restoreDraft() {
  field.value = recall(own("draft")) ?? "";
  stage({ quoted: undefined, file: undefined });
  fit();
}

export function clearDraft() {
  remember(own("draft"), null);
}

export function drawComposer() {
  field.placeholder = words().placeholder;
  stage({});
}

/** @param {string} text It takes the place of what is in the field. */
export function type(text) {
  field.value = text;
  field.focus();
  noteDraft();
}

/** @param {Message} message */
export function replyTo(message) {
  stage({ quoted: message });
  field.focus();
}

/** @param {Outgoing} item It could not be sent, and goes back into the field. */
export function takeBack(item) {
  discard(item);
  stage({ quoted: find(item.replyTo), file: item.file });
  type([item.text, field.value].join("\n").trim());
}

export function chooseFile() {
  picker.click();
}

/** @param {File | undefined} file */
function attach(file) {
  if (file && file.size > room.limits.file) {
    notify(words().tooLarge(size(room.limits.file)));
  } else if (file) {
    stage({ file });
    type(field.value || words().commands.replay);
  }
}

let isComposing = false;

function submit() {
  if (isComposing) {
    // Leaving the field ends the syllable. Otherwise the keyboard would write it again at the start of the next message.
    field.blur();
    field.focus();
  }
  const { quoted, file } = staged;
  const text = field.value.trim();
  if (text.length > room.limits.text) {
    notify(words().tooLong(room.limits.text));
  } else if (text || file) {
    say(text, { replyTo: quoted && firstId(quoted), file });
    stage({ quoted: undefined, file: undefined });
    type("");
  }
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
// The field keeps the focus, and so the keyboard stays up.
byId("send").addEventListener("mousedown", (event) => event.preventDefault());
field.addEventListener("compositionstart", () => (isComposing = true));
field.addEventListener("compositionend", () => (isComposing = false));
field.addEventListener("input", noteDraft);
field.addEventListener("keydown", (event) => {
  // The Enter that completes a Hangul syllable is not yet the one that sends. Safari marks it only by the code 229.
  if (event.isComposing || event.keyCode === 229) {
    return;
  }
  if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    submit();
  } else if (event.key === "Escape") {
    stage({ quoted: undefined, file: undefined });
  }
});
document.querySelector("#replying button")?.addEventListener("click", () => stage({ quoted: undefined }));
document.querySelector("#attached button")?.addEventListener("click", () => stage({ file: undefined }));
picker.addEventListener("change", () => {
  attach(picker.files?.[0]);
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length && room.me) {
    event.preventDefault();
    attach(event.dataTransfer.files[0]);
  }
});
