//! The touch board's routes, as a page or a stranger would use them.

mod guests;
mod moves;
mod serving;
mod shared_cards;

use hmac::{Hmac, Mac};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::fake::{Post, TOKEN, now};
use crate::rig::{CHO, Chat, HAN, Header, Person, Response, Rig, SPECTATOR, client, fen_after};

const PUBLIC: &str = "https://janggi.example.org/club";

fn started(more: &[(&'static str, &str)]) -> Rig {
    let rig = Rig::with(&[&[("JANGGI_PUBLIC_URL", PUBLIC)], more].concat());
    rig.fake.state().has_main_app = true;
    rig.start();
    rig
}

/// The launch data that Telegram gives to a Mini App, as the header that the page sends.
fn signed(who: Person, token: &str, date: u64) -> Header {
    let sign = |key: &[u8], text: &str| {
        Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(text).finalize().into_bytes()
    };
    let user = json!({"id": who.id, "first_name": who.name}).to_string();
    let hash = format!("{:x}", sign(&sign(b"WebAppData", token), &format!("auth_date={date}\nuser={user}")));
    let fields = [("user", user), ("auth_date", date.to_string()), ("hash", hash)];
    (
        "authorization",
        format!("tma {}", url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()),
    )
}

fn proof(who: Person) -> [Header; 1] {
    [signed(who, TOKEN, now())]
}

fn key_in(board: &Post) -> String {
    board.button("손으로").unwrap()["url"].as_str().unwrap().split_once("?startapp=").unwrap().1.to_owned()
}

fn invitation_in(post: &Post) -> String {
    post.text().split(&format!("{PUBLIC}/t/")).nth(1).unwrap().split_whitespace().next().unwrap().to_owned()
}

/// Invites a guest to play Cho, who mates with `b5b10`, and returns the invitation's key.
fn invite_to_mate_in_one(chat: &Chat) -> String {
    chat.say(CHO, "/invite han 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w");
    invitation_in(&chat.hears("?start=i_"))
}

/// Sends a request for the table's present version and question, as a page that is up to date does.
fn act_now(rig: &Rig, key: &str, who: Person, route: &str, mut request: Value) -> Response {
    let now = rig.look(key, &[]).json;
    (request["version"], request["question"]) = (now["version"].clone(), now["question"]["id"].clone());
    rig.call(key, route, &proof(who), request)
}
