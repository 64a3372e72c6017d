//! Invitations, and the guests who take a seat by one.

use super::*;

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
    let link = invite_to_mate_in_one(&chat);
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
fn a_repeat_gets_the_first_answer_by_its_id_and_never_by_a_name() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    let link = invite_to_mate_in_one(&chat);
    let sit = |name: &str, id: &str| rig.call(&link, "seat", &[], json!({"name": name, "id": id}));
    let first = sit("이모", "5f1c0e7a9b3d4c26");
    let cookie = first.cookie();
    let again = sit("고모", "5f1c0e7a9b3d4c26");
    assert_eq!((again.cookie(), again.text), (cookie.clone(), first.text));
    assert_eq!(sit("이모", "77d0a41be6c95f38").status, 409);
    assert_eq!(rig.look(&link, &[]).json["seatTaken"], true);
    rig.kill_and_start();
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
    let link = invite_to_mate_in_one(&chat);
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
