// The little that the page says to Telegram and hears from it, when it is a Mini App.

const WEB_CLIENTS = ["https://web.telegram.org", "https://webk.telegram.org"];
const launch = new URLSearchParams(location.hash.slice(1));

/** What proves who has opened it, if Telegram did. */
export const launchData = launch.get("tgWebAppData");

/** @type {Window & {TelegramWebviewProxy?: {postEvent: (name: string, json: string) => void}, Telegram?: object, TelegramGameProxy?: object}} */
const host = window;
let isMinimised = false;
/** @type {(() => void)[]} */
const awayListeners = [];

/** @returns {boolean} Whether the page is out of sight. A minimised Mini App's document need not be hidden. */
export function isAway() {
  return document.hidden || isMinimised;
}

/** @param {() => void} listener */
export function onAwayChange(listener) {
  awayListeners.push(listener);
  document.addEventListener("visibilitychange", listener);
}

/**
 * @param {string} name
 * @param {object} data
 */
export function tell(name, data = {}) {
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(name, JSON.stringify(data));
  } else if (launchData && parent !== window) {
    // The page's policy lets only the web clients frame it, and nothing that it tells is secret.
    parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
  }
}

/** @param {(isDark: boolean) => void} onTheme */
export function start(onTheme) {
  /** @param {{bg_color?: string} | undefined} theme */
  const follow = (theme) => theme?.bg_color && onTheme(parseInt(theme.bg_color.slice(3, 5), 16) < 128);
  /** @type {(name: string, data?: {theme_params?: object, is_visible?: boolean}) => void} */
  const receiveEvent = (name, data) => {
    if (name === "theme_changed") {
      follow(data?.theme_params);
    } else if (name === "visibility_changed" && isMinimised !== !data?.is_visible) {
      isMinimised = !data?.is_visible;
      awayListeners.forEach((listener) => listener());
    }
  };
  // Android calls the first, iOS and Desktop the second, and the web clients post a message.
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ origin, data }) => {
    const event = WEB_CLIENTS.includes(origin) ? parsed(data) : null;
    receiveEvent(event?.eventType, event?.eventData);
  });
  follow(parsed(launch.get("tgWebAppThemeParams")));
  tell("web_app_ready");
  tell("web_app_expand");
  // Otherwise a drag downward closes the app.
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

/**
 * @param {string | null} json
 * @returns {any}
 */
function parsed(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}
