// What the page knows and what its player has in hand: a picked piece, a premove, a move on its way.

import { isUnsettled, key, pause, randomId, send, whenSent } from "./connection.js";
import { hideToast, toast } from "./dom.js";
import { tellNews } from "./news.js";
import { endsOf, moveBetween, other, piecesOf, sideOf } from "./position.js";
import { recall, recallJson, rememberJson } from "./preferences.js";
import { awaitRematch, followRematch, goToRematch } from "./rematch.js";
import { sounds } from "./sound.js";
import { words } from "./words.js";

/** @import {Pieces, Point, SeatChange, Side, Snapshot} from "./types.js" */

const RESEND_AFTER = 1000;
const HOUR = 3_600_000;
/** The name under which a premove, or a move that waits to be confirmed, outlasts a reload. */
const PLANNED = `planned-${key}`;

export class Game {
  /** @type {Snapshot} */
  snapshot;
  /** When its clocks were read, by `performance.now()`. */
  readAt = 0;
  isOnline = true;
  /** @type {Point | null} */
  selected = null;
  /** @type {{ends: [Point, Point], version: number, plies: number} | null} It is for that one position to come. */
  premove = null;
  /** @type {string | null} A move that is shown as played, and waits to be confirmed. */
  staged = null;
  /** @type {{move: string, version: number, id: string} | null} It is shown as played, and outlasts a reload. */
  sending = recallJson(`sending-${key}`, "sessionStorage");
  /** @type {number | null} So many plies are shown, while stepping back. */
  viewing = null;
  /** Which of the setups is being tried. */
  setup = 0;
  isFlipped = false;
  /** Why the viewer is not known, if their proof was refused. */
  unproved = "";
  /** @type {SeatChange | null} Until it is answered, snapshots may still be those of who the viewer was. */
  seatChange = null;
  /** How many requests wait for their answers, besides a move that is shown as played. */
  unanswered = 0;
  /** @type {Game["sending"]} */
  #posting = null;
  #draw;

  /**
   * @param {Snapshot} snapshot
   * @param {() => void} draw
   */
  constructor(snapshot, draw) {
    this.snapshot = snapshot;
    this.readAt = whenSent(snapshot) - snapshot.age;
    this.#draw = () => {
      const { premove, staged, snapshot: { version, you } } = this;
      rememberJson(PLANNED, premove || staged ? { premove, staged, version, you } : null, "sessionStorage");
      draw();
    };
    this.#recallPlanned();
  }

  /** A premove names its own position, which `#playPremove` checks. */
  #recallPlanned() {
    const planned = recallJson(PLANNED, "sessionStorage");
    const { stage, version, you, playsBoth } = this.snapshot;
    if (!planned || stage !== "playing" || (planned.you !== you && !playsBoth)) {
      return;
    }
    this.premove = planned.premove;
    if (planned.version === version) {
      this.staged = planned.staged;
    } else if (planned.staged) {
      toast(words().stagedDropped);
    }
  }

  /** @returns {boolean} */
  get isMyTurn() {
    return this.snapshot.you !== null && this.snapshot.you === this.snapshot.turn;
  }

  /** @returns {boolean} Whether a move that is made now is played now. */
  get mayMove() {
    return this.isMyTurn && this.snapshot.stage === "playing" && !this.snapshot.pause && !this.sending && !this.staged;
  }

  /** @returns {boolean} Whether nobody else has to agree to anything. */
  get isAlone() {
    const { playsBoth, players } = this.snapshot;
    return playsBoth || players.cho.computer || players.han.computer;
  }

  /** @returns {boolean} Whether each move has an hour or more. */
  get isSlow() {
    return (this.snapshot.clocks?.period ?? 0) >= HOUR;
  }

  /** @returns {boolean} Whether each move is confirmed before it is sent. */
  get confirms() {
    const chosen = recall("confirm");
    return chosen ? chosen === "yes" : this.isSlow;
  }

  /** @returns {boolean} Whether a question waits for the viewer's answer. */
  get isAsked() {
    return this.snapshot.question?.answerer === this.snapshot.you;
  }

  /** @returns {Snapshot["moves"]} */
  get moves() {
    return this.snapshot.moves;
  }

  /** @returns {string[]} The moves that lead to what is shown. */
  get line() {
    const played = this.snapshot.moves.map(({ uci }) => uci);
    const unsent = this.sending?.version === this.snapshot.version ? this.sending.move : this.staged;
    return this.viewing === null ? [...played, ...(unsent ? [unsent] : [])] : played.slice(0, this.viewing);
  }

  /** @returns {Pieces} */
  get pieces() {
    const { start, setups } = this.snapshot;
    return piecesOf((this.isMyTurn && setups[this.setup]?.fen) || start, this.line);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} isNewest Whether it counts even with a lower revision, as after the bot's clock was set back.
   */
  receive(snapshot, isNewest = false) {
    const before = this.snapshot;
    if (!isNewest && snapshot.revision < before.revision) {
      return;
    }
    this.snapshot = snapshot;
    this.readAt = whenSent(snapshot) - snapshot.age;
    const wasOwnMove = this.sending?.move === snapshot.moves.at(-1)?.uci;
    if (this.sending && (this.sending.version !== snapshot.version || !this.isMyTurn)) {
      this.#keep(null);
    }
    if (snapshot.version !== before.version || snapshot.stage !== before.stage || snapshot.you !== before.you) {
      this.#moveOn(before);
    }
    if (snapshot.pause) {
      this.premove = this.staged = null;
    }
    tellNews(this, before, wasOwnMove);
    this.#playPremove();
    followRematch(snapshot);
    this.#draw();
    void this.#deliver();
  }

  /** @param {Snapshot} before */
  #moveOn(before) {
    const { snapshot } = this;
    const hasMoved = snapshot.moves.length > before.moves.length;
    const held = piecesOf(snapshot.fen).get(this.selected ?? 0);
    const goesOn = hasMoved && snapshot.stage === "playing" && (snapshot.you === before.you || snapshot.playsBoth);
    this.selected = goesOn && held && sideOf(held) === snapshot.you ? this.selected : null;
    // A spectator who is looking back is left there.
    this.viewing = hasMoved && !this.isMyTurn ? this.viewing : null;
    this.premove = goesOn ? this.premove : null;
    this.staged = null;
    this.setup = 0;
    if (snapshot.you === before.you) {
      hideToast();
    }
  }

  /** A premove is played in the position that it was made for, or not at all. */
  #playPremove() {
    const { premove, snapshot } = this;
    if (!premove || snapshot.version < premove.version) {
      return;
    }
    this.premove = null;
    const move = moveBetween(...premove.ends);
    if (snapshot.version === premove.version && snapshot.moves.length === premove.plies && snapshot.legal.includes(move)) {
      // It would end an offer that the player may not have seen.
      this.play(move, this.confirms || this.isAsked);
    } else {
      toast(words().premoveDropped);
    }
  }

  /**
   * @param {Point} point
   * @param {boolean} isDragged A tap, unlike a drag, may be aiming a premove at the piece.
   * @returns {boolean} Whether one's own piece is there, which is now picked up.
   */
  lift(point, isDragged) {
    const letter = this.pieces.get(point);
    const isAimedAt = !isDragged && this.#mayPremove() && this.snapshot.guards[this.selected ?? 0]?.includes(point);
    if (!letter || sideOf(letter) !== this.#sideInHand() || !this.#isLive() || isAimedAt) {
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
    if (point && this.selected && held && sideOf(held) === this.#sideInHand()) {
      this.drop(this.selected, point);
      return;
    }
    // Anyone may look at where any piece can go.
    this.selected = point && point !== this.selected && this.pieces.has(point) && this.#isLive() && !this.sending ? point : null;
    this.premove = this.staged = null;
    this.viewing = point && this.snapshot.stage === "playing" ? null : this.viewing;
    this.#draw();
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drop(from, to) {
    const { version, moves, playsBoth } = this.snapshot;
    this.selected = null;
    if (this.#mayPremove()) {
      const ahead = this.sending && !playsBoth ? 2 : 1;
      this.premove = { ends: [from, to], version: version + ahead, plies: moves.length + ahead };
    } else {
      this.play(moveBetween(from, to));
    }
    this.#draw();
  }

  /**
   * @param {string} move One that is not legal is sent too, for the referee to say why.
   * @param {boolean} waits Whether it waits to be confirmed.
   */
  play(move, waits = this.confirms) {
    const { legal, version } = this.snapshot;
    if (!this.mayMove) {
      return;
    }
    if (!legal.includes(move)) {
      void this.send("move", { move, version });
    } else if (waits) {
      this.selected = this.viewing = null;
      this.adjust({ staged: move });
    } else {
      this.commit(move);
    }
  }

  /** @param {string} move It is legal, and the player is sure of it. */
  commit(move) {
    this.staged = null;
    if (this.mayMove) {
      this.selected = this.viewing = null;
      const ends = endsOf(move);
      sounds.move(ends !== null && this.pieces.has(ends[1]));
      this.#keep({ move, version: this.snapshot.version, id: randomId() });
      void this.#deliver();
    }
    this.#draw();
  }

  /** Sends the move until it is answered, or a snapshot shows that the table has moved on. */
  async #deliver() {
    const move = this.sending;
    if (!move || this.#posting === move) {
      return;
    }
    this.#posting = move;
    const answer = await send("move", move, () => this.sending === move);
    if (isUnsettled(answer) || answer.status === 429) {
      await pause(RESEND_AFTER);
      this.#posting = this.#posting === move ? null : this.#posting;
      void this.#deliver();
      return;
    }
    const isAwaited = this.sending === move;
    // Neither a refusal nor a vote changes the position, so no snapshot ends the wait for those.
    if (isAwaited && (answer.status !== 200 || answer.body.tally)) {
      this.#keep(null);
      this.premove = null;
    }
    if (answer.status === 200) {
      this.receive(answer.body);
    } else if (isAwaited) {
      toast(answer.body.reason);
    }
    this.#draw();
  }

  /** @param {Game["sending"]} move */
  #keep(move) {
    this.sending = move;
    rememberJson(`sending-${key}`, move, "sessionStorage");
  }

  /**
   * @param {string} route
   * @param {object} request
   * @returns {Promise<any>} The answer, or nothing once its refusal has been shown.
   */
  async send(route, request = {}) {
    this.adjust({ unanswered: this.unanswered + 1 });
    const { status, body } = await send(route, request);
    this.adjust({ unanswered: this.unanswered - 1 });
    if (status !== 200 && status !== 204) {
      sounds.refusal();
      toast(body?.reason ?? words().noAnswer);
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
    return this.send("act", { action, version: this.snapshot.version, card: this.snapshot.cardVersion, ...more });
  }

  /** The page goes to the new table once that has begun, or at once if its changed card must be agreed there. */
  async rematch() {
    awaitRematch(this.snapshot);
    const answer = await this.act("rematch");
    if (answer?.rematch && answer.rematchWantedBy !== answer.you) {
      goToRematch(answer.rematch);
    }
  }

  /** @param {number | null} plies */
  view(plies) {
    this.viewing = plies === null || plies >= this.snapshot.moves.length ? null : Math.max(0, plies);
    this.selected = this.staged = null;
    this.#draw();
  }

  /** @param {Partial<Pick<Game, "setup" | "isFlipped" | "unproved" | "isOnline" | "staged" | "seatChange" | "unanswered">>} change */
  adjust(change = {}) {
    Object.assign(this, change);
    this.#draw();
  }

  /** @returns {Side | null} The side whose pieces can be picked up. */
  #sideInHand() {
    const { you, playsBoth } = this.snapshot;
    if (this.snapshot.pause) {
      return null;
    }
    return you && playsBoth && this.sending ? other(you) : you;
  }

  /** @returns {boolean} */
  #mayPremove() {
    return this.#isLive() && !this.mayMove && !this.snapshot.tally && !this.snapshot.pause;
  }

  /** @returns {boolean} */
  #isLive() {
    return this.snapshot.stage === "playing" && this.viewing === null && !this.staged;
  }
}
