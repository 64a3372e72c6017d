// What the room's routes answer. Absent fields are false or none.

export interface Person {
  id: string;
  name: string;
}

export interface Member extends Person {
  admin?: boolean;
  /** In the practice chat, the word by which a request speaks as this member. */
  as?: string;
}

export interface Room {
  title: string;
  lang: string;
  /** Whether the page's key admits new members. */
  open: boolean;
  /** Whether it is one club with a Telegram group. */
  linked: boolean;
  practice: boolean;
  limits: { text: number; name: number; file: number };
  me: Member | null;
  link?: string;
  members?: Member[];
}

export interface Key {
  text: string;
  data?: string;
  url?: string;
  board?: string;
  style?: string | null;
}

export interface Message {
  /** It changes with each edit. */
  id: number;
  /** The id that an edited or erased message had first. */
  replaces?: number | null;
  at: number;
  /** None for the bot. */
  from?: Person | null;
  text: string;
  markup?: string;
  buttons?: Key[][];
  reply_to?: number | null;
  pinned?: boolean;
  picture?: { url: string; width: number; height: number };
  file?: { url: string; name: string; bytes: number };
  erased?: boolean;
}

export interface Waiting {
  kind: "move" | "question" | "knockout" | "league" | "theirs";
  text: string;
  board?: string;
  message?: number;
}

export interface News {
  messages: Message[];
  last: number;
  waiting: Waiting[];
  roster: number;
  /** It stands for `waiting` and `roster`. A request that names an older one is answered at once. */
  state: string | number;
  /** With the first page: the pinned messages, however old. */
  pinned?: Message[];
}

/** Where a request goes and who sends it. The bot knows a repeat only if these are the same as the first time. */
export interface Sender {
  key: string;
  headers: Record<string, string>;
}

/** A message that the bot has not confirmed, or that has not come back yet. */
export interface Outgoing {
  id: string;
  sender: Sender;
  from: string;
  text: string;
  replyTo?: number;
  file?: File;
  writtenAt: number;
  /** Once it has been tried: its message has a higher id than this. */
  after?: number;
  /** Its message's id, once the bot has confirmed it. */
  confirmed?: number;
  /** Why it is no longer being sent. */
  failure?: string;
}
