// What only the practice chat has: the choice of who speaks, and a switch for the whole chat's language.

import { byId, element, refill } from "../board/dom.js";
import { catchUp } from "./follow.js";
import { say } from "./outbox.js";
import { room, speakAs, speaker } from "./state.js";
import { words } from "./words.js";

/** @import {Member} from "./types.js" */

const row = byId("members");
let drawnFor = speaker;

export function drawPractice() {
  const members = room.members ?? [];
  /** @param {Member} member */
  const choice = ({ name, as = "" }) =>
    element("label", { className: as }, element("input", { type: "radio", name: "member", onchange: () => speakAs(as) }), element("span", {}, name));
  refill(row, members, () => [element("span", {}, words().speakAs), ...members.map(choice)]);
  row.hidden = byId("language").hidden = false;
  const chosen = row.querySelector(`.${speaker}`);
  Object.assign(chosen?.querySelector("input") ?? {}, { checked: true });
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (drawnFor !== speaker) {
    // Other things wait for this member.
    drawnFor = speaker;
    catchUp();
  }
}

row.addEventListener("click", (event) => event instanceof PointerEvent && event.pointerType === "mouse" && byId("text").focus());
byId("language").addEventListener("click", () => say(`/lang ${room.lang === "ko" ? "en" : "ko"}`));
