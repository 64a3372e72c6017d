//! `/share`, and the link that offers a card to another group.

use super::*;
use crate::bot::Chat;
use crate::bot::{Audience, Settings};
use crate::chat::CardKey;
use crate::features::card::snapshots;
use crate::table::Card;

/// The `/start` that an answer's Telegram link sends.
fn start(answer: &Seen) -> String {
    format!("/start {}", answer.text().split("start:").nth(1).unwrap().split_whitespace().next().unwrap())
}

async fn share(rig: &Rig) -> String {
    start(&rig.say(CHO, "/공유").await.only())
}

async fn signers(rig: &Rig, link: &str) -> Vec<String> {
    let key = CardKey(link.replace("/start c_", ""));
    let people = snapshots::signers_of(&mut rig.db().await, &key).await.unwrap();
    people.into_iter().map(|person| person.name).collect()
}

/// Shares a signed card with a title and a note, and moves the rig to another group.
async fn travelling() -> (Rig, String) {
    let mut rig = Rig::new().await;
    for text in ["/제목 김씨네", "/약속 진 사람이 설거지", "/규칙 limit=100", "/동의"] {
        rig.say(CHO, text).await;
    }
    let link = share(&rig).await;
    rig.place = chat_id(-200).into();
    (rig, link)
}

#[tokio::test]
async fn a_card_keeps_its_key_until_something_on_it_changes() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/규칙").await.only();
    let mut links = vec![start(&rig.tap(HAN, &card, "공유").await.says("JANGGI_PUBLIC_URL"))];
    assert_eq!(share(&rig).await, links[0]);
    for change in ["/title 설날", "/note 커피", "/rules limit=100", "/agree", "/settings hangul", "/lang en"] {
        rig.say(CHO, change).await;
        let link = share(&rig).await;
        assert!(!links.contains(&link) && link == share(&rig).await, "{change}");
        links.push(link);
    }
    assert!(rig.tap(HAN, &card, "공유").await.posts.iter().all(|post| !post.text().contains("start:")));
}

#[tokio::test]
async fn names_go_only_with_the_card_that_they_signed_and_can_be_taken_off_it() {
    let rig = Rig::new().await;
    rig.say(CHO, "/agree").await;
    let standing = rig.say(HAN, "/agree").await.only();
    let signed = share(&rig).await;
    rig.say(CHO, "/new limit=100").await;
    assert_eq!(signers(&rig, &share(&rig).await).await, [""; 0]);
    assert_eq!(start(&rig.tap(CHO, &standing, "공유").await.only()), signed);
    assert_eq!(signers(&rig, &signed).await, ["초록", "빨강"]);
    rig.say(HAN, "/agree no").await;
    assert_eq!(signers(&rig, &signed).await, ["초록"]);
    let standing = rig.say(GUEST, "/agree").await.only();
    rig.tap(HAN, &standing, "글로 보기").await.says("200수");
    rig.converse([(CHO, "/cancel"), (CHO, "/title 새 제목")]).await;
    rig.say(CHO, "/agree no").await.says("공유한 카드에서 이름을 뺐어요");
    assert_eq!(signers(&rig, &signed).await, [""; 0]);
}

#[tokio::test]
async fn the_link_offers_the_whole_card_with_no_table_and_no_names() {
    let (rig, link) = travelling().await;
    let offer = rig.say(GUEST, &link).await;
    offer.posts[0].says("김씨네").says("진 사람이 설거지").says("/new standard limit=100");
    assert!(!offer.posts[0].text().contains("초록"));
    rig.say(HAN, "/규칙").await.says("우리 집 규칙 · 기본 규칙");
    rig.tap(GUEST, &offer.posts[1], "네").await;
    let card = rig.say(HAN, "/규칙").await.says("김씨네");
    assert!(!card.says("설거지").says("이 방의 새 판은").text().contains("초록"));
    rig.tap(HAN, &offer.posts[0], "쓰기").await.posts[0].says("이미");
}

#[tokio::test]
async fn a_chats_own_card_goes_only_with_a_yes_to_what_is_lost() {
    let (rig, link) = travelling().await;
    rig.say(HAN, "/제목 박씨네").await;
    let offer = rig.say(GUEST, &link).await;
    offer.posts[1].says("없어져요: 박씨네");
    rig.tap(HAN, &offer.posts[0], "쓰기").await.says("없어져요: 박씨네");
    rig.say(HAN, "/no").await;
    rig.say(HAN, "/동의").await.says("박씨네");
    rig.say(GUEST, "/yes").await.says("1명의 이름");
    rig.say(GUEST, "/yes").await.posts.last().unwrap().says("김씨네");
}

#[tokio::test]
async fn a_locked_card_is_replaced_only_by_an_admin() {
    let (rig, link) = travelling().await;
    rig.say(GUEST, &link).await;
    rig.say(ADMIN, "/settings lock=on").await;
    rig.say(GUEST, "/yes").await.says("관리자만");
    let offer = rig.say(GUEST, &link).await.says("관리자만");
    rig.tap(GUEST, &offer, "쓰기").await.whispers("관리자만");
    rig.tap(ADMIN, &offer, "쓰기").await.says("김씨네");
}

#[tokio::test]
async fn old_and_broken_links_say_so() {
    let rig = Rig::new().await;
    for old in ["r_fr_al_po_on_fr_10_no_no_of_of_none_none", "r1_fr_al", "r2_"] {
        rig.say(CHO, &format!("/start {old}")).await.says("낡은 링크");
    }
    let link = share(&rig).await;
    rig.say(CHO, &link[..link.len() - 1]).await.says("찾을 수 없어요");
}

#[tokio::test]
async fn at_a_chats_limit_only_a_card_that_was_not_shared_lately_makes_room() {
    let rig = Rig::new().await;
    let chat =
        Chat { place: rig.place, venue: Audience::nobody(Lang::Ko).venue, settings: Settings::default(), room: None };
    let db = &mut rig.db().await;
    let card = |number: u32| Card { title: Some(number.to_string()), ..Card::default() };
    let day = |days: u64| Timestamp(1_800_000_000_000) + Duration::from_hours(24 * days);
    let mut keys = Vec::new();
    for number in 0..snapshots::MOST {
        keys.push(snapshots::store(db, &chat, &card(number), &[], day(0)).await.unwrap().unwrap());
    }
    assert_eq!(snapshots::store(db, &chat, &card(999), &[], day(29)).await.unwrap(), None);
    assert_eq!(snapshots::store(db, &chat, &card(0), &[], day(29)).await.unwrap().as_ref(), keys.first());
    assert!(snapshots::store(db, &chat, &card(999), &[], day(31)).await.unwrap().is_some());
    for (index, is_kept) in [(0, true), (1, false), (2, true)] {
        assert_eq!(snapshots::find(db, &keys[index]).await.unwrap().is_some(), is_kept);
    }
    let new = chat_id(-300);
    db.migrate_chat(chat.place.chat, new, day(31)).await.unwrap();
    let migrated = Chat { place: new.into(), ..chat };
    assert_eq!(snapshots::store(db, &migrated, &card(0), &[], day(31)).await.unwrap().as_ref(), keys.first());
}

#[tokio::test]
async fn the_diagram_of_a_handicap_is_the_cards_own() {
    let rig = Rig::new().await;
    let mut diagrams = Vec::new();
    for handicap in ["soldier", "horse", "cannon", "chariot", "chariot-cannon", "two-chariots"] {
        rig.say(CHO, &format!("/rules handicap={handicap}")).await;
        let diagram = rig.say(CHO, "/help 접장기").await.only().post.scene().cloned();
        assert!(!diagrams.contains(&diagram), "{handicap}");
        diagrams.push(diagram);
    }
}
