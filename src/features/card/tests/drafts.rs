//! Changes to a card that two people have agreed.

use super::*;
use crate::bot::card_stamp;
use crate::table::Card;

async fn seated() -> (Rig, Seen) {
    let (rig, _) = Rig::playing("").await;
    let card = rig.say(CHO, "/rules").await.only();
    (rig, card)
}

/// The card as its message now shows it.
fn shown(rig: &Rig, card: &Seen) -> Seen {
    rig.state().shown[&card.id].clone()
}

async fn agreed(rig: &Rig) -> Card {
    rig.table().await.unwrap().card().clone()
}

#[tokio::test]
async fn taps_gather_in_one_draft_which_shows_each_and_is_agreed_whole() {
    let (rig, card) = seated().await;
    rig.tap(CHO, &card, "바꾸기").await;
    let mut sounds = 0;
    for line in ["undo=off", "hints=on", "bikjang=off"] {
        let stamp = card_stamp(&rig.table().await.unwrap());
        let tap = crate::command::Name::Rules.with(line).tap().in_place().stamped(stamp);
        sounds += rig.tap_data(CHO, &card, &tap.to_string()).await.posts.iter().filter(|seen| seen.sound).count();
        let now = shown(&rig, &card);
        now.says(line);
        assert!(matches!(now.post.scene(), Some(Scene::Card(scene)) if scene.subtitle.contains("초안")));
    }
    let question =
        rig.say(CHO, "/note 커피 내기").await.says("커피 내기").says("무르기").says("훈수").says("빅장").clone();
    rig.say(CHO, "/note").await.says("1. 커피 내기");
    assert_eq!((sounds, agreed(&rig).await), (1, Card::default()));

    rig.tap(HAN, &question, "좋아요").await;
    let card = agreed(&rig).await;
    assert_eq!((card.rules, card.notes), ("undo=off hints=on bikjang=off".parse().unwrap(), vec!["커피 내기".into()]));
}

#[tokio::test]
async fn a_yes_agrees_to_no_more_than_its_giver_has_seen() {
    let (rig, _) = seated().await;
    let first = rig.say(CHO, "/rules undo=off").await.only();
    rig.say(CHO, "/rules hints=on").await;
    rig.tap(HAN, &first, "좋아요").await.whispers("이미 끝나서");
    rig.say(HAN, "/rules undo=off").await.says("이미 초안에");
    rig.say(HAN, "/rules pass=off").await.says("초록 님, 어때요").says("무르기");
    rig.say(HAN, "/yes").await;
    assert_eq!(agreed(&rig).await, Card::default());
    rig.say(CHO, "/yes").await;
    assert_eq!(agreed(&rig).await.rules, "undo=off hints=on pass=off".parse().unwrap());
}

#[tokio::test]
async fn a_draft_that_is_changed_back_or_refused_leaves_the_card_as_agreed() {
    let (rig, card) = seated().await;
    rig.say(CHO, "/rules undo=off").await;
    rig.say(CHO, "/rules undo=ask").await.last().says("없던 일로");
    rig.say(CHO, "/rules undo=off").await;
    rig.tap(CHO, &card, "바꾸기").await.says("undo=off");
    rig.say(HAN, "/no").await;
    assert!(!shown(&rig, &card).text().contains("undo=off"));
    assert_eq!((agreed(&rig).await, rig.table().await.unwrap().question()), (Card::default(), None));
}

#[tokio::test]
async fn a_first_move_asks_before_it_drops_a_draft() {
    let (rig, _) = seated().await;
    rig.say(HAN, "/rules undo=off").await;
    rig.say(CHO, "/draw").await.says("먼저 답해");
    rig.say(CHO, "/m 7978").await.says("초안은 없어져요").says("무르기");
    rig.say(CHO, "/no").await;
    assert!(rig.table().await.unwrap().draft().is_some() && rig.plies().await == 0);
    rig.say(CHO, "/m 7978").await;
    rig.say(CHO, "/yes").await.last().says("1. 79졸78");
    assert_eq!(agreed(&rig).await, Card::default());
}
