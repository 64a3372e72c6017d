// The board's buttons for hearing of a turn: notifications, "your move", and the way on for whoever opens that link.

import { key, send } from "./connection.js";
import { element, toast } from "./dom.js";
import { nudge, nudgeLabel } from "./nudge.js";
import { isInKakaoTalk, leaveKakaoTalk, openPush } from "./push.js";
import { closeSheet, openLink, openSheet } from "./sheets.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Choice} from "./types.js" */

/** @type {Awaited<ReturnType<typeof openPush>> | null} */
let push = null;
/** The language for which the subscription was last renewed. */
let renewedFor = "";

/**
 * Renews this browser's subscription once the viewer has a seat, and again when their language changes.
 * @param {Game} game
 */
export async function followPush(game) {
  const { mayPush, lang } = game.snapshot;
  if (mayPush && renewedFor !== lang) {
    renewedFor = lang;
    push = await openPush({ post: send, lang: () => game.snapshot.lang });
    game.adjust();
  }
}

/**
 * The menu's entry for notifications. A room member leaves KakaoTalk, or adds to the Home Screen, from the room's page.
 * @param {Game} game
 * @returns {Choice[]}
 */
export function pushChoices(game) {
  const { mayPush, isGuest } = game.snapshot;
  const isOffered = mayPush && (isGuest || !["kakao", "ios"].includes(push?.state ?? ""));
  return push && isOffered ? [{ label: `🔔 ${push.describe().title}`, run: () => openPushSheet(game) }] : [];
}

/**
 * The buttons for whoever is not to move. A quick game has none, since both players are at the board.
 * @param {Game} game
 * @returns {Choice[]}
 */
export function waitingChoices(game) {
  const { you, clocks, tally, question, lang } = game.snapshot;
  if (you === null) {
    return waysOn(game);
  }
  if (game.isAlone || game.sending || tally || question || (clocks && !game.isSlow)) {
    return [];
  }
  const run = async () => {
    const { said, text } = await nudge({ board: key ?? "", lang });
    if (text) {
      openLink(game, nudgeLabel(lang), said ?? "", text.replace("\n", " "));
    } else if (said) {
      toast(said);
    }
  };
  const canBeTurnedOn = ["off", "kakao", "ios"].includes(push?.state ?? "");
  return [...(canBeTurnedOn ? pushChoices(game) : []), { id: "nudge", label: nudgeLabel(lang), run }];
}

/**
 * A "your move" link may open where its player is not known. They then go on to the app or the browser that knows them.
 * @param {Game} game
 * @returns {Choice[]}
 */
function waysOn({ snapshot: { appLink } }) {
  if (!new URLSearchParams(location.search).has("turn")) {
    return [];
  }
  if (appLink) {
    return [{ label: words().playInApp, kind: "main", run: () => location.assign(appLink) }];
  }
  return isInKakaoTalk() ? [{ label: words().playInBrowser, kind: "main", run: () => leaveKakaoTalk(location.href) }] : [];
}

/** @param {Game} game */
function openPushSheet(game) {
  const shown = push;
  if (!shown) {
    return;
  }
  const { title, text, action } = shown.describe();
  const run = async () => {
    const said = await shown.toggle();
    game.adjust();
    // The steps for the Home Screen stay in view while they are followed.
    if (said === shown.describe().text) {
      openPushSheet(game);
    } else {
      closeSheet();
      toast(said);
    }
  };
  const lines = ["kakao", "ios"].includes(shown.state) ? [text, words().seatMovesAlong] : [text];
  openSheet({ title, body: lines.map((line) => element("p", {}, line)), choices: action ? [{ label: action, kind: "main", run }] : [] });
}
