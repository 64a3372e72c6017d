//! A name fits one person for certain, or the bot asks.

use super::*;

const NARAE: Who = Who(21, "narae");
const MINSU: [Who; 2] = [Who(22, "민수"), Who(23, "민수")];
const TWO: Who = Who(24, "2");

#[tokio::test]
async fn part_of_a_name_is_never_acted_on() {
    let rig = Rig::new().await;
    rig.beat(CHO, NARAE).await;
    rig.wait(hours(24)).await;
    rig.hold("league", "", &[CHO, HAN, NARAE]).await;
    for verb in ["leave", "play", "forfeit", "return"] {
        for name in ["@nara", "@User2"] {
            has(&rig.told(CHO, &format!("/league {verb} {name}")).await, "찾지 못했어요");
        }
    }
    has(&rig.told(CHO, "/stats @nara").await, "둔 사람이 없어요");
    for text in ["/league leave nara", "/league play nara", "/league forfeit nara", "/league result 초록 nara win"]
        .into_iter()
        .chain(["/stats nara", "/result nara win", "/league play @narae"])
    {
        rig.say(CHO, text).await.says("narae @user21, 맞나요?");
        rig.say(CHO, "/no").await;
    }
    has(&rig.told(CHO, "/league").await, "3판 중 0판 끝");
    has(&rig.confirmed(CHO, "/stats nara").await, "narae 님의 전적");
    for name in ["NARAE", "narae님", "@user21"] {
        has(&rig.told(CHO, &format!("/stats {name}")).await, "narae 님의 전적");
    }
    has(&text_of(&rig.say_to(CHO, NARAE, "/stats").await), "narae 님의 전적");
}

#[tokio::test]
async fn two_people_with_one_name_get_a_button_each() {
    let rig = Rig::holding("league", "", &[CHO, MINSU[0], MINSU[1]]).await;
    let which = rig.say(CHO, "/league result 초록 민수 loss").await.only();
    assert!(which.buttons().iter().all(|(_, data)| data.is_ascii()));
    rig.say(CHO, "/yes").await.says("버튼을");
    rig.tap(MINSU[0], &which, "#2").await.whispers("다른 분");
    has(&text_of(&rig.tap(CHO, &which, "#3").await), "3판 중 1판 끝");
    rig.tap(CHO, &which, "#2").await.whispers("이미 끝나서");
    has(&rig.told(MINSU[1], "/league play 초록").await, "둘 판은 없어요");

    let which = rig.say(CHO, "/result 민수 win").await.only();
    let claim = rig.tap(CHO, &which, "@user22").await.last();
    rig.tap(MINSU[1], &claim, "맞아요").await.whispers("다른 분");
    has(&text_of(&rig.tap(MINSU[0], &claim, "맞아요").await), "3판 중 2판 끝");
    rig.beat(MINSU[1], MINSU[0]).await;
    let which = rig.say(CHO, "/stats 민수").await.only();
    rig.tap(CHO, &which, "@user23").await.says("전적: 1승 0패");
}

#[tokio::test]
async fn a_name_that_is_a_number_is_not_taken_for_that_number() {
    let rig = Rig::holding("league", "", &[CHO, HAN, TWO]).await;
    let which = rig.say(CHO, "/league play 2").await.only();
    assert_eq!(Vec::from_iter(which.buttons().into_iter().map(|it| it.0)), ["#2 빨강 @user12", "#3 2 @user24"]);
    rig.tap(CHO, &which, "#3").await.says("상대: 2");
    let call = rig.say(HAN, "/league play #1").await.says("상대: 초록");
    rig.tap(CHO, &call, "내가 둘게요").await;
    assert!(rig.table().await.unwrap().seat_of(HAN.id()).is_some());
}

#[tokio::test]
async fn two_names_that_can_be_parted_in_two_ways_get_a_question() {
    let rig = Rig::holding("league", "", &[Who(31, "김"), Who(32, "김 민"), Who(33, "민 수"), Who(34, "수")]).await;
    let which = rig.say(ADMIN, "/league result 김 민 수 win").await.only();
    assert_eq!(which.buttons().len(), 2);
    has(&text_of(&rig.tap(ADMIN, &which, "#2").await), "김 민 님이 수 님을 이겼어요");
}

#[tokio::test]
async fn a_reply_to_someone_who_has_not_entered_asks_nobody_else_to_play() {
    let rig = Rig::holding("league", "", &[CHO, HAN]).await;
    rig.say(HAN, "/league play").await;
    rig.say_to(CHO, FIFTH, "/league play").await.says("찾지 못했어요");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn erasing_someone_closes_the_questions_that_name_them() {
    let rig = Rig::new().await;
    rig.beat(CHO, NARAE).await;
    let which = rig.say(CHO, "/stats nara").await.only();
    let naming = "SELECT count(*) FROM questions WHERE effect LIKE '%21%'";
    assert_eq!(delivery::count(&rig, naming).await, 1);
    rig.confirm(NARAE, "/forget").await;
    assert_eq!(delivery::count(&rig, naming).await, 0);
    rig.tap(CHO, &which, "narae").await.whispers("이미 끝나서");
}

#[tokio::test]
async fn a_stored_name_follows_its_person() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST]).await;
    rig.say(Who(HAN.0, "보라"), "/help").await;
    has(&rig.told(CHO, "/league result 초록 보라 win").await, "초록 님이 보라 님을 이겼어요");
    has(&rig.told(Who(HAN.0, "노랑"), "/league").await, "노랑");
    rig.say(Who(HAN.0, GUEST.1), "/league start").await;
    has(&rig.told(CHO, "/league result 초록 구경꾼 loss").await, "누구");
    has(&rig.told(CHO, "/league").await, "3판 중 1판 끝");
    rig.say(FIFTH, "/league").await;
    assert!(!rig.is_known(FIFTH).await);
}
