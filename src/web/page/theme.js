// Light or dark: as chosen here, or else as the chat or the system is.

import { recall } from "./preferences.js";
import { start } from "./telegram.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {boolean | undefined} */
let chatIsDark;

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? ((chatIsDark ?? systemIsDark.matches) ? "dark" : "light");
}

export function followTheme() {
  start((isDark) => {
    chatIsDark = isDark;
    applyTheme();
  });
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
}
