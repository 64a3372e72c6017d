use super::*;

#[tokio::test]
async fn a_list_of_pieces_is_counted_however_it_is_typed() {
    let rig = Rig::new().await;
    for list in [
        "초 차2 포1 졸3 한 차1 마2",
        "초차2포1졸3한차1마2",
        "한나라: 차 한 개, 마 두 개 / 초는 차차 포 졸x3",
        "Cho has 2 chariots, 1 cannon and three soldiers. Han: 1 rook, 2 horses",
        "잡힌 기물 초 포1 마2 상2 사2 졸2 한 차1 포2 상2 사2 병5",
        "초가 잡은 차1 포2 상2 사2 병5, 한이 잡은 포1 마2 상2 사2 졸2",
    ] {
        let sheet = rig.say(GUEST, &format!("/점수 {list}")).await.says("차 13×2 + 포 7×1 + 졸 2×3 = 39");
        sheet.says("차 13×1 + 마 5×2 + 덤 1.5 = 24.5").says("초가 14.5점").says("초가 이겨요");
    }
    rig.say(GUEST, "/점수 초 졸 한 궁").await.says("초가 0.5점");
    rig.say(GUEST, "/score lost han 1 soldier").await.says("초 72점").says("한 71.5점");
    rig.say(GUEST, "/rules friendly").await;
    rig.say(GUEST, "/점수 초 차2 한 차1").await.says("비겨요");
}

#[tokio::test]
async fn an_impossible_count_is_refused_with_its_cause() {
    let rig = Rig::new().await;
    for (list, cause) in [
        ("초 차3 한 차1", "초의 차는 처음부터 2개뿐"),
        ("초 차1 한 졸4 병2", "한의 병은 처음부터 5개뿐"),
        ("초 차99999999999999999999 차2 한 궁", "2개뿐"),
        ("초 차2", "한의 기물이 빠졌어요"),
        ("차2 포1", "어느 쪽의"),
        ("초 차2 2 한 마", "어느 쪽의"),
        ("잡힌 초 궁", "궁은 잡힐 수 없어요"),
        ("초 퀸1 한 차", "퀸1"),
    ] {
        rig.say(GUEST, &format!("/score {list}")).await.says(cause);
    }
}

#[tokio::test]
async fn quick_taps_on_the_counter_all_count() {
    let rig = Rig::new().await;
    let counter = rig.say(GUEST, "/score").await.says("한이 이겨요");
    rig.tap(GUEST, &counter, "🟥 차 2").await.says("한 60.5점");
    assert_eq!(rig.tap(CHO, &counter, "🟥 차 2").await.says("한 47.5점").says("초가 이겨요").id, counter.id);
    rig.tap(GUEST, &counter, "🟥 차 2").await.says("한 73.5점");
    let typed = rig.say(GUEST, "/score 초 차1 한 포1").await.only();
    let second = rig.tap(GUEST, &typed, "눌러서 세기").await.says("초 13점");
    assert!(rig.state().deleted.contains(&counter.id));
    rig.tap(GUEST, &second, "🟢 차 1").await.says("초 0점");
}

#[tokio::test]
async fn a_result_counts_once_and_only_when_the_opponent_confirms() {
    let rig = Rig::new().await;
    rig.say(CHO, "/결과 빨강 승").await.says("누구인지 모르겠어요");
    rig.say(CHO, "/결과 @User11 승").await.says("나 말고");
    rig.say(CHO, "/결과 @User12").await.says("승, 무, 패");
    let old = rig.say(CHO, "/결과 @User12 패").await.only();
    let asked = rig.say(CHO, "/결과 @User12 승 점수").await.says("초록 님 점수승").says("바꿨어요").clone();
    rig.tap(HAN, &old, "맞아요").await.whispers("그 질문은 이미 끝나서");
    for who in [CHO, GUEST] {
        rig.tap(who, &asked, "맞아요").await.whispers("다른 분에게");
    }
    rig.say(CHO, "/rank").await.says("아직 순위가 없어요");
    rig.tap(HAN, &asked, "맞아요").await.says("빨강 님이 확인했어요");
    rig.tap(HAN, &asked, "맞아요").await.whispers("그 질문은 이미 끝나서");

    rig.say(GUEST, "/rank").await.says("1. 초록 · 1662");
    rig.say(HAN, "/stats").await.says("전적: 0승 1패").says("다른 곳에서 0승 1패").says("한으로 0승 0패");
    rig.say(GUEST, "/games").await.says("수순 없음 · 초록 님 승리");
    rig.say(GUEST, "/review 1").await.says("수순이 없어요");
    rig.say(CHO, "/replay").await.says("아직 둔 판이 없어요");

    rig.wait(hours(24)).await;
    rig.say(HAN, "/결과 초록 이겼어").await.says("빨강 님 승리");
    rig.say(HAN, "/아니요").await.says("올리지 않을게요");
    rig.say(HAN, "/result 초록 draw").await;
    rig.say(CHO, "/result 빨강 win").await.says("달라요");
    rig.say(CHO, "/result 빨강 draw").await.says("확인했어요");
    rig.wait(hours(24)).await;
    let [first, second] =
        [rig.say(HAN, "/result 초록 win").await.only(), rig.say(GUEST, "/result 초록 win").await.only()];
    rig.say(CHO, "/result yes").await.says("어느 결과가 맞나요?");
    rig.reply(CHO, &second, "아니요").await.says("올리지 않을게요: 구경꾼");
    rig.wait(Duration::from_hours(25)).await;
    rig.tap(CHO, &first, "맞아요").await.whispers("그 질문은 이미 끝나서");
    rig.say(CHO, "/stats").await.says("전적: 1승 0패 1무");
}

#[tokio::test]
async fn a_confirmed_result_fills_a_leagues_fixture_unless_it_was_casual() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST]).await;
    assert!(!rig.say(HAN, "/결과 초록 승 친선").await.only().text().contains("리그"));
    rig.say(CHO, "/yes").await.says("확인했어요");
    rig.wait(hours(24)).await;
    rig.say(HAN, "/결과 초록 패").await.says("리그의 결과로도");
    assert_eq!(rig.say(CHO, "/yes").await.posts.len(), 2);
    let contest = rig.db().await.latest_contest(rig.place, crate::features::club::contest::Format::League).await;
    let contest = contest.unwrap().unwrap();
    let winners = Vec::from_iter(contest.fixtures.iter().filter_map(|fixture| fixture.winner()));
    assert_eq!(winners, [contest.index_of(CHO.id()).unwrap()]);
    rig.wait(hours(24)).await;
    assert!(!rig.say(HAN, "/결과 초록 승").await.only().text().contains("리그"));
}
