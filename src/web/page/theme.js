// The look: light or dark as chosen here, or else as the chat or the system is; the faces; the size of the type.

import { recall } from "./preferences.js";
import { start } from "./telegram.js";

/** @import {Faces} from "./types.js" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {boolean | undefined} */
let chatIsDark;

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? ((chatIsDark ?? systemIsDark.matches) ? "dark" : "light");
  document.documentElement.classList.toggle("large", isLarge());
}

/** @returns {boolean} */
export function isLarge() {
  return recall("type") === "large";
}

/**
 * @param {Faces} chats
 * @returns {Faces} Those that were chosen here, or else the chat's.
 */
export function chosenFaces(chats) {
  return (recall("faces") ?? chats) === "hangul" ? "hangul" : "hanja";
}

export function followTheme() {
  start((isDark) => {
    chatIsDark = isDark;
    applyTheme();
  });
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
}
