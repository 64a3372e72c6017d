// The table's routes: following its snapshots, and sending what is done at it.

import { recall } from "./preferences.js";
import { launchData } from "./telegram.js";

/** @import {Snapshot} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot, isFirst: boolean) => void} snapshot
 * @property {() => void} offline
 * @property {(reason: string) => void} gone
 * @property {(reason: string) => void} unproved
 *
 * @typedef {{status: number, body: any}} Answer The status is 0 if none came.
 */

/** The server says something every 15 seconds. */
const LONGEST_SILENCE = 40_000;
const LONGEST_CALL = 10_000;
const ROOT = new URL("..", import.meta.url);

const query = new URLSearchParams(location.search);
export const key =
  /\/t\/([\w-]+)$/.exec(location.pathname)?.[1] ??
  query.get("key") ??
  new URLSearchParams(launchData ?? "").get("start_param") ??
  query.get("tgWebAppStartParam");

/** Where the analysis board begins, if this is one: after so many plies, or at `edit`. */
export const studyStart = query.get("study") ?? /^study-\w+-(\w+)$/.exec(key ?? "")?.[1] ?? null;

let isProofRefused = false;
let current = new AbortController();

/** @returns {URLSearchParams} What the local chat, or a link that moves a seat, has put after the `#`. */
export function fragment() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @returns {string | null} Nothing leaves it to the chat's. */
function language() {
  const knowsKorean = navigator.languages.some((code) => code.startsWith("ko"));
  return fragment().get("lang") ?? recall("language") ?? (launchData || knowsKorean ? null : "en");
}

/** @returns {Record<string, string>} */
function proof() {
  const member = fragment().get("as");
  const authorization = launchData ? `tma ${launchData}` : member && `local ${member} ${language()}`;
  return authorization && !isProofRefused ? { authorization } : {};
}

/**
 * @param {string} route
 * @returns {URL}
 */
function address(route) {
  const url = new URL(`api/t/${encodeURIComponent(key ?? "")}/${route}`, ROOT);
  url.search = String(new URLSearchParams({ lang: language() ?? "", ...(document.hidden && { away: "1" }) }));
  return url;
}

/**
 * @param {string} route
 * @param {object | null} request With none, it only asks.
 * @returns {Promise<Answer>}
 */
export async function send(route, request = {}) {
  const call = new AbortController();
  setTimeout(() => call.abort(), LONGEST_CALL);
  try {
    const headers = { "content-type": "application/json", ...proof() };
    const response = await fetch(address(route), { ...(request && { method: "POST", body: JSON.stringify(request) }), headers, signal: call.signal });
    return { status: response.status, body: response.status === 204 ? null : await response.json() };
  } catch {
    return { status: 0, body: null };
  }
}

/** Starts the stream afresh, for a viewer who is now someone else, reads another language, or has come or gone. */
export function reconnect() {
  current.abort("wanted");
}

/** @param {Listener} listener */
export async function follow(listener) {
  addEventListener("online", reconnect);
  addEventListener("offline", () => current.abort());
  addEventListener("hashchange", reconnect);
  document.addEventListener("visibilitychange", reconnect);
  for (let failures = 0; ; failures += 1) {
    const attempt = (current = new AbortController());
    let silence = setTimeout(() => attempt.abort(), LONGEST_SILENCE);
    let hasEnded = false;
    try {
      // EventSource can send no proof.
      const response = await fetch(address("events"), { headers: proof(), signal: attempt.signal });
      if (response.status === 404) {
        return listener.gone((await response.json()).reason);
      } else if (response.status === 401 && !isProofRefused) {
        isProofRefused = true;
        listener.unproved((await response.json()).reason);
        continue;
      }
      let isFirst = true;
      for await (const line of response.ok ? lines(response) : []) {
        clearTimeout(silence);
        silence = setTimeout(() => attempt.abort(), LONGEST_SILENCE);
        if (line.startsWith("data:")) {
          listener.snapshot(JSON.parse(line.slice(5)), isFirst);
          isFirst = false;
          failures = 0;
        }
      }
      hasEnded = !isFirst;
    } catch (error) {
      if (!attempt.signal.aborted && !(error instanceof TypeError)) {
        console.error(error);
      }
    } finally {
      clearTimeout(silence);
    }
    // A stream also ends when its table is gone, which asking again tells.
    if (attempt.signal.reason !== "wanted" && !hasEnded) {
      listener.offline();
      await pause(Math.min(5000, 400 * 2 ** failures) * (0.5 + Math.random()));
    }
  }
}

/**
 * It is cut short by a wish to reconnect.
 * @param {number} milliseconds
 * @returns {Promise<unknown>}
 */
function pause(milliseconds) {
  current = new AbortController();
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    current.signal.addEventListener("abort", resume);
  });
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<string>}
 */
async function* lines(response) {
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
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
