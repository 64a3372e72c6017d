// The little that the page says to Telegram when it is a Mini App.

const WEB_CLIENT = "https://web.telegram.org";
const launch = new URLSearchParams(location.hash.slice(1));

/** What proves who has opened it, if Telegram did. */
export const launchData = launch.get("tgWebAppData");

/** @type {Window & {TelegramWebviewProxy?: {postEvent: (name: string, json: string) => void}, Telegram?: object}} */
const host = window;

/**
 * @param {string} name
 * @param {object} data
 */
export function tell(name, data = {}) {
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(name, JSON.stringify(data));
  } else if (launchData && parent !== window) {
    parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), WEB_CLIENT);
  }
}

/** @param {(isDark: boolean) => void} onTheme */
export function start(onTheme) {
  /** @param {{bg_color?: string} | undefined} theme */
  const follow = (theme) => theme?.bg_color && onTheme(parseInt(theme.bg_color.slice(3, 5), 16) < 128);
  /** @type {(name: string, data?: {theme_params?: object}) => unknown} */
  const receiveEvent = (name, data) => name === "theme_changed" && follow(data?.theme_params);
  host.Telegram = { WebView: { receiveEvent } };
  addEventListener("message", ({ origin, data }) => {
    const event = origin === WEB_CLIENT ? parsed(data) : null;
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
