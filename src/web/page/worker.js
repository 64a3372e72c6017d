// The service worker, which is served as `sw.js` at the site's root. It shows pushes, and opens what they are about.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("push", (event) => {
  /** @type {{title: string, body: string, page: string, tag: string, lang: string}} */
  const { title, body, page, tag, lang } = event.data?.json() ?? {};
  const data = new URL(page, worker.registration.scope).href;
  // A notification that replaces an older one makes a sound only with `renotify`.
  const options = { body, tag, lang, data, renotify: true, icon: "icon.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

/**
 * Brings the page to the front if a tab has it, and otherwise opens it.
 * @param {string} address
 */
async function openPage(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => tab.frameType === "top-level" && tab.url.split(/[?#]/)[0] === address);
  await (open ? open.focus() : worker.clients.openWindow(address));
}
