// The clocks as they are shown. Only the server ever lets a flag fall.

import { byId } from "./dom.js";
import { isUpToDate } from "./line.js";
import { sounds } from "./sound.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Clocks, Side, Snapshot} from "./types.js" */

const HOUR = 3_600_000;
/** The last seconds, which are counted aloud. */
const COUNTDOWN = 10;
const UNKNOWN = "–:––";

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

/**
 * @param {Element} node
 * @param {string} text
 */
function write(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** @param {Game} game */
export function drawClocks(game) {
  const { clocks, turn, you } = game.snapshot;
  // With no news from the bot, the turn may have changed, and either clock may be the one that runs.
  const isKnown = game.isOnline && isUpToDate();
  const passed = performance.now() - game.readAt;
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".clock"))) {
    const side = /** @type {Side | null} */ (node.dataset.side ?? you);
    const runs = side === turn && Boolean(clocks?.running);
    // The one in a sheet's heading stands in for the player's own, which the sheet may cover.
    node.hidden = !clocks || !side || !(node.dataset.side || runs);
    if (clocks && side) {
      const used = side === turn ? clocks.used + (runs ? passed : 0) : 0;
      const { left, periods, isByoyomi } = timeLeft(clocks, side, used);
      const seconds = Math.ceil(left / 1000);
      const isShort = runs && seconds <= COUNTDOWN && (isByoyomi || periods === 0);
      write(node.children[0], !isKnown ? UNKNOWN : isByoyomi ? String(seconds) : written(seconds));
      write(node.children[1], isKnown && clocks.period && clocks.period < HOUR ? words().periods(clocks.period / 1000, periods) : "");
      node.className = isKnown ? `clock${runs ? " runs" : ""}${isByoyomi ? " byoyomi" : ""}${isShort ? " short" : ""}` : "clock";
      if (isKnown && isShort && side === you && seconds > 0 && seconds !== lastCounted) {
        lastCounted = seconds;
        sounds.tick();
      }
    }
  }
  write(byId("countdown"), isKnown ? countdown(game.snapshot, passed) : "");
}

/**
 * @param {Snapshot} snapshot
 * @param {number} passed The milliseconds since its clocks were read.
 * @returns {string} When its pause ends or its ballot closes.
 */
function countdown({ pause, ballotCloses }, passed) {
  const seconds = Math.ceil(((pause?.left ?? ballotCloses ?? 0) - passed) / 1000);
  if (pause) {
    return words()[pause.isEnding ? "resumesIn" : "pausedFor"](written(Math.max(0, seconds)));
  }
  return ballotCloses === null ? "" : seconds > 0 ? words().closesIn(written(seconds)) : words().closing;
}
