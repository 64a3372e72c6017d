// The first screen of someone who may sit down: who invites them, the board, and the rules that are not the usual ones.

import { REPLACING, button } from "./buttons.js";
import { openCard, ownLines } from "./card.js";
import { byId, element, refill } from "./dom.js";
import { other } from "./position.js";
import { recall, remember } from "./preferences.js";
import { takeSeat } from "./seat.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Side} from "./types.js" */

/** @type {number | undefined} The version of the card that they were shown first. */
let firstCard;

/**
 * @param {Game} game
 * @param {Side} free
 */
export function drawWelcome(game, free) {
  const { maySit, mayJoin, card, cardVersion, lang } = game.snapshot;
  const say = words();
  const node = byId("welcome");
  const isInvited = maySit || mayJoin;
  // Nobody agrees by a tap that was meant for the card before.
  const dead = node.children.length ? REPLACING : undefined;
  byId("inviter").textContent = isInvited ? headingOf(game, free) : "";
  // The field for the name outlasts a change of the card, so that typing goes on.
  refill(node, [maySit, mayJoin, lang], () => (isInvited ? [element("header"), element("dl"), element("footer", {}, ...(maySit ? [nameField()] : []))] : []));
  if (!isInvited) {
    return;
  }
  firstCard ??= cardVersion;
  const [header, rules, foot] = /** @type {HTMLElement[]} */ ([...node.children]);
  if (foot.dataset.card !== String(cardVersion)) {
    foot.dataset.card = String(cardVersion);
    const notice = cardVersion === firstCard ? [] : [element("strong", {}, say.cardChanged)];
    const basis = element("p", { className: "basis" }, ...notice, `${say.youPlay[free]} · ${card.subtitle}`);
    header.replaceChildren(basis, button({ label: say.allRules, id: "all-rules", run: () => openCard(game) }));
    rules.replaceChildren(...ownLines(card));
    foot.querySelectorAll("button").forEach((old) => old.remove());
    const name = foot.querySelector("input");
    const agree = () => (name ? name.reportValidity() && takeSeat(game, name.value, cardVersion, free) : game.act("join", { card: cardVersion }));
    const decline = name ? [] : [button({ label: say.decline, run: () => game.act("decline") }, dead)];
    foot.append(...decline, button({ label: say.agree, kind: "main", run: agree }, dead));
  }
  foot.querySelector(".main")?.toggleAttribute("disabled", game.seatChange !== null);
}

/**
 * @param {Game} game
 * @param {Side} free
 * @returns {string}
 */
function headingOf({ isOnline, seatChange, unanswered, snapshot }, free) {
  const say = words();
  if (!isOnline) {
    return `${say.offline} ${say.reconnecting}`;
  }
  return seatChange ? say.joining : unanswered ? say.sendingRequest : say.invites(snapshot.players[other(free)].name ?? "");
}

/** @returns {HTMLInputElement} Enter presses the button after it. */
function nameField() {
  const say = words();
  const name = element("input", { id: "name", value: recall("name") ?? "", placeholder: say.name, ariaLabel: say.name, maxLength: 24, required: true, enterKeyHint: "go" });
  name.addEventListener("input", () => remember("name", name.value));
  // The Enter that completes a Hangul syllable is not yet the one that sits down.
  name.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && name.parentElement?.querySelector("button")?.click());
  return name;
}
