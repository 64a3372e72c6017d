// Lets the viewer in, and then keeps the room on the screen for as long as they are its member.

import { byId, nameParts } from "../board/dom.js";
import { closeSheet } from "../board/sheets.js";
import { followTheme } from "../board/theme.js";
import { clearDraft, drawComposer, restoreDraft } from "./composer.js";
import { startPush } from "./devices.js";
import { follow } from "./follow.js";
import { enter, noteMembership, takePass } from "./gate.js";
import { drawLog, drawUnread, showNews } from "./log.js";
import { openMenu } from "./menu.js";
import { clearOutbox, onOutboxChange, restoreOutbox } from "./outbox.js";
import { closeBoard, onBoardChange, restoreBoard, updateBoard } from "./overlay.js";
import { drawPractice } from "./practice.js";
import { goTo } from "./scroll.js";
import { drawShortcuts } from "./shortcuts.js";
import { isPractice, onRoomChange, room, setRoom } from "./state.js";
import { drawStrip } from "./strip.js";
import { whenReleased } from "./taps.js";
import { clearTranscript, transcript } from "./transcript.js";
import { followViewport } from "./viewport.js";
import { words } from "./words.js";

/** @import {News} from "./types.js" */

let isOnline = true;

function draw() {
  /** @type {Record<string, any>} */
  const text = words();
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text]"))) {
    node.textContent = text[node.dataset.text ?? ""];
  }
  nameParts(text);
  document.querySelector("#heading h1")?.replaceChildren(room.title);
  if (!room.me) {
    return;
  }
  noteMembership();
  drawStatus();
  drawShortcuts();
  drawComposer();
  drawStrip();
  drawLog();
  if (isPractice) {
    drawPractice();
    updateBoard();
  }
}

function drawStatus() {
  const usual = isPractice ? words().practiceStatus : words().status(room.me?.name ?? "", room.members?.length ?? 1);
  const status = isOnline ? usual : words().offline;
  document.body.classList.toggle("offline", !isOnline);
  // A screen reader would say it again.
  if (byId("status").textContent !== status) {
    byId("status").textContent = status;
  }
}

/** @param {News} news */
async function receive(news) {
  await whenReleased();
  const isFirst = transcript.last === null;
  showNews(news);
  drawStrip(news.waiting);
  if (isFirst) {
    restoreOutbox();
    drawLog();
  }
}

/** @param {boolean} isNow */
function setOnline(isNow) {
  if (isNow && !isOnline) {
    // A picture that failed during the break would stay broken.
    for (const image of [...document.images].filter((it) => it.complete && it.src && it.naturalWidth === 0)) {
      image.setAttribute("src", image.getAttribute("src") ?? "");
    }
  }
  isOnline = isNow;
  drawStatus();
}

async function run() {
  for (let entered = await enter(); entered; entered = await enter()) {
    byId("gate").hidden = true;
    byId("chat").hidden = false;
    setRoom(entered);
    restoreDraft();
    // On a phone the keyboard would cover half of the room.
    byId(matchMedia("(pointer: fine)").matches ? "text" : "scroller").focus();
    restoreBoard();
    if (!isPractice) {
      void startPush();
    }
    await follow({ news: receive, online: setOnline });

    // Nothing of the room stays on the screen of someone who is no longer in it.
    closeSheet();
    closeBoard();
    clearDraft();
    clearOutbox();
    clearTranscript();
    drawLog();
    drawStrip([]);
  }
}

followTheme();
followViewport();
takePass();
// A link that is opened over this very room does not load the page again.
addEventListener("hashchange", () => takePass() && location.reload());
byId("menu").addEventListener("click", openMenu);
onRoomChange(draw);
onBoardChange(drawUnread);
onOutboxChange((isNew) => {
  drawLog();
  if (isNew) {
    goTo();
  }
});
setRoom();
void run();
