// The room's routes.

import { ROOT, call, isUnsettled, pause, randomId } from "../board/connection.js";
import { sender } from "./state.js";

/** @import {Answer} from "../board/connection.js" */
/** @import {Sender} from "./types.js" */

/** In milliseconds: how long a try waits for its answer at first and at most, and the pause before the next. */
const PATIENCE = 5000;
const MOST_PATIENCE = 60_000;
const BETWEEN_TRIES = 1000;

/**
 * @param {string} route Empty for the room itself.
 * @param {string} key
 * @param {Record<string, string>} query
 * @returns {URL}
 */
function address(route, key, query = {}) {
  const url = new URL(`api/r/${key}${route && `/${route}`}`, ROOT);
  url.search = String(new URLSearchParams({ lang: document.documentElement.lang, ...query }));
  return url;
}

/**
 * @param {Answer} answer
 * @returns {boolean} Whether the same request should be sent again.
 */
export function isWorthRepeating(answer) {
  return isUnsettled(answer) || answer.status === 429;
}

/**
 * One try of a GET.
 * @param {string} route
 * @param {Record<string, string>} [query]
 * @param {number} [patience]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export function get(route, query, patience = 3 * PATIENCE, signal) {
  const { key, headers } = sender();
  return call(address(route, key, query), null, patience, signal, headers);
}

/**
 * Posts a request until it is answered. Its id keeps it from being done twice.
 * @param {string} route
 * @param {object} request It may bring the id of an earlier try.
 * @param {object} [options]
 * @param {Sender} [options.from]
 * @param {number} [options.tries]
 * @param {(answer: Answer) => void} [options.onDelay] It is called after each try that must be repeated.
 * @returns {Promise<Answer>}
 */
export async function post(route, request = {}, { from = sender(), tries = Infinity, onDelay } = {}) {
  const named = { id: randomId(), ...request };
  // A file may take long on a slow line.
  let patience = "file" in request ? MOST_PATIENCE : PATIENCE;
  for (let left = tries - 1; ; left -= 1) {
    const began = performance.now();
    const answer = await call(address(route, from.key), named, patience, undefined, from.headers);
    if (!isWorthRepeating(answer) || left <= 0) {
      return answer;
    }
    onDelay?.(answer);
    if (performance.now() - began >= patience) {
      patience = Math.min(2 * patience, MOST_PATIENCE);
    }
    await pause(answer.status === 429 ? 3 * BETWEEN_TRIES : BETWEEN_TRIES);
  }
}

/**
 * Posts a request that someone is waiting for, and that is of no use later.
 * @param {string} route
 * @param {object} [request]
 * @returns {Promise<Answer>}
 */
export function postBriefly(route, request) {
  return post(route, request, { tries: 3 });
}
