// The page's own words. The bot's come from the server.

/** @typedef {keyof typeof WORDS} Language */

const WORDS = {
  ko: {
    title: "우리 장기방",
    status: "이 컴퓨터에서만",
    offline: "봇에 다시 연결하는 중…",
    intro: "텔레그램 없이 써 보는 대화방이에요. 아래에서 말할 사람을 바꿔 가며 두세요.",
    otherLanguage: "English",
    bot: "장기 봇",
    first: "호랑이",
    second: "토끼",
    spectator: "구경꾼",
    dragon: "용",
    snake: "뱀",
    sheep: "양",
    monkey: "원숭이",
    rooster: "닭",
    dog: "강아지",
    pig: "돼지",
    mouse: "생쥐",
    ox: "황소",
    admin: "관리자",
    speakAs: "말하는 사람",
    message: "메시지",
    placeholder: "메시지나 수 (예: 79 78)",
    pinned: "고정된 메시지",
    picture: "그림",
    file: "파일",
    reply: "답장",
    cancel: "취소",
    board: "장기판",
    backToChat: "← 대화로",
    menu: "명령어",
    attach: "기보 파일 붙이기",
    send: "보내기",
    notSent: "보내지 못했어요.",
    unreachable: "봇이 켜져 있는지 확인해 주세요.",
    tooLarge: "파일은 {size}까지만 보낼 수 있어요.",
    commands: {
      "/new": "새 판 열기",
      "/new solo": "혼자 양쪽 두기",
      "/ai levels": "컴퓨터와 두기",
      "/invite": "링크로 초대하기",
      "/board": "지금 판 보기",
      "/guide": "그림으로 배우기",
      "/learn": "연습 문제",
      "/puzzle": "박보 풀기",
      "/replay": "복기하기",
      "/record": "기보 받기",
      "/rank": "순위 보기",
      "/settings": "설정",
      "/help": "도움말",
    },
  },
  en: {
    title: "Our Janggi room",
    status: "Only on this computer",
    offline: "Reconnecting to the bot…",
    intro: "A chat for trying the bot without Telegram. Choose below who speaks, and take turns.",
    otherLanguage: "한국어",
    bot: "Janggi Bot",
    first: "Tiger",
    second: "Rabbit",
    spectator: "Spectator",
    dragon: "Dragon",
    snake: "Snake",
    sheep: "Sheep",
    monkey: "Monkey",
    rooster: "Rooster",
    dog: "Dog",
    pig: "Pig",
    mouse: "Mouse",
    ox: "Ox",
    admin: "admin",
    speakAs: "Speak as",
    message: "Message",
    placeholder: "Message or move (79 78)",
    pinned: "Pinned message",
    picture: "Picture",
    file: "File",
    reply: "Reply",
    cancel: "Cancel",
    board: "The touch board",
    backToChat: "← Chat",
    menu: "Commands",
    attach: "Attach a game record",
    send: "Send",
    notSent: "That was not sent.",
    unreachable: "Check that the bot is running.",
    tooLarge: "A file may have {size} at most.",
    commands: {
      "/new": "Open a table",
      "/new solo": "Play both sides",
      "/ai levels": "Play the computer",
      "/invite": "Invite by a link",
      "/board": "Show the board",
      "/guide": "The picture guide",
      "/learn": "Exercises",
      "/puzzle": "A mate puzzle",
      "/replay": "Replay a game",
      "/record": "Get the record",
      "/rank": "The ranking",
      "/settings": "Settings",
      "/help": "Help",
    },
  },
};

/** @returns {Language} */
export function language() {
  return document.documentElement.lang === "en" ? "en" : "ko";
}

/** @returns {typeof WORDS.ko} */
export function words() {
  return WORDS[language()];
}

/**
 * @param {number} bytes
 * @returns {string}
 */
export function size(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}
