use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use reqwest::{Client, StatusCode};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use super::message::Member;
use super::room::MOST_MESSAGES;
use super::*;
use crate::bot::prelude::button;
use crate::chat::Html;
use crate::command::Command;
use crate::post::Post;
use crate::runtime::{Door, DoorError};
use crate::text::Lang;

/// The local chat on a port of its own, with the real runtime behind it.
struct Page {
    address: String,
    client: Client,
    stop: CancellationToken,
    server: JoinHandle<anyhow::Result<()>>,
}

impl Page {
    async fn open(folder: &Path) -> Page {
        let store = Store::open(&folder.join("games.db")).await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let stop = CancellationToken::new();
        let server = tokio::spawn(serve(store, listener, |_| {}, stop.clone()));
        Page { address, client: Client::builder().no_proxy().build().unwrap(), stop, server }
    }

    async fn close(self) {
        self.stop.cancel();
        self.server.await.unwrap().unwrap();
    }

    async fn get(&self, path: &str) -> reqwest::Response {
        self.client.get(format!("{}{path}", self.address)).send().await.unwrap()
    }

    async fn say(&self, mut saying: Value) -> StatusCode {
        (saying["member"], saying["name"]) = (json!("first"), json!("<b>호랑이"));
        self.client.post(format!("{}/say", self.address)).json(&saying).send().await.unwrap().status()
    }

    /// Follows the transcript until its last message is as wanted.
    async fn until(&self, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let following = async {
            let mut version = json!(0);
            loop {
                let news: Value = self.get(&format!("/messages?version={version}")).await.json().await.unwrap();
                let messages = news["messages"].as_array().unwrap();
                if messages.last().is_some_and(&wanted) {
                    return messages.clone();
                }
                version = news["version"].clone();
            }
        };
        tokio::time::timeout(Duration::from_secs(30), following).await.expect("the message never came")
    }
}

#[tokio::test]
async fn the_chat_and_its_files_survive_a_restart_and_the_welcome_comes_once() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::open(folder.path()).await;
    assert_eq!(page.until(|last| last["from"] == "bot").await.len(), 1);
    let record = "1. 79졸78 2. 12마33".as_bytes();
    let file = json!({"name": "어제.gib", "data": BASE64_STANDARD.encode(record)});
    assert_eq!(page.say(json!({"text": "<i>어제 둔 판", "file": file})).await, StatusCode::OK);
    let before = page.until(|last| last["picture"].is_string()).await;
    assert_eq!(before[1]["text"], "<i>어제 둔 판");
    page.close().await;

    let page = Page::open(folder.path()).await;
    assert_eq!(page.until(|_| true).await, before);
    assert_eq!(before[1]["file"]["bytes"], record.len());
    assert_eq!(page.get(before[1]["file"]["address"].as_str().unwrap()).await.bytes().await.unwrap(), record);
    page.say(json!({"text": "/replay@any_bot", "replyTo": before[1]["id"]})).await;
    let after = page.until(|last| last["picture"].is_string() && last["id"] != before[2]["id"]).await;
    assert_eq!(after.iter().filter(|message| message["text"] == before[0]["text"]).count(), 1);
    assert!(
        page.get(after.last().unwrap()["picture"].as_str().unwrap())
            .await
            .bytes()
            .await
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    page.close().await;
}

#[tokio::test]
async fn a_seat_is_kept_for_the_member_who_is_mentioned_whatever_their_name_becomes() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::open(folder.path()).await;
    let says = |words: &'static str| move |last: &Value| last["text"].as_str().unwrap().contains(words);
    page.say(json!({"text": "/new @황소"})).await;
    page.say(json!({"text": "/lang en"})).await;
    for (member, name) in [("dragon", "황소"), ("ox", "Ox")] {
        let saying = json!({"member": member, "name": name, "text": "/join"});
        page.client.post(format!("{}/say", page.address)).json(&saying).send().await.unwrap();
    }
    let messages = page.until(says("elephants")).await;
    assert!(says("Ox")(messages.last().unwrap()), "{messages:?}");
    page.close().await;

    let mentioned = |text: &str| Member::mentioned_in(text, Lang::En).map(|person| person.name);
    assert_eq!(
        ["/result @황소 win", "/new friendly @oX"].map(mentioned),
        [Some("Ox".to_owned()), Some("Ox".to_owned())]
    );
    assert_eq!(["@황소 안녕", "/new@Ox", "/new @황소야", "/new 황소"].map(mentioned), [None, None, None, None]);
}

#[tokio::test]
async fn other_sites_and_bad_requests_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::open(folder.path()).await;
    let link = [("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "document")];
    for (path, headers, status) in [
        ("/messages", &[("origin", page.address.as_str()), ("sec-fetch-site", "same-origin")][..], 200),
        ("/messages", &[("host", "localhost:9000")], 200),
        ("/messages", &[("host", "[::1]")], 200),
        ("/", &link, 200),
        ("/messages", &link, 403),
        ("/", &[("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "iframe")], 403),
        ("/messages", &[("sec-fetch-site", "same-site")], 403),
        ("/messages", &[("origin", "http://127.0.0.1")], 403),
        ("/messages", &[("origin", "null")], 403),
        ("/messages", &[("host", "localhost.example"), ("origin", "http://localhost.example")], 403),
        ("/media/1/0", &[], 404),
    ] {
        let request = page.client.get(format!("{}{path}", page.address));
        let response = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = response.send().await.unwrap();
        assert_eq!(response.status(), status, "{path} {headers:?}");
        assert!(response.headers().contains_key("content-security-policy"));
    }
    let not_base64 = json!({"text": "", "file": {"name": "a", "data": "?"}});
    for saying in [json!({"text": " "}), json!({"text": "🐯".repeat(2049)}), not_base64] {
        assert_eq!(page.say(saying).await, StatusCode::BAD_REQUEST);
    }
    let tap = page.client.post(format!("{}/tap", page.address)).json(&json!({"data": "x".repeat(33 << 10)}));
    assert_eq!(tap.send().await.unwrap().status(), StatusCode::PAYLOAD_TOO_LARGE);
    assert_eq!(page.until(|_| true).await.len(), 1);
    page.close().await;
}

#[tokio::test]
async fn old_messages_are_forgotten_unless_pinned() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("games.db")).await.unwrap();
    let room = Room::open(store.clone(), "http://127.0.0.1/".parse().unwrap()).await.unwrap();
    let post = Post { text: Html::text("장군"), ..Post::default() };
    let mut ids = Vec::new();
    for _ in 0..MOST_MESSAGES + 2 {
        let message = crate::runtime::Message { post: &post, file: &[], reply_to: None, sound: false };
        ids.push(room.send(CHAT.into(), message).await.unwrap().id);
        if let [first] = ids[..] {
            room.pin(CHAT, first, true).await.unwrap();
        }
    }
    assert_eq!(room.delete(CHAT, ids.remove(1)).await, Err(DoorError::MessageGone));
    assert_eq!(Vec::from_iter(store.transcript().await.unwrap().into_iter().map(|(id, _)| id)), ids);
}

#[tokio::test]
async fn a_reply_still_tells_what_it_answers_after_that_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("games.db")).await.unwrap();
    let room = Room::open(store, "http://127.0.0.1/".parse().unwrap()).await.unwrap();
    let post = Post::from(Html::text("투표")).with_row([button("판".to_owned(), Command::Board.tap())]);
    let message = crate::runtime::Message { post: &post, file: &[], reply_to: None, sound: false };
    let id = room.send(CHAT.into(), message).await.unwrap().id;
    let before = json!(room.replied(id));
    room.delete(CHAT, id).await.unwrap();
    assert_eq!((json!(room.replied(id)), &before["labels"]), (before.clone(), &json!(["판"])));
}

#[tokio::test]
async fn a_chat_in_a_database_of_version_1_opens_whole_and_goes_on() {
    const FIRST_ID: i64 = 1_800_000_000_000;
    let folder = tempfile::tempdir().unwrap();
    let dump = concat!(
        include_str!("../../../migrations/0001_initial.sql"),
        include_str!("../../../tests/fixtures/release-5f7d389/local.sql")
    );
    crate::store::tests::restore(&folder.path().join("games.db"), dump).await;
    let page = Page::open(folder.path()).await;
    let mut messages = page.until(|_| true).await;
    let sender = |it: &Value| format!("{} {}", it["id"].as_i64().unwrap() - FIRST_ID, it["from"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(messages.iter().map(sender)).join(", "),
        "0 bot, 1 spectator, 2 bot, 3 spectator, 4 bot, 5 spectator, 6 bot, 7 spectator, 8 bot, 9 first, 10 bot, \
         11 first, 12 bot, 14 second, 16 first, 18 first, 20 second, 21 bot, 22 second, 23 bot, 24 second, 25 bot"
    );
    for (member, name, text, reply_to, answer) in [
        ("first", "초록", "/no", None, "초록 님이 무승부를 거절했어요"),
        ("first", "초록", "/m 71 72", None, "3. 71졸72\n🟥 [한] 빨강 님 차례예요"),
        ("spectator", "구경꾼", "/replay f1.1 1", None, "좋은 수 <&> 'x'"),
        ("spectator", "구경꾼", "/replay", Some(FIRST_ID + 1), "0/2수 · 🟢 호랑이 대 🟥 토끼"),
        ("second", "빨강", "/rules", None, "커피 내기\n\n/new friendly clock=10m+3x30s"),
    ] {
        let last_id = messages.last().unwrap()["id"].as_i64();
        let saying = json!({"member": member, "name": name, "text": text, "replyTo": reply_to});
        let request = page.client.post(format!("{}/say", page.address)).json(&saying);
        assert_eq!(request.send().await.unwrap().status(), StatusCode::OK);
        messages = page.until(|last| last["from"] == "bot" && last["id"].as_i64() > last_id).await;
        let said = messages.last().unwrap()["text"].as_str().unwrap();
        assert!(said.contains(answer), "{text}: {said}");
    }
    page.close().await;
}
