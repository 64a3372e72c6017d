// The sheet behind "More": the settings, and what is seldom done.

import { button } from "./buttons.js";
import { fragment } from "./connection.js";
import { element } from "./dom.js";
import { reconnect } from "./line.js";
import { openPieceList } from "./piece_help.js";
import { recall } from "./preferences.js";
import { eraseSeat } from "./seat.js";
import { closeSheet, confirm, openLink, openSheet, settingRow } from "./sheets.js";
import { chosenFaces } from "./theme.js";
import { pushChoices } from "./turn_alerts.js";
import { words } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Choice} from "./types.js" */

/** @param {Game} game */
export function openMenu(game) {
  const { lang, faces } = game.snapshot;
  const say = words();
  /** @type {(name: string, title: string, values: Record<string, string>, now?: string) => HTMLElement} */
  const setting = (name, title, values, now = recall(name) ?? "") =>
    settingRow(name, title, values, now, () => {
      game.adjust();
      if (name === "language") {
        reconnect();
      }
    });
  const settings = [
    setting("type", say.type, { "": say.usual, large: say.large }),
    setting("faces", say.faces, { hanja: say.hanja, hangul: say.hangul }, chosenFaces(faces)),
    setting("confirm", say.confirmMoves, { "": say.slowGames, yes: say.on, no: say.off }),
    setting("muted", say.sound, { "": say.on, yes: say.off }),
    setting("theme", say.theme, { "": say.automatic, light: say.light, dark: say.dark }),
    // Over the local chat, the language is the chat's.
    ...(fragment().has("lang") ? [] : [setting("language", say.language, { ko: "한국어", en: "English" }, lang)]),
  ];
  const state = () => JSON.stringify([game.snapshot.lang, everydayChoices(game), graveChoices(game)]);
  const opened = state();
  /** @type {(choices: Choice[]) => HTMLElement} */
  const list = (choices) => element("div", { className: "list" }, ...choices.map((choice) => button(choice)));
  const body = [list(everydayChoices(game)), ...settings, list(graveChoices(game))];
  // A menu that is filled afresh would put another entry under the finger.
  const refresh = () => state() !== opened && (game.snapshot.lang === lang ? closeSheet() : openMenu(game));
  openSheet({ title: say.menu, body, refresh });
}

/**
 * @param {Game} game
 * @returns {Choice[]}
 */
function everydayChoices(game) {
  const say = words();
  const flip = () => {
    closeSheet();
    game.adjust({ isFlipped: !game.isFlipped });
  };
  const pause = () => {
    closeSheet();
    void game.act("pause");
  };
  const askPause = () => confirm(game, { action: say.pause, text: say.pauseHow, kind: "main", run: pause });
  return [
    ...(game.snapshot.you && game.snapshot.mayPause ? [{ id: "pause", label: say.pause, run: game.isAlone ? pause : askPause }] : []),
    { label: say.pieceHelp, run: () => openPieceList(game.snapshot.you ?? "cho", chosenFaces(game.snapshot.faces)) },
    { label: say.flip, run: flip },
    ...pushChoices(game),
  ];
}

/**
 * @param {Game} game
 * @returns {Choice[]}
 */
function graveChoices(game) {
  const { you, stage, isGuest, mayTurnAway } = game.snapshot;
  const say = words();
  const transfer = async () => {
    closeSheet();
    const answer = await game.send("transfer");
    return answer && openLink(game, say.transfer, say.transferHow, answer.link);
  };
  /** @type {(action: string, text: string, run: () => void) => Choice} */
  const grave = (action, text, run) => ({ label: action, run: () => confirm(game, { action, text, run }) });
  return [
    isGuest && { label: say.transfer, run: transfer },
    mayTurnAway && grave(say.turnAway, say.turnAwayHow, () => game.act("turn-away")),
    you !== null && stage !== "over" && grave(say.cancel, say.cancelHow, () => game.act("cancel")),
    isGuest && grave(say.erase, say.eraseHow, () => eraseSeat(game)),
  ].filter((choice) => choice !== false);
}
