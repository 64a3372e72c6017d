// The clocks as they are shown. Only the server ever lets a flag fall.

import { sounds } from "./sound.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Clocks, Side} from "./types.js" */

const HOUR = 3_600_000;
/** The last seconds, which are counted aloud. */
const COUNTDOWN = 10;

let lastCounted = 0;

/**
 * @param {Clocks} clocks
 * @param {Side} side
 * @param {number} used
 * @returns {{left: number, periods: number, isByoyomi: boolean}}
 */
function timeLeft({ main, periods, period }, side, used) {
  const over = used - main[side];
  if (over < 0 || periods[side] === 0) {
    return { left: Math.max(0, -over), periods: periods[side], isByoyomi: false };
  }
  const kept = Math.max(0, periods[side] - Math.floor(over / period));
  return { left: kept && period - (over % period), periods: kept, isByoyomi: period < HOUR };
}

/**
 * @param {number} seconds
 * @returns {string}
 */
function written(seconds) {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) {
    return words().days(Math.floor(hours / 24), hours % 24);
  }
  const parts = [hours, Math.floor(seconds / 60) % 60, seconds % 60].slice(hours ? 0 : 1);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** @param {Game} game */
export function drawClocks(game) {
  const { clocks, turn, you } = game.snapshot;
  for (const side of /** @type {Side[]} */ (["cho", "han"])) {
    const node = /** @type {HTMLElement} */ (document.querySelector(`.bar.${side} .clock`));
    node.hidden = !clocks;
    if (clocks) {
      const runs = side === turn && clocks.running;
      const used = side === turn ? clocks.used + (runs ? performance.now() - game.readAt : 0) : 0;
      const { left, periods, isByoyomi } = timeLeft(clocks, side, used);
      const seconds = Math.ceil(left / 1000);
      const isShort = runs && seconds <= COUNTDOWN && (isByoyomi || periods === 0);
      node.children[0].textContent = isByoyomi ? String(seconds) : written(seconds);
      node.children[1].textContent = clocks.period && clocks.period < HOUR ? words().periods(clocks.period / 1000, periods) : "";
      node.className = `clock${runs ? " runs" : ""}${isByoyomi ? " byoyomi" : ""}${isShort ? " short" : ""}`;
      if (isShort && side === you && seconds > 0 && seconds !== lastCounted && game.isOnline) {
        lastCounted = seconds;
        sounds.tick();
      }
    }
  }
}
