// Notifications by Web Push, for the touch board and for a room. They are on or off for the whole browser.

/** @typedef {"on" | "off" | "denied" | "kakao" | "ios" | "none"} PushState */
/** @typedef {(route: string, body: object) => Promise<{status: number, body: any}>} Post */

const ROOT = new URL("..", import.meta.url);
/** In seconds: how long the manifest keeps a one-time link. A guest's link is good for no longer. */
const START_LASTS = 3600;

const KOREAN = {
  title: "차례 알림",
  on: "내 차례가 되거나, 누가 묻거나, 판이 끝나면 이 기기로 알려 드려요. 판을 보고 있을 때는 울리지 않아요.",
  off: "알림을 켜면 화면을 닫아 두어도 내 차례가 될 때 알려 드려요.",
  denied: "이 사이트의 알림이 막혀 있어요. 브라우저나 휴대폰의 설정에서 알림을 허용한 뒤 다시 열어 주세요.",
  kakao: "카카오톡 안에서는 알림을 받을 수 없어요. 휴대폰의 브라우저로 옮긴 뒤, 거기서 알림을 켜 주세요.",
  ios: "아이폰과 아이패드는 홈 화면에 추가해야 알림이 와요. 거기서도 나를 알아보도록 먼저 아래 버튼을 눌러 주세요.",
  iosReady: "이제 공유 버튼을 누르고 “홈 화면에 추가”를 골라요. 한 시간 안에 홈 화면에서 열고, 거기서 알림을 켜 주세요.",
  none: "이 브라우저나 이 주소에서는 알림을 받을 수 없어요. 상대에게 “차례 알리기”를 눌러 달라고 해 주세요.",
  turnOn: "알림 켜기",
  turnOff: "알림 끄기",
  leaveKakao: "브라우저로 옮기기",
  prepare: "홈 화면에 추가할 준비",
  turnedOn: "알림을 켰어요.",
  turnedOff: "알림을 껐어요.",
  notAllowed: "알림을 허용해야 켤 수 있어요.",
  leavingKakao: "브라우저를 열고 있어요. 안 열리면 메뉴에서 다른 기기로 옮기는 링크를 복사해 주세요.",
  failed: "지금은 안 됐어요. 잠시 뒤에 다시 해 주세요.",
};

/** @type {typeof KOREAN} */
const ENGLISH = {
  title: "Notifications",
  on: "This device is told when it is your move, when you are asked something, and when your game ends. It stays quiet while you look at the board.",
  off: "Turn notifications on, and you will hear that it is your move even when this page is closed.",
  denied: "Notifications are blocked for this site. Allow them in the settings of your browser or phone, and open this page again.",
  kakao: "KakaoTalk's browser cannot notify you. Move to your phone's own browser, and turn notifications on there.",
  ios: "An iPhone or iPad is notified only by pages on its Home Screen. First tap the button below, so that you are known there too.",
  iosReady: "Now tap Share and choose “Add to Home Screen”. Open it from there within an hour, and turn notifications on in it.",
  none: "Notifications do not work in this browser or at this address. Ask your opponent to tap “Send a reminder”.",
  turnOn: "Turn on",
  turnOff: "Turn off",
  leaveKakao: "Move to the browser",
  prepare: "Prepare for the Home Screen",
  turnedOn: "Notifications are on.",
  turnedOff: "Notifications are off.",
  notAllowed: "You need to allow notifications to turn them on.",
  leavingKakao: "Opening your browser. If nothing happens, copy the menu's link for another device.",
  failed: "That did not work. Please try again in a moment.",
};

/** @returns {boolean} */
export function isInKakaoTalk() {
  return navigator.userAgent.includes("KAKAOTALK");
}

/** @param {string} link It is opened in the phone's own browser. */
export function leaveKakaoTalk(link) {
  location.href = `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
}

/** @returns {PushState} What this browser can do, before any subscription is looked for. */
function ability() {
  if (!isSecureContext) {
    return "none";
  }
  if (isInKakaoTalk()) {
    return "kakao";
  }
  if ("PushManager" in window && "serviceWorker" in navigator && "Notification" in window) {
    return Notification.permission === "denied" ? "denied" : "off";
  }
  // Only Apple's browsers have this property, and it is true on the Home Screen.
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0 ? "ios" : "none";
}

class Push {
  state = ability();
  /** Why the bot sends this person no notifications, in its own words. */
  #refusal = "";
  #isPrepared = false;
  /** @type {Promise<string> | null} */
  #toggling = null;
  #post;
  #lang;

  /**
   * @param {Post} post
   * @param {() => string} lang
   */
  constructor(post, lang) {
    this.#post = post;
    this.#lang = lang;
  }

  get #words() {
    return this.#lang() === "en" ? ENGLISH : KOREAN;
  }

  /** @returns {{title: string, text: string, action: string | null}} `action` is the label of the button for `toggle`. */
  describe() {
    const say = this.#words;
    const prepare = this.#isPrepared ? null : say.prepare;
    const action = { on: say.turnOff, off: say.turnOn, kakao: say.leaveKakao, ios: prepare, denied: null, none: null }[this.state];
    return { title: say.title, text: this.#refusal || (this.#isPrepared ? say.iosReady : say[this.state]), action };
  }

  /** @returns {Promise<string>} What to tell the person. Call it from a click, since a browser asks for permission only then. */
  toggle() {
    this.#toggling ??= this.#act().catch(() => this.#words.failed).finally(() => (this.#toggling = null));
    return this.#toggling;
  }

  /** Tells the bot of a subscription that this browser has. It may be new to this person, or their language may have changed. */
  async renew() {
    const isAllowed = ["on", "off"].includes(this.state) && Notification.permission === "granted";
    if (isAllowed && (await currentSubscription())) {
      await this.#subscribe();
    }
  }

  /** @returns {Promise<string>} */
  async #act() {
    const say = this.#words;
    if (this.state === "on") {
      return this.#unsubscribe();
    }
    if (this.state === "off") {
      const permission = await Notification.requestPermission();
      this.state = permission === "denied" ? "denied" : "off";
      return permission === "granted" ? this.#subscribe() : say.notAllowed;
    }
    if (this.state !== "kakao" && this.state !== "ios") {
      return this.describe().text;
    }
    const { status, body } = await this.#post("transfer", {});
    if (status !== 200) {
      return body?.reason ?? say.failed;
    }
    if (this.state === "kakao") {
      leaveKakaoTalk(body.link);
      return say.leavingKakao;
    }
    linkManifest(new URL(body.link), this.#lang());
    this.#isPrepared = true;
    return say.iosReady;
  }

  /** @returns {Promise<string>} */
  async #subscribe() {
    let answer = await this.#post("push", { action: "key" });
    if (answer.status === 200) {
      const subscription = await subscriptionFor(answer.body.key);
      answer = await this.#post("push", { action: "subscribe", subscription, lang: this.#lang() });
    }
    if (answer.status === 200) {
      this.state = "on";
      return this.#words.turnedOn;
    }
    if (answer.status === 403 || answer.status === 422) {
      this.state = "none";
      this.#refusal = answer.body.reason;
    }
    return answer.body?.reason ?? this.#words.failed;
  }

  /** @returns {Promise<string>} */
  async #unsubscribe() {
    const subscription = await currentSubscription();
    if (subscription) {
      await subscription.unsubscribe();
      // If this request is lost, the push service tells the bot at its next push.
      await this.#post("push", { action: "unsubscribe", endpoint: subscription.endpoint });
    }
    this.state = "off";
    return this.#words.turnedOff;
  }
}

/** @returns {Promise<PushSubscription | null | undefined>} */
async function currentSubscription() {
  return (await navigator.serviceWorker.getRegistration(ROOT))?.pushManager.getSubscription();
}

/**
 * @param {string} key The bot's public key, in Base64 for URLs.
 * @returns {Promise<PushSubscription>}
 */
async function subscriptionFor(key) {
  await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  const { pushManager } = await navigator.serviceWorker.ready;
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // A bot with a new database has a new key.
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? bytes)) !== String(bytes)) {
    await old.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}

/**
 * Makes a one-time link the address at which the Home Screen app starts, since that app has cookies of its own.
 * @param {URL} link
 * @param {string} lang
 */
function linkManifest(link, lang) {
  const manifest = new URL("manifest.json", ROOT);
  manifest.search = String(new URLSearchParams({ page: link.pathname.split("/").slice(-2).join("/"), lang }));
  document.cookie = `janggi-start=${link.hash.split("=")[1]}; Path=${manifest.pathname}; Max-Age=${START_LASTS}; SameSite=Strict`;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", crossOrigin: "use-credentials", href: manifest.href }));
}

/**
 * @param {{post: Post, lang: () => string}} page `post` sends to one of the page's routes, as someone whom the bot knows.
 * @returns {Promise<Push>}
 */
export async function openPush({ post, lang }) {
  const push = new Push(post, lang);
  // If that fails, notifications are shown as off, and turning them on tries again.
  await push.renew().catch(() => null);
  return push;
}
