//! People answer in their own words, and mostly by replying.

use super::*;

#[tokio::test]
async fn a_question_takes_a_plain_yes_or_no_as_a_reply() {
    let (rig, board) = Rig::playing("").await;
    rig.reply(HAN, &board, "네").await.is_silence();
    let question = rig.say(CHO, "/draw").await.only();
    rig.reply(HAN, &question, "글쎄").await.says("버튼을 눌러");
    rig.reply(HAN, &question, "싫어!").await.says("거절");
    rig.say(CHO, "/draw").await;
    let question = rig.say(HAN, "/항복").await.says("앞의 질문은 없던 일로");
    rig.reply(HAN, &question, "응").await.says("기권했어요");
    rig.say(CHO, "/한 판 더").await.last().says("마와 상을");
}

#[tokio::test]
async fn a_point_picks_a_piece_and_then_its_target() {
    let (rig, board) = Rig::playing("").await;
    rig.reply(GUEST, &board, "79").await.is_silence();
    let picked = rig.reply(CHO, &board, "79").await.says("어디로");
    rig.reply(CHO, &picked, "78").await.says("1. 79졸78");
}

#[tokio::test]
async fn a_misspelt_move_gets_an_answer_and_chatter_none() {
    let (rig, board) = Rig::playing("bikjang=always").await;
    for text in ["797", "7 9 7 8", "O2 83"] {
        rig.reply(CHO, &board, text).await.says("79 78");
        rig.reply(HAN, &board, text).await.is_silence();
    }
    rig.reply(CHO, &board, "79 78 흐음").await.says("79졸78 맞나요");
    for text in ["10분만 기다려", "12시 30분에 둘게", "빅장", "500원 내기"] {
        rig.reply(CHO, &board, text).await.is_silence();
    }
    let facing = rig.play("7574 4544").await;
    rig.reply(CHO, &facing, "빅장").await.says("빅장 받기");
    assert_eq!(rig.plies().await, 2);
}

#[tokio::test]
async fn a_note_can_be_a_reply_and_a_setting_needs_no_name() {
    let rig = Rig::new().await;
    let list = rig.say(CHO, "/note").await.only();
    rig.reply(HAN, &list, "-1 이면 설거지").await.says("✍️ -1 이면 설거지");
    rig.say(CHO, "/설정 한글").await.only().button("✓ 한글");
    rig.say(CHO, "/컴퓨터 쉬움 수제한 100").await.posts[0].says("컴퓨터 1단계").says("limit=100");
}

#[tokio::test]
async fn in_private_bare_words_are_for_the_bot() {
    let mut rig = Rig::new().await;
    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, "포는 어떻게 가요?").await.says("7점");
    rig.say(CHO, "/new solo").await;
    rig.say(CHO, "1").await.says("한의 상차림");
    rig.say(CHO, "바깥상").await.says("차례");
    rig.say(CHO, "5556").await.says("55");
}

#[tokio::test]
async fn a_typed_step_leaves_one_viewer() {
    let rig = Rig::new().await;
    let first = rig.say(CHO, "/replay 1. 79졸78 2. 12마33").await.only();
    let second = rig.reply(CHO, &first, "2").await.says("2. 12마33");
    assert_eq!(rig.state().shown.keys().collect::<Vec<_>>(), [&second.id]);
    rig.say(CHO, "/record").await.says("2수");
}

#[tokio::test]
async fn nobody_is_rated_for_a_game_that_they_never_came_to_or_were_erased_before() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.wait(secs(300)).await;
    rig.wait(secs(2)).await.says("시간이 다 됐어요");
    rig.open("").await;
    rig.confirm(CHO, "/forget").await;
    assert!(rig.table().await.is_none());
    rig.say(CHO, "/stats").await.says("아직 없어요");
    rig.say(HAN, "/rank").await.says("아직 순위가 없어요");
}
