use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::rig::{client, record};

#[test]
fn members_play_by_messages_and_on_the_board_and_see_what_waits_for_them() {
    let (rig, owner_key) = started(&[]);
    let (cho, han) = family(&rig, &owner_key);
    let board = cho.plays(&han);
    let path = cho.awaits(&["move"])[0]["board"].as_str().unwrap().to_owned();
    assert_eq!(button(&board, "손으로")["board"], path);
    assert!(text(&han.awaits(&["theirs"])[0]).contains("아빠"));
    let picture = board["picture"]["url"].as_str().unwrap();
    assert_eq!(rig.ask(picture, &han.cookie, None).header("content-type"), "image/png");
    assert!(board["picture"]["height"].as_u64() > board["picture"]["width"].as_u64());
    assert_eq!(rig.ask(picture, &[], None).status, 401);

    cho.send(json!({"text": "79 78", "reply_to": board["id"]}));
    han.awaits(&["move"]);
    let key = key_in(&path);
    let seen = rig.look(&key, &han.cookie).json;
    assert_eq!((&seen["you"], &seen["isGuest"]), (&json!("han"), &json!(false)));
    assert_eq!(seen["room"]["link"], format!("/r/{}", han.key));
    assert!(rig.look(&key, &[]).json["room"].is_null());
    assert_eq!(rig.call(&key, "move", &han.cookie, json!({"move": "41 42", "version": seen["version"]})).status, 200);
    cho.awaits(&["move"]);

    cho.say("/draw");
    han.awaits(&["question", "theirs"]);
    han.say("/no");
    han.awaits(&["theirs"]);
    cho.say("/resign");
    cho.say("/yes");
    cho.awaits(&[]);
    let path = json!({"plies": 1});
    assert_eq!(
        [&han.cookie[..], &[]].map(|cookie| rig.call(&key, "study/analyse", cookie, path.clone()).status),
        [200, 401]
    );
}

#[test]
fn a_member_is_nobody_at_another_clubs_table() {
    let (rig, owner_key) = started(&[]);
    let (cho, han) = family(&rig, &owner_key);
    let key = key_in(button(&cho.plays(&han), "손으로")["board"].as_str().unwrap());
    rig.close(rig.sql("INSERT INTO rooms (key, title) VALUES ('other', '')"));
    let stranger = Page::join(&rig, "other", "아빠");
    let version = rig.look(&key, &[]).json["version"].clone();
    assert_eq!(rig.call(&key, "move", &stranger.cookie, json!({"move": "79 78", "version": version})).status, 401);
    let secret = stranger.cookie[0].1.split_once('=').unwrap().1;
    let renamed = [("cookie", format!("janggi_room_1={secret}"))];
    assert_eq!(rig.ask(&format!("/api/r/{}/messages", cho.key), &renamed, None).status, 401);
    let said = cho.say("우리끼리");
    assert_eq!(stranger.post("erase", json!({"message": said})).status, 409);
    assert!(!stranger.get("/messages").text.contains("우리끼리"));
}

#[test]
fn a_challenge_goes_to_the_member_who_is_mentioned_or_answered() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    let hello = member.say("안녕하세요");
    for challenge in [json!({"text": "/new @작은딸"}), json!({"text": "/new", "reply_to": hello})] {
        owner.send(challenge);
        member.awaits(&["question"]);
        owner.say("/cancel");
        member.awaits(&[]);
    }
}

#[test]
fn a_knockouts_entrants_see_their_fixture() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    owner.say("/knockout");
    for page in [&owner, &member, &Page::join(&rig, &owner.key, "삼촌"), &Page::join(&rig, &owner.key, "이모")] {
        page.say("/knockout join");
    }
    owner.say("/knockout start");
    assert!(text(&member.awaits(&["knockout"])[0]).contains("토너먼트"));
    assert!(text(&member.get("/messages?lang=en").json["waiting"][0]).contains("knockout"));
}

#[test]
fn a_record_is_uploaded_and_replayed_and_an_edit_comes_under_a_new_id() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    let file = record(6);
    let sent = owner.send(json!({"file": {"name": "판.gib", "data": BASE64_STANDARD.encode(&file)}}));
    let viewer = owner.hears("0/6");
    let upload = member.changes_after(&json!(sent.as_i64().unwrap() - 1)).remove(0);
    let download = rig.ask(upload["file"]["url"].as_str().unwrap(), &member.cookie, None);
    assert_eq!((download.text.as_str(), download.header("content-disposition")), (file.as_str(), "attachment"));

    owner.tap(&viewer, "▶");
    let edited = owner.hears("1/6");
    assert!(edited["replaces"] == viewer["id"] && edited["picture"]["url"] != viewer["picture"]["url"]);
    owner.tap(&edited, "▶");
    assert_eq!(owner.hears("2/6")["replaces"], viewer["id"]);
    // The message no longer has this id, and never had it first.
    assert_eq!(owner.tap(&edited, "◀").json["id"], viewer["id"]);
}

#[test]
fn a_long_poll_is_held_until_there_is_news() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    let last = owner.hears("장기")["id"].clone();
    let poll = || {
        let url = format!("{}/api/r/{}/messages?after={last}&wait", rig.board_address(), owner.key);
        let request = client().get(url).header("cookie", &owner.cookie[0].1);
        let poll = rig.fake.runtime.spawn(async { request.send().await.unwrap().json::<Value>().await.unwrap() });
        assert_eq!(member.get(&format!("/messages?after={last}&wait=1")).json["messages"], json!([]));
        assert!(!poll.is_finished());
        poll
    };
    let (roster, held) = (owner.get("/messages").json["roster"].clone(), poll());
    Page::join(&rig, &owner.key, "삼촌");
    assert_ne!(rig.fake.runtime.block_on(held).unwrap()["roster"], roster);

    let held = poll();
    let said = member.say("<b>장군</b> &amp;");
    let news = rig.fake.runtime.block_on(held).unwrap();
    assert_eq!((text(&news["messages"][0]), &news["last"]), ("<b>장군</b> &amp;", &said));
    assert!(news["messages"][0]["markup"].is_null() && news["messages"][0]["from"]["name"] == "작은 딸");

    // While the database is locked, a page that keeps up is still answered.
    let lock = rig.sql("BEGIN IMMEDIATE");
    assert_eq!(owner.changes_after(&last).len(), 1);
    rig.close(lock);
}

#[test]
fn every_message_is_stored_and_handled_once_wherever_a_kill_falls() {
    let (rig, owner_key) = started(&[]);
    let (owner, _) = family(&rig, &owner_key);
    let mut random = fastrand::Rng::with_seed(25);
    let saying = |number: usize| json!({"text": format!("/report 문제 {number}"), "id": format!("request {number}")});
    for round in 0..4 {
        let numbers = 4 * round..4 * (round + 1);
        let url = format!("{}/api/r/{}/say", rig.board_address(), owner.key);
        let sent = Vec::from_iter(numbers.clone().map(|number| {
            let request = client().post(&url).header("cookie", &owner.cookie[0].1).json(&saying(number));
            rig.fake.runtime.spawn(async { request.send().await.ok()?.json::<Value>().await.ok() })
        }));
        std::thread::sleep(std::time::Duration::from_millis(random.u64(0..40)));
        restart(&rig);
        for (number, first) in numbers.zip(sent) {
            let again = owner.post("say", saying(number)).json;
            assert!(rig.fake.runtime.block_on(first).unwrap().is_none_or(|first| first == again));
        }
    }
    crate::rig::poll("the inbox to be worked off", || rig.number("SELECT count(*) FROM inbox") == 0);
    assert_eq!(owner.changes_after(&json!(0)).iter().filter(|message| !message["from"].is_null()).count(), 16);
    assert_eq!(rig.number("SELECT count(*) FROM reports"), 16);
}

#[test]
fn a_repeated_tap_gets_its_first_toast_after_a_kill() {
    let (rig, owner_key) = started(&[]);
    let (owner, _) = family(&rig, &owner_key);
    let tap = json!({"message": owner.hears("장기")["id"], "data": "no such button", "id": 7});
    let first = owner.post("tap", tap.clone()).json;
    assert!(first["toast"].is_string());
    restart(&rig);
    assert_eq!(owner.post("tap", tap).json, first);
}

#[cfg(target_os = "linux")]
#[test]
fn a_message_that_cannot_be_stored_is_refused_and_shown_to_nobody() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    let last = member.hears("장기")["id"].clone();
    let saying = json!({"text": "/new", "id": "a"});
    rig.bot().fill_disk(true);
    assert_eq!(owner.post("say", saying.clone()).status, 503);
    assert_eq!(member.changes_after(&last), [Value::Null; 0]);
    rig.bot().fill_disk(false);
    let said = owner.send(saying);
    assert_eq!(member.changes_after(&last)[0]["id"], said);
}
