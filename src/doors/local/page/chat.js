// Follows the transcript, and sends what the members say and tap.

import { mayHold, onHoldingChange } from "/board/tabs.js";
import { action, element } from "/markup.js";
import { draw, reveal, summary } from "/messages.js";
import { closeBoard, openBoard, restoreBoard, updateBoard } from "/overlay.js";
import { language, size, words } from "/words.js";

/** @type {(selector: string) => any} */
const $ = (selector) => document.querySelector(selector);

/** @type {import("./messages.js").Transcript} */
let transcript = { version: 0, largestFile: Infinity, members: {}, messages: [] };
/** @type {{replyTo: number | null, file: File | null}} What goes with the next message. */
let staged = { replyTo: null, file: null };
/** @type {Promise<unknown>} Calls go one at a time, so that they arrive in order. */
let calls = Promise.resolve();
let toastTimer = 0;
/** @type {{id: string | undefined, scrollTop: number} | null} The message whose top was last brought into view. */
let readFromTop = null;
/** @type {import("./messages.js").Message | undefined} What is being answered. The bot may delete it meanwhile. */
let quoted;
let poll = new AbortController();
let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0, label: "", tap: "" };
/** @type {Promise<unknown>} A button that is drawn afresh while it is pressed gets no click, so news waits for this. */
let released = Promise.resolve();

/** @type {Record<string, (value: string, data: DOMStringMap) => void>} What a tap does, by the button's data. */
const ACTIONS = {
  say(text) {
    $("#commands").hidePopover();
    say({ text });
  },
  tap: (data, { message }) => call("/tap", { message: Number(message), data }),
  board: openBoard,
  member: speakAs,
  reveal: (id) => reveal(Number(id)),
  reply(id) {
    stage({ replyTo: Number(id) });
    $("#text").focus();
  },
  view(address) {
    $("#viewer img").src = address;
    $("#viewer").showModal();
  },
};

/** Asks for the transcript again and again. The server answers when there is news. */
async function follow() {
  for (;;) {
    try {
      poll = new AbortController();
      const response = await fetch(`/messages?version=${transcript.version}${mayHold() ? "" : "&wait=0"}`, { signal: poll.signal });
      if (response.status === 204) {
        await pause(700);
        continue;
      }
      const news = await response.json();
      await preload(news.messages.slice(-3));
      await released;
      transcript = news;
      document.body.classList.remove("offline");
      if (news.language !== language()) {
        document.documentElement.lang = news.language;
        translate();
        updateBoard();
      }
      redraw();
    } catch {
      if (poll.signal.aborted) {
        continue;
      }
      document.body.classList.add("offline");
      transcript.version = 0;
      redraw();
      await pause(1000);
    }
  }
}

/**
 * Gives new pictures a moment to arrive, so that the chat does not jump when they do.
 * @param {import("./messages.js").Message[]} messages
 */
async function preload(messages) {
  const pictures = messages.filter((it) => it.picture).map((it) => element("img", { src: it.picture }).decode());
  await Promise.race([Promise.allSettled(pictures), pause(500)]);
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

function redraw() {
  // The list grows upward, so its end is at 0. Whoever has nearly reached it stays there.
  const last = $("#messages").lastElementChild;
  const isAtNewest = readFromTop !== null && readFromTop.id === last?.dataset.id;
  const hasNews = Number(last?.dataset.id) !== transcript.messages.at(-1)?.id;
  const hasStayed = isAtNewest && Math.abs($("#scroller").scrollTop - readFromTop.scrollTop) < 8;
  const following = $("#scroller").scrollTop > -80 || (isAtNewest && hasNews);
  draw($("#messages"), transcript);
  if (following && (hasNews || !hasStayed)) {
    $("#scroller").scrollTop = 0;
  }
  // A message that is taller than the screen is read from its picture down. An edit leaves whoever has scrolled alone.
  const newest = $("#messages").lastElementChild;
  if ((hasNews ? following : hasStayed) && newest?.querySelector(".picture")) {
    newest.querySelector("img[loading]").decode().then(() => showTop(newest), () => {});
  }
  $("#status").textContent = document.body.classList.contains("offline") ? words().offline : words().status;
  const pinned = transcript.messages.findLast((message) => message.pinned);
  $("#pinned").hidden = !pinned;
  if (pinned) {
    $("#pinned").dataset.reveal = pinned.id;
    $("#pinned span").textContent = summary(pinned);
  }
  stage({});
}

/** @param {HTMLElement} row */
function showTop(row) {
  const picture = row?.querySelector(".picture");
  if (picture && !row.nextElementSibling) {
    const scroller = $("#scroller");
    scroller.scrollTop = 0;
    scroller.scrollTop = Math.min(0, Math.floor(picture.getBoundingClientRect().top - scroller.getBoundingClientRect().top));
    readFromTop = { id: row.dataset.id, scrollTop: scroller.scrollTop };
  }
}

function translate() {
  document.title = words().title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = words()[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = node.title = words()[node.dataset.label];
  }
  $("#text").placeholder = words().placeholder;
  const entry = ([say, meaning]) => action("", { say }, element("span", {}, meaning), element("small", {}, say));
  $("#commands").replaceChildren(...Object.entries(words().commands).map(entry));
  redraw();
}

/** @param {string} member */
function speakAs(member) {
  $(`#members [value=${member}]`).checked = true;
  $(`#members .${member}`).scrollIntoView({ block: "nearest", inline: "nearest" });
  $("#chat").dataset.speaker = member;
  sessionStorage.setItem("member", member);
  updateBoard();
}

/** @param {Partial<typeof staged>} change */
function stage(change) {
  staged = { ...staged, ...change };
  quoted = [...transcript.messages, quoted].find((message) => message?.id === staged.replyTo);
  $("#replying").hidden = !quoted;
  $("#replying b").textContent = quoted ? `${words().reply} · ${words()[quoted.from]}` : "";
  $("#replying span").textContent = quoted ? summary(quoted) : "";
  $("#attached").hidden = !staged.file;
  $("#attached span").textContent = staged.file ? `${staged.file.name} (${size(staged.file.size)})` : "";
}

/** @param {File | undefined} file */
function attach(file) {
  if (file?.size > transcript.largestFile) {
    toast(words().tooLarge.replace("{size}", size(transcript.largestFile)));
  } else if (file) {
    stage({ file });
    type($("#text").value || "/replay");
  }
}

/** @param {string} text */
function type(text) {
  $("#text").value = text;
  $("#text").focus();
  sessionStorage.setItem("draft", text);
}

/** Sends what is in the composer, and puts it back if that fails. */
async function submit() {
  const [text, sent, answered] = [$("#text").value, staged, quoted];
  if (!text.trim() && !sent.file) {
    return;
  }
  type("");
  stage({ replyTo: null, file: null });
  if (!(await say({ text, ...sent }))) {
    type([text, $("#text").value].join("\n").trim());
    quoted = answered;
    stage(sent);
  }
}

/**
 * @param {{text: string, member?: string} & Partial<typeof staged>} saying
 * @returns {Promise<boolean>}
 */
function say(saying) {
  $("#scroller").scrollTop = 0;
  return call("/say", saying);
}

/**
 * Calls the server as the member who speaks now, and shows its toast or what went wrong.
 * @param {string} address
 * @param {{member?: string, file?: File | null} & Record<string, unknown>} request
 * @returns {Promise<boolean>} Whether it went through.
 */
function call(address, { member = $("#chat").dataset.speaker, file, ...request }) {
  const post = async () => {
    const upload = file && { name: file.name, data: await base64(file) };
    const body = JSON.stringify({ ...request, member, name: words()[member], file: upload });
    const response = await fetch(address, { method: "POST", headers: { "content-type": "application/json" }, body });
    toast(response.ok ? (await response.json()).toast : `${words().notSent} ${await response.text()}`);
    return response.ok;
  };
  calls = calls.then(post).catch((error) => {
    toast(`${words().notSent} ${error instanceof TypeError ? words().unreachable : error.message}`);
    return false;
  });
  return calls;
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string | null} text */
function toast(text) {
  clearTimeout(toastTimer);
  Object.assign($("#toast"), { textContent: text, hidden: !text });
  toastTimer = setTimeout(() => ($("#toast").hidden = true), 3000 + 60 * (text?.length ?? 0));
}

/**
 * Whether a click is the second half of a double tap, and has met a button that was not there for the first.
 * A button that keeps its words, or that keeps what it does as on a count, is still the same button.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isStray({ target, timeStamp, clientX, clientY }) {
  const label = target.closest("button")?.textContent ?? "";
  const tap = target.closest(".key")?.dataset.tap ?? label;
  const isNear = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < 24;
  if (timeStamp - lastTap.timeStamp < 500 && isNear && label !== lastTap.label && tap !== lastTap.tap) {
    return true;
  }
  lastTap = { timeStamp: target.closest(".key") ? timeStamp : -Infinity, clientX, clientY, label, tap };
  return false;
}

document.addEventListener("pointerdown", ({ target }) => {
  if (target.closest(".key")) {
    const clicked = new Promise((resume) => document.addEventListener("click", resume, { once: true }));
    released = Promise.race([clicked, pause(500)]);
  }
});
document.addEventListener("click", (event) => {
  if (event.detail > 0 && isStray(event)) {
    return;
  }
  const { target } = event;
  const data = target.closest("button")?.dataset ?? {};
  const name = Object.keys(ACTIONS).find((name) => name in data);
  if (name) {
    ACTIONS[name](data[name], data);
  } else if (target.matches("code") && getSelection().isCollapsed) {
    type(target.textContent);
  }
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length > 0) {
    event.preventDefault();
    attach(event.dataTransfer.files[0]);
  }
});
$("#composer").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
$("#text").addEventListener("keydown", (event) => {
  // The Enter that completes a Hangul syllable is not yet the one that sends.
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    submit();
  } else if (event.key === "Escape") {
    stage({ replyTo: null, file: null });
  }
});
$("#text").addEventListener("input", ({ target }) => sessionStorage.setItem("draft", target.value));
$("#members").addEventListener("change", ({ target }) => speakAs(target.value));
$("#members").addEventListener("click", ({ pointerType }) => pointerType === "mouse" && $("#text").focus());
$("#replying button").addEventListener("click", () => stage({ replyTo: null }));
$("#attached button").addEventListener("click", () => stage({ file: null }));
$("#attach").addEventListener("click", () => $("#file").click());
$("#file").addEventListener("change", ({ target }) => {
  attach(target.files[0]);
  target.value = "";
});
$("#viewer").addEventListener("click", () => $("#viewer").close());
$("#language").addEventListener("click", () => say({ text: `/lang ${language() === "ko" ? "en" : "ko"}`, member: "first" }));
$("#leave").addEventListener("click", () => {
  closeBoard();
  $("#text").focus();
  showTop($("#messages").lastElementChild);
});

onHoldingChange(() => poll.abort());
speakAs(sessionStorage.getItem("member") ?? "first");
$("#text").value = sessionStorage.getItem("draft") ?? "";
translate();
restoreBoard();
follow();
