use std::path::Path;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use reqwest::{Client, StatusCode};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use super::*;
use crate::text::Lang;

const API: &str = "/api/r/practice";

/// The practice chat on a port of its own, with the real runtime behind it.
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
        let server = tokio::spawn(serve(store, listener, Options::default(), |_| {}, stop.clone()));
        Page { address, client: Client::builder().no_proxy().build().unwrap(), stop, server }
    }

    async fn close(self) {
        self.stop.cancel();
        self.server.await.unwrap().unwrap();
    }

    async fn get(&self, path: &str) -> reqwest::Response {
        self.client.get(format!("{}{path}", self.address)).send().await.unwrap()
    }

    async fn say(&self, who: &str, saying: Value) -> StatusCode {
        let request = self.client.post(format!("{}{API}/say", self.address)).json(&saying);
        request.header("authorization", format!("local {who}")).send().await.unwrap().status()
    }

    /// Follows the chat until its last message is as wanted, and returns the messages that stand then.
    async fn until(&self, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let following = async {
            loop {
                let news: Value = self.get(&format!("{API}/messages")).await.json().await.unwrap();
                let messages = news["messages"].as_array().unwrap();
                if messages.last().is_some_and(&wanted) {
                    return messages.clone();
                }
                self.get(&format!("{API}/messages?after={}&wait", news["last"])).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), following).await.expect("the message never came")
    }

    async fn fetch(&self, media: &Value) -> Vec<u8> {
        self.get(media["url"].as_str().unwrap()).await.bytes().await.unwrap().to_vec()
    }
}

#[tokio::test]
async fn the_chat_and_its_files_survive_a_restart_and_the_welcome_comes_once() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::open(folder.path()).await;
    assert_eq!(page.until(|last| last["from"].is_null()).await.len(), 1);
    let record = "1. 79졸78 2. 12마33".as_bytes();
    let file = json!({"name": "어제.gib", "data": BASE64_STANDARD.encode(record)});
    assert_eq!(page.say("first ko", json!({"text": "<i>어제 둔 판", "file": file})).await, StatusCode::OK);
    let before = page.until(|last| last["picture"].is_object()).await;
    assert_eq!((&before[1]["text"], &before[1]["from"]["name"]), (&json!("<i>어제 둔 판"), &json!("호랑이")));
    let drawn = page.fetch(&before[2]["picture"]).await;
    page.close().await;

    let page = Page::open(folder.path()).await;
    assert_eq!(page.until(|_| true).await, before);
    assert_eq!(before[1]["file"]["bytes"], record.len());
    assert_eq!(page.fetch(&before[1]["file"]).await, record);
    assert!(drawn.starts_with(b"\x89PNG") && page.fetch(&before[2]["picture"]).await == drawn);
    page.say("first ko", json!({"text": "/replay@any_bot", "reply_to": before[1]["id"]})).await;
    let after = page.until(|last| last["picture"].is_object() && last["id"] != before[2]["id"]).await;
    assert_eq!(after.iter().filter(|message| message["text"] == before[0]["text"]).count(), 1);
    page.close().await;
}

#[tokio::test]
async fn a_seat_is_kept_for_the_member_who_is_mentioned_whatever_their_name_becomes() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::open(folder.path()).await;
    let says = |words: &'static str| move |last: &Value| last["text"].as_str().unwrap().contains(words);
    page.say("first ko", json!({"text": "/new @황소"})).await;
    page.say("first ko", json!({"text": "/lang en"})).await;
    for who in ["dragon ko %ED%99%A9%EC%86%8C", "ox ko"] {
        page.say(who, json!({"text": "/join"})).await;
    }
    let messages = page.until(says("elephants")).await;
    assert!(says("Ox")(messages.last().unwrap()), "{messages:?}");
    page.close().await;
}

#[tokio::test]
async fn other_sites_and_bad_requests_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::open(folder.path()).await;
    let link = [("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "document")];
    for (path, headers, status) in [
        ("/api/r/practice", &[("origin", page.address.as_str()), ("sec-fetch-site", "same-origin")][..], 200),
        ("/api/r/practice", &[("host", "localhost:9000")], 200),
        ("/api/r/practice", &[("host", "[::1]")], 200),
        ("/", &link, 200),
        ("/api/r/practice", &link, 403),
        ("/", &[("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "iframe")], 403),
        ("/api/r/practice", &[("sec-fetch-site", "same-site")], 403),
        ("/api/r/practice", &[("origin", "http://127.0.0.1")], 403),
        ("/api/r/practice", &[("origin", "null")], 403),
        ("/api/r/practice", &[("host", "localhost.example"), ("origin", "http://localhost.example")], 403),
        ("/media/0/1", &[], 404),
        ("/api/r/other", &[], 404),
    ] {
        let request = page.client.get(format!("{}{path}", page.address));
        let response = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = response.send().await.unwrap();
        assert_eq!(response.status(), status, "{path} {headers:?}");
        assert_eq!(response.headers()["cross-origin-resource-policy"], "same-origin");
    }
    assert_eq!(page.say("nobody ko", json!({"text": "/help"})).await, StatusCode::UNAUTHORIZED);
    assert_eq!(page.until(|_| true).await.len(), 1);
    page.close().await;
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
    let role =
        |id: &Value| Member::all(Lang::Ko).into_iter().find(|it| json!(it.person.id) == *id).and_then(|it| it.role);
    let sender = |it: &Value| {
        format!("{} {}", it["id"].as_i64().unwrap() - FIRST_ID, role(&it["from"]["id"]).unwrap_or("bot".to_owned()))
    };
    assert_eq!(messages.iter().filter(|it| it["pinned"] == true).count(), 1);
    assert_eq!(page.fetch(&messages[1]["file"]).await.len(), messages[1]["file"]["bytes"]);
    assert!(page.fetch(&messages[2]["picture"]).await.starts_with(b"\x89PNG"));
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
        let who = format!("{member} ko {}", String::from_iter(url::form_urlencoded::byte_serialize(name.as_bytes())));
        assert_eq!(page.say(&who, json!({"text": text, "reply_to": reply_to})).await, StatusCode::OK);
        let is_answer = |last: &Value| last["markup"].is_string() && last["replaces"].is_null();
        messages = page.until(|last| is_answer(last) && last["id"].as_i64() > last_id).await;
        let said = messages.last().unwrap()["text"].as_str().unwrap();
        assert!(said.contains(answer), "{text}: {said}");
    }
    page.close().await;
}
