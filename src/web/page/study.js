// The analysis board's state: where in the game it stands, the moves tried from there, and what the engine says.

import { address, call, pause, send } from "./connection.js";
import { announce, hideToast, toast } from "./dom.js";
import { endsOf, moveBetween, piecesOf, sideOf } from "./position.js";
import { sounds } from "./sound.js";
import { words } from "./words.js";

/** @import {Lines, Pieces, Played, Point, Situation, Subject} from "./types.js" */
/** @typedef {{plies: number, fen: string | null, moves: string[]}} Path A position that was set up takes the game's place. */
/** @typedef {{plies: number, fen: string | null, tried: Played[]}} Branch Where the board has left the game, and all that was tried from there. */
/** @typedef {{branch: Branch | null, shown: number}} Spot So many plies of the list are shown. */

// In milliseconds.
/** Positions that are only passed through cost nothing of the allowance. */
const LINGER = 350;
const RETRY_AFTER = 1000;
/** An analysis may wait for its turn. */
const PATIENCE = { "study/situation": 4000, "study/analyse": 60_000 };

export class Study {
  /** @type {Subject} */
  subject;
  /** @type {Spot} */
  spot;
  /** @type {Spot | null} What was last left by coming back. */
  shelved = null;
  /** @type {Situation | null} Nothing while it is being fetched. */
  situation = null;
  /** @type {Lines | null} */
  lines = null;
  /** Why there are no lines. */
  refusal = "";
  /** Whether the same request may yet be granted. It is not for someone whom the page does not know. */
  mayRetry = false;
  isOffline = false;
  /** @type {Point | null} */
  selected = null;
  isFlipped;
  /** @type {Map<string, Lines>} */
  #known = new Map();
  /** The path that was last sent to the chat. */
  #posted = "";
  /** It ends the requests for a position that is no longer shown. */
  #visit = new AbortController();
  #entry;
  #draw;

  /**
   * @param {Subject} subject
   * @param {number} plies
   * @param {() => void} draw
   */
  constructor(subject, plies, draw) {
    this.subject = subject;
    this.#entry = Math.min(plies, subject.moves.length);
    this.spot = { branch: null, shown: this.#entry };
    this.isFlipped = subject.you === "han";
    this.#draw = draw;
  }

  /** @returns {Path} */
  get path() {
    const { branch, shown } = this.spot;
    if (!branch || shown < branch.plies) {
      return { plies: shown, fen: null, moves: [] };
    }
    return { plies: branch.plies, fen: branch.fen, moves: branch.tried.slice(0, shown - branch.plies).map(({ uci }) => uci) };
  }

  /** @returns {Played[]} The list under the board. */
  get moves() {
    const { branch } = this.spot;
    const tried = branch?.tried.map(({ uci, text }) => ({ uci, text: `✎ ${text}` })) ?? [];
    return [...this.subject.moves.slice(0, branch?.plies), ...tried];
  }

  /** @returns {number | null} */
  get viewing() {
    return this.spot.shown < this.moves.length ? this.spot.shown : null;
  }

  /** @returns {string[]} The moves that lead to what is shown. */
  get line() {
    return this.moves.slice(0, this.spot.shown).map(({ uci }) => uci);
  }

  /** @returns {Pieces} */
  get pieces() {
    return piecesOf(this.path.fen ?? this.subject.start, this.line);
  }

  /** @param {number | null} plies */
  view(plies) {
    void this.#go({ ...this.spot, shown: Math.max(0, Math.min(plies ?? Infinity, this.moves.length)) });
  }

  /** Goes back to the position that was set up, and from there or from any other line to the game. */
  comeBack() {
    const { branch } = this.spot;
    this.shelved = this.spot;
    if (branch?.fen && branch.tried.length) {
      void this.#go({ branch: { ...branch, tried: [] }, shown: 0 });
    } else {
      void this.#go({ branch: null, shown: !branch || branch.fen ? this.#entry : branch.plies });
    }
  }

  restore() {
    const { shelved, spot } = this;
    this.shelved = spot.branch?.tried.length ? spot : null;
    void this.#go(shelved ?? spot);
  }

  /**
   * @param {string} fen
   * @returns {Promise<boolean>} Whether the referee takes it. If not, the reason has been shown.
   */
  async setUp(fen) {
    if (!(await this.#isTaken({ plies: 0, fen, moves: [] }))) {
      return false;
    }
    this.shelved = this.spot.branch?.tried.length ? this.spot : this.shelved;
    void this.#go({ branch: { plies: 0, fen, tried: [] }, shown: 0 });
    return true;
  }

  /**
   * @param {Point} point
   * @returns {boolean} Whether a piece of the side to move is there, which is now picked up.
   */
  lift(point) {
    const letter = this.pieces.get(point);
    if (!letter || !this.situation?.legal.length || sideOf(letter) !== this.situation.turn) {
      return false;
    }
    this.selected = point;
    hideToast();
    this.#draw();
    return true;
  }

  /** @param {Point | null} point */
  tap(point) {
    const from = this.selected;
    this.selected = null;
    if (from && point) {
      this.drop(from, point);
    }
    this.#draw();
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drop(from, to) {
    this.selected = null;
    this.play(moveBetween(from, to));
    this.#draw();
  }

  /** @param {string} move One that is not legal is sent too, for the referee to say why. */
  play(move) {
    const { path, situation } = this;
    if (situation?.legal.includes(move)) {
      this.follow([{ uci: move, text: "…" }], 1);
    } else {
      void this.#isTaken({ ...path, moves: [...path.moves, move] });
    }
  }

  /**
   * Plays the start of a line from the position that is shown. The rest of it stays in the list, to step through.
   * @param {Played[]} line
   * @param {number} count
   */
  follow(line, count) {
    const { path, moves, spot: { branch, shown } } = this;
    const ends = endsOf(line[0].uci);
    sounds.move(ends !== null && this.pieces.has(ends[1]));
    if (line.slice(0, count).every(({ uci }, index) => moves[shown + index]?.uci === uci)) {
      this.view(shown + count);
      return;
    }
    const kept = branch?.tried.slice(0, path.moves.length) ?? [];
    // A slip of the finger must not cost the moves that this line replaces.
    this.shelved = branch && branch.tried.length > kept.length ? this.spot : this.shelved;
    void this.#go({ branch: { plies: path.plies, fen: path.fen, tried: [...kept, ...line] }, shown: shown + count });
  }

  async post() {
    const name = JSON.stringify(this.path);
    const isPosted = this.#posted === name;
    this.#posted = name;
    toast(words().sendingRequest);
    const { status, body } = isPosted ? { status: 204, body: null } : await send("study/post", this.path);
    this.#posted = status === 204 ? name : "";
    toast(status === 204 ? words().posted : (body?.reason ?? words().noAnswer));
  }

  flip() {
    this.isFlipped = !this.isFlipped;
    this.#draw();
  }

  refresh() {
    void this.#go(this.spot);
  }

  /**
   * @param {Path} path
   * @returns {Promise<boolean>}
   */
  async #isTaken(path) {
    const { status, body } = await call(address("study/situation"), path, PATIENCE["study/situation"]);
    if (status !== 200) {
      sounds.refusal();
      toast(body?.reason ?? words().noAnswer);
    }
    return status === 200;
  }

  /** @param {Spot} spot */
  async #go(spot) {
    this.#visit.abort();
    const { signal } = (this.#visit = new AbortController());
    this.spot = spot;
    const { path } = this;
    const name = JSON.stringify(path);
    Object.assign(this, { situation: null, lines: this.#known.get(name) ?? null, refusal: "", selected: null });
    this.#draw();
    const situation = await this.#ask("study/situation", path, signal);
    if (!situation) {
      return;
    }
    this.situation = situation;
    spot.branch?.tried.splice(0, situation.tried.length, ...situation.tried);
    announce([this.moves[spot.shown - 1]?.text, situation.result].filter(Boolean).join(". "));
    this.#draw();
    await pause(LINGER, signal);
    const lines = !this.lines && !situation.result && (await this.#ask("study/analyse", path, signal));
    if (lines) {
      this.#known.set(name, lines);
      this.lines = lines;
      this.#draw();
    }
  }

  /**
   * Asks until an answer comes, or the board has gone elsewhere.
   * @param {keyof typeof PATIENCE} route
   * @param {Path} path
   * @param {AbortSignal} signal
   * @returns {Promise<any>} Nothing if it was refused, or is no longer of use.
   */
  async #ask(route, path, signal) {
    for (let tries = 1; !signal.aborted; tries += 1) {
      const answer = await call(address(route), path, PATIENCE[route] * Math.min(tries, 3), signal);
      if (signal.aborted) {
        break;
      }
      // What the bot itself refuses has a reason, and a button to try again.
      this.isOffline = answer.status === 0 && tries > 1;
      this.refusal = answer.body?.reason ?? "";
      this.mayRetry = answer.status !== 401;
      if (answer.status === 200) {
        return answer.body;
      }
      this.#draw();
      if (answer.status !== 0) {
        break;
      }
      await pause(RETRY_AFTER, signal);
    }
    return null;
  }
}
