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

/**
 * @param {Game} game
 * @param {Side} free
 */
export function drawWelcome(game, free) {
  const { maySit, mayJoin, card, cardVersion, players, lang } = game.snapshot;
  const say = words();
  const node = byId("welcome");
  const isInvited = maySit || mayJoin;
  // Nobody agrees by a tap that was meant for the card before.
  const dead = node.children.length ? REPLACING : undefined;
  byId("inviter").textContent = !isInvited ? "" : game.isOnline ? say.invites(players[other(free)].name ?? "") : `${say.offline} ${say.reconnecting}`;
  refill(node, [maySit, mayJoin, cardVersion, lang], () => {
    if (!isInvited) {
      return [];
    }
    const basis = element("p", { className: "basis" }, `${say.youPlay[free]} · ${card.subtitle}`);
    const all = button({ label: say.allRules, id: "all-rules", run: () => openCard(game) });
    const decline = () => button({ label: say.decline, run: () => game.act("decline") }, dead);
    const join = () => button({ label: say.agree, kind: "main", run: () => game.act("join", { card: cardVersion }) }, dead);
    const foot = maySit ? seatForm(game, cardVersion, dead) : [decline(), join()];
    return [element("header", {}, basis, all), element("dl", {}, ...ownLines(card)), element("footer", {}, ...foot)];
  });
  node.querySelector("footer .main")?.toggleAttribute("disabled", game.isChangingSeat);
}

/**
 * @param {Game} game
 * @param {number} card
 * @param {number | undefined} dead
 * @returns {HTMLElement[]}
 */
function seatForm(game, card, dead) {
  const say = words();
  const name = element("input", { id: "name", value: recall("name") ?? "", placeholder: say.name, ariaLabel: say.name, maxLength: 24, required: true, enterKeyHint: "go" });
  const sit = button({ label: say.agree, kind: "main", run: () => name.reportValidity() && takeSeat(game, name.value, card) }, dead);
  name.addEventListener("input", () => remember("name", name.value));
  // The Enter that completes a Hangul syllable is not yet the one that sits down.
  name.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && sit.click());
  return [name, sit];
}
