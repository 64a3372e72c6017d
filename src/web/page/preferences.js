// What the page remembers. In a frame, or in private browsing, that may last only until a reload.

/** @type {Map<string, string | null>} */
const unstored = new Map();

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} storage
 * @returns {string | null}
 */
export function recall(name, storage = "localStorage") {
  try {
    return window[storage].getItem(`board-${name}`);
  } catch {
    return unstored.get(name) ?? null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value
 * @param {"localStorage" | "sessionStorage"} storage
 */
export function remember(name, value, storage = "localStorage") {
  try {
    if (value === null) {
      window[storage].removeItem(`board-${name}`);
    } else {
      window[storage].setItem(`board-${name}`, value);
    }
  } catch {
    unstored.set(name, value);
  }
}

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} storage
 * @returns {any} Null if there is none.
 */
export function recallJson(name, storage = "localStorage") {
  return JSON.parse(recall(name, storage) ?? "null");
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 * @param {"localStorage" | "sessionStorage"} storage
 */
export function rememberJson(name, value, storage = "localStorage") {
  remember(name, value === null ? null : JSON.stringify(value), storage);
}
