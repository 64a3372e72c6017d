// The messages that the page has, each in its newest form, under the id that it had first.

/** @import {Message, News} from "./types.js" */

export const transcript = {
  /** @type {Map<number, Message>} Erased ones stay, so that a late answer cannot bring them back. */
  messages: new Map(),
  /** @type {number | null} All news up to this id is here. */
  last: null,
  /** Every message from this id on is here. */
  earliest: Infinity,
  hasEarlier: true,
  /** @type {Map<number, Message>} The pinned messages, also those from before `earliest`. */
  pinned: new Map(),
};

/**
 * @param {Message} message
 * @returns {number} What replies and edits call it.
 */
export function firstId(message) {
  return message.replaces ?? message.id;
}

/**
 * @param {number | null | undefined} id Its first.
 * @returns {Message | undefined} Nothing if it is erased or not loaded.
 */
export function find(id) {
  const message = transcript.messages.get(id ?? NaN);
  return message?.erased ? undefined : message;
}

/** @returns {Message[]} In the order in which they were first sent. */
export function shown() {
  return [...transcript.messages.values()].filter((it) => !it.erased).sort((a, b) => firstId(a) - firstId(b));
}

/** @param {Message[]} messages */
function merge(messages) {
  for (const message of messages) {
    if (message.id >= (transcript.messages.get(firstId(message))?.id ?? -Infinity)) {
      transcript.messages.set(firstId(message), message);
    }
    transcript.earliest = Math.min(transcript.earliest, message.id);
  }
}

/**
 * @param {News} news
 * @returns {{added: Message[], edited: Message[]}} What is new since the last news, and what has new words.
 */
export function addNews({ messages, last, pinned = [] }) {
  const known = transcript.last;
  const edited = messages.filter((it) => !it.erased && it.text !== (find(firstId(it)) ?? it).text);
  merge(messages);
  for (const message of [...pinned, ...messages]) {
    if (message.pinned && !message.erased) {
      transcript.pinned.set(firstId(message), message);
    } else {
      transcript.pinned.delete(firstId(message));
    }
  }
  transcript.last = last;
  transcript.hasEarlier &&= transcript.earliest !== Infinity;
  return { added: known === null ? [] : shown().filter((it) => firstId(it) > known), edited };
}

/** @param {Message[]} messages */
export function addEarlier(messages) {
  merge(messages);
  transcript.hasEarlier = messages.length > 0;
}

/** @param {number} count So many of the newest are kept. The others can be loaded again. */
export function keepNewest(count) {
  const dropped = [...transcript.messages.values()].sort((a, b) => a.id - b.id).slice(0, -count);
  for (const message of dropped) {
    transcript.messages.delete(firstId(message));
    Object.assign(transcript, { earliest: message.id + 1, hasEarlier: true });
  }
}

export function clearTranscript() {
  Object.assign(transcript, { messages: new Map(), last: null, earliest: Infinity, hasEarlier: true, pinned: new Map() });
}
