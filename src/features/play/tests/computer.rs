use super::*;

#[tokio::test]
async fn the_computer_picks_its_setup_and_answers_in_one_message() {
    let rig = Rig::new().await;
    rig.say(CHO, "/ai 9").await.says("8단계까지");
    let card = rig.say(CHO, "/new limit=100").await.only();
    rig.tap(GUEST, &card, "컴퓨터").await.whispers("기다리는 판");
    let levels = rig.tap(CHO, &card, "컴퓨터").await.only();
    let opened = rig.tap(CHO, &levels, "1단계").await.posts;
    opened[0].says("limit=100").says("한 컴퓨터 1단계");
    rig.tap(CHO, opened[1].says("한의 상차림"), "1.").await.only();
    rig.say(CHO, "/m 7978").await.says("1. 79졸78\n🟥 2. ").says("초록 님 차례");
    rig.say(CHO, "/undo").await.says("두 수를 물렀어요");
    rig.say(CHO, "/cancel").await;
    rig.say(CHO, "/컴퓨터 1단계 한").await;
    rig.say(CHO, "/setup 1").await.says("🟢 1. ").says("[한] 초록 님 차례");
}

#[tokio::test]
async fn a_move_that_it_owes_is_made_after_a_restart() {
    let mut rig = Rig::against_computer("1").await;
    rig.shared().stopping.cancel();
    rig.door().handle(vec![rig.message(CHO, "/m 7978")]).await.unwrap();
    assert_eq!(rig.plies().await, 1);
    rig.restart(secs(5)).await;
    rig.settle(0).await.pop().unwrap().says("1. 79졸78\n🟥 2. ");
}

#[tokio::test]
async fn a_move_overtaken_by_an_undo_or_a_resignation_is_dropped() {
    let rig = Rig::against_computer("1").await;
    let at_once =
        async |texts: [&str; 3]| rig.batch(texts.map(|text| rig.message(CHO, text)).into()).await.pop().unwrap();
    at_once(["/m 7978", "/undo", "/m 7172"]).await.says("1. 71졸72\n🟥 2. ");
    at_once(["/pass", "/resign", "/yes"]).await.says("3. 한수쉼").says("[한] 컴퓨터 1단계가 이겼어요");
    rig.say(CHO, "/stats").await.says("컴퓨터 1단계: 0승 1패");
    rig.say(CHO, "/rank").await.says("아직 순위가 없어요");
}

#[tokio::test]
async fn it_takes_a_draw_only_when_it_stands_worse() {
    let rig = Rig::new().await;
    rig.say(CHO, "/ai 1 3aka3/rr7/9/9/9/9/9/9/4A4/3AK4 w").await;
    rig.say(CHO, "/draw").await.says("무승부를 거절했어요");
    rig.say(CHO, "/ai 1 3aka3/9/9/9/9/9/9/RR7/4A4/3AK4 w").await;
    rig.say(CHO, "/draw").await.says("비겼어요");
}

#[tokio::test]
async fn a_review_finds_the_missed_mate_and_never_looks_at_a_running_game() {
    let (rig, _) = Rig::after("4k4/7R1/9/9/9/1R7/r8/9/r8/5K3 w", "6263").await;
    rig.say(CHO, "/review").await.says("아직 두고 있는 판");
    rig.say(CHO, "/review g1").await.says("아직 두고 있는 판");
    let Some(Media::Document { bytes, .. }) = rig.say(CHO, "/record").await.only().post.media else { panic!() };
    let viewer = rig.upload(CHO, "/replay", &bytes).await.only();
    rig.tap(CHO, &viewer, "분석").await.whispers("아직 두고 있는 판");
    rig.say(HAN, "/cancel").await;
    rig.say(CHO, "/yes").await;
    rig.open("4k4/7R1/9/9/9/1R7/r8/9/r8/5K3 w").await;
    rig.play("2829 9192 2939 7101").await.says("외통");
    let posts = rig.say(GUEST, "/review").await.posts;
    assert!(!rig.state().shown.contains_key(&posts[0].says("분석하고 있어요").id));
    assert!(matches!(posts[1].post.scene(), Some(Scene::Graph(graph)) if graph.chances.len() == 5));
    assert!(posts[2..].iter().any(|post| post.text().contains("더 좋은 수(화살표): 62차12장군")));
}
