// The analysis board's state: where in the game it stands, the moves tried from there, and what the engine says.

import { send } from "./connection.js";
import { announce, hideToast, toast } from "./dom.js";
import { endsOf, moveBetween, piecesOf, sideOf } from "./position.js";
import { sounds } from "./sound.js";
import { words } from "./words.js";

/** @import {Lines, Pieces, Played, Point, Situation, Subject} from "./types.js" */
/** @typedef {{plies: number, fen: string | null, moves: string[]}} Path A position that was set up takes the game's place. */

/** Positions that are only passed through cost nothing of the allowance. */
const LINGER = 350;

export class Study {
  /** @type {Subject} */
  subject;
  /** @type {Path} */
  path;
  /** @type {Played[]} The line that was tried, also beyond where the board has stepped back to. */
  tried = [];
  /** @type {Situation | null} Nothing while it is being fetched. */
  situation = null;
  /** @type {Lines | null} */
  lines = null;
  /** Why there are no lines. */
  refusal = "";
  /** @type {Point | null} */
  selected = null;
  isFlipped = false;
  /** @type {Map<string, Lines>} */
  #known = new Map();
  /** The path that was last sent to the chat. */
  #posted = "";
  #draw;

  /**
   * @param {Subject} subject
   * @param {number} plies
   * @param {() => void} draw
   */
  constructor(subject, plies, draw) {
    this.subject = subject;
    this.path = { plies: Math.min(plies, subject.moves.length), fen: null, moves: [] };
    this.#draw = draw;
  }

  /** @returns {boolean} Whether the board has left the game. */
  get isAside() {
    return this.tried.length > 0 || this.path.fen !== null;
  }

  /** @returns {Played[]} The list under the board. */
  get moves() {
    const tried = this.tried.map(({ uci, text }) => ({ uci, text: `✎ ${text}` }));
    return this.isAside ? [...this.subject.moves.slice(0, this.path.plies), ...tried] : this.subject.moves;
  }

  /** @returns {number | null} */
  get viewing() {
    const shown = this.path.plies + this.path.moves.length;
    return shown < this.moves.length ? shown : null;
  }

  /** @returns {string[]} The moves that lead to what is shown. */
  get line() {
    return [...this.subject.moves.slice(0, this.path.plies).map(({ uci }) => uci), ...this.path.moves];
  }

  /** @returns {Pieces} */
  get pieces() {
    return piecesOf(this.path.fen ?? this.subject.start, this.line);
  }

  /** @param {number | null} plies Stepping back past where a tried line began drops it. */
  view(plies) {
    const shown = Math.max(0, Math.min(plies ?? Infinity, this.moves.length));
    if (this.isAside && shown >= this.path.plies) {
      void this.#go({ ...this.path, moves: this.tried.slice(0, shown - this.path.plies).map(({ uci }) => uci) });
    } else {
      this.tried = [];
      void this.#go({ plies: shown, fen: null, moves: [] });
    }
  }

  backToGame() {
    this.tried = [];
    void this.#go({ plies: this.path.plies, fen: null, moves: [] });
  }

  /**
   * @param {string} fen
   * @returns {Promise<boolean>} Whether the referee takes it. If not, the reason has been shown.
   */
  async setUp(fen) {
    const path = { plies: 0, fen, moves: [] };
    if (!(await this.#isTaken(path))) {
      return false;
    }
    this.tried = [];
    void this.#go(path);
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
    const longer = { ...path, moves: [...path.moves, move] };
    if (!situation?.legal.includes(move)) {
      void this.#isTaken(longer);
      return;
    }
    const ends = endsOf(move);
    sounds.move(ends !== null && this.pieces.has(ends[1]));
    if (this.moves[path.plies + path.moves.length]?.uci === move) {
      this.view(path.plies + path.moves.length + 1);
    } else {
      this.tried = [...this.tried.slice(0, path.moves.length), { uci: move, text: "…" }];
      void this.#go(longer);
    }
  }

  async post() {
    const name = JSON.stringify(this.path);
    const isPosted = this.#posted === name;
    this.#posted = name;
    const { status, body } = isPosted ? { status: 204, body: null } : await send("study/post", this.path);
    this.#posted = status === 204 ? name : "";
    toast(status === 204 ? words().posted : (body?.reason ?? words().notSent));
  }

  flip() {
    this.isFlipped = !this.isFlipped;
    this.#draw();
  }

  refresh() {
    void this.#go({ ...this.path });
  }

  /**
   * @param {Path} path
   * @returns {Promise<boolean>}
   */
  async #isTaken(path) {
    const { status, body } = await send("study/situation", path);
    if (status !== 200) {
      sounds.refusal();
      toast(body?.reason ?? words().notSent);
    }
    return status === 200;
  }

  /** @param {Path} path Answers that come after the board has gone elsewhere are dropped. */
  async #go(path) {
    const name = JSON.stringify(path);
    Object.assign(this, { path, situation: null, lines: this.#known.get(name) ?? null, refusal: "", selected: null });
    this.#draw();
    const situation = await this.#ask("study/situation", path);
    if (!situation) {
      return;
    }
    this.situation = situation;
    this.tried.splice(0, situation.tried.length, ...situation.tried);
    announce([this.moves[path.plies + path.moves.length - 1]?.text, situation.result].filter(Boolean).join(". "));
    this.#draw();
    await new Promise((resume) => setTimeout(resume, LINGER));
    const lines = this.path === path && !this.lines && !situation.result && (await this.#ask("study/analyse", path));
    if (lines) {
      this.#known.set(name, lines);
      this.lines = lines;
      this.#draw();
    }
  }

  /**
   * @param {string} route
   * @param {Path} path
   * @returns {Promise<any>} Nothing if it was refused, or is no longer of use.
   */
  async #ask(route, path) {
    const { status, body } = await send(route, path);
    if (this.path === path && status !== 200) {
      this.refusal = body?.reason ?? words().notSent;
      this.#draw();
    }
    return this.path === path && status === 200 ? body : null;
  }
}
