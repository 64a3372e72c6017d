//! Rooms, as their pages use them.

mod erasing;
mod joining;
mod limits;
mod notifications;
mod playing;
mod serving;

use std::cell::Cell;
use std::time::Instant;

use serde_json::{Value, json};

use crate::fake::PATIENCE;
use crate::rig::{Header, Response, Rig};

const PUBLIC: &str = "https://janggi.example.org";

/// One browser in a room.
struct Page<'a> {
    rig: &'a Rig,
    key: String,
    cookie: [Header; 1],
    /// The id of the last message that `hears` has read.
    heard: Cell<i64>,
}

/// A bot with no token, and the key of its owner's link.
fn started(more: &[(&'static str, &str)]) -> (Rig, String) {
    let rig = Rig::with(&[&[("TELOXIDE_TOKEN", ""), ("JANGGI_PUBLIC_URL", PUBLIC)], more].concat());
    rig.start();
    let key = key_in(&rig.bot().line("Owner's link: "));
    (rig, key)
}

/// The owner and another member of the first room.
fn family<'a>(rig: &'a Rig, owner_key: &str) -> (Page<'a>, Page<'a>) {
    let owner = Page::join(rig, owner_key, "아빠");
    let member = Page::join(rig, &owner.key, "작은 딸");
    (owner, member)
}

fn restart(rig: &Rig) {
    rig.kill_and_start();
    rig.bot().line("Rooms: ");
}

fn key_in(link: &str) -> String {
    link.rsplit('/').next().unwrap().to_owned()
}

fn post(rig: &Rig, key: &str, route: &str, body: Value) -> Response {
    rig.ask(&format!("/api/r/{key}/{route}"), &[], Some(body))
}

fn text(message: &Value) -> &str {
    message["text"].as_str().unwrap()
}

#[track_caller]
fn button<'a>(message: &'a Value, label: &str) -> &'a Value {
    let mut buttons = message["buttons"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    buttons.find(|button| text(button).contains(label)).unwrap_or_else(|| panic!("no {label} in {message}"))
}

impl<'a> Page<'a> {
    #[track_caller]
    fn join(rig: &'a Rig, key: &str, name: &str) -> Page<'a> {
        Page::welcomed(rig, &post(rig, key, "join", json!({"name": name})))
    }

    #[track_caller]
    fn welcomed(rig: &'a Rig, answer: &Response) -> Page<'a> {
        assert_eq!(answer.status, 200, "{}", answer.text);
        Page { rig, key: key_in(answer.json["link"].as_str().unwrap()), cookie: answer.cookie(), heard: Cell::new(0) }
    }

    fn get(&self, route: &str) -> Response {
        self.rig.ask(&format!("/api/r/{}{route}", self.key), &self.cookie, None)
    }

    fn post(&self, route: &str, body: Value) -> Response {
        self.rig.ask(&format!("/api/r/{}/{route}", self.key), &self.cookie, Some(body))
    }

    #[track_caller]
    fn say(&self, text: &str) -> Value {
        self.send(json!({"text": text}))
    }

    /// Returns the message's id.
    #[track_caller]
    fn send(&self, saying: Value) -> Value {
        let answer = self.post("say", saying);
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json["id"].clone()
    }

    #[track_caller]
    fn tap(&self, message: &Value, label: &str) -> Response {
        self.post("tap", json!({"message": message["id"], "data": button(message, label)["data"]}))
    }

    fn changes_after(&self, id: &Value) -> Vec<Value> {
        self.get(&format!("/messages?after={id}")).json["messages"].as_array().unwrap().clone()
    }

    /// Reads on to the bot's next message that has these words.
    #[track_caller]
    fn hears(&self, words: &str) -> Value {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            let news = self.get(&format!("/messages?after={}&wait=1", self.heard.get())).json;
            for message in news["messages"].as_array().unwrap_or_else(|| panic!("{news}")) {
                self.heard.set(message["id"].as_i64().unwrap());
                if message["from"].is_null() && text(message).contains(words) {
                    return message.clone();
                }
            }
        }
        panic!("the bot did not say {words}: {}", self.get("/messages").text)
    }

    /// Waits until these kinds of thing wait for the member, and returns the rows.
    #[track_caller]
    fn awaits(&self, kinds: &[&str]) -> Value {
        let (began, mut news) = (Instant::now(), self.get("/messages").json);
        while !news["waiting"].as_array().unwrap().iter().map(|row| &row["kind"]).eq(kinds) {
            assert!(began.elapsed() < PATIENCE, "not {kinds:?}: {}", news["waiting"]);
            news = self.get(&format!("/messages?after={}&state={}&wait", news["last"], news["state"])).json;
        }
        news["waiting"].clone()
    }

    /// Starts a game as Cho against another member, and returns the first board.
    #[track_caller]
    fn plays(&self, other: &Page) -> Value {
        self.say("/new standard");
        other.say("/join");
        other.say("/setup 마상상마");
        self.say("/setup 마상상마");
        self.hears("[초]");
        let messages = self.get("/messages").json["messages"].as_array().unwrap().clone();
        messages.into_iter().rfind(|message| message["picture"].is_object()).unwrap()
    }
}
