//! House rules in everyday words, after `/rules` and as a reply to the card.

use super::*;

/// The card's line of rules.
async fn line(rig: &Rig) -> String {
    let text = rig.say(ADMIN, "/rules").await.last().text();
    text.lines().find_map(|line| line.strip_prefix("/new ")).unwrap_or_else(|| panic!("{text}")).to_owned()
}

#[tokio::test]
async fn words_change_the_standing_card_and_are_said_back() {
    let rig = Rig::new().await;
    let said = rig.say(CHO, "/규칙 무르기는 한 번만, 한 판 20분").await;
    said.posts[0].says("이렇게 알아들었어요").says("무르기").says("20분");
    assert_eq!(line(&rig).await, "standard undo=1 clock=20m");
    let card = rig.say(CHO, "/규칙").await.only();
    rig.reply(HAN, &card, "훈수 둬도 돼\n차포 떼고").await;
    assert_eq!(line(&rig).await, "standard undo=1 hints=on clock=20m handicap=chariot-cannon");
    let card = rig.say(CHO, "/rules Title: Kim Family Cup, tournament rules but no clock").await.last();
    assert!(matches!(card.post.scene(), Some(Scene::Card(scene)) if scene.title == "Kim Family Cup"));
    assert_eq!(line(&rig).await.parse::<crate::janggi::Rules>(), "tournament clock=none".parse());
}

#[tokio::test]
async fn what_is_not_certain_gets_one_question() {
    let rig = Rig::new().await;
    let asked = rig.say(CHO, "/규칙 훈수 가능, 무르기 두 번").await.last();
    asked.says("지켜 드릴 수 없어요").button("약속으로");
    assert_eq!(line(&rig).await, "standard hints=on");
    rig.say(CHO, "/yes").await;
    rig.tap(HAN, &asked, "세번").await;
    assert_eq!(line(&rig).await, "standard hints=on");
    rig.tap(CHO, &asked, "세번").await;
    assert_eq!(line(&rig).await, "standard undo=3 hints=on");

    let asked = rig.say(CHO, "/규칙 제한시간 1시간").await.says("어느 쪽");
    rig.tap(CHO, &asked, "2번").await;
    rig.say(CHO, "/규칙 패스 없이 할까?").await.says("이렇게 할까요?");
    rig.say(CHO, "/yes").await;
    assert_eq!(line(&rig).await, "standard pass=off undo=3 hints=on clock=60m");
}

#[tokio::test]
async fn a_rule_with_a_condition_is_only_a_note() {
    let rig = Rig::new().await;
    rig.say(CHO, "/규칙 아이만 훈수 돼").await.says("약속으로 적어 둘까요?");
    rig.say(CHO, "/yes").await.last().says("아이만 훈수 돼");
    let asked = rig.say(CHO, "/규칙 할머니랑 둘 때는, 무르기 없이").await.says("아직 바꾸지 않았어요");
    rig.tap(CHO, &asked, "약속으로").await.last().says("할머니랑 둘 때는");
    assert_eq!(line(&rig).await, "standard");
    rig.say(CHO, "/규칙 패스 없고 진 사람이 설거지").await.last().says("약속 넣기: 진 사람이 설거지");
    assert_eq!(line(&rig).await, "standard pass=off");
}

#[tokio::test]
async fn questions_and_remarks_in_reply_change_nothing() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/규칙").await.only();
    for words in
        ["무르기 안 돼?", "훈수 되나요", "무르기 없네", "어제는 차 떼고 뒀지", "10분만", "no hints?", "아이만 훈수 돼"]
    {
        rig.reply(HAN, &card, words).await;
        rig.say(HAN, "무르기 없이").await;
    }
    for words in ["한 번만 물러줘", "무르기 없음 ㅠㅠ", "무르기 없음...", "훈수 좀 그만해", "훈수 하지 마"]
    {
        assert!(
            rig.reply(CHO, &card, words).await.posts.iter().all(|post| !post.text().contains("알아들었어요")),
            "{words}"
        );
    }
    rig.reply(HAN, &card, "밥 먹고 하자").await.is_silence();
    let signed = rig.say(CHO, "/agree").await.only();
    rig.reply(HAN, &signed, "무르기 없이").await.says("이렇게 할까요?");
    assert_eq!(line(&rig).await, "standard");
}

#[tokio::test]
async fn words_have_the_rights_of_a_typed_change() {
    let (rig, _) = Rig::playing("").await;
    let card = rig.say(CHO, "/rules").await.only();
    rig.reply(GUEST, &card, "훈수 켜 줘").await;
    rig.reply(GUEST, &card, "훈수 두 번").await.is_silence();
    assert_eq!(rig.table().await.unwrap().draft(), None);
    rig.reply(CHO, &card, "훈수 켜 줘, 진 사람이 커피 사기").await;
    rig.say(CHO, "/yes").await;
    assert!(!rig.table().await.unwrap().card().rules.hints);
    rig.say(HAN, "/yes").await;
    let table = rig.table().await.unwrap();
    assert!(table.card().rules.hints && table.card().notes == ["진 사람이 커피 사기"]);
    rig.play("7978").await;
    rig.say(CHO, "/규칙 무르기 없이").await.says("첫 수를 둔 뒤에는");
}

#[tokio::test]
async fn typed_lines_keep_their_errors() {
    let rig = Rig::new().await;
    rig.say(CHO, "/rules undo=2").await.says("고를 수 없는 값");
    rig.say(CHO, "/rules undo maybe").await.says("고를 수 없는 값");
    rig.say(CHO, "/rules hints=on no undo").await.says("몰라서 아무것도");
    assert_eq!(line(&rig).await, "standard");
}
