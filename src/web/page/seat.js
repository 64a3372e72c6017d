// A guest's seat: taking it, moving it here from another device, and erasing it.

import { fragment, isUnsettled, key, pause, randomId, send } from "./connection.js";
import { element, toast } from "./dom.js";
import { reconnect } from "./line.js";
import { recallJson, remember, rememberJson } from "./preferences.js";
import { closeSheet, openSheet } from "./sheets.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @typedef {{route: "seat" | "resume" | "forget", request: {id: string} & Record<string, unknown>}} Pending */

/** The cookie comes with the answer, so the request is kept until that is here, also if the page is closed. */
const PENDING = `seat-${key}`;
const RESEND_AFTER = 1000;

/**
 * @param {Game} game
 * @param {string} name
 * @param {number} card The version that they have read.
 */
export function takeSeat(game, name, card) {
  void settle(game, { route: "seat", request: { name, card, id: randomId() } });
}

/** @param {Game} game */
export function eraseSeat(game) {
  void settle(game, { route: "forget", request: { id: randomId() } });
}

/**
 * Goes on with a request that an earlier visit got no answer to, or offers the seat that the link brings.
 * @param {Game} game
 */
export function finishTakingSeat(game) {
  /** @type {Pending | null} */
  const pending = recallJson(PENDING);
  const token = fragment().get("seat");
  if (pending) {
    void settle(game, pending);
  }
  if (token && token !== pending?.request.token) {
    // It asks first, so that nothing but a person can spend the link.
    const run = () => {
      closeSheet();
      void settle(game, { route: "resume", request: { token, id: randomId() } });
    };
    openSheet({ title: words().resume, body: [element("p", {}, words().resumeHow)], choices: [{ label: words().resume, kind: "main", run }] });
  }
}

/**
 * @param {Game} game
 * @param {Pending} pending
 */
async function settle(game, pending) {
  const { route, request } = pending;
  rememberJson(PENDING, pending);
  game.adjust({ isChangingSeat: true });
  let answer = await send(route, request);
  while (isUnsettled(answer) || answer.status === 429) {
    await pause(RESEND_AFTER);
    answer = await send(route, request);
  }
  rememberJson(PENDING, null);
  if (route === "resume") {
    history.replaceState(null, "", location.pathname);
  }
  reconnect();
  if (answer.body?.fen) {
    game.receive(answer.body);
  }
  game.adjust({ isChangingSeat: false });
  if (answer.body?.reason) {
    toast(answer.body.reason);
  } else if (route === "forget") {
    remember("name", null);
    toast(words().erased);
  }
}
