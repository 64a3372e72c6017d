//! The card's title, its signatures, and what its caption leaves to the picture.

use super::*;

async fn names(rig: &Rig) -> String {
    picture(&rig.say(ADMIN, "/rules").await.only()).signers.clone()
}

#[tokio::test]
async fn members_sign_by_a_button_a_reply_or_a_command_and_a_change_clears_the_names() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/규칙").await.says("공유할 때 함께 보여요");
    rig.tap(HAN, &card, "동의").await.says("동의한 사람: 빨강");
    rig.tap(HAN, &card, "동의").await.whispers("이미 동의했어요");
    let card = rig.reply(CHO, &card, "저도 찬성이요!").await.says("동의한 사람: 빨강, 초록");
    let card = rig.reply(HAN, &card, "동의 취소").await.says("동의한 사람: 초록");
    rig.say(HAN, "/agree no").await.says("아직 동의하지 않았어요");
    rig.say(HAN, "/agree").await;
    assert_eq!(names(&rig).await, "초록, 빨강");
    rig.say(CHO, "/forget").await;
    rig.say(CHO, "/yes").await;
    assert_eq!(names(&rig).await, "빨강");

    let changed = rig.say(HAN, "/규칙 무르기=끔").await;
    changed.posts[0].says("이름을 지웠어요");
    assert_eq!(names(&rig).await, "");
    // Whoever has read the old card has not agreed to the new one.
    rig.reply(GUEST, &card, "동의").await.posts[0].says("그사이 규칙이 바뀌었어요");
    rig.tap(GUEST, &card, "동의").await;
    assert_eq!(names(&rig).await, "");
}

#[tokio::test]
async fn a_name_that_cannot_be_drawn_is_counted_in_the_picture() {
    let rig = Rig::new().await;
    rig.say(Who(77, "🐯🐯"), "/agree").await.says("🐯🐯");
    assert_eq!(names(&rig).await, "1명");
    rig.say(HAN, "/agree").await;
    assert_eq!(names(&rig).await, "빨강 외 1명");
}

#[tokio::test]
async fn words_that_may_be_about_something_else_sign_only_after_a_question() {
    let rig = Rig::new().await;
    rig.say(HAN, "동의").await.is_silence();
    let card = rig.say(CHO, "/규칙").await.only();
    for remark in ["동의 못 해", "동의?", "저녁 메뉴에 동의", "할머니가 동의하면 나도"] {
        rig.say(HAN, remark).await.is_silence();
        rig.reply(HAN, &card, remark).await;
    }
    let asked = rig.say(HAN, "동의합니다").await.says("동의할까요?");
    rig.reply(GUEST, &card, "좋아요").await.says("동의할까요?");
    assert_eq!(names(&rig).await, "");
    rig.tap(HAN, &asked, "동의").await;
    assert_eq!(names(&rig).await, "빨강");
    rig.say(CHO, "/제목 설날").await;
    rig.say(GUEST, "/yes").await.posts[0].says("그사이 규칙이 바뀌었어요");
    assert_eq!(names(&rig).await, "");
}

#[tokio::test]
async fn agreeing_during_a_game_signs_the_standing_card_and_leaves_the_table_alone() {
    let (rig, board) = Rig::playing("limit=100").await;
    let before = rig.table().await;
    rig.reply(CHO, &board, "동의").await.is_silence();
    let card = rig.say(CHO, "/동의").await.says("동의한 사람: 초록");
    assert!(picture(&card).players.is_none());
    rig.tap(HAN, &card, "동의").await.says("초록, 빨강");
    assert_eq!(rig.table().await, before);
}

#[tokio::test]
async fn a_title_heads_the_card_goes_with_its_games_and_stays_text() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/제목 <b>김씨네</b> 설날").await.says("📜 <b>김씨네</b> 설날 · 기본 규칙");
    assert_eq!(picture(&card).title, "<b>김씨네</b> 설날");
    rig.say(CHO, &format!("/title {}", "가".repeat(25))).await.says("24자까지예요. 지금은 25자");
    rig.say(CHO, "/규칙 친선").await.says("김씨네");
    rig.open("").await;
    rig.play("7978").await;
    rig.say(CHO, "/title 다른 제목").await.says("첫 수를 둔 뒤에는");
    rig.say(HAN, "/resign").await;
    rig.say(HAN, "/yes").await;
    rig.say(CHO, "/제목 빼기").await.says("📜 우리 집 규칙");
    rig.say(CHO, "/rematch").await.posts[0].says("김씨네");
    rig.say(CHO, "/title 추석").await.says("제목: 추석");
}

#[tokio::test]
async fn the_caption_gives_what_differs_and_the_rest_is_a_tap_away() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/new limit=100").await.says("🔸 수 제한");
    assert!(!card.text().contains("빅장") && card.text().lines().any(|line| line == "/new standard limit=100"));
    rig.tap(GUEST, &card, "글로 보기").await.says("• 빅장");
    rig.say(CHO, "/cancel").await;
    rig.tap(GUEST, &card, "글로 보기").await.whispers("지난");
}

#[tokio::test]
async fn a_rule_of_the_preset_that_is_turned_off_keeps_its_line() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/new kakao shuttle=free").await.says("한 가지 바꿈");
    assert_eq!(rig.tap(GUEST, &card, "글로 보기").await.last().text().matches('🔸').count(), 1);
}

#[tokio::test]
async fn a_game_against_the_computer_posts_its_card_only_when_that_has_changed() {
    let rig = Rig::new().await;
    for (args, is_posted) in [("1", true), ("2", false), ("2 undo=off", true), ("1 undo=off", false)] {
        let posts = rig.say(CHO, &format!("/ai {args}")).await.posts;
        assert_eq!(posts.iter().any(|seen| matches!(seen.post.scene(), Some(Scene::Card(_)))), is_posted, "{args}");
        rig.say(CHO, "/cancel").await;
    }
}
