//! What people do in a chat, and what they see there.

use std::cell::Cell;

use janggi_bot::janggi::{Game, Position, Rules};
use serde_json::{Value, json};

use crate::fake::{Fake, Post, State, bot, chat_of, merge, now};

#[derive(Clone, Copy)]
pub struct Person {
    pub id: i64,
    pub name: &'static str,
}

pub const CHO: Person = Person { id: 6_000_000_001, name: "하늘 <i>&" };
pub const HAN: Person = Person { id: 6_000_000_002, name: "Bada 🐯" };
pub const SPECTATOR: Person = Person { id: 6_000_000_003, name: "구경꾼" };

/// Cho mates with the last of these.
pub const MATE: [&str; 9] =
    ["95궁85", "14사24", "01차91", "25궁14", "79졸69", "43병44", "91차96", "41병51", "96차16사장군"];

pub struct Chat<'a> {
    fake: &'a Fake,
    pub id: i64,
    topic: Option<i64>,
    /// The id of the last post that the test has read.
    read: Cell<i64>,
}

impl Chat<'_> {
    pub fn new(fake: &Fake, id: i64, topic: Option<i64>) -> Chat<'_> {
        Chat { fake, id, topic, read: Cell::new(0) }
    }

    pub fn message(&self, from: Person, more: Value) -> Value {
        let mut message = self.fake.state().message(self.id, self.topic, &from.json());
        if let Some(topic) = self.topic {
            message["reply_to_message"] = json!({
                "message_id": topic, "date": 1, "chat": chat_of(self.id), "from": bot(),
                "forum_topic_created": {"name": "장기", "icon_color": 7322096},
            });
        }
        merge(&mut message, more);
        message
    }

    /// Sends a message with any fields, and returns the update.
    pub fn send(&self, from: Person, fields: Value) -> String {
        self.fake.push("message", self.message(from, fields))
    }

    pub fn say(&self, from: Person, text: &str) -> String {
        self.send(from, json!({"text": text}))
    }

    pub fn reply(&self, from: Person, to: &Post, text: &str) {
        let thread = self.topic.unwrap_or(to.id());
        self.send(from, json!({"text": text, "reply_to_message": to.message, "message_thread_id": thread}));
    }

    /// Sends a file with `/replay`, and returns its id.
    pub fn upload(&self, bytes: &[u8]) -> String {
        let file = self.fake.state().keep(bytes.to_vec());
        self.send(CHO, json!({"caption": "/replay", "document": file}));
        file["file_id"].as_str().unwrap().to_owned()
    }

    /// The next post that holds these words. Those before it count as read.
    #[track_caller]
    pub fn hears(&self, words: &str) -> Post {
        self.skip_to(words, |post| post.text().contains(words))
    }

    pub fn has_heard(&self, words: &str) -> bool {
        self.posts(&self.fake.state()).any(|post| post.text().contains(words))
    }

    /// Taps the button with `label`, and returns the private answer.
    #[track_caller]
    pub fn tap(&self, from: Person, post: &Post, label: &str) -> String {
        let Some(button) = post.button(label) else { panic!("no button {label:?} in {}", post.message) };
        self.query(from, json!({"message": post.message, "data": button["callback_data"]}))
    }

    /// Sends a tap with any fields, and returns the private answer.
    #[track_caller]
    pub fn query(&self, from: Person, fields: Value) -> String {
        self.answer(&self.send_query(from, fields))
    }

    /// Sends a tap with any fields, and returns its id.
    pub fn send_query(&self, from: Person, fields: Value) -> String {
        let id = self.fake.state().new_id().to_string();
        let mut query = json!({"id": id, "from": from.json(), "chat_instance": "7"});
        merge(&mut query, fields);
        self.fake.push("callback_query", query);
        id
    }

    #[track_caller]
    pub fn answer(&self, tap: &str) -> String {
        let answer = self.fake.wait("the tap's answer", |state| state.answers.get(tap).cloned());
        answer["text"].as_str().unwrap_or_default().to_owned()
    }

    /// Changes the bot's membership from one status to another.
    pub fn change_membership(&self, old: Value, new: Value) {
        let [old, new] = [old, new].map(|mut member| {
            member["user"] = bot();
            member
        });
        let (chat, from) = (chat_of(self.id), CHO.json());
        let change = json!({"chat": chat, "from": from, "date": now(), "old_chat_member": old, "new_chat_member": new});
        self.fake.push("my_chat_member", change);
    }

    /// The bot's next post.
    #[track_caller]
    pub fn next(&self) -> Post {
        self.skip_to("the next post", |_| true)
    }

    /// The next post that `wanted` accepts. Those before it count as read.
    #[track_caller]
    pub fn skip_to(&self, what: &str, wanted: impl Fn(&Post) -> bool) -> Post {
        let unread = |post: &&Post| post.id() > self.read.get() && wanted(post);
        let post = self.fake.wait(what, |state| self.posts(state).find(unread).cloned());
        self.read.set(post.id());
        post
    }

    pub fn posts<'s>(&'s self, state: &'s State) -> impl Iterator<Item = &'s Post> {
        state.posts.iter().filter(|post| (post.chat, post.topic) == (self.id, self.topic))
    }

    /// Waits until a post has been edited as `wanted` says.
    #[track_caller]
    pub fn edited(&self, post: &Post, wanted: impl Fn(&Post) -> bool) -> Post {
        self.fake.wait("an edit", |state| self.posts(state).find(|now| now.id() == post.id() && wanted(now)).cloned())
    }

    /// Seats [`CHO`] and [`HAN`], and returns the first board.
    #[track_caller]
    pub fn open(&self) -> Post {
        self.open_with("")
    }

    #[track_caller]
    pub fn open_with(&self, rules: &str) -> Post {
        self.seat(rules);
        self.say(CHO, "/fen");
        self.skip_to("the first position", |post| post.text().contains(&fen_after(&[])));
        let state = self.fake.state();
        let board = self.posts(&state).filter(|post| post.is("photo")).last().cloned();
        board.expect("a first board")
    }

    pub fn seat(&self, rules: &str) {
        self.say(CHO, &format!("/new {rules}"));
        self.say(HAN, "/join");
        self.say(HAN, "/setup 마상상마");
        self.say(CHO, "/setup 마상상마");
    }

    /// Sends one ply of [`MATE`], and returns the update.
    pub fn send_ply(&self, ply: usize) -> String {
        self.say([CHO, HAN][ply % 2], &format!("/m {}", MATE[ply]))
    }

    /// Plays one ply of [`MATE`], and returns its board.
    #[track_caller]
    pub fn play(&self, ply: usize) -> Post {
        self.send_ply(ply);
        self.board(MATE[ply])
    }

    /// The next post, which must be the board after `written`.
    #[track_caller]
    pub fn board(&self, written: &str) -> Post {
        let post = self.next();
        // A caption says 장군 apart from the move.
        let written = written.trim_end_matches("장군");
        assert!(post.is("photo") && post.text().contains(written), "not the board of {written}: {}", post.message);
        post
    }

    /// Checks that the bot has posted nothing more, and that the game stands after so many plies of [`MATE`].
    #[track_caller]
    pub fn is_quiet_after(&self, plies: usize) {
        self.say(CHO, "/fen");
        let (post, fen) = (self.next(), fen_after(&MATE[..plies]));
        assert!(post.text().contains(&fen), "expected {fen}, got {}", post.message);
    }
}

impl Person {
    pub fn json(self) -> Value {
        json!({"id": self.id, "is_bot": false, "first_name": self.name})
    }
}

/// A game's record, in which two chariots go back and forth.
pub fn record(plies: usize) -> String {
    let moves = ["01차91", "11차21", "91차01", "21차11"].into_iter().cycle();
    let moves: String = (1..=plies).zip(moves).map(|(number, played)| format!("{number}. {played} ")).collect();
    format!("[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n{moves}\n\n")
}

/// The placement and the side to move after these moves.
pub fn fen_after(moves: &[&str]) -> String {
    let mut game = Game::new(Position::default(), Rules::default());
    for written in moves {
        game.play(game.read(written).unwrap()).unwrap();
    }
    game.position().to_string().split(' ').take(2).collect::<Vec<_>>().join(" ")
}
