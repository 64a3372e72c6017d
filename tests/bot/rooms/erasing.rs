use super::*;

#[test]
fn a_member_erases_their_own_messages_and_an_admin_anyones() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    let said = [owner.say("하나"), member.say("둘"), member.say("셋")];
    let erase = |page: &Page, index: usize| page.post("erase", json!({"message": said[index]})).status;
    assert_eq!([erase(&member, 0), erase(&member, 1), erase(&member, 1), erase(&owner, 2)], [403, 200, 200, 200]);
    let erased = member.changes_after(&said[2]).into_iter().filter(|message| message["erased"] == true);
    assert_eq!(Vec::from_iter(erased.map(|message| message["replaces"].clone())), said[1..]);
    let all = member.changes_after(&json!(0));
    assert_eq!(Vec::from_iter(all.iter().filter(|it| !it["from"].is_null()).map(text)), ["하나"]);
}

#[test]
fn forgetting_takes_a_members_words_and_name_off_open_pages_and_off_the_disk() {
    let (rig, owner_key) = started(&[]);
    let (owner, member) = family(&rig, &owner_key);
    rig.close(rig.sql("INSERT INTO rooms (key, title) VALUES ('other', '')"));
    let namesake = Page::join(&rig, "other", "작은 딸");
    namesake.say("/new");
    let namesakes_card = namesake.hears("작은 딸");
    let board = owner.plays(&member);
    let (own, others) = (member.say("부끄러운 이야기"), owner.say("남을 이야기"));
    member.say("/forget");
    member.hears("나갈까요");
    member.say("/yes");
    assert_eq!(member.get("/messages").status, 401);

    let changes = owner.changes_after(&others);
    for id in [&own, &board["id"]] {
        assert!(changes.iter().any(|change| change["replaces"] == *id && change["erased"] == true), "{id}");
    }
    assert_eq!(rig.ask(board["picture"]["url"].as_str().unwrap(), &owner.cookie, None).status, 404);
    owner.hears("지웠어요");
    let all = owner.get("/messages?after=0").text;
    assert!(all.contains("남을 이야기") && !all.contains("부끄러운") && !all.contains("작은 딸"), "{all}");
    assert!(namesake.changes_after(&json!(0)).contains(&namesakes_card));
    assert_eq!(Page::join(&rig, &owner.key, "작은 딸").get("").json["members"].as_array().unwrap().len(), 2);
    rig.stop();
    assert!(!String::from_utf8_lossy(&std::fs::read(rig.path(crate::rig::DATABASE)).unwrap()).contains("부끄러운"));
}
