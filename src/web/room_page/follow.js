// Asks the bot for news again and again. Each answer is a whole response, so a buffering proxy does not delay it.

import { pause } from "../board/connection.js";
import { mayHold, onHoldingChange } from "../board/tabs.js";
import { get } from "./api.js";
import { setRoom } from "./state.js";
import { transcript } from "./transcript.js";

/** @import {Answer} from "../board/connection.js" */
/** @import {News} from "./types.js" */

/** In milliseconds. The bot holds a request for 25 seconds at most. */
const HELD_PATIENCE = 32_000;
const BETWEEN_TRIES = 1000;
const BETWEEN_SHORT_POLLS = 2000;

let round = new AbortController();

/** Drops the request that is waiting, and asks afresh. */
export function catchUp() {
  round.abort();
}

addEventListener("online", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("visibilitychange", catchUp);
onHoldingChange(catchUp);

/**
 * @param {object} listener
 * @param {(news: News) => Promise<void>} listener.news
 * @param {(isOnline: boolean) => void} listener.online
 * @returns {Promise<void>} It ends when the viewer is no member any more, or the room is closed.
 */
export async function follow(listener) {
  /** @type {number | undefined} */
  let roster;
  let state = "";
  // After any break the first request is not held, so that the page learns at once where it stands.
  let isCurrent = false;
  for (;;) {
    round = new AbortController();
    const { signal } = round;
    const waits = isCurrent && mayHold();
    /** @type {Record<string, string>} */
    const query = {
      ...(transcript.last !== null && { after: String(transcript.last) }),
      ...(waits && { wait: "", state }),
      ...(document.hidden && { away: "1" }),
    };
    const answer = await get("messages", query, waits ? HELD_PATIENCE : undefined, signal);
    /** @type {Answer | null} */
    const described = answer.status === 200 && answer.body.roster !== roster ? await get("", {}, undefined, signal) : null;
    const { status, body } = described ?? answer;
    if (signal.aborted) {
      isCurrent = false;
      continue;
    }
    if (status === 401 || status === 404 || (described && status === 200 && !body.me)) {
      return;
    }
    listener.online(status === 200);
    if (status === 200) {
      roster = answer.body.roster;
      state = String(answer.body.state);
      if (described) {
        setRoom(body);
      }
      await listener.news(answer.body);
    }
    if (status !== 200 || !mayHold()) {
      await pause(status === 200 ? BETWEEN_SHORT_POLLS : BETWEEN_TRIES, signal);
    }
    isCurrent = status === 200 && !signal.aborted;
  }
}
