// The sheet behind "Menu": the members, the invitation, the settings, and what an admin may do.

import { button } from "../board/buttons.js";
import { element } from "../board/dom.js";
import { recall } from "../board/preferences.js";
import { isInKakaoTalk } from "../board/push.js";
import { openSheet, settingRow } from "../board/sheets.js";
import { applyTheme } from "../board/theme.js";
import { words as boardWords } from "../board/words.js";
import { openNotifications, openTransfer } from "./devices.js";
import { catchUp } from "./follow.js";
import { confirm, list, openLink } from "./notices.js";
import { say } from "./outbox.js";
import { avatar } from "./rows.js";
import { isMe, isPractice, room, setRoom } from "./state.js";
import { language, words } from "./words.js";

/** @import {Member} from "./types.js" */

export function openMenu() {
  const { commands, ...text } = words();
  const shared = boardWords();
  const chooseLanguage = () => {
    setRoom();
    // What waits for the member is worded by the bot.
    catchUp();
    openMenu();
  };
  const resize = () => {
    applyTheme();
    setRoom();
  };
  const settings = [
    settingRow("type", shared.type, { "": shared.usual, large: shared.large }, recall("type") ?? "", resize),
    settingRow("theme", shared.theme, { "": shared.automatic, light: shared.light, dark: shared.dark }, recall("theme") ?? "", applyTheme),
  ];
  if (isPractice) {
    openSheet({ title: text.menu, body: settings });
    return;
  }
  const everyday = list([
    { id: "invite", label: text.invite, run: openInvitation },
    { id: "roster", label: text.members(room.members?.length ?? 0), run: openMembers },
    { id: "notifications", label: text.notifications, run: openNotifications },
    { id: "transfer", label: isInKakaoTalk() ? text.wayOut : text.transfer, run: openTransfer },
  ]);
  const botLanguage = list([room.lang !== language() && { id: "bot-language", label: text.botLanguage, run: () => say(commands.language) }]);
  // The bot asks before it erases someone or closes the room.
  const grave = list([
    room.me?.admin && { id: "reset", label: text.reset, run: () => confirm(text.reset, text.resetHow, () => say(commands.reset)) },
    room.me?.admin && { id: "close-room", label: text.closeRoom, run: () => say(commands.close) },
    { id: "forget", label: text.forget, run: () => say(commands.forget) },
  ]);
  grave.classList.add("grave");
  const ownLanguage = settingRow("language", shared.language, { ko: "한국어", en: "English" }, language(), chooseLanguage);
  openSheet({ title: text.menu, body: [everyday, ...settings, ownLanguage, botLanguage, grave] });
}

function openInvitation() {
  openLink({ title: words().invite, text: words().inviteHow, link: room.link ?? location.href });
}

function openMembers() {
  /** @param {Member} member */
  const row = (member) => {
    const notes = [isMe(member) && words().me, member.admin && words().admin].filter(Boolean).join(" · ");
    const manage = button({ label: words().manage, run: () => openMember(member) });
    manage.ariaLabel = `${member.name}: ${words().manage}`;
    return element("li", {}, avatar(member), element("b", {}, member.name), element("small", {}, notes), room.me?.admin && !isMe(member) ? manage : "");
  };
  const members = room.members ?? [];
  const body = [element("ul", { className: "roster" }, ...members.map(row)), element("p", { className: "basis" }, room.linked ? words().linkedIntro : "")];
  openSheet({ title: words().members(members.length), body, choices: [{ label: words().invite, run: openInvitation }] });
}

/** @param {Member} member */
function openMember({ name, admin }) {
  const { commands, personalLink, personalLinkHow, makeAdmin, makeAdminHow, remove, removeHow } = words();
  const choices = list([
    { id: "personal-link", label: personalLink, run: () => say(`${commands.link} ${name}`) },
    !admin && { id: "make-admin", label: makeAdmin, run: () => confirm(makeAdmin, makeAdminHow(name), () => say(`${commands.admin} ${name}`)) },
    { id: "remove", label: remove, run: () => confirm(remove, removeHow(name), () => say(`${commands.remove} ${name}`)) },
  ]);
  openSheet({ title: name, body: [element("p", {}, personalLinkHow), choices] });
}
