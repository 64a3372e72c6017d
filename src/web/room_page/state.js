// The room as the bot last described it, and who is looking at it.

import { language } from "../board/connection.js";
import { recall, remember } from "../board/preferences.js";

/** @import {Person, Room, Sender} from "./types.js" */

const keyInAddress = /\/r\/([\w-]+)$/.exec(location.pathname)?.[1];
/** The practice chat has no key in its address, and whoever is at it may speak as any member. */
export const isPractice = keyInAddress === undefined;

export let key = keyInAddress ?? "practice";
export let speaker = recall("speaker", "sessionStorage") ?? "first";
/** @type {Room} */
export let room = {
  title: document.title,
  lang: document.documentElement.lang,
  open: false,
  linked: false,
  practice: isPractice,
  limits: { text: 0, name: 0, file: 0 },
  me: null,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener It is called when the room, the viewer or the language has changed. */
export function onRoomChange(listener) {
  listeners.push(listener);
}

/** @param {Room} next */
export function setRoom(next = room) {
  room = next;
  document.documentElement.lang = isPractice ? room.lang : (language() ?? room.lang);
  // People share what stands in the address bar, so that is kept at the link that admits.
  const current = /\/r\/([\w-]+)$/.exec(room.link ?? "")?.[1];
  if (current && current !== key && !isPractice) {
    key = current;
    history.replaceState(history.state, "", key);
  }
  listeners.forEach((listener) => listener());
}

/** @param {string} member The `as` of one of the practice chat's members. */
export function speakAs(member) {
  speaker = member;
  remember("speaker", member, "sessionStorage");
  setRoom({ ...room, me: room.members?.find((it) => it.as === member) ?? room.me });
}

/** @returns {Sender} */
export function sender() {
  return { key, headers: isPractice ? { authorization: `local ${speaker} ${room.lang}` } : {} };
}

/**
 * @param {Person | null | undefined} person
 * @returns {boolean}
 */
export function isMe(person) {
  return Boolean(person) && person?.id === room.me?.id;
}

/**
 * @param {string} name
 * @returns {string} The name under which this member's thing is stored in the browser.
 */
export function own(name) {
  // Someone who joined by name is in one room only, so their things outlast a new link.
  return isPractice ? `practice-${name}` : `${room.me?.id}-${room.me?.id.startsWith("room:") ? "" : key}-${name}`;
}
