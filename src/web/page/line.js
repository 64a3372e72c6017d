// Follows a table's snapshots: by the event stream while that comes through, and by polls whenever it does not.

import { address, call, dropProof, noteAskedAt, pause, proof, randomId } from "./connection.js";
import { mayHold, onHoldingChange } from "./tabs.js";
import { isAway, onAwayChange } from "./telegram.js";

/** @import {Snapshot} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => number} revision That of the snapshot which it has.
 * @property {(snapshot: Snapshot, isNewest: boolean) => void} snapshot The newest counts even if its revision is lower.
 * @property {(isOnline: boolean) => void} online
 * @property {(reason: string) => void} gone
 * @property {(reason: string) => void} unproved
 */

// All in milliseconds.
/** How often the bot says something, to a page in front and to one that is away. `web/stream.rs` has the same. */
const HEARTBEAT = { front: 2000, away: 15_000 };
/** When a heartbeat is this late, a poll asks instead. */
const LATE = 800;
/** When it is this late and no poll has been answered either, the page is offline. */
const LOST = 2400;
/** How long a new stream has for its first event, before a poll asks as well. */
const HEAD_START = 300;
/** The pause between polls that may not wait for news. */
const SHORT_POLLS = { front: 700, away: 5000 };
/** How long until a stream is tried again, after one that worked and after one that never did. */
const NEXT_STREAM = { worked: 1000, failed: 60_000 };

/** The bot counts the player as present by this name, which is new each time the page comes to the front. */
let page = randomId();
let heardAt = 0;
/** @type {Line | undefined} */
let current;

/** @returns {"front" | "away"} */
function mode() {
  return isAway() ? "away" : "front";
}

/** @returns {Record<string, string>} */
function whereabouts() {
  return { page, ...(isAway() && { away: "1" }) };
}

/** @returns {boolean} False also just after the device has slept, before it is known whether the line is lost. */
export function isUpToDate() {
  return Date.now() - heardAt < HEARTBEAT[mode()] + LOST;
}

/** Starts afresh, for a viewer who is now someone else, reads another language, or has come or gone. */
export function reconnect() {
  current?.close();
}

/** @param {Listener} listener */
export async function follow(listener) {
  // It is sent even if the page is frozen or closed right after.
  const leave = () => {
    const url = address("", { page, away: "1", after: String(listener.revision()), wait: "0" });
    fetch(url, { headers: proof(), keepalive: true }).catch(() => {});
    page = randomId();
  };
  ["online", "offline", "hashchange"].forEach((name) => addEventListener(name, reconnect));
  addEventListener("pagehide", leave);
  onHoldingChange(reconnect);
  onAwayChange(() => {
    if (isAway()) {
      leave();
    }
    reconnect();
  });
  do {
    current = new Line(listener);
    await current.run();
  } while (!current.isGone);
}

class Line {
  isGone = false;
  #isClosed = false;
  #hasSnapshot = false;
  /** It ends the poll or the pause that is going on. */
  #waiting = new AbortController();
  /** @type {AbortController | null} */
  #stream = null;
  /** Until then the stream is relied on, and nothing is polled. */
  #trustedUntil = 0;
  #nextStreamAt = 0;
  #silence = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#silence);
    this.#waiting.abort();
    this.#stream?.abort();
  }

  async run() {
    this.#expectNews();
    this.#tendStream();
    let failures = 0;
    let mayWait = false;
    while (!this.#isClosed) {
      const { signal } = (this.#waiting = new AbortController());
      if (performance.now() < this.#trustedUntil) {
        mayWait = false;
        await pause(this.#trustedUntil - performance.now(), signal);
      } else if (await this.#poll(mayWait ? HEARTBEAT[mode()] : 0, failures, signal)) {
        failures = 0;
        mayWait = mayHold();
        this.#tendStream();
        await pause(mayWait ? 0 : SHORT_POLLS[mode()], signal);
      } else if (!signal.aborted) {
        failures += 1;
        mayWait = false;
        // One answer that was cut is not yet a lost line.
        if (failures > 1) {
          this.#nextStreamAt = 0;
          this.#listener.online(false);
        }
        await pause(Math.min(2000, 100 * 2 ** failures) * (0.5 + Math.random()), signal);
      }
    }
  }

  /**
   * @param {number} wait How long the bot may wait for news.
   * @param {number} failures The line may only be slow, so each makes it more patient.
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} Whether the page is up to date.
   */
  async #poll(wait, failures, signal) {
    const known = this.#listener.revision();
    const askedAt = performance.now();
    const url = address("", { ...whereabouts(), after: String(this.#hasSnapshot ? known : 0), wait: String(wait / 1000) });
    const { status, body } = await call(url, null, wait + 2000 * Math.min(1 + failures, 6), signal);
    if (signal.aborted) {
      return false;
    }
    if (status === 200) {
      this.#deliver(body, known, askedAt);
    } else if (status === 404) {
      this.isGone = true;
      this.close();
      this.#listener.gone(body.reason);
    } else if (status === 401) {
      dropProof();
      this.close();
      this.#listener.unproved(body.reason);
    }
    const isAnswered = status === 200 || status === 204;
    if (isAnswered) {
      this.#hear();
    }
    return isAnswered;
  }

  /** Opens a stream when one is due. */
  #tendStream() {
    if (!this.#stream && !this.#isClosed && mayHold() && performance.now() >= this.#nextStreamAt) {
      this.#trustedUntil = performance.now() + HEAD_START;
      void this.#listen();
    }
  }

  /** Whatever goes wrong with a stream, the polls find out what it means. */
  async #listen() {
    const stream = (this.#stream = new AbortController());
    const known = this.#listener.revision();
    const askedAt = performance.now();
    const giveUpLater = () => setTimeout(() => stream.abort(), HEARTBEAT[mode()] + LOST);
    let silence = giveUpLater();
    let hasWorked = false;
    // EventSource can send no proof.
    for await (const line of lines(fetch(address("events", whereabouts()), { headers: proof(), signal: stream.signal }))) {
      if (stream.signal.aborted) {
        break;
      }
      clearTimeout(silence);
      silence = giveUpLater();
      if (line.startsWith("data:")) {
        this.#deliver(JSON.parse(line.slice(5)), hasWorked ? -1 : known, askedAt);
      }
      hasWorked = true;
      this.#hear();
      this.#trustedUntil = performance.now() + HEARTBEAT[mode()] + LATE;
      this.#waiting.abort();
    }
    clearTimeout(silence);
    this.#stream = null;
    this.#nextStreamAt = performance.now() + NEXT_STREAM[hasWorked ? "worked" : "failed"];
    if (performance.now() < this.#trustedUntil) {
      this.#trustedUntil = 0;
      this.#waiting.abort();
    }
  }

  /**
   * @param {Snapshot} snapshot
   * @param {number} known The revision that the page had when it asked. If it still has that, this answer is the newest.
   * @param {number} askedAt
   */
  #deliver(snapshot, known, askedAt) {
    this.#hasSnapshot = true;
    heardAt = Date.now();
    noteAskedAt(snapshot, askedAt);
    this.#listener.snapshot(snapshot, known === this.#listener.revision());
  }

  #hear() {
    heardAt = Date.now();
    this.#listener.online(true);
    this.#expectNews();
  }

  #expectNews() {
    clearTimeout(this.#silence);
    if (!this.#isClosed) {
      this.#silence = setTimeout(() => this.#listener.online(false), HEARTBEAT[mode()] + LOST);
    }
  }
}

/**
 * @param {Promise<Response>} request
 * @returns {AsyncGenerator<string>} The lines of its answer, until that ends or fails.
 */
async function* lines(request) {
  const response = await request.catch(() => null);
  const isStream = response?.ok && response.headers.get("content-type")?.startsWith("text/event-stream");
  const reader = isStream ? response?.body?.getReader() : null;
  const read = async () => (await reader?.read().catch(() => null))?.value;
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await read(); chunk; chunk = await read()) {
    const parts = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = parts.pop() ?? "";
    yield* parts.filter(Boolean);
  }
}
