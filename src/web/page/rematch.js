// Takes a player who has asked for a rematch to it, from the result or the analysis board, and also after a reload.

import { goTo, key } from "./connection.js";
import { recall, remember } from "./preferences.js";

/** @import {Snapshot} from "./types.js" */

const WANTED_BY = `rematch-${key}`;

/** @param {Snapshot} snapshot */
export function awaitRematch({ you }) {
  remember(WANTED_BY, you, "sessionStorage");
}

/** @param {Snapshot} snapshot */
export function followRematch(snapshot) {
  const { you, rematch, rematchWantedBy } = snapshot;
  if (you && rematchWantedBy === you) {
    awaitRematch(snapshot);
  } else if (you && rematch && !rematchWantedBy && recall(WANTED_BY, "sessionStorage") === you) {
    goToRematch(rematch);
  }
}

/** @param {string} rematch Its key. */
export function goToRematch(rematch) {
  remember(WANTED_BY, null, "sessionStorage");
  goTo(rematch);
}
