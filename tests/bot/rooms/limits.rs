use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::rig::poll;

fn upload(bytes: usize) -> Value {
    json!({"file": {"name": "a.gib", "data": BASE64_STANDARD.encode(vec![b' '; bytes])}})
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_cause() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    for (route, body, status, cause) in [
        ("say", json!({"text": " \n"}), 422, "적어"),
        ("say", json!({"text": "🐯".repeat(2049)}), 422, "4096"),
        ("say", upload((2 << 20) + 1), 413, "2MB"),
        ("say", json!({"file": {"name": "a", "data": "?"}}), 400, "읽을 수"),
        ("say", json!({"text": 1}), 400, "읽을 수"),
        ("tap", json!({"message": 1, "data": "x".repeat(65)}), 400, "읽을 수"),
    ] {
        let answer = member.post(route, body);
        assert!(answer.status == status && answer.text.replace(',', "").contains(cause), "{cause}: {}", answer.text);
    }
    assert_eq!(member.get("/messages?after=x").status, 400);
    let foreign = [member.cookie[0].clone(), ("origin", "https://example.com".to_owned())];
    assert_eq!(rig.ask(&format!("/api/r/{}/say", member.key), &foreign, Some(json!({"text": "침입"}))).status, 403);
    assert!(owner.changes_after(&json!(0)).iter().all(|message| message["from"].is_null()));

    (2..100).for_each(|number| drop(Page::join(&rig, &owner.key, &format!("손님 {number}"))));
    assert_eq!(post(&rig, &owner.key, "join", json!({"name": "늦은 손님"})).status, 403);
}

#[test]
fn one_member_who_is_too_fast_holds_up_nobody_at_the_same_address() {
    let (rig, owner_key) = started(&[("JANGGI_PACING", "on")]);
    let (owner, member) = family(&rig, &owner_key);
    poll("a refusal of talk", || (0..100).any(|_| member.post("say", json!({"text": "ㅋ"})).status == 429));
    owner.say("천천히");
    assert!((0..50).any(|_| owner.post("say", upload(40_000)).status == 429));
}

#[test]
fn a_room_keeps_its_latest_thousand_messages_for_thirty_days_and_what_is_pinned() {
    let (rig, owner_key) = started(&[]);
    let (owner, _) = family(&rig, &owner_key);
    owner.hears("장기");
    rig.stop();
    rig.close(rig.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1200),
         ids (n, id) AS (SELECT n, 1000 * (unixepoch() - 86400 * iif(n <= 2, 31, 29)) + n FROM numbers)
         INSERT INTO room_messages (first, id, chat, at, author, is_pinned, is_erased, content)
         SELECT id, id, 'room:1', id, 'room:5', n = 1, 0, json_object('text', 'message ' || n) FROM ids",
    ));
    rig.start();
    rig.bot().line("Rooms: ");
    poll("the old message to go", || rig.number("SELECT count(*) FROM room_messages") == 1200);
    owner.say("새 글");
    let all = owner.changes_after(&json!(0));
    assert_eq!((all.len(), text(&all[0]), text(&all[1])), (1001, "message 1", "message 203"));

    let newest = owner.get("/messages").json;
    assert_eq!((newest["messages"].as_array().unwrap(), &newest["pinned"]), (&all[901..].to_vec(), &json!([all[0]])));
    assert_eq!(owner.get(&format!("/messages?before={}", all[901]["id"])).json["messages"], json!(all[801..901]));
}

#[test]
fn a_requests_id_belongs_to_its_sender() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    let link = owner.post("transfer", json!({"id": "1"})).json["link"].clone();
    assert_eq!(owner.post("transfer", json!({"id": "1"})).json["link"], link);
    assert_ne!(member.post("transfer", json!({"id": "1"})).json["link"], link);
    assert_eq!(post(&rig, &owner.key, "transfer", json!({"id": "1"})).status, 401);
    let [first, second] =
        [&owner, &member].map(|page| page.post("say", json!({"id": "2", "text": "안녕"})).json["id"].clone());
    assert_ne!(first, second);
}

#[test]
fn someone_named_like_a_side_takes_no_board_with_them() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    owner.plays(&member);
    let leaver = Page::join(&rig, &owner.key, "한");
    leaver.say("/forget");
    leaver.say("/yes");
    let texts = Vec::from_iter(owner.changes_after(&json!(0)).iter().map(|message| text(message).to_owned()));
    assert!(
        texts.iter().any(|text| text.contains("차례예요")) && texts.iter().any(|text| text.contains("우리 집 규칙"))
    );
    assert!(!texts.iter().any(|text| text.contains("한 님")), "{texts:?}");
}
