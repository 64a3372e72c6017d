// The member's browsers: being the same person in another one, and notifications in this one.

import { element } from "../board/dom.js";
import { isInKakaoTalk, openPush } from "../board/push.js";
import { openSheet } from "../board/sheets.js";
import { postBriefly } from "./api.js";
import { closing, notify, openLink } from "./notices.js";
import { room, setRoom } from "./state.js";
import { language, words } from "./words.js";

/** @type {Awaited<ReturnType<typeof openPush>> | undefined} */
let push;

/** Renews this browser's subscription, if it has one, for whoever is the member now. */
export async function startPush() {
  push = await openPush({ post: postBriefly, lang: language });
  setRoom();
}

/** @returns {boolean} Whether notifications are off, and one tap would turn them on. */
export function mayNotify() {
  return push?.state === "off";
}

export async function toggleNotifications() {
  const said = (await push?.toggle()) ?? "";
  setRoom();
  // Steps to follow stay on the screen.
  if (said === push?.describe().text) {
    openNotifications();
  } else {
    notify(said);
  }
}

export function openNotifications() {
  if (!push) {
    notify(words().unreachable);
    return;
  }
  const { title, text, action } = push.describe();
  const run = push.state === "kakao" ? openTransfer : toggleNotifications;
  openSheet({ title, body: [element("p", {}, text)], choices: action ? [closing({ label: action, kind: "main", run })] : [] });
}

/** Offers a link that makes another browser this same member. This one stays known too. */
export async function openTransfer() {
  const { body } = await postBriefly("transfer");
  if (!body?.link) {
    notify(body?.reason ?? words().unreachable);
    return;
  }
  // A browser that is this member already can then tell that it has nothing to do.
  const link = `${body.link}&${new URLSearchParams({ member: room.me?.id ?? "" })}`;
  if (isInKakaoTalk()) {
    const href = `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
    const lead = element("a", { id: "open-external", className: "main", href }, words().wayOut);
    openLink({ title: words().wayOut, text: words().wayOutHow, link, lead });
  } else {
    openLink({ title: words().transfer, text: words().transferHow, link });
  }
}
