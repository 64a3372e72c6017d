// The touch board, over the conversation. It is played as the member who speaks.

const overlay = /** @type {HTMLElement} */ (document.querySelector("#overlay"));
const frame = /** @type {HTMLIFrameElement} */ (overlay.querySelector("iframe"));
const transcript = /** @type {HTMLElement} */ (document.querySelector("#scroller"));

/** @returns {string} */
function fragment() {
  const speaker = /** @type {HTMLElement} */ (document.querySelector("#chat")).dataset.speaker;
  return `#as=${speaker}&lang=${document.documentElement.lang}`;
}

/** @param {string} address */
export function openBoard(address) {
  sessionStorage.setItem("board", address);
  frame.contentWindow?.location.replace(address + fragment());
  overlay.hidden = false;
  transcript.hidden = true;
  frame.focus();
}

export function closeBoard() {
  sessionStorage.removeItem("board");
  // Otherwise its player would still count as being at the board.
  frame.contentWindow?.location.replace("about:blank");
  overlay.hidden = true;
  transcript.hidden = false;
}

/** Tells an open board who speaks now, and in which language. */
export function updateBoard() {
  const page = frame.contentWindow?.location;
  if (!overlay.hidden && page?.pathname.startsWith("/t/")) {
    page.replace(page.pathname + page.search + fragment());
  }
}

/** Opens the board that was open before a reload. */
export function restoreBoard() {
  const address = sessionStorage.getItem("board");
  if (address) {
    openBoard(address);
  }
}

// A rematch leads to another table, and a result to the analysis board.
frame.addEventListener("load", () => {
  const page = frame.contentWindow?.location;
  if (!overlay.hidden && page?.pathname.startsWith("/t/")) {
    sessionStorage.setItem("board", page.pathname + page.search);
  }
});
