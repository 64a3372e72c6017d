//! The public address, its limits, and how a page follows a table.

use super::*;

#[test]
fn the_pages_files_are_compressed_and_cached_and_its_events_are_not_held_back() {
    let rig = started(&[]);
    let gzip = ("accept-encoding", "gzip".to_owned());
    let [plain, packed] = [vec![], vec![gzip.clone()]].map(|headers| rig.ask("/board/words.js", &headers, None));
    assert!(!plain.headers.contains_key("content-encoding"));
    assert_eq!(packed.header("content-encoding"), "gzip");
    let known = ("if-none-match", packed.header("etag").to_owned());
    assert_eq!(rig.ask("/board/words.js", &[gzip.clone(), known], None).status, 304);
    assert_eq!(rig.ask("/board/types.d.ts", &[], None).status, 404);
    let key = key_in(&rig.chat(-10).open());
    assert!(rig.watch(&key, &[gzip]).until(|_| true).is_some());
}

#[test]
fn the_public_address_serves_the_board_and_the_webhook_and_never_the_local_chat() {
    let rig = started(&[("JANGGI_WEBHOOK_URL", PUBLIC), ("JANGGI_WEBHOOK_SECRET", "word")]);
    for path in ["/", "/messages", "/api/r/practice", "/media/1/0", "/board/nothing.js"] {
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
}

#[test]
fn one_address_has_only_so_many_requests_and_streams_and_another_is_not_held_up() {
    let rig = started(&[("JANGGI_PACING", "on")]);
    let chat = rig.chat(CHO.id);
    chat.say(CHO, "/invite");
    let key = key_in(&chat.next());
    let from = |address: &str| [("x-forwarded-for", format!("10.9.9.9, {address}"))];
    let streams = Vec::from_iter((0..201).map(|number| rig.watch(&key, &from(&format!("2001:db8::{number}")))));
    assert_eq!([199, 200].map(|index| streams[index].status()), [200, 429]);
    let url = format!("{}/api/t/none", rig.board_address());
    let is_refused = rig.fake.runtime.block_on(async {
        let ask = async |_| client().get(&url).header("x-forwarded-for", "192.0.2.1").send().await.unwrap().status();
        futures::future::join_all((0..900).map(ask)).await.iter().any(|status| *status == 429)
    });
    assert!(is_refused);
    assert_eq!(rig.watch(&key, &from("192.0.2.2")).status(), 200);
}

/// The address of a proxy that passes an answer on only once it is whole.
fn buffering_proxy(target: &str) -> String {
    let (listener, target) = (std::net::TcpListener::bind("127.0.0.1:0").unwrap(), target.to_owned());
    let address = format!("http://{}", listener.local_addr().unwrap());
    listener.set_nonblocking(true).unwrap();
    let pass_on = move |uri: axum::http::Uri| async move {
        client().get(format!("{target}{uri}")).send().await.unwrap().bytes().await.unwrap_or_default()
    };
    std::thread::spawn(move || {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), axum::Router::new().fallback(pass_on))
                .await
        })
    });
    address
}

#[test]
fn the_doctor_follows_the_public_address_to_the_bot() {
    let rig = started(&[]);
    let address = rig.board_address();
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
    assert!(lines.contains("ok    event stream"), "{lines}");
    let (passes, lines) = examine(&buffering_proxy(&address), listen);
    assert!(passes && lines.contains("note  event stream: the proxy or the tunnel holds it back"), "{lines}");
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

    let url = format!("{}/api/t/{key}?after={revision}", rig.board_address());
    let poll =
        rig.fake.runtime.spawn(async move { client().get(url).send().await.unwrap().json::<Value>().await.unwrap() });
    assert_eq!(rig.look(&format!("{key}?after={revision}&wait=1"), &[]).status, 204);
    assert!(!poll.is_finished());
    chat.say(CHO, "/m 7978");
    let moved = rig.fake.runtime.block_on(poll).unwrap();
    assert_eq!(moved["moves"][0]["uci"], "i4h4");

    rig.kill_and_start();
    let restarted = rig.look(&format!("{key}?after={}&wait=0", moved["revision"]), &[]).json;
    assert!(restarted["revision"].as_u64() > moved["revision"].as_u64());
}

#[test]
fn a_page_that_says_it_is_away_is_so_even_while_its_stream_stays_open() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open());
    let mut stuck = rig.stream(&format!("/api/t/{key}/events?page=a"), &proof(HAN));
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
