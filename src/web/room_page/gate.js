// The way in: joining by name, a personal link, and the pages for people who cannot come in.

import { REPLACING, button } from "../board/buttons.js";
import { pause, randomId } from "../board/connection.js";
import { byId, element } from "../board/dom.js";
import { recall, recallJson, remember, rememberJson } from "../board/preferences.js";
import { get, isWorthRepeating, post } from "./api.js";
import { notify } from "./notices.js";
import { avatar } from "./rows.js";
import { key, room, setRoom } from "./state.js";
import { language, words } from "./words.js";

/** @import {Answer} from "../board/connection.js" */
/** @import {Room} from "./types.js" */

const gate = byId("gate");
/** The cookie comes with the answer, so a request to join is kept until that is here, also if the page is closed. */
const JOINING = `joining-${key}`;
const PASS = `pass-${key}`;

/** @returns {boolean} Whether the address brought a personal link. It is moved to where only this tab can see it. */
export function takePass() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("pass");
  if (token) {
    rememberJson(PASS, { token, id: randomId(), member: fragment.get("member") }, "sessionStorage");
    history.replaceState(null, "", location.pathname);
  }
  return Boolean(token);
}

/**
 * @param {string} title
 * @param {...(Node | string)} parts
 */
function show(title, ...parts) {
  const heading = element("h1", { tabIndex: -1 }, title);
  gate.replaceChildren(element("div", {}, avatar(null), heading, ...parts));
  gate.hidden = false;
  byId("chat").hidden = true;
  heading.focus();
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function paragraph(text) {
  return element("p", {}, text);
}

/** @returns {Promise<Answer>} The room, however long that takes. */
async function describe() {
  for (;;) {
    const answer = await get("");
    if (!isWorthRepeating(answer)) {
      return answer;
    }
    show(room.title, paragraph(words().offline));
    await pause(1500);
  }
}

/** @returns {Promise<Room | null>} The room as its member sees it, or null if this browser cannot come in. */
export async function enter() {
  const { status, body } = await describe();
  if (status !== 200) {
    show(status === 404 ? words().closed : room.title, paragraph(status === 404 ? words().closedHow : body.reason));
    return null;
  }
  /** @type {Room} */
  const described = body;
  setRoom({ ...described, me: null, link: undefined });
  const resumed = await usePass(described);
  const member = resumed.room ?? (described.me ? described : null);
  if (member && resumed.refusal) {
    notify(resumed.refusal);
  }
  const joining = recallJson(JOINING);
  if (member || !(described.open || joining)) {
    rememberJson(JOINING, null);
    return member ?? showShut(resumed.refusal);
  }
  const notice = resumed.refusal || (recall(`member-${key}`) ? words().noMember : "");
  return new Promise((joined) => askName(joined, notice, joining));
}

/** Notes that this browser has been a member here, so that it can be told why it no longer is. */
export function noteMembership() {
  remember(`member-${key}`, "yes");
}

/**
 * @param {string} refusal Why their personal link did not work, if they brought one.
 * @returns {null}
 */
function showShut(refusal) {
  const { removed, removedHow, oldLink, oldLinkHow, comeBackHow } = words();
  const [title, text] = recall(`member-${key}`) ? [removed, removedHow] : [oldLink, oldLinkHow];
  show(title, element("p", { className: "problem" }, refusal), paragraph(text), element("p", { className: "basis" }, comeBackHow));
  return null;
}

/**
 * Spends the personal link that the page was opened with, unless this browser is someone who wants to stay.
 * @param {Room} described
 * @returns {Promise<{room?: Room, refusal: string}>}
 */
async function usePass({ me }) {
  const pass = recallJson(PASS, "sessionStorage");
  const isWanted = pass && (!me || (pass.member !== me.id && (await agreesToSwitch(me.name))));
  if (isWanted) {
    show(room.title, paragraph(words().entering));
  }
  const answer = isWanted ? await post("resume", { token: pass.token, id: pass.id }) : null;
  rememberJson(PASS, null, "sessionStorage");
  if (answer?.status === 200) {
    notify(words().welcomeBack(answer.body.me.name));
    return { room: answer.body, refusal: "" };
  }
  return { refusal: answer?.body.reason ?? "" };
}

/**
 * @param {string} name Who this browser is now.
 * @returns {Promise<boolean>}
 */
function agreesToSwitch(name) {
  return new Promise((answer) => {
    const stay = button({ id: "stay", label: words().stay(name), kind: "main", run: () => answer(false) });
    const change = button({ id: "switch", label: words().switch, run: () => answer(true) }, REPLACING);
    show(words().alreadyHere(name), paragraph(words().switchHow(name)), element("footer", {}, stay, change));
  });
}

/**
 * @param {(room: Room) => void} joined
 * @param {string} refusal What to say under the field at first.
 * @param {{name: string, id: string} | null} unanswered A request that an earlier visit got no answer to.
 * @param {string} typed
 */
function askName(joined, refusal, unanswered, typed = unanswered?.name ?? "") {
  const text = words();
  const field = element("input", { id: "name", value: typed, placeholder: text.nameExample, autocomplete: "off", enterKeyHint: "go" });
  const problem = element("p", { id: "problem", className: "problem", role: "alert" }, refusal);
  const submit = element("button", { id: "join", className: "main" }, text.join);
  const comeBack = element("details", {}, element("summary", {}, text.comeBack), paragraph(text.comeBackHow));
  field.setAttribute("aria-describedby", "problem");

  /** @param {{name: string, id: string}} request */
  const join = async (request) => {
    rememberJson(JOINING, request);
    submit.disabled = otherLanguage.disabled = field.readOnly = true;
    problem.textContent = "";
    const { status, body } = await post("join", request, { onDelay: (answer) => (problem.textContent = answer.body?.reason ?? text.offline) });
    rememberJson(JOINING, null);
    submit.disabled = otherLanguage.disabled = field.readOnly = false;
    if (status === 200) {
      joined(body);
    } else {
      problem.textContent = body.reason;
      comeBack.open = status === 409;
      field.focus();
    }
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const name = field.value.trim();
    if (!name) {
      problem.textContent = text.nameNeeded;
      field.focus();
    } else if (!submit.disabled) {
      void join({ name, id: randomId() });
    }
  };
  const translate = () => {
    remember("language", language() === "ko" ? "en" : "ko");
    setRoom();
    askName(joined, "", null, field.value);
  };
  const otherLanguage = element("button", { id: "translate", type: "button", className: "link", onclick: translate }, text.otherLanguage);
  const form = element("form", { onsubmit }, element("label", { htmlFor: "name" }, text.yourName), field, problem, submit);
  show(room.title, paragraph(text.welcome), form, element("p", { className: "basis" }, room.linked ? text.linkedIntro : ""), comeBack, otherLanguage);
  if (unanswered) {
    void join(unanswered);
  }
}
