// Keeps the screen on. Browsers offer that only over HTTPS, and end it when the page is hidden.

/** @type {Promise<WakeLockSentinel | null> | null} */
let held = null;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted && !held && navigator.wakeLock) {
    const request = navigator.wakeLock.request("screen").catch(() => null);
    held = request;
    const forget = () => void (held = held === request ? null : held);
    void request.then((lock) => (lock ? lock.addEventListener("release", forget) : forget()));
  } else if (!isWanted && held) {
    void held.then((lock) => lock?.release());
    held = null;
  }
}
