// What opens over the board: the card, the menu, a link, a question to oneself.

import { fragment, reconnect } from "./connection.js";
import { button, byId, element, noteUncovering, toast } from "./dom.js";
import { recall, remember } from "./preferences.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Choice} from "./types.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {(() => void) | null} Fills the open sheet afresh, if what it shows has changed. */
let refresh = null;
let openedAt = 0;

sheet.addEventListener("click", ({ target, timeStamp }) => target === sheet && timeStamp - openedAt > 350 && closeSheet());

/**
 * @param {string} title
 * @param {Node[]} body
 * @param {Node[]} foot
 */
function open(title, body, foot = []) {
  const close = Object.assign(button({ label: "×", run: () => closeSheet() }), { ariaLabel: words().close, id: "close" });
  const heading = element("h2", { id: "sheet-title", tabIndex: -1 }, title);
  const head = element("header", {}, heading, close);
  sheet.replaceChildren(head, element("div", { className: "body" }, ...body), element("footer", {}, ...foot));
  refresh = null;
  openedAt = performance.now();
  if (!sheet.open) {
    sheet.showModal();
  }
  heading.focus();
}

export function refreshSheet() {
  if (sheet.open) {
    refresh?.();
  }
}

export function closeSheet() {
  if (sheet.open) {
    noteUncovering();
    sheet.close();
  }
}

/**
 * @param {Game} game The question is dropped when that goes on to another stage.
 * @param {string} action Its name is the title and the button.
 * @param {string} text
 * @param {() => void} run
 */
export function confirm(game, action, text, run) {
  const yes = () => {
    closeSheet();
    run();
  };
  open(action, [element("p", {}, text)], [button({ label: words().no, run: closeSheet }), button({ label: action, kind: "grave", run: yes })]);
  closeWithStage(game);
}

/** @param {Game} game */
function closeWithStage(game) {
  const { stage } = game.snapshot;
  refresh = () => game.snapshot.stage !== stage && closeSheet();
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {string} text
 * @param {string} link
 */
export function openLink(game, title, text, link) {
  const field = element("input", { value: link, readOnly: true, ariaLabel: title, onfocus: () => field.select() });
  const copy = async () => {
    field.select();
    // A page in a frame may be denied the clipboard.
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    toast(isCopied || document.execCommand("copy") ? words().copied : words().copyByHand);
  };
  open(title, [element("p", {}, text), field], [button({ label: words().copy, kind: "main", run: copy })]);
  closeWithStage(game);
}

/**
 * The house rules, and for someone who may sit down, the way to agree to them.
 * @param {Game} game
 */
export function openCard(game) {
  const { card, cardVersion, maySit, mayJoin, players, lang } = game.snapshot;
  const say = words();
  /** @type {(label: string, text: string, className?: string) => HTMLElement} */
  const line = (label, text, className = "") => element("div", { className }, element("dt", {}, label), element("dd", {}, text));
  // What was changed, and what the group has added, is what a newcomer must see first.
  const rules = [...card.rules].sort((one, another) => Number(another.changed) - Number(one.changed));
  const lines = [
    ...card.notes.map((note) => line(card.notes_title, note, "note")),
    ...rules.map(({ label, sentence, changed }) => line(label, sentence, changed ? "changed" : "")),
    line(say.komi, card.komi),
  ];
  const basis = element("p", { className: "basis" }, maySit || mayJoin ? `${card.title} · ${card.subtitle}` : card.subtitle);
  const join = { label: say.agree, kind: /** @type {const} */ ("main"), run: () => game.act("join", { card: cardVersion }) };
  const foot = maySit ? [seatForm(game, cardVersion)] : mayJoin ? [button(join)] : [];
  open(foot.length ? say.invites(players.cho.name ?? players.han.name ?? "") : card.title, [basis, element("dl", {}, ...lines)], foot);
  refresh = () => {
    const now = game.snapshot;
    if ((maySit && !now.maySit) || (mayJoin && !now.mayJoin)) {
      closeSheet();
    } else if (now.cardVersion !== cardVersion || now.lang !== lang) {
      openCard(game);
    }
  };
}

/**
 * @param {Game} game
 * @param {number} card
 * @returns {HTMLElement}
 */
function seatForm(game, card) {
  const say = words();
  const name = element("input", { id: "name", value: recall("name") ?? "", placeholder: say.name, ariaLabel: say.name, maxLength: 24, required: true });
  name.addEventListener("input", () => remember("name", name.value));
  const sit = element("button", { className: "main" }, say.agree);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    sit.disabled = true;
    if (await game.send("seat", { name: name.value, card })) {
      reconnect();
    }
    sit.disabled = false;
  };
  return element("form", { onsubmit }, name, sit);
}

/**
 * Asks before a link takes a seat over, so that nothing but a person can spend it.
 * @param {Game} game
 * @param {string} token
 */
export function openResumption(game, token) {
  const resume = async () => {
    closeSheet();
    await game.send("resume", { token });
    history.replaceState(null, "", location.pathname);
    reconnect();
  };
  open(words().resume, [element("p", {}, words().resumeHow)], [button({ label: words().resume, kind: "main", run: resume })]);
}

/** @param {Game} game */
export function openMenu(game) {
  const { lang, faces } = game.snapshot;
  const say = words();
  /** @type {(name: string, title: string, now: string, values: Record<string, string>) => HTMLElement} */
  const setting = (name, title, now, values) => {
    const choice = ([value = "", label = ""]) => {
      const onchange = () => {
        remember(name, value || null);
        game.adjust();
        if (name === "language") {
          reconnect();
        }
      };
      return element("label", {}, element("input", { type: "radio", name, checked: value === now, onchange }), label);
    };
    return element("div", { className: "setting", role: "radiogroup", ariaLabel: title }, element("span", {}, title), ...Object.entries(values).map(choice));
  };
  const settings = [
    // Over the local chat, the language is the chat's.
    ...(fragment().has("lang") ? [] : [setting("language", say.language, lang, { ko: "한국어", en: "English" })]),
    setting("faces", say.faces, recall("faces") ?? faces, { hanja: say.hanja, hangul: say.hangul }),
    setting("theme", say.theme, recall("theme") ?? "", { "": say.automatic, light: say.light, dark: say.dark }),
    setting("muted", say.sound, recall("muted") ?? "", { "": say.on, yes: say.off }),
  ];
  open(say.menu, [...settings, element("div", { className: "list" }, ...menuChoices(game).map((choice) => button(choice)))]);
  refresh = () => game.snapshot.lang !== lang && openMenu(game);
}

/**
 * @param {Game} game
 * @returns {Choice[]}
 */
function menuChoices(game) {
  const { you, stage, isGuest, mayTurnAway } = game.snapshot;
  const say = words();
  const flip = () => {
    closeSheet();
    game.adjust({ isFlipped: !game.isFlipped });
  };
  const transfer = async () => {
    const answer = await game.send("transfer");
    return answer && openLink(game, say.transfer, say.transferHow, answer.link);
  };
  const erase = async () => {
    if (await game.send("forget")) {
      remember("name", null);
      toast(say.erased);
      reconnect();
    }
  };
  /** @type {(label: string, text: string, run: () => void) => Choice} */
  const grave = (label, text, run) => ({ label, run: () => confirm(game, label, text, run) });
  return [
    { label: say.flip, run: flip },
    isGuest && { label: say.transfer, run: transfer },
    mayTurnAway && grave(say.turnAway, say.turnAwayHow, () => game.act("turn-away")),
    you !== null && stage !== "over" && grave(say.cancel, say.cancelHow, () => game.ask("cancel")),
    isGuest && grave(say.erase, say.eraseHow, erase),
  ].filter((choice) => choice !== false);
}
