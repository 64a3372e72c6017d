use super::*;
use crate::table::{Action, Player};

#[tokio::test]
async fn a_game_goes_from_the_greeting_to_the_first_move_by_taps_alone() {
    let rig = Rig::new().await;
    let hello = rig.happen(rig.update(Happening::Added)).await.only();
    assert_eq!(hello.text().lines().count(), 3);
    let card = rig.tap(CHO, &hello, "새 판").await.says("빈자리");
    rig.tap(CHO, &card, "참가").await.whispers("직접 연 판");
    let joined = rig.tap(HAN, &card, "참가").await.posts;
    assert!(joined[0].edited && joined[0].id == card.id && rig.state().pinned.contains(&card.id));
    rig.tap(CHO, &joined[1], "1.").await.whispers("먼저 [한] 빨강 님이 상차림을");
    let second = rig.tap(HAN, &joined[1], "왼상").await.says("한의 상차림: 왼상 (마상마상)");
    assert!(matches!(second.post.scene(), Some(Scene::Setups(_))));
    let board = rig.tap(CHO, &second, "바깥상").await.says("[초] 초록 님 차례예요");
    assert!(board.board().position.to_string().starts_with("rnba1anbr/"));
    assert!(board.board().position.to_string().ends_with("/RBNA1ANBR w"));

    rig.tap(GUEST, &board, "졸 79").await.whispers("두 사람만");
    rig.tap(HAN, &board, "졸 79").await.whispers("차례예요");
    let picked = rig.tap(CHO, &board, "졸 79").await.only();
    assert!(picked.edited && picked.board().marks.contains(&Mark::Go(78.try_into().unwrap())));
    assert_eq!(rig.tap(CHO, &picked, "다른 기물").await.only().post, board.post);
    let moved = rig.tap(CHO, &picked, "78").await.says("1. 79졸78");
    assert!(moved.post.text.markup().contains("<a href=\"user:telegram:12\">빨강</a>"));
    rig.tap(CHO, &picked, "78").await.whispers("지난 버튼");
    assert_eq!(rig.state().shown.keys().copied().collect::<Vec<_>>(), [hello.id, card.id, moved.id]);
}

#[tokio::test]
async fn moves_come_by_command_reply_and_bare_text_and_chatter_gets_silence() {
    let (rig, board) = Rig::playing("").await;
    for (who, text) in
        [(CHO, "8282"), (CHO, "ㅋㅋ"), (CHO, "1234"), (CHO, "pass"), (HAN, "4142"), (GUEST, "7978"), (CHO, "/weather")]
    {
        rig.say(who, text).await.is_silence();
    }
    rig.reply(CHO, &board, "잘 부탁해요").await.is_silence();
    rig.hear(Said { addressed: true, ..Rig::said(CHO, "/weather") }).await.says("모르는 명령");
    rig.say(CHO, "79에서 78로").await.says("1. 79졸78");
    rig.reply(HAN, &board, "마33").await.says("2. 12마33");
    rig.say(CHO, "/수 ０２ ８３").await.says("3. 02마83");
    rig.say(HAN, "한수쉼").await.says("4. 한수쉼");
    rig.say(CHO, "/M7172").await.says("5. 71졸72");
    rig.say(GUEST, "/국면").await.says("r1ba1abnr/4k4/1cn4c1/p1p1p1p1p/9/9/1PP1P1PP1/1CN4C1/4K4/R1BA1ABNR b");
}

#[tokio::test]
async fn captions_call_captures_checks_and_their_answers() {
    let (rig, _) = Rig::playing("").await;
    rig.play("7172 4948 0141").await.says("3. 01차41병 초가 한의 병을 잡았어요");
    rig.play("4344 4121").await.says("장군!");
    rig.play("1121").await.says("차를 잡았어요").says("멍군!");
    rig.say(GUEST, "/score")
        .await
        .says("차 13×1 + 포 7×2 + 마 5×2 + 상 3×2 + 사 3×2 + 졸 2×5 = 59")
        .says("병 2×4 + 덤 1.5 = 71.5")
        .says("한이 12.5점 앞서요");
}

#[tokio::test]
async fn a_refusal_teaches_and_changes_nothing() {
    let (rig, _) = Rig::playing("").await;
    let refusal = rig.say(CHO, "/m 02 94").await.says("멱").says("03").clone();
    assert!(rig.tap(GUEST, &refusal, "02의 길").await.only().board().marks.contains(&Mark::Go(83.try_into().unwrap())));
    rig.say(HAN, "/m 12 33").await.says("지금은 [초] 초록 님 차례예요").says("33");
    rig.hear(Said { from: None, ..Rig::said(CHO, "/m 7978") }).await.says("익명");
    assert_eq!(rig.plies().await, 0);
}

#[tokio::test]
async fn checkmate_ends_the_game_and_a_rematch_swaps_sides() {
    let (rig, _) = Rig::playing(MATE_IN_ONE).await;
    let end = rig.play("6212").await.says("[초] 초록 님이 이겼어요").says("외통").clone();
    assert_eq!(end.board().banner.as_ref().unwrap().title, "초록 승리");
    assert!(rig.state().pinned.is_empty());
    assert_eq!(rig.say(GUEST, "/board").await.only().post, end.post);
    rig.say(CHO, "/m 7978").await.says("두고 있는 판이 없어요");
    rig.tap(GUEST, &end, "한 판 더").await.whispers("지난 판을 둔 사람만");
    rig.tap(HAN, &end, "한 판 더").await.last().says("[초] 빨강 님 차례");
    rig.tap(CHO, &end, "한 판 더").await.whispers("이미");
    assert!(rig.state().shown.contains_key(&end.id));
}

#[tokio::test]
async fn resigning_is_confirmed_by_the_one_who_resigns() {
    let (rig, board) = Rig::playing("").await;
    rig.tap(GUEST, &board, "기권").await.whispers("두 사람만");
    let question = rig.tap(HAN, &board, "기권").await.says("정말 기권");
    rig.tap(CHO, &question, "기권할게요").await.whispers("빨강 님이 답할");
    rig.say(HAN, "/아니오").await.says("없던 일");
    assert!(!rig.state().shown.contains_key(&question.id));
    rig.say(HAN, "/기권").await;
    rig.tap(HAN, &question, "기권할게요").await.whispers("그 질문은 이미 끝나서");
    rig.say(HAN, "/네").await.says("빨강 님이 기권했어요");
}

#[tokio::test]
async fn a_draw_needs_the_opponent_whose_move_clears_the_offer() {
    let (rig, _) = Rig::playing("").await;
    rig.say(CHO, "/draw").await.says("비기자고");
    rig.say(CHO, "/yes").await.says("답할 질문이에요");
    rig.say(GUEST, "/no").await.says("답할 질문이에요");
    rig.say(HAN, "/no").await.says("빨강 님이 무승부를 거절했어요");
    rig.say(CHO, "/draw").await;
    rig.play("7978 4142").await;
    rig.say(HAN, "/yes").await.says("답할 질문이 없어요");
    rig.say(CHO, "/draw").await;
    rig.say(HAN, "/draw").await.says("비겼어요");
}

#[tokio::test]
async fn cancelling_needs_consent_only_after_the_first_move() {
    let (rig, _) = Rig::playing("").await;
    rig.say(GUEST, "/cancel").await.says("관리자만");
    rig.say(HAN, "/cancel").await.says("대국을 취소했어요");
    rig.say(HAN, "/games").await.says("아직 둔 판이 없어요");
    rig.open("").await;
    rig.play("7978").await;
    rig.say(HAN, "/cancel").await.says("취소할까요");
    rig.say(CHO, "/yes").await.says("기보는 남아");
    rig.open("").await;
    rig.play("7978").await;
    rig.clear().await.says("기보는 남아");
    rig.say(HAN, "/games").await.says("2판");
}

#[tokio::test]
async fn one_person_can_play_both_sides_in_private() {
    let mut rig = Rig::new().await;
    rig.place = chat_id(CHO.0).into();
    let setups = rig.say(CHO, "/장기 혼자").await.last();
    let setups = rig.reply(CHO, &setups, "2").await.only();
    rig.reply(CHO, &setups, "안상").await.says("[초] 초록 님 차례");
    rig.say(CHO, "7978").await.says("[한] 초록 님 차례");
    rig.say(CHO, "4142").await;
    rig.say(CHO, "/undo").await.says("한 수를 물렀어요");
    assert_eq!(rig.plies().await, 1);
    rig.say(CHO, "/cancel").await.says("취소했어요");
}

#[tokio::test]
async fn a_bad_fen_is_refused_with_its_reason() {
    let rig = Rig::new().await;
    rig.say(CHO, "/new 9/9/9/9/9/9/9/9/9/4K4 w").await.says("한의 궁이 없어요");
    rig.say(CHO, "/new 3k5/9/9/9/9/9/9/9/9/3RK4 w - - 0 1").await.says("한이 장군을 받고");
    rig.say(CHO, "/new 1R2k4/7R1/9/9/9/9/9/9/9/5K3 b").await.says("이미 끝난 국면");
    let accepted_in_check = rig.say(CHO, "/replay [판 \"車3장/////////4將 초\"] {빅장 받기}").await.only();
    let last = rig.tap(CHO, &accepted_in_check, "⏭").await.only();
    rig.tap(CHO, &last, "여기서 두기").await.whispers("이미 끝난 국면");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn the_longest_game_ends_in_a_decision() {
    let (rig, _) = Rig::playing("repetition=off limit=none").await;
    let shuffle = [(CHO, "/m 0191"), (HAN, "/m 1121"), (CHO, "/m 9101"), (HAN, "/m 2111")];
    let mut table = rig.table().await.unwrap();
    for (who, text) in shuffle.iter().cycle().take(1999) {
        let chosen = table.play().unwrap().game.read(&text[3..]).unwrap();
        table.apply(Player::Person(who.id()), Action::Move(chosen), Moment::default()).unwrap();
    }
    rig.db().await.save_table(&table).await.unwrap();
    rig.play("2111").await.says("2000수까지만").says("[한] 빨강 님이 이겼어요");
}

#[tokio::test]
async fn a_mate_shows_the_check_alone_under_the_winners_name() {
    let (_rig, end) = Rig::after(MATE_IN_ONE, "6212").await;
    let [chariot, general] = [12, 15].map(crate::janggi::tests::point);
    assert_eq!(end.board().marks, [Mark::Threat(chariot, general), Mark::Check(general)]);
    assert_eq!(end.board().banner.as_ref().unwrap().title, "초록 승리");
}

#[tokio::test]
async fn a_name_that_cannot_be_drawn_or_is_both_players_gives_way_to_the_side() {
    let rig = Rig::new().await;
    for (winner, loser) in [(Who(21, "🐯"), HAN), (CHO, Who(22, "초록"))] {
        rig.say(winner, &format!("/new {MATE_IN_ONE}")).await;
        rig.say(loser, "/join").await;
        assert_eq!(rig.say(winner, "/m 6212").await.last().board().banner.as_ref().unwrap().title, "초 승리");
    }
}
