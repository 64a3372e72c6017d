//! The touch board's routes, as a page or a stranger would use them.

use hmac::{Hmac, Mac};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::fake::{Post, TOKEN, now};
use crate::rig::{CHO, HAN, Person, Rig, SPECTATOR, fen_after};

const PUBLIC: &str = "https://janggi.example.org/club";

type Header = (&'static str, String);

struct Answer {
    status: u16,
    headers: reqwest::header::HeaderMap,
    text: String,
    json: Value,
}

/// An open stream of snapshots.
struct Stream<'a>(&'a Rig, reqwest::Response, String);

fn started(more: &[(&'static str, &str)]) -> Rig {
    let rig = Rig::with(&[&[("JANGGI_PUBLIC_URL", PUBLIC)], more].concat());
    rig.fake.state().has_main_app = true;
    rig.start();
    rig
}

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

impl Rig {
    fn send(&self, path: &str, headers: &[Header], body: Option<Value>) -> reqwest::Response {
        let url = format!("{}{path}", self.bot().line("Touch board: ").split(' ').next().unwrap());
        self.fake.runtime.block_on(async {
            let client = reqwest::Client::builder().no_proxy().build().unwrap();
            let request = body.map_or(client.get(&url), |body| client.post(&url).json(&body));
            let headers = headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
            request.headers(headers.collect()).send().await.unwrap()
        })
    }

    fn ask(&self, path: &str, headers: &[Header], body: Option<Value>) -> Answer {
        let response = self.send(path, headers, body);
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = self.fake.runtime.block_on(response.text()).unwrap();
        Answer { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    fn look(&self, key: &str, headers: &[Header]) -> Answer {
        self.ask(&format!("/api/t/{key}"), headers, None)
    }

    fn call(&self, key: &str, route: &str, headers: &[Header], body: Value) -> Answer {
        self.ask(&format!("/api/t/{key}/{route}"), headers, Some(body))
    }

    fn watch(&self, key: &str, headers: &[Header]) -> Stream<'_> {
        Stream(self, self.send(&format!("/api/t/{key}/events"), headers, None), String::new())
    }

    /// A new guest's cookie.
    fn sit(&self, key: &str, name: &str) -> [Header; 1] {
        self.call(key, "seat", &[], json!({"name": name})).cookie()
    }
}

impl Answer {
    fn cookie(&self) -> [Header; 1] {
        [("cookie", self.header("set-cookie").split(';').next().unwrap().to_owned())]
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name}: {}", self.text)).to_str().unwrap()
    }
}

impl Stream<'_> {
    /// The next snapshot that is as wanted, unless the stream ends first.
    fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let mut bytes = Vec::new();
        loop {
            while let Some((event, rest)) = self.2.clone().split_once("\n\n") {
                self.2 = rest.to_owned();
                let snapshot = event.strip_prefix("data:").map(|data| serde_json::from_str(data).unwrap());
                if snapshot.as_ref().is_some_and(&wanted) {
                    return snapshot;
                }
            }
            let chunk = async { tokio::time::timeout(std::time::Duration::from_secs(12), self.1.chunk()).await };
            bytes.extend(self.0.fake.runtime.block_on(chunk).expect("no event came").unwrap()?);
            if let Ok(text) = str::from_utf8(&bytes) {
                self.2 += text;
                bytes.clear();
            }
        }
    }
}

#[test]
fn a_move_needs_a_true_proof_the_turn_the_version_and_the_referees_leave() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open());
    let first = rig.look(&key, &proof(CHO)).json;
    let shown: Value = serde_json::from_str(&rig.run(&["show", "--json"])).unwrap();
    assert_eq!(
        [&first["fen"], &first["legal"], &first["you"], &first["outcome"]],
        [&shown["fen"], &shown["legal"], &json!("cho"), &Value::Null]
    );
    assert_eq!(rig.look(&key, &[]).json["you"], Value::Null);

    let version = first["version"].as_u64().unwrap();
    let step = |headers: &[Header], text: &str, version: u64| {
        rig.call(&key, "move", headers, json!({"move": text, "version": version}))
    };
    let tampered = ("authorization", proof(HAN)[0].1.replace(&HAN.id.to_string(), &CHO.id.to_string()));
    let local = ("authorization", "local first ko".to_owned());
    for bad in [
        signed(CHO, "1:another", now()),
        signed(CHO, TOKEN, now() - 49 * 3600),
        tampered,
        local,
        ("cookie", "janggi_1=x".into()),
    ] {
        assert_eq!(step(&[bad], "i4h4", version).status, 401);
    }
    assert_eq!([HAN, SPECTATOR].map(|who| step(&proof(who), "i4h4", version).status), [403; 2]);
    assert_eq!(step(&proof(CHO), "i4h4", version - 1).status, 409);
    let illegal = step(&proof(CHO), "b1d2", version);
    assert!(illegal.status == 422 && illegal.json["reason"].as_str().unwrap().contains("멱"), "{}", illegal.text);
    assert_eq!(step(&proof(CHO), &"a".repeat(5000), version).status, 413);
    assert_eq!(rig.call(&key, "move", &proof(CHO), json!([])).status, 400);
    assert_eq!(rig.look(&"0".repeat(32), &[]).status, 404);

    chat.say(CHO, "/draw");
    chat.hears("비기자고");
    let played = step(&proof(CHO), "i4h4", version);
    assert_eq!((played.status, &played.json["version"]), (200, &json!(version + 1)));
    assert_eq!(step(&proof(CHO), "i4h4", version).status, 403);
    chat.board("79졸78");
    rig.kill();
    rig.start();
    assert!(fen_after(&["7978"]).starts_with(rig.look(&key, &[]).json["fen"].as_str().unwrap()));
    assert!(!rig.bot().output().contains("hash="));
}

#[test]
fn an_open_board_starts_its_clock_and_the_chat_gets_little_but_the_result() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open_with("clock=5m"));
    let mut streams = [CHO, HAN].map(|who| rig.watch(&key, &proof(who)));
    let version = streams.each_mut().map(|stream| stream.until(|_| true).unwrap())[0]["version"].as_u64().unwrap();
    for (ply, text) in ["i4h4", "a7b7", "h4i4"].into_iter().enumerate() {
        let request = json!({"move": text, "version": version + ply as u64});
        assert_eq!(rig.call(&key, "move", &proof([CHO, HAN][ply % 2]), request).status, 200);
        let heard = streams[1 - ply % 2].until(|it| it["version"] == version + ply as u64 + 1).unwrap();
        assert_eq!(heard["clocks"]["running"], true);
    }
    rig.call(&key, "act", &proof(HAN), json!({"action": "resign", "version": version + 3}));
    assert!(chat.next().text().contains("기권했어요"));
    let end = streams[0].until(|it| it["stage"] == "over").unwrap();
    assert_eq!(
        (&end["outcome"], &end["version"]),
        (&json!({"winner": "cho", "reason": "resignation"}), &json!(version + 3))
    );

    assert_eq!(rig.call(&key, "act", &proof(SPECTATOR), json!({"action": "rematch"})).status, 403);
    let next = rig.call(&key, "act", &proof(HAN), json!({"action": "rematch"})).json["rematch"].clone();
    assert_eq!(rig.look(next.as_str().unwrap(), &proof(HAN)).json["you"], "cho");
    assert_eq!(rig.look(&key, &proof(SPECTATOR)).json["rematch"], next);
}

#[test]
fn only_an_invitation_seats_a_guest_and_turning_them_away_ends_it() {
    let rig = started(&[]);
    let chat = rig.chat(CHO.id);
    chat.say(CHO, "/note \"><script>x</script>");
    chat.say(CHO, "/invite han");
    let key = key_in(&chat.hears("초대 링크를 연 사람"));
    let link = invitation_in(&chat.hears("?start=i_"));
    let page = rig.ask(&format!("/t/{link}"), &[], None);
    assert!(
        page.text.contains(&format!("og:image\" content=\"{PUBLIC}/t/{link}/card.png"))
            && !page.text.contains("<script>x")
    );
    assert!(
        page.text.contains("하늘 &lt;i&gt;&amp; 님이 장기 한 판")
            && page.header("content-security-policy").ends_with("frame-ancestors 'self'")
    );
    assert_eq!(rig.ask(&format!("/t/{link}/card.png"), &[], None).header("content-type"), "image/png");
    assert!(!rig.look(&key, &[]).text.contains(&link) && !rig.look(&link, &[]).text.contains(&key));

    assert_eq!(rig.call(&key, "seat", &[], json!({"name": "이모"})).status, 403);
    assert_eq!(rig.call(&key, "act", &proof(HAN), json!({"action": "join", "card": 0})).status, 403);
    for name in ["\u{2800} ", &"가".repeat(25)] {
        assert_eq!(rig.call(&link, "seat", &[], json!({"name": name})).status, 422);
    }
    let seated = rig.call(&link, "seat", &[], json!({"name": "낯선 사람"}));
    assert!(seated.header("set-cookie").ends_with("; Path=/club/; Max-Age=34560000; HttpOnly; SameSite=Lax; Secure"));
    assert_eq!((&seated.json["you"], &seated.json["version"]), (&json!("cho"), &json!(0)));
    assert_eq!(rig.call(&link, "seat", &[], json!({"name": "이모"})).status, 409);

    let mut stream = rig.watch(&link, &seated.cookie());
    stream.until(|_| true).unwrap();
    let news = chat.hears("초대를 받았어요");
    chat.tap(CHO, &news, "내보내기");
    let new_link = invitation_in(&chat.hears("?start=i_"));
    assert_eq!((stream.until(|_| true), rig.look(&link, &[]).status), (None, 404));
    let cookie = rig.sit(&new_link, "이모");
    assert!(chat.tap(CHO, &news, "내보내기").contains("지난 버튼"));
    assert_eq!(
        [&seated.cookie(), &cookie].map(|it| rig.look(&key, it).json["you"].clone()),
        [Value::Null, json!("cho")]
    );
    assert_eq!(rig.number("SELECT count(*) FROM people WHERE name = '낯선 사람'"), 0);
}

#[test]
fn a_guests_seat_is_safe_from_other_sites_moves_once_and_can_be_erased() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    chat.say(CHO, "/invite han 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w");
    let link = invitation_in(&chat.hears("?start=i_"));
    let cookie = rig.sit(&link, "이모");
    for header in [
        ("origin", "https://evil.example"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("content-type", "text/plain"),
    ] {
        assert_eq!(rig.call(&link, "forget", &[cookie[0].clone(), (header.0, header.1.into())], json!({})).status, 403);
    }
    let transfer = rig.call(&link, "transfer", &cookie, json!({})).json;
    let token =
        json!({"token": transfer["link"].as_str().unwrap().strip_prefix(&format!("{PUBLIC}/t/{link}#seat=")).unwrap()});
    assert_eq!(rig.call(&link, "resume", &[], json!({"token": "x"})).status, 403);
    let lost = rig.call(&link, "resume", &[], token.clone()).cookie();
    let moved = rig.call(&link, "resume", &[], token.clone()).cookie();
    assert_eq!([&lost, &moved].map(|it| rig.look(&link, it).json["you"].clone()), [Value::Null, json!("cho")]);
    assert_eq!(rig.call(&link, "resume", &[], token).status, 403);

    let mate = json!({"move": "b5b10", "version": 0});
    assert_eq!(rig.call(&link, "move", &cookie, mate.clone()).status, 401);
    assert_eq!(rig.call(&link, "move", &moved, mate).json["outcome"]["reason"], "checkmate");
    chat.hears("이모 님이 이겼어요");
    for _ in 0..2 {
        assert_eq!(rig.call(&link, "act", &moved, json!({"action": "rematch"})).json["rematchWantedBy"], "cho");
    }
    chat.hears("한 판 더 두재요");
    assert!(rig.call(&link, "forget", &moved, json!({})).header("set-cookie").contains("Max-Age=0"));
    chat.say(CHO, "/games");
    assert!(chat.next().text().contains("이름 없음"));
    assert_eq!(
        rig.number("SELECT (SELECT count(*) FROM guests) + (SELECT count(*) FROM tables) + sum(rated) FROM games"),
        0
    );
}

#[test]
fn the_pages_files_are_compressed_and_cached_and_its_events_are_not_held_back() {
    let rig = started(&[]);
    let gzip = ("accept-encoding", "gzip".to_owned());
    let [plain, packed] = [vec![], vec![gzip.clone()]].map(|headers| rig.send("/board/words.js", &headers, None));
    assert!(!plain.headers().contains_key("content-encoding"));
    assert_eq!(packed.headers()["content-encoding"], "gzip");
    let known = ("if-none-match", packed.headers()["etag"].to_str().unwrap().to_owned());
    assert_eq!(rig.send("/board/words.js", &[gzip.clone(), known], None).status(), 304);
    assert_eq!(rig.send("/board/types.d.ts", &[], None).status(), 404);
    let key = key_in(&rig.chat(-10).open());
    assert!(rig.watch(&key, &[gzip]).until(|_| true).is_some());
}

#[test]
fn the_public_address_serves_the_board_and_the_webhook_and_never_the_local_chat() {
    let rig = started(&[("JANGGI_WEBHOOK_URL", PUBLIC), ("JANGGI_WEBHOOK_SECRET", "word")]);
    for path in ["/", "/messages", "/chat.js", "/media/1/0", "/board/nothing.js"] {
        assert_eq!(rig.ask(path, &[], None).status, 404, "{path}");
    }
    assert_eq!(rig.ask("/say", &[], Some(json!({}))).status, 401);
    assert!(
        rig.ask("/app", &[], None)
            .header("content-security-policy")
            .ends_with("frame-ancestors https://web.telegram.org https://webk.telegram.org")
    );
    let chat = rig.chat(-10);
    let update: Value = serde_json::from_str(&chat.say(CHO, "/new")).unwrap();
    for (secret, status) in [("wrong", 401), ("word", 200)] {
        let header = ("x-telegram-bot-api-secret-token", secret.to_owned());
        assert_eq!(rig.ask("/api/t/any/move", &[header], Some(update.clone())).status, status);
    }
    chat.hears("빈자리");

    let local = Rig::with(&[("TELOXIDE_TOKEN", ""), ("JANGGI_PUBLIC_URL", PUBLIC)]);
    assert!(local.refusal(local.command(&[])).contains("no token"));
}

#[test]
fn without_a_main_mini_app_a_private_chat_still_plays_and_a_group_watches() {
    let rig = Rig::with(&[("JANGGI_PUBLIC_URL", PUBLIC)]);
    rig.start();
    let watch = rig.chat(-10).open().button("구경하기").unwrap().clone();
    assert!(watch["url"].as_str().unwrap().starts_with(&format!("{PUBLIC}/t/")));
    let private = rig.chat(CHO.id);
    private.say(CHO, "/ai 1");
    let play = private.hears("마와 상을").button("손으로").unwrap().clone();
    let key = play["web_app"]["url"].as_str().unwrap().strip_prefix(&format!("{PUBLIC}/app?key=")).unwrap();
    let mut stream = rig.watch(key, &proof(CHO));
    rig.call(key, "act", &proof(CHO), json!({"action": "setup", "setup": "heeh", "version": 1}));
    rig.call(key, "move", &proof(CHO), json!({"move": "i4h4", "version": 2}));
    assert_eq!(stream.until(|it| it["version"] == 4).unwrap()["turn"], "cho");
}

#[test]
fn one_address_has_only_so_many_requests_and_streams_and_another_is_not_held_up() {
    let rig = started(&[("JANGGI_PACING", "on")]);
    let chat = rig.chat(CHO.id);
    chat.say(CHO, "/invite");
    let key = key_in(&chat.next());
    let from = |address: &str| [("x-forwarded-for", format!("10.9.9.9, {address}"))];
    let streams = Vec::from_iter((0..201).map(|number| rig.watch(&key, &from(&format!("2001:db8::{number}")))));
    assert_eq!([199, 200].map(|index| streams[index].1.status().as_u16()), [200, 429]);
    let url = format!("{}/api/t/none", rig.bot().line("Touch board: ").split(' ').next().unwrap());
    let is_refused = rig.fake.runtime.block_on(async {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let ask = async |_| client.get(&url).header("x-forwarded-for", "192.0.2.1").send().await.unwrap().status();
        futures::future::join_all((0..900).map(ask)).await.iter().any(|status| *status == 429)
    });
    assert!(is_refused);
    assert_eq!(rig.watch(&key, &from("192.0.2.2")).1.status(), 200);
}

#[test]
fn the_doctor_follows_the_public_address_to_the_bot() {
    let rig = started(&[]);
    let address = rig.bot().line("Touch board: ").split(' ').next().unwrap().to_owned();
    let examine = |public: &str, listen: &str| {
        let output =
            rig.command(&["doctor"]).env("JANGGI_PUBLIC_URL", public).env("JANGGI_LISTEN", listen).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    };
    let listen = address.trim_start_matches("http://");
    let (passes, lines) = examine(&address, listen);
    assert!(
        passes && lines.contains("leads to this bot") && lines.contains(&format!("must be {address}/app")),
        "{lines}"
    );
    let (passes, lines) = examine(&format!("{address}/wrong"), listen);
    assert!(!passes && lines.contains("FAIL  touch board") && lines.contains(listen), "{lines}");
    rig.stop();
    rig.fake.state().has_main_app = false;
    let (passes, lines) = examine(&address, listen);
    assert!(passes && lines.contains("start the bot") && lines.contains("note  Mini App"), "{lines}");
}

#[test]
fn a_long_poll_waits_for_a_change_and_not_across_a_restart() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open());
    let revision = rig.look(&key, &[]).json["revision"].clone();
    assert_eq!(rig.look(&format!("{key}?after={revision}&wait=0"), &[]).status, 204);
    assert_eq!(rig.look(&format!("{key}?after=0"), &[]).json["revision"], revision);
    assert_eq!(rig.look(&format!("{key}?after=soon"), &[]).status, 400);

    let url = format!("{}/api/t/{key}?after={revision}", rig.bot().line("Touch board: ").split(' ').next().unwrap());
    let poll = rig.fake.runtime.spawn(async move {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(url).send().await.unwrap().json::<Value>().await.unwrap()
    });
    assert_eq!(rig.look(&format!("{key}?after={revision}&wait=1"), &[]).status, 204);
    assert!(!poll.is_finished());
    chat.say(CHO, "/m 7978");
    let moved = rig.fake.runtime.block_on(poll).unwrap();
    assert_eq!(moved["moves"][0]["uci"], "i4h4");

    rig.kill();
    rig.start();
    let restarted = rig.look(&format!("{key}?after={}&wait=0", moved["revision"]), &[]).json;
    assert!(restarted["revision"].as_u64() > moved["revision"].as_u64());
}

#[test]
fn a_page_that_says_it_is_away_is_so_even_while_its_stream_stays_open() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open());
    let mut stuck = Stream(&rig, rig.send(&format!("/api/t/{key}/events?page=a"), &proof(HAN), None), String::new());
    stuck.until(|_| true).unwrap();
    let is_silent = |who: Person, text: &str, shown: &str| {
        chat.say(who, text);
        chat.board(shown);
        rig.fake.state().calls_of("sendphoto").last().unwrap()["disable_notification"] == true
    };
    assert!(is_silent(CHO, "/m 7978", "79졸78"));
    rig.look(&format!("{key}?after=0&page=a&away"), &proof(HAN));
    chat.say(HAN, "/m 4142");
    chat.board("41병42");
    assert!(!is_silent(CHO, "/m 7172", "71졸72"));
}

#[test]
fn a_repeat_gets_the_first_answer_by_its_id_and_never_by_a_name() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    chat.say(CHO, "/invite han 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w");
    let link = invitation_in(&chat.hears("?start=i_"));
    let sit = |name: &str, id: &str| rig.call(&link, "seat", &[], json!({"name": name, "id": id}));
    let first = sit("이모", "5f1c0e7a9b3d4c26");
    let cookie = first.cookie();
    let again = sit("고모", "5f1c0e7a9b3d4c26");
    assert_eq!((again.cookie(), again.text), (cookie.clone(), first.text));
    assert_eq!(sit("이모", "77d0a41be6c95f38").status, 409);
    assert_eq!(rig.look(&link, &[]).json["seatTaken"], true);
    rig.kill();
    rig.start();
    assert_eq!(sit("이모", "5f1c0e7a9b3d4c26").cookie(), cookie);

    let mate = json!({"move": "b5b10", "version": 0, "id": "m"});
    assert_eq!([(); 2].map(|()| rig.call(&link, "move", &cookie, mate.clone()).status), [200; 2]);
    assert_eq!(rig.call(&link, "move", &proof(SPECTATOR), mate).status, 403);
    assert_eq!([(); 2].map(|()| rig.call(&link, "forget", &cookie, json!({"id": "f"})).status), [200; 2]);
}

#[test]
fn a_guests_rematch_outlasts_another_game_and_can_be_declined_and_followed() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    chat.say(CHO, "/invite han 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w");
    let link = invitation_in(&chat.hears("?start=i_"));
    let guest = rig.sit(&link, "이모");
    rig.call(&link, "move", &guest, json!({"move": "b5b10", "version": 0}));
    let act = |headers: &[Header], action: &str| rig.call(&link, "act", headers, json!({"action": action}));
    let mut watcher = rig.watch(&link, &[]);

    let asked = act(&proof(CHO), "rematch").json;
    assert_eq!(asked["rematchWantedBy"], "han");
    assert_eq!(rig.look(&link, &[]).json["rematch"], Value::Null);
    assert_eq!(act(&proof(SPECTATOR), "decline").status, 403);
    let declined = act(&guest, "decline").json;
    assert_eq!([&declined["rematch"], &declined["rematchWantedBy"]], [&Value::Null; 2]);
    assert_eq!(rig.look(asked["rematch"].as_str().unwrap(), &[]).status, 404);

    act(&guest, "rematch");
    let wish = chat.hears("이모 님이 한 판 더 두재요");
    for text in ["/new solo 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w", "/m b5b10"] {
        chat.say(HAN, text);
    }
    chat.hears("외통");
    chat.tap(CHO, &wish, "한 판 더");
    let next = watcher.until(|it| it["rematch"].is_string()).unwrap();
    let begun = rig.look(next["rematch"].as_str().unwrap(), &guest).json;
    assert_eq!([&begun["stage"], &begun["you"]], ["playing", "han"]);
}

#[test]
fn the_snapshot_tells_how_a_question_closed_and_whose_choice_a_bikjang_is() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open_with("친선"));
    let act = |who: Person, route: &str, mut request: Value| {
        let now = rig.look(&key, &[]).json;
        (request["version"], request["question"]) = (now["version"].clone(), now["question"]["id"].clone());
        rig.call(&key, route, &proof(who), request).json
    };
    act(CHO, "move", json!({"move": "e4d4"}));
    let no = json!({"action": "answer", "yes": false});
    for (who, route, request, how) in [
        (CHO, "act", &no, "withdrawn"),
        (HAN, "act", &no, "declined"),
        (HAN, "move", &json!({"move": "e7d7"}), "lapsed"),
    ] {
        let id = act(CHO, "act", json!({"action": "draw"}))["question"]["id"].clone();
        assert_eq!(act(who, route, request.clone())["closed"], json!({"id": id, "how": how}));
    }
    let facing = rig.look(&key, &[]).json;
    assert!(facing["notice"].as_str().unwrap().contains("받으면"));
    assert_eq!(facing["noticeForOthers"], "👀 빅장! 초가 풀거나 받을 차례예요.");
    assert_eq!((&facing["hintUnrates"], &facing["guards"]["1"]), (&json!(true), &json!([71, 2])));
}

#[test]
fn a_pieces_lesson_and_a_finished_games_own_side_need_no_chat() {
    let rig = started(&[]);
    let lesson = rig.ask("/api/pieces/N?lang=en", &[], None).json;
    assert!(
        lesson["title"].as_str().unwrap().contains("Horse") && lesson["text"].as_str().unwrap().contains("straight")
    );
    assert_eq!(rig.ask("/api/pieces/n/picture", &[], None).header("content-type"), "image/png");
    assert_eq!(
        ["x", "nn", "%EB%A7%88%EB%A7%88"].map(|it| rig.ask(&format!("/api/pieces/{it}"), &[], None).status),
        [404; 3]
    );

    let chat = rig.chat(-10);
    let key = key_in(&chat.open());
    let version = rig.look(&key, &[]).json["version"].clone();
    rig.call(&key, "act", &proof(HAN), json!({"action": "resign", "version": version}));
    assert_eq!(rig.look(&format!("{key}/study"), &proof(HAN)).json["you"], "han");
    let placed = |fen: &str| rig.call(&key, "study/situation", &[], json!({"fen": fen})).status;
    let fens = ["3k5/9/9/9/9/9/9/9/4K4/P8 w", "3k5/9/p8/9/9/9/9/9/4K4/9 w", "P2k5/9/9/p8/9/9/P8/9/4K4/p8 b"];
    assert_eq!(fens.map(placed), [422, 422, 200]);
}

#[test]
fn a_pause_is_agreed_on_the_board_stops_the_clock_and_ends_with_notice() {
    let rig = started(&[]);
    let key = key_in(&rig.chat(-10).open_with("clock=10m"));
    let act = |who: Person, route: &str, mut request: Value| {
        let now = rig.look(&key, &[]).json;
        (request["version"], request["question"]) = (now["version"].clone(), now["question"]["id"].clone());
        rig.call(&key, route, &proof(who), request)
    };
    let ask = |who: Person, action: &str| act(who, "act", json!({"action": action, "yes": true}));
    act(CHO, "move", json!({"move": "i4h4"}));
    assert_eq!(ask(SPECTATOR, "pause").status, 403);
    let asked = ask(CHO, "pause").json;
    assert_eq!([&asked["question"]["answerer"], &asked["pause"]], [&json!("han"), &Value::Null]);

    let paused = ask(HAN, "answer").json;
    assert_eq!([&paused["pause"]["isEnding"], &paused["clocks"]["running"], &paused["mayPause"]], [false; 3]);
    assert_eq!(paused["legal"], json!([]));
    assert!(act(HAN, "move", json!({"move": "a7b7"})).json["reason"].as_str().unwrap().contains("멈춘 판"));
    assert_eq!(rig.look(&key, &[]).json["clocks"], paused["clocks"]);

    assert_eq!(ask(SPECTATOR, "resume").status, 403);
    let ending = ask(CHO, "resume").json["pause"].clone();
    assert_eq!([&ending["isEnding"], &ending["resumedBy"]], [&json!(true), &json!("cho")]);
    assert!((1..=60_000).contains(&ending["left"].as_u64().unwrap()));
    assert_eq!(ask(HAN, "resume").json["pause"], Value::Null);
    assert_eq!(act(HAN, "move", json!({"move": "a7b7"})).status, 200);
}
