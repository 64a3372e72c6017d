use super::*;

const ID: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn a_preview_spends_nothing_and_the_owners_link_works_once() {
    let (rig, owner_key) = started(&[]);
    assert_eq!(rig.ask(&format!("/r/{owner_key}"), &[], None).status, 200);
    let seen = rig.ask(&format!("/api/r/{owner_key}"), &[], None).json;
    assert_eq!((&seen["open"], &seen["me"], &seen["link"]), (&json!(true), &Value::Null, &Value::Null));

    let (owner, member) = family(&rig, &owner_key);
    assert!(owner.key != owner_key && owner.key.len() == 32);
    assert_eq!([&owner, &member].map(|page| page.get("").json["me"]["admin"].clone()), [true, false]);
    assert_eq!(post(&rig, &owner_key, "join", json!({"name": "남"})).status, 403);
    assert_eq!(rig.ask(&format!("/api/r/{owner_key}/messages"), &owner.cookie, None).status, 200);

    owner.say("비밀 이야기");
    for path in [format!("/r/{}", owner.key), format!("/api/r/{}", owner.key)] {
        let preview = rig.ask(&path, &[], None);
        assert!(preview.status == 200 && !preview.text.contains("비밀") && !preview.text.contains("아빠"));
    }
    assert_eq!(rig.ask(&format!("/api/r/{}/messages", owner.key), &[], None).status, 401);
    assert_eq!(post(&rig, &owner.key, "say", json!({"text": "안녕"})).status, 401);
    assert_eq!(rig.ask("/r/0123", &[], None).status, 404);
    assert_eq!(owner.get("").json["members"].as_array().unwrap().len(), 2);
    restart(&rig);
    assert!(!rig.bot().output().contains("Owner's link"));
}

#[test]
fn a_name_must_be_readable_and_unlike_any_in_use() {
    let (rig, owner_key) = started(&[]);
    let (owner, _) = family(&rig, &owner_key);
    let long = "가".repeat(25);
    for (name, status) in [
        ("아빠", 409),
        ("아 빠님", 409),
        ("작은딸", 409),
        ("장기봇", 409),
        (" \u{3164}", 422),
        (&long, 422),
        ("/help", 422),
    ] {
        let answer = post(&rig, &owner.key, "join", json!({"name": name}));
        assert_eq!(answer.status, status, "{name}");
        assert!(answer.json["reason"].is_string() && !answer.headers.contains_key("set-cookie"));
    }
    assert_eq!(owner.post("join", json!({"name": "또 나"})).json["me"]["name"], "아빠");
}

#[test]
fn a_repeated_join_gets_its_cookie_by_its_id_alone_also_after_a_kill() {
    let (rig, owner_key) = started(&[]);
    let first = post(&rig, &owner_key, "join", json!({"name": "아빠", "id": ID}));
    assert!(first.header("set-cookie").ends_with("HttpOnly; SameSite=Lax; Secure"));
    restart(&rig);
    let again = post(&rig, &owner_key, "join", json!({"name": "엄마", "id": ID}));
    assert_eq!((again.cookie(), &again.json), (first.cookie(), &first.json));
    let key = key_in(first.json["link"].as_str().unwrap());
    assert_eq!(post(&rig, &key, "join", json!({"name": "아빠", "id": ID.replace('0', "x")})).status, 409);
}

#[test]
fn a_personal_link_works_until_its_cookie_is_used_and_the_old_browser_stays_known() {
    let (rig, owner_key) = started(&[]);
    let (_, member) = family(&rig, &owner_key);
    let link = member.post("transfer", json!({})).json["link"].as_str().unwrap().to_owned();
    let token = link.strip_prefix(&format!("{PUBLIC}/r/{}#pass=", member.key)).unwrap();
    let resume = |id: &str| post(&rig, &member.key, "resume", json!({"token": token, "id": id}));
    let lost = Page::welcomed(&rig, &resume("lost"));
    let second = Page::welcomed(&rig, &resume(ID));
    assert_eq!(second.get("").json["me"], member.get("").json["me"]);
    assert_eq!([&lost, &second, &member].map(|page| page.get("/messages").status), [401, 200, 200]);
    restart(&rig);
    assert_eq!((resume("another").status, resume(ID).cookie()), (403, second.cookie.clone()));
    let as_cookie = [("cookie", format!("janggi_room_1={}", key_in(&member.post("transfer", json!({})).text)))];
    assert_eq!(rig.ask(&format!("/api/r/{}/messages", member.key), &as_cookie, None).status, 401);
}

#[test]
fn a_member_who_opens_the_owners_link_becomes_the_owner_as_themselves() {
    let rig = Rig::with(&[("TELOXIDE_TOKEN", "")]);
    rig.launch_with(&["run", "--lan"]);
    let [key, owner_key] = ["Room: ", "Owner's link: "].map(|heading| key_in(&rig.bot().line(heading)));
    let member = Page::join(&rig, &key, "할머니");
    let before = member.get("").json["me"].clone();
    let after = rig.ask(&format!("/api/r/{owner_key}"), &member.cookie, None).json;
    assert_eq!(
        (&before["admin"], &after["me"]["admin"], &after["me"]["id"]),
        (&json!(false), &json!(true), &before["id"])
    );
    assert_eq!(post(&rig, &owner_key, "join", json!({"name": "남"})).status, 403);
}
