//! Which question a yes answers.

use super::*;
use crate::features::club::contest::Format;

#[tokio::test]
async fn a_yes_for_a_question_that_is_gone_reaches_no_earlier_one() {
    let (rig, _) = Rig::after("", "7978 4142 7172").await;
    rig.say(HAN, "/result @User11 win").await;
    rig.say(HAN, "/undo").await;
    rig.play("4948").await;
    rig.say(CHO, "/yes").await.says("질문이 없어요");
    assert!(rig.games().await.is_empty());
}

#[tokio::test]
async fn a_yes_goes_to_the_last_question_and_not_to_one_left_unanswered() {
    for unanswered in ["/league cancel", "/forget"] {
        let rig = Rig::new().await;
        rig.say(CHO, "/league").await;
        rig.say(HAN, "/league join").await;
        rig.say(GUEST, "/league join").await;
        rig.say(CHO, unanswered).await;
        rig.say(HAN, "/result @User11 win").await;
        rig.say(CHO, "/yes").await;
        assert_eq!(rig.games().await.len(), 1, "{unanswered}");
        // A second yes is for the same question.
        rig.say(CHO, "/yes").await.says("질문이 없어요");
        assert!(rig.is_known(CHO).await);
        assert!(rig.db().await.latest_contest(rig.place, Format::League).await.unwrap().is_some());
    }
}

#[tokio::test]
async fn an_answer_to_a_replaced_question_is_told_that_it_is_gone() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let undo = rig.say(HAN, "/undo").await.only();
    rig.say(HAN, "/draw").await;
    rig.reply(CHO, &undo, "/yes").await.says("그 질문은 이미 끝나서");
    rig.tap(CHO, &undo, "물러 줄게요").await.whispers("그 질문은 이미 끝나서");
    // This one was written before the offer of a draw appeared.
    rig.hear(Said { message: undo.id, ..Rig::said(CHO, "/yes") }).await.says("어느 질문");
    assert_eq!(rig.plies().await, 2);
    rig.say(CHO, "/yes").await.says("비겼어요");
}

#[tokio::test]
async fn the_same_offer_makes_one_sound_in_one_position() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let mut sounds = Vec::new();
    for _ in 0..5 {
        sounds.push(rig.say(HAN, "/draw").await.only().sound);
        rig.say(CHO, "/no").await;
    }
    assert_eq!(sounds, [true, false, false, false, false]);
    assert!(rig.say(HAN, "/undo").await.only().sound);
    rig.play("7172").await;
    assert!(rig.say(HAN, "/draw").await.only().sound);
}

#[tokio::test]
async fn whoever_clears_the_game_of_others_is_asked_first() {
    let (rig, board) = Rig::after("", "7978 4142").await;
    for text in ["/cancel", "/cancel force"] {
        rig.reply(ADMIN, &board, text).await.says("2수까지 둔 판이 승패 없이");
        rig.say(ADMIN, "/no").await;
    }
    let asked = rig.say(ADMIN, "/cancel").await.only();
    rig.tap(GUEST, &asked, "취소할게요").await.whispers("다른 분에게");
    rig.play("7172").await;
    rig.tap(ADMIN, &asked, "취소할게요").await.whispers("이미 끝나서");
    assert_eq!(rig.plies().await, 3);
}

#[tokio::test]
async fn a_reply_to_a_person_answers_only_what_that_message_has_raised() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let said =
        async |who: Who, id: i64, text: &str| rig.hear(Said { message: MessageId(id), ..Rig::said(who, text) }).await;
    let answer = async |to: Who, id: i64, text: &str| {
        rig.hear(Said { reply_to_person: Some(MessageId(id)), named: Some(to.person()), ..Rig::said(CHO, text) }).await
    };
    said(HAN, 901, "/undo").await;
    said(HAN, 902, "/draw").await;
    answer(HAN, 901, "/yes").await.says("이미 끝나서");
    answer(GUEST, 903, "/yes").await.says("어느 질문");
    for (to, text) in [(GUEST, "네"), (GUEST, "ㅇㅇ"), (HAN, "응")] {
        answer(to, 903, text).await.is_silence();
    }
    let page = rig.say(GUEST, "/help 마").await.only();
    rig.reply(CHO, &page, "네").await;
    assert_eq!(rig.plies().await, 2);
    answer(HAN, 902, "네").await.says("비겼어요");
}

#[tokio::test]
async fn to_join_in_reply_to_a_replaced_card_agrees_to_no_other() {
    let rig = Rig::new().await;
    let first = rig.say(CHO, "/new").await.only();
    rig.say(CHO, "/rules clock=1m").await;
    let answer = rig.reply(HAN, &first, "/join").await;
    answer.posts[0].says("규칙이 바뀌었어요");
    assert!(!rig.table().await.unwrap().is_full());
    rig.reply(HAN, &answer.last(), "/join").await;
    assert!(rig.table().await.unwrap().is_full());
}

#[tokio::test]
async fn a_yes_that_comes_while_a_new_question_is_being_sent_waits_to_learn_which_was_first() {
    for (offset, plies) in [(-1, Some(2)), (1, None)] {
        let (rig, _) = Rig::after("", "7978 4142").await;
        rig.say(HAN, "/undo").await;
        rig.state().bad_answer = Some(Box::new(|_| (Duration::from_millis(300), None)));
        rig.door().handle(vec![rig.message(HAN, "/draw")]).await.unwrap();
        let offer = || rig.state().log.last().filter(|seen| seen.text().contains("비기자고")).map(|seen| seen.id);
        rig.until(async || offer().is_some()).await;
        rig.hear(Said { message: MessageId(offer().unwrap().0 + offset), ..Rig::said(CHO, "/yes") }).await;
        assert_eq!(rig.table().await.map(|table| table.play().unwrap().game.plies().len()), plies);
    }
}
