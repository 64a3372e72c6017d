// What the page knows and what its player has in hand: a picked piece, a premove, a move on its way.

import { goTo, key, send } from "./connection.js";
import { announce, hideToast, toast } from "./dom.js";
import { endsOf, moveBetween, piecesOf, sideOf } from "./position.js";
import { recall, remember } from "./preferences.js";
import { sounds } from "./sound.js";
import { words } from "./words.js";

/** @import {Pieces, Point, Snapshot} from "./types.js" */

const RESEND_AFTER = 1500;

export class Game {
  /** @type {Snapshot} */
  snapshot;
  /** When its clocks were read, by `performance.now()`. */
  readAt = 0;
  isOnline = true;
  /** @type {Point | null} */
  selected = null;
  /** @type {[Point, Point] | null} */
  premove = null;
  /** @type {{move: string, version: number} | null} It is shown as played, and outlasts a reload. */
  sending = JSON.parse(recall(`sending-${key}`, "sessionStorage") ?? "null");
  /** @type {number | null} So many plies are shown, while stepping back. */
  viewing = null;
  /** Which of the setups is being tried. */
  setup = 0;
  isFlipped = false;
  /** Why the viewer is not known, if their proof was refused. */
  unproved = "";
  /** @type {{version: number, card: number} | null} Where the table stood when one's own question was put. */
  #asked = null;
  #wantsRematch = false;
  #isPosting = false;
  #draw;

  /**
   * @param {Snapshot} snapshot
   * @param {() => void} draw
   */
  constructor(snapshot, draw) {
    this.snapshot = snapshot;
    this.#draw = draw;
  }

  /** @returns {boolean} */
  get isMyTurn() {
    return this.snapshot.you !== null && this.snapshot.you === this.snapshot.turn;
  }

  /** @returns {Snapshot["moves"]} */
  get moves() {
    return this.snapshot.moves;
  }

  /** @returns {string[]} The moves that lead to what is shown. */
  get line() {
    const played = this.snapshot.moves.map(({ uci }) => uci);
    return this.viewing === null ? [...played, ...(this.sending ? [this.sending.move] : [])] : played.slice(0, this.viewing);
  }

  /** @returns {Pieces} */
  get pieces() {
    const { start, setups } = this.snapshot;
    return piecesOf((this.isMyTurn && setups[this.setup]?.fen) || start, this.line);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} isFirst The first of a stream may come from a bot that has been restarted.
   */
  receive(snapshot, isFirst = false) {
    const before = this.snapshot;
    if (!isFirst && snapshot.revision < before.revision) {
      return;
    }
    this.snapshot = snapshot;
    this.readAt = performance.now() - snapshot.age;
    this.isOnline = true;
    const wasOwnMove = this.sending?.move === snapshot.moves.at(-1)?.uci;
    if (this.sending && (this.sending.version !== snapshot.version || !this.isMyTurn)) {
      this.#keep(null);
    }
    if (snapshot.version !== before.version || snapshot.stage !== before.stage || snapshot.you !== before.you) {
      this.#moveOn(before, wasOwnMove);
    }
    this.#followUp(before);
    this.#draw();
    void this.#deliver();
  }

  /**
   * @param {Snapshot} before
   * @param {boolean} wasOwnMove
   */
  #moveOn(before, wasOwnMove) {
    const { snapshot, premove } = this;
    const hasMoved = snapshot.moves.length > before.moves.length;
    const pieces = piecesOf(snapshot.fen);
    const isStillOwn = hasMoved && snapshot.stage === "playing" && sideOf(pieces.get(this.selected ?? 0) ?? "") === snapshot.you;
    this.selected = isStillOwn && pieces.has(this.selected ?? 0) ? this.selected : null;
    // A spectator who is looking back is left there.
    this.viewing = hasMoved && !this.isMyTurn ? this.viewing : null;
    this.premove = hasMoved && snapshot.stage === "playing" && !this.isMyTurn ? premove : null;
    this.setup = 0;
    if (snapshot.you === before.you) {
      hideToast();
    }
    if (hasMoved && !wasOwnMove) {
      sounds.move(pieces.size < piecesOf(before.fen).size);
    }
    if (snapshot.stage === "over" && before.stage !== "over") {
      sounds.end();
    } else if (hasMoved && snapshot.check) {
      sounds.check();
    } else if (this.isMyTurn && (document.hidden || before.stage === "waiting")) {
      sounds.call();
    }
    const news = [hasMoved && snapshot.moves.at(-1)?.text, snapshot.check && words().check, snapshot.result?.title];
    announce([...news, this.isMyTurn && words().yourTurn].filter(Boolean).join(". "));
    if (premove && hasMoved && this.isMyTurn) {
      this.play(moveBetween(...premove));
    }
  }

  /** @param {Snapshot} before */
  #followUp(before) {
    const { question, version, cardVersion, stage, you, rematch } = this.snapshot;
    if (question?.answerer === you && question.id !== before.question?.id) {
      sounds.call();
      announce(question.text);
    }
    if (this.#asked && question?.asker !== you) {
      if (!question && stage !== "over" && version === this.#asked.version && cardVersion === this.#asked.card) {
        toast(words().declined);
      }
      this.#asked = null;
    }
    if (rematch && this.#wantsRematch) {
      goTo(rematch);
    }
  }

  goOffline() {
    this.isOnline = false;
    this.#draw();
  }

  /**
   * @param {Point} point
   * @returns {boolean} Whether one's own piece is there, which is now picked up.
   */
  lift(point) {
    const letter = this.pieces.get(point);
    if (!letter || sideOf(letter) !== this.snapshot.you || !this.#isLive()) {
      return false;
    }
    this.selected = point;
    this.premove = null;
    hideToast();
    this.#draw();
    return true;
  }

  /** @param {Point | null} point */
  tap(point) {
    const held = this.pieces.get(this.selected ?? 0);
    if (point && this.selected && held && sideOf(held) === this.snapshot.you) {
      this.drop(this.selected, point);
      return;
    }
    // Anyone may look at where any piece can go.
    this.selected = point && point !== this.selected && this.pieces.has(point) && this.#isLive() ? point : null;
    this.premove = null;
    this.viewing = point && this.snapshot.stage === "playing" ? null : this.viewing;
    this.#draw();
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drop(from, to) {
    this.selected = null;
    if (this.isMyTurn) {
      this.play(moveBetween(from, to));
    } else if (this.#isLive() && !this.snapshot.tally) {
      this.premove = [from, to];
    }
    this.#draw();
  }

  /** @param {string} move One that is not legal is sent too, for the referee to say why. */
  play(move) {
    const { legal, version } = this.snapshot;
    if (this.sending) {
      return;
    }
    if (!legal.includes(move)) {
      void this.send("move", { move, version });
      return;
    }
    const ends = endsOf(move);
    sounds.move(ends !== null && this.pieces.has(ends[1]));
    this.selected = this.viewing = null;
    this.#keep({ move, version });
    this.#draw();
    void this.#deliver();
  }

  /** Sends the move until it is answered. Its version keeps it from counting twice. */
  async #deliver() {
    const move = this.sending;
    if (!move || this.#isPosting) {
      return;
    }
    this.#isPosting = true;
    const { status, body } = await send("move", move);
    this.#isPosting = false;
    if (status === 0 || status === 429 || status >= 500) {
      this.isOnline &&= status !== 0;
      setTimeout(() => this.#deliver(), RESEND_AFTER);
    } else if (status === 200) {
      // A vote leaves the position as it is.
      if (this.sending === move) {
        this.#keep(body.tally ? null : move);
      }
      this.receive(body);
    } else if (this.sending === move) {
      this.#keep(null);
      toast(body.reason);
    }
    this.#draw();
    if (this.sending !== move) {
      void this.#deliver();
    }
  }

  /** @param {Game["sending"]} move */
  #keep(move) {
    this.sending = move;
    remember(`sending-${key}`, move && JSON.stringify(move), "sessionStorage");
  }

  /**
   * @param {string} route
   * @param {object} request
   * @returns {Promise<any>} The answer, or nothing once its refusal has been shown.
   */
  async send(route, request = {}) {
    const { status, body } = await send(route, request);
    if (status !== 200 && status !== 204) {
      sounds.refusal();
      toast(body?.reason ?? words().notSent);
      return null;
    }
    if (body?.fen) {
      this.receive(body);
    }
    return body ?? {};
  }

  /**
   * @param {string} action
   * @param {object} more
   * @returns {Promise<any>}
   */
  act(action, more = {}) {
    this.#asked = null;
    return this.send("act", { action, version: this.snapshot.version, card: this.snapshot.cardVersion, ...more });
  }

  /** @param {"undo" | "draw" | "cancel"} action */
  async ask(action) {
    const asked = { version: this.snapshot.version, card: this.snapshot.cardVersion };
    if ((await this.act(action))?.fen && !this.snapshot.tally) {
      this.#asked = asked;
      this.#followUp(this.snapshot);
    }
  }

  rematch() {
    this.#wantsRematch = true;
    void this.act("rematch");
  }

  /** @param {number | null} plies */
  view(plies) {
    this.viewing = plies === null || plies >= this.snapshot.moves.length ? null : Math.max(0, plies);
    this.selected = null;
    this.#draw();
  }

  /** @param {Partial<Pick<Game, "setup" | "isFlipped" | "unproved">>} change */
  adjust(change = {}) {
    Object.assign(this, change);
    this.#draw();
  }

  /** @returns {boolean} */
  #isLive() {
    return this.snapshot.stage === "playing" && this.viewing === null && !this.sending;
  }
}
