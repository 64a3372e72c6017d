use super::*;
use crate::chat::Html;
use crate::post::Post;
use crate::table::Finished;
use crate::text::Lang;

#[tokio::test]
async fn the_computer_picks_its_setup_and_answers_in_one_message() {
    let rig = Rig::new().await;
    rig.say(CHO, "/ai 9").await.says("8단계까지");
    let card = rig.say(CHO, "/new limit=100").await.only();
    rig.tap(GUEST, &card, "컴퓨터").await.whispers("기다리는 판");
    let opened = rig.tap(CHO, &card, "컴퓨터").await.posts;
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

async fn hints_are_on(rig: &Rig, typed: &str) -> bool {
    rig.say(CHO, typed).await;
    rig.table().await.unwrap().card().rules.hints
}

#[tokio::test]
async fn the_lowest_levels_allow_hints_unless_the_rules_were_typed_or_locked() {
    let rig = Rig::new().await;
    for (typed, expected) in
        [("/ai", true), ("/ai 3 limit=100", true), ("/ai 4", false), ("/ai 1 hints=off", false), ("/ai 1 대회", false)]
    {
        assert_eq!(hints_are_on(&rig, typed).await, expected, "{typed}");
        rig.say(CHO, "/cancel").await;
    }
    // Choosing another level takes the hints away again, and keeps what was typed.
    assert!(hints_are_on(&rig, "/ai 1").await && !hints_are_on(&rig, "/ai 6").await);
    assert!(!hints_are_on(&rig, "/ai 1 hints=off").await && !hints_are_on(&rig, "/ai 2").await);
    rig.say(CHO, "/cancel").await;
    rig.say(ADMIN, "/settings lock on").await;
    assert!(!hints_are_on(&rig, "/ai 1").await);
}

/// Opens a game, makes a move and resigns.
async fn lose(rig: &Rig, typed: &str) -> Seen {
    rig.converse([(CHO, typed), (CHO, "/setup 1"), (CHO, "/m 7978")]).await;
    rig.confirm(CHO, "/resign").await.last()
}

#[tokio::test]
async fn a_player_goes_on_where_they_left_off_and_two_losses_offer_an_easier_level() {
    let rig = Rig::new().await;
    assert!(!lose(&rig, "/ai").await.says("컴퓨터 1단계").text().contains("쉬운"));
    assert!(!lose(&rig, "/ai 3").await.text().contains("쉬운"));
    let ending = lose(&rig, "/ai").await;
    rig.tap(CHO, ending.says("컴퓨터 3단계").says("조금 쉬운 2단계"), "2단계와 두기").await.last().says("컴퓨터 2단계");
    rig.say(CHO, "/cancel").await;
    rig.say(HAN, "/ai").await.last().says("컴퓨터 1단계");
}

#[tokio::test]
async fn a_win_offers_the_next_level() {
    let rig = Rig::new().await;
    let won = Finished { given: false, ..won_against_level_one(&rig).await };
    let next = super::super::levels::NextLevel::after(&mut rig.db().await, &won).await.ok().flatten().unwrap();
    let mut post = Post::from(Html::default());
    next.add_to(Lang::Ko, &mut post);
    assert_eq!(post.buttons[0][0].label, "2단계와 두기");
}

async fn won_against_level_one(rig: &Rig) -> Finished {
    rig.say(CHO, "/ai 1 3k5/R8/9/9/9/9/9/9/9/1R3K3 w").await;
    rig.say(CHO, "/hint").await.says("외통이에요");
    // A win from a position that was set up says nothing of one's strength.
    assert!(!rig.say(CHO, "/m 0212").await.says("이겼어요").text().contains("도전"));
    rig.games().await.pop().unwrap()
}

#[tokio::test]
async fn a_rank_is_never_taken_for_a_level() {
    let rig = Rig::new().await;
    for typed in ["/ai 2단", "/컴퓨터 초단으로", "/컴퓨터 아마 3 단", "/ai 2 dan", "/ai 5급 한"] {
        rig.say(CHO, typed).await.says("몇 급, 몇 단인지는");
    }
    let levels = rig.say(CHO, "/ai levels").await.only();
    rig.reply(CHO, &levels, "2단").await.says("6단계와 둬 보고");
    rig.say(CHO, "/ai 2 5").await.says("단계 하나를");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn only_the_lowest_levels_warn_of_a_mate_or_of_a_forced_end() {
    let rig = Rig::new().await;
    let threatened = "1r3k3/9/9/9/9/9/8P/9/r8/3K5 w";
    rig.say(CHO, &format!("/ai 3 {threatened}")).await.last().says("12의 차가 02로 오면 외통이에요");
    assert!(!rig.say(CHO, &format!("/ai 4 {threatened}")).await.last().text().contains("조심"));
    // Han's general has no step, so Han could answer a pass only with another.
    rig.say(CHO, "/ai 1 3k5/R8/9/9/9/9/9/9/9/4RK3 w").await.last().says("판이 바로 끝나요: 한수쉼 → 초");
}

#[tokio::test]
async fn a_formation_is_asked_of_the_computer_or_practised() {
    let rig = Rig::new().await;
    rig.say(CHO, "/컴퓨터 5 양귀마 한").await;
    rig.say(CHO, "/setup 1").await.says("1. 03마84");
    rig.say(CHO, "/ai 1 귀마 4k4/9/9/9/9/9/9/9/9/R2K5 w").await.says("처음 차림");
    rig.clear().await;
    rig.say(CHO, "/컴퓨터 원앙마 연습 한 접장기=마").await.says("필요한 기물이 빠져요");
    rig.say(CHO, "/컴퓨터 양귀마 연습").await.says("양귀마 포진의 다음 수: 03마84");
}

#[tokio::test]
async fn whoever_follows_a_hint_is_not_told_off_for_it() {
    let rig = Rig::against_computer("1").await;
    let mut play = rig.table().await.unwrap().play().unwrap().clone();
    play.game = crate::janggi::tests::game("r2k5/9/9/p8/9/9/9/9/9/R4K3 w", "standard", "a1a7 a10a7");
    let audience = crate::bot::Audience::nobody(Lang::Ko);
    assert!(audience.slip(&play).unwrap().plain().contains("41의 차를 너무 싸게"));
    play.followed_hint = Some(0);
    assert_eq!(audience.slip(&play), None);
}

#[tokio::test]
async fn plain_words_in_a_group_get_a_hint_and_an_undo_against_the_computer() {
    let rig = Rig::against_computer("1").await;
    rig.say(CHO, "힌트 줘").await.says("훈수를 받았어요");
    rig.say(CHO, "/m 7978").await;
    rig.say(CHO, "무르기").await.says("무를까요?");
    rig.say(CHO, "네").await.says("물렀어요");
    rig.say(CHO, "한 수 쉴게").await.says("한수쉼");
    assert_eq!(rig.plies().await, 0);
    rig.say(GUEST, "힌트 줘").await.is_silence();
}

#[tokio::test]
async fn a_first_puzzle_is_a_mate_in_one_and_the_hint_command_is_about_it() {
    let rig = Rig::new().await;
    rig.say(CHO, "/박보").await.says("한 수로 외통");
    rig.say(CHO, "/힌트").await.says("장군을 부를 수 있는 수");
}
