//! Moves, questions and clocks on the touch board.

use super::*;

#[test]
fn a_move_needs_a_true_proof_the_turn_the_version_and_the_referees_consent() {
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
    rig.kill_and_start();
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
fn the_snapshot_tells_how_a_question_closed_and_whose_choice_a_bikjang_is() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open_with("친선"));
    act_now(&rig, &key, CHO, "move", json!({"move": "e4d4"}));
    let no = json!({"action": "answer", "yes": false});
    for (who, route, request, how) in [
        (CHO, "act", &no, "withdrawn"),
        (HAN, "act", &no, "declined"),
        (HAN, "move", &json!({"move": "e7d7"}), "lapsed"),
    ] {
        let id = act_now(&rig, &key, CHO, "act", json!({"action": "draw"})).json["question"]["id"].clone();
        assert_eq!(act_now(&rig, &key, who, route, request.clone()).json["closed"], json!({"id": id, "how": how}));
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
    let ask = |who: Person, action: &str| act_now(&rig, &key, who, "act", json!({"action": action, "yes": true}));
    act_now(&rig, &key, CHO, "move", json!({"move": "i4h4"}));
    assert_eq!(ask(SPECTATOR, "pause").status, 403);
    let asked = ask(CHO, "pause").json;
    assert_eq!([&asked["question"]["answerer"], &asked["pause"]], [&json!("han"), &Value::Null]);

    let paused = ask(HAN, "answer").json;
    assert_eq!([&paused["pause"]["isEnding"], &paused["clocks"]["running"], &paused["mayPause"]], [false; 3]);
    assert_eq!(paused["legal"], json!([]));
    assert!(
        act_now(&rig, &key, HAN, "move", json!({"move": "a7b7"})).json["reason"].as_str().unwrap().contains("멈춘 판")
    );
    assert_eq!(rig.look(&key, &[]).json["clocks"], paused["clocks"]);

    assert_eq!(ask(SPECTATOR, "resume").status, 403);
    let ending = ask(CHO, "resume").json["pause"].clone();
    assert_eq!([&ending["isEnding"], &ending["resumedBy"]], [&json!(true), &json!("cho")]);
    assert!((1..=60_000).contains(&ending["left"].as_u64().unwrap()));
    assert_eq!(ask(HAN, "resume").json["pause"], Value::Null);
    assert_eq!(act_now(&rig, &key, HAN, "move", json!({"move": "a7b7"})).status, 200);
}

#[test]
fn people_on_telegram_need_no_web_push_and_their_moves_read_none_of_its_tables() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let key = key_in(&chat.open());
    assert_eq!(rig.call(&key, "push", &proof(CHO), json!({"action": "key"})).status, 403);
    assert!(rig.look(&key, &[]).json["appLink"].as_str().unwrap().ends_with(&format!("?startapp={key}")));
    rig.close(rig.sql("DROP TABLE pushes; DROP TABLE push_subscriptions"));
    chat.play(0);
    chat.play(1);
}
