// The table's routes: who the page says it is, and requests that can be repeated when their answer is lost.

import { recall } from "./preferences.js";
import { launchData } from "./telegram.js";

/** @typedef {{status: number, body: any}} Answer The status is 0 if no whole answer came from the bot. */

/** In milliseconds: how long each try of a request waits for its answer, and the pause before the next. */
const TRIES = [3000, 5000, 10_000];
const BETWEEN_TRIES = 500;
export const ROOT = new URL("..", import.meta.url);

const query = new URLSearchParams(location.search);
export const key =
  /\/t\/([\w-]+)$/.exec(location.pathname)?.[1] ??
  query.get("key") ??
  new URLSearchParams(launchData ?? "").get("start_param") ??
  query.get("tgWebAppStartParam");

/** Where the analysis board begins, if this is one: after so many plies, or at `edit`. */
export const studyStart = query.get("study") ?? /^study-\w+-(\w+)$/.exec(key ?? "")?.[1] ?? null;

let isProofRefused = false;
/** This page's clock less the bot's, with the shortest delay that a snapshot has had. */
let clockGap = Infinity;

/** @returns {URLSearchParams} What the local chat, or a link that moves a seat, has put after the `#`. */
export function fragment() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @returns {string | null} Nothing leaves it to the chat's. */
export function language() {
  const knowsKorean = navigator.languages.some((code) => code.startsWith("ko"));
  return fragment().get("lang") ?? recall("language") ?? (launchData || knowsKorean ? null : "en");
}

/** @returns {Record<string, string>} The header by which a chat vouches for the viewer. A guest has none. */
export function proof() {
  const member = fragment().get("as");
  const authorization = launchData ? `tma ${launchData}` : member && `local ${member} ${language()}`;
  return authorization && !isProofRefused ? { authorization } : {};
}

/** From now on the page only watches. */
export function dropProof() {
  isProofRefused = true;
}

/**
 * @param {string} route Empty for the snapshot.
 * @param {Record<string, string>} more
 * @returns {URL}
 */
export function address(route, more = {}) {
  const url = new URL(`api/t/${encodeURIComponent(key ?? "")}${route && `/${route}`}`, ROOT);
  url.search = String(new URLSearchParams({ lang: language() ?? "", ...more }));
  return url;
}

/** @returns {string} 128 random bits. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal] It cuts the pause short.
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resume) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resume();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", end);
  });
}

/**
 * One try of a request.
 * @param {URL} url
 * @param {object | null} request With none, it is a GET.
 * @param {number} patience In milliseconds.
 * @param {AbortSignal} [signal]
 * @param {Record<string, string>} vouching The headers that say who sends it.
 * @returns {Promise<Answer>}
 */
export async function call(url, request, patience, signal, vouching = proof()) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, signal?.aborted ? 0 : patience);
  signal?.addEventListener("abort", abort);
  try {
    const headers = { "content-type": "application/json", ...vouching };
    const response = await fetch(url, { ...(request && { method: "POST", body: JSON.stringify(request) }), headers, signal: attempt.signal });
    const body = response.status === 204 ? null : await response.json();
    // A refusal with no reason is a proxy's.
    return { status: response.ok || body.reason ? response.status : 0, body };
  } catch {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {Answer} answer
 * @returns {boolean} Whether the request may or may not have been done, and is worth another try.
 */
export function isUnsettled({ status }) {
  return status === 0 || status >= 500;
}

/**
 * Posts a request until it is answered, a few times at most. Its id keeps it from being done twice.
 * @param {string} route
 * @param {object} request It may bring the id of an earlier try.
 * @param {() => boolean} isWanted Whether another try is still of use.
 * @returns {Promise<Answer>}
 */
export async function send(route, request = {}, isWanted = () => true) {
  const named = { id: randomId(), ...request };
  let answer = await call(address(route), named, TRIES[0]);
  for (let tries = 1; tries < TRIES.length && isUnsettled(answer) && isWanted(); tries += 1) {
    await pause(BETWEEN_TRIES);
    answer = await call(address(route), named, TRIES[tries]);
  }
  return answer;
}

/**
 * When the bot sent a snapshot, by `performance.now()`. A proxy may have held it back for seconds.
 * @param {{sentAt: number}} snapshot It has just come.
 * @returns {number}
 */
export function whenSent({ sentAt }) {
  clockGap = Math.min(clockGap, performance.now() - sentAt);
  return sentAt + clockGap;
}

/**
 * Corrects for a clock that has been set, since no snapshot is sent before it is asked for.
 * @param {{sentAt: number}} snapshot
 * @param {number} askedAt By `performance.now()`.
 */
export function noteAskedAt({ sentAt }, askedAt) {
  clockGap = Math.max(clockGap, askedAt - sentAt);
}

/**
 * @param {string} next The key of a table.
 * @param {number} [studied] To study its game from after so many plies.
 */
export function goTo(next, studied) {
  const search = String(new URLSearchParams({ ...(launchData && { key: next }), ...(studied !== undefined && { study: String(studied) }) }));
  const page = (launchData ? "app" : `t/${next}`) + (search && `?${search}`);
  location.replace(new URL(page + location.hash, ROOT));
}
