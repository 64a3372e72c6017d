// A guest's seat: taking it, moving it here from another device, and erasing it.

import { address, call, fragment, isUnsettled, key, pause, randomId, send } from "./connection.js";
import { element, toast } from "./dom.js";
import { reconnect } from "./line.js";
import { recallJson, remember, rememberJson } from "./preferences.js";
import { closeSheet, openSheet } from "./sheets.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {SeatChange, Side} from "./types.js" */

/** The cookie comes with the answer, so the request is kept until that is here, also if the page is closed. */
const PENDING = `seat-${key}`;
const RESEND_AFTER = 1000;
const PATIENCE = 5000;

/**
 * @param {Game} game
 * @param {string} name
 * @param {number} card The version that they have read.
 * @param {Side} side
 */
export function takeSeat(game, name, card, side) {
  void settle(game, { route: "seat", request: { name, card, id: randomId() }, side });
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
  /** @type {SeatChange | null} */
  const pending = recallJson(PENDING);
  if (pending && (pending.route === "forget" || !game.snapshot.isGuest)) {
    void settle(game, pending);
  } else {
    rememberJson(PENDING, null);
  }
  offerSeat(game);
  // A link that is opened over this very table does not load the page again.
  addEventListener("hashchange", () => offerSeat(game));
}

/**
 * It asks first, so that nothing but a person can spend the link. A browser that holds the seat ignores the link.
 * @param {Game} game
 */
function offerSeat(game) {
  const token = fragment().get("seat");
  if (!token || token === game.seatChange?.request.token) {
    return;
  }
  const run = () => {
    closeSheet();
    void settle(game, { route: "resume", request: { token, id: randomId() } });
  };
  const refresh = () => {
    if (game.snapshot.isGuest) {
      closeSheet();
      dropLink();
    }
  };
  if (game.snapshot.isGuest) {
    dropLink();
  } else {
    openSheet({ title: words().resume, body: [element("p", {}, words().resumeHow)], choices: [{ label: words().resume, kind: "main", run }], refresh });
  }
}

function dropLink() {
  history.replaceState(null, "", location.pathname);
}

/**
 * @param {Game} game
 * @param {SeatChange} pending
 */
async function settle(game, pending) {
  const { route, request } = pending;
  rememberJson(PENDING, pending);
  game.adjust({ seatChange: pending });
  let answer = await send(route, request);
  while (isUnsettled(answer) || answer.status === 429) {
    await pause(RESEND_AFTER);
    answer = await send(route, request);
  }
  if (route === "resume" && answer.status === 403) {
    // The link may have been spent by this browser, if the cookie came with an answer that was then cut.
    const look = await call(address(""), null, PATIENCE);
    answer = look.body?.isGuest ? look : answer;
  }
  rememberJson(PENDING, null);
  if (route === "resume") {
    dropLink();
  }
  reconnect();
  if (answer.body?.fen) {
    game.receive(answer.body);
  }
  game.adjust({ seatChange: null });
  if (answer.body?.reason) {
    toast(answer.body.reason);
  } else if (route === "forget") {
    remember("name", null);
    toast(words().erased);
  }
}
