// "Your move", as a message to share or paste into any messenger. Its link only shows the table, and gives no seat.

const ROOT = new URL("..", import.meta.url);

const KOREAN = {
  label: "차례 알리기",
  message: "장기 둘 차례예요!",
  copied: "복사했어요. 카카오톡 같은 대화방에 붙여 넣어 주세요.",
  copyByHand: "글을 길게 눌러 복사한 뒤 대화방에 붙여 넣어 주세요.",
};

/** @type {typeof KOREAN} */
const ENGLISH = {
  label: "Send a reminder",
  message: "Your move in Janggi!",
  copied: "Copied. Paste it into KakaoTalk or any other chat.",
  copyByHand: "Press and hold the text to copy it, and paste it into a chat.",
};

/**
 * @param {string} lang
 * @returns {string}
 */
export function nudgeLabel(lang) {
  return (lang === "en" ? ENGLISH : KOREAN).label;
}

/**
 * Shares the message, or else copies it. Call it from a click.
 * @param {{board: string, lang: string}} table `board` is an address that ends in the table's key.
 * @returns {Promise<{said: string | null, text: string | null}>} What to tell the person, and the text if they must copy it by hand.
 */
export async function nudge({ board, lang }) {
  const say = lang === "en" ? ENGLISH : KOREAN;
  // KakaoTalk keeps the preview of an address, so each message has an address of its own.
  const text = `${say.message}\n${new URL(`t/${board.split("/").at(-1)}?turn=${Date.now().toString(36)}`, ROOT)}`;
  const isOpened = (/** @type {Error} */ error) => ["AbortError", "InvalidStateError"].includes(error.name);
  if (await navigator.share?.({ text }).then(() => true, isOpened)) {
    return { said: null, text: null };
  }
  const isCopied = (await navigator.clipboard?.writeText(text).then(() => true, () => false)) || copyBySelection(text);
  return isCopied ? { said: say.copied, text: null } : { said: say.copyByHand, text };
}

/**
 * The way to copy over plain HTTP, and in a frame that is denied the clipboard.
 * @param {string} text
 * @returns {boolean}
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) {
    focused.focus({ preventScroll: true });
  }
  return isCopied;
}
