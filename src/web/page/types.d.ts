// The snapshot, as `web/snapshot.rs` and `web/view.rs` write it, and what
// `web/study_snapshot.rs` writes for the analysis board.

export type Side = "cho" | "han";
export type Language = "ko" | "en";
export type Faces = "hanja" | "hangul";
export type BySide<T> = Record<Side, T>;

/** Row, then column, as people say it: 11 is at the top left of Cho's view, and 9 (`09`) at the bottom right. */
export type Point = number;
/** Each piece's letter in a FEN, by its point. */
export type Pieces = Map<Point, string>;

export type Mark = Partial<
  Record<"subject" | "go" | "capture" | "barred" | "blocker" | "check", Point> &
    Record<"threat" | "bikjang" | "arrow" | "alternative", [Point, Point]>
>;

export interface Card {
  title: string;
  subtitle: string;
  rules: { label: string; sentence: string; changed: boolean }[];
  changed_legend: string;
  komi: string;
  notes_title: string;
  notes: string[];
}

/** In milliseconds. The banks are those from before this turn. */
export interface Clocks {
  main: BySide<number>;
  periods: BySide<number>;
  period: number;
  used: number;
  running: boolean;
}

export interface Snapshot {
  version: number;
  revision: number;
  /** In milliseconds: how old the clocks' reading was when it was sent, and when that was by the bot's wall clock. */
  age: number;
  sentAt: number;
  you: Side | null;
  playsBoth: boolean;
  isGuest: boolean;
  /** Whether the viewer plays here, and can be notified only by Web Push. */
  mayPush: boolean;
  /** For a watcher, while a player on Telegram is awaited: the link that opens this board there. */
  appLink: string | null;
  /** The club's room, if the viewer is its member. */
  room?: { link: string; title: string } | null;
  maySit: boolean;
  mayJoin: boolean;
  mayTurnAway: boolean;
  mayClaim: boolean;
  invitation: string | null;
  seatTaken: boolean;
  rematch: string | null;
  /** Until the rematch has begun. */
  rematchWantedBy: Side | null;
  /** The latest question to be closed without a yes, if that is still known. */
  closed: { id: number; how: "declined" | "withdrawn" | "lapsed" } | null;
  /** In milliseconds from the clocks' reading. */
  ballotCloses: number | null;
  /** Only for someone who votes. */
  tally: { text: string; count: number; isOwn: boolean; mark: Mark | null }[] | null;

  lang: Language;
  faces: Faces;
  stage: "waiting" | "choosing" | "playing" | "over";
  fen: string;
  legal: string[];
  check: boolean;
  outcome: { winner: Side | null; reason: string } | null;
  turn: Side | null;
  players: BySide<{ name: string | null; computer: boolean; score: string; taken: string }>;
  card: Card;
  cardVersion: number;
  start: string;
  moves: Played[];
  marks: Mark[];
  reach: Record<Point, Mark[]>;
  /** For each piece, the pieces of its own side that it could take back for. */
  guards: Record<Point, Point[]>;
  /** For the side on turn. */
  notice: string;
  noticeForOthers: string;
  passLoses: boolean;
  mayUndo: boolean;
  undosLeft: Record<Side, number | null>;
  mayHint: boolean;
  hintUnrates: boolean;
  setups: { setup: string; name: string; fen: string }[];
  question: { id: number; asker: Side; answerer: Side; text: string; agree: string } | null;
  clocks: Clocks | null;
  mayPause: boolean;
  /** Play goes on after `left` milliseconds from the clocks' reading. Once it is ending, the players have been told. */
  pause: { left: number; isEnding: boolean; resumedBy: Side | null } | null;
  result: { title: string; detail: string; text: string } | null;
}

export interface Played {
  uci: string;
  text: string;
}

/** The game that is studied. */
export interface Subject {
  lang: Language;
  faces: Faces;
  names: BySide<string>;
  you: Side | null;
  start: string;
  moves: Played[];
}

/** The referee's view of one position. */
export interface Situation {
  fen: string;
  turn: Side;
  legal: string[];
  marks: Mark[];
  reach: Record<Point, Mark[]>;
  scores: BySide<string>;
  tried: Played[];
  result: string | null;
}

export interface Lines {
  /** Cho's expected score. */
  chances: number;
  marks: Mark[];
  lines: { prospect: string; moves: Played[] }[];
  /** What people played from here. Each has its counts as its prospect. */
  usual: Lines["lines"];
}

/** A request that takes, moves or gives up a guest's seat. */
export interface SeatChange {
  route: "seat" | "resume" | "forget";
  request: { id: string } & Record<string, unknown>;
  /** The side of the seat that is being taken. */
  side?: Side;
}

/** A button. */
export interface Choice {
  label: string;
  run: () => void;
  kind?: "main" | "grave";
  id?: string;
  /** The lines of its icon. */
  drawing?: string;
  isDim?: boolean;
  /** What it acts on, where its label does not say. When that changes, it is another button. */
  about?: string | number;
}

/** What is wanted now. */
export interface Prompt {
  title: string;
  text?: string;
  choices?: Choice[];
  tone?: "urgent" | "own" | "asking" | "result";
}
