//! Ratings and tables follow from the results that count.

use super::*;

const SEASONS: [&str; 3] = ["", "month", "year"];

#[tokio::test]
async fn a_corrected_fixture_reaches_every_table_and_the_game_keeps_its_moves() {
    for is_at_table in [true, false] {
        let rig = Rig::holding("league", "", &[CHO, HAN]).await;
        if is_at_table {
            rig.win_fixture("league", CHO, HAN).await;
        } else {
            rig.beat(CHO, HAN).await;
        }
        let day = rig.told(GUEST, "/champions").await.replace("초록", "빨강");
        rig.wait(hours(48)).await;
        has(&rig.told(CHO, "/league result 빨강 초록 win").await, "우승: 빨강");
        for season in SEASONS {
            assert_eq!(rig.ranked(season).await, ["빨강 · 1662", "초록 · 1338"]);
        }
        has(&rig.told(HAN, "/stats").await, "전적: 1승 0패");
        has(&rig.told(HAN, "/games").await, "빨강 님 승리 (고친 결과)");
        assert_eq!(rig.told(GUEST, "/champions").await, day);
        assert_eq!(rig.told(HAN, "/games").await.contains("2수"), is_at_table);

        rig.say(CHO, "/league result 1 2 none").await;
        has(&rig.told(HAN, "/rank").await, "아직 순위가 없어요");
        has(&rig.told(HAN, "/games").await, "무효");
        has(&rig.told(HAN, "/champions").await, "아직 우승자가 없어요");
        rig.say(CHO, "/league result 1 2 draw").await;
        has(&rig.told(HAN, "/stats").await, "0승 0패 1무");
        rig.say(CHO, "/league result 1 2 win forfeit").await;
        has(&rig.told(HAN, "/stats").await, "아직 없어요");
        rig.say(CHO, "/league result 1 2 win").await;
        assert_eq!(rig.ranked("").await, ["빨강 · 1338", "초록 · 1662"]);
        lacks(&rig.told(HAN, "/games").await, "고친");

        rig.say(CHO, "/league result 1 2 loss").await;
        rig.hold("knockout", "", &[CHO, HAN]).await;
        has(&rig.told(CHO, "/knockout").await, "빨강 대 초록");
    }
}

#[tokio::test]
async fn a_fixture_that_is_played_again_counts_once() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST]).await;
    rig.win_fixture("league", CHO, HAN).await;
    rig.say(CHO, "/league result 1 2 none").await;
    rig.win_fixture("league", HAN, CHO).await;
    has(&rig.told(HAN, "/stats").await, "전적: 1승 0패");
    rig.say(CHO, "/league result 1 2 draw").await;
    has(&rig.told(HAN, "/stats").await, "전적: 0승 0패 1무");
}

#[tokio::test]
async fn a_voided_game_leaves_the_ratings_as_if_it_had_not_been_played() {
    let games = [(CHO, HAN), (GUEST, CHO), (HAN, GUEST), (CHO, GUEST)];
    let (rig, without) = (Rig::new().await, Rig::new().await);
    for (index, (winner, loser)) in games.into_iter().enumerate() {
        rig.beat(winner, loser).await;
        if index != 1 {
            without.beat(winner, loser).await;
        }
    }
    let before = rig.ranked("").await;
    has(&rig.told(HAN, "/void g2").await, "두 사람이 함께");
    let asked = rig.say(CHO, "/void g2").await.last();
    asked.says("구경꾼 대 초록 · 구경꾼 님 승리").says("되돌릴 수 없어요");
    rig.say(CHO, "/yes").await;
    for who in [CHO, HAN] {
        rig.tap(who, &asked, "무효로").await.whispers("다른 분");
    }
    assert_eq!(rig.ranked("").await, before);
    has(&rig.told(GUEST, "/yes").await, "무효로 하고");
    rig.tap(GUEST, &asked, "무효로").await.whispers("이미 끝나서");
    for season in SEASONS {
        assert_eq!(rig.ranked(season).await, without.ranked(season).await);
    }
    assert_eq!(rig.told(CHO, "/stats").await, without.told(CHO, "/stats").await);
    has(&rig.told(ADMIN, "/void g2").await, "이미");
}

#[tokio::test]
async fn an_admin_voids_after_a_question_and_two_players_by_both_asking() {
    let rig = Rig::new().await;
    for (winner, loser) in [(CHO, HAN), (CHO, HAN), (ADMIN, HAN)] {
        rig.beat(winner, loser).await;
    }
    has(&rig.told(ADMIN, "/무효 1").await, "무효로 할까요");
    rig.say(ADMIN, "/no").await;
    has(&rig.told(CHO, "/stats").await, "전적: 2승");
    rig.confirm(ADMIN, "/무효 g1").await;
    has(&rig.told(CHO, "/stats").await, "전적: 1승");
    has(&rig.told(CHO, "/void g2 force").await, "방 관리자");
    for who in [CHO, CHO] {
        has(&rig.told(who, "/void g2").await, "하자고 해요");
    }
    has(&rig.told(HAN, "/void g2").await, "무효로 하고");
    has(&rig.told(ADMIN, "/void g3").await, "하자고 해요");
    has(&rig.confirmed(ADMIN, "/void g3 force").await, "무효로 하고");
    has(&rig.told(HAN, "/yes").await, "답할 질문이 없어요");

    rig.open("").await;
    for (text, refusal) in
        [("", "적어 주세요"), ("f1.1", "적어 주세요"), ("g4", "아직 두고"), ("g99", "없"), ("0", "없")]
    {
        has(&rig.told(ADMIN, &format!("/void {text}")).await, refusal);
    }
}

#[tokio::test]
async fn voiding_a_fixtures_game_opens_it_again_or_strikes_it_from_an_earlier_contest() {
    let rig = Rig::holding("league", "", &[CHO, HAN]).await;
    rig.win_fixture("league", CHO, HAN).await;
    rig.say(HAN, "/void g1").await.last().says("리그에서도 빠져요").says("우승도 달라져요");
    has(&rig.told(CHO, "/yes").await, "1판 중 0판 끝");
    rig.say(CHO, "/league result 1 2 win").await;
    has(&rig.told(CHO, "/games").await, "무효");

    rig.say(CHO, "/league result 1 2 none").await;
    rig.win_fixture("league", HAN, CHO).await;
    rig.hold("league", "new", &[GUEST, FIFTH]).await;
    has(&rig.told(ADMIN, "/void g2").await, "무효라서 세지 않아요");
    rig.say(ADMIN, "/yes").await;
    has(&rig.told(CHO, "/champions").await, "아직 우승자가 없어요");
    has(&rig.told(GUEST, "/league play").await, "상대: 다섯째");
}

#[tokio::test]
async fn a_yes_to_voiding_is_asked_for_again_if_more_would_be_lost_by_then() {
    let rig = Rig::holding("knockout", "", &[CHO, HAN, GUEST]).await;
    rig.win_fixture("knockout", HAN, GUEST).await;
    let by_player = rig.say(GUEST, "/void g1").await.last();
    let by_admin = rig.say(ADMIN, "/void g1").await.last();
    rig.win_fixture("knockout", CHO, HAN).await;
    has(&text_of(&rig.tap(HAN, &by_player, "무효로").await), "방 관리자만");
    rig.tap(ADMIN, &by_admin, "무효로").await.last().says("다시 물어요").says("초록 님이 빨강 님을 이겼어요");
    has(&rig.told(CHO, "/champions").await, "초록");
    has(&rig.told(ADMIN, "/yes").await, "2판 중 0판 끝");
    has(&rig.told(CHO, "/stats").await, "전적: 1승 0패");
}

#[tokio::test]
async fn a_second_result_on_one_day_asks_first() {
    let rig = Rig::new().await;
    rig.beat(CHO, HAN).await;
    has(&rig.told(HAN, "/result 초록 loss").await, "이미 올라가 있어요");
    rig.say(CHO, "/yes").await;
    rig.say(HAN, "/no").await;
    has(&rig.told(CHO, "/stats").await, "전적: 1승 0패");
    has(&rig.confirmed(HAN, "/result 초록 loss").await, "다른 판이래요");
    rig.say(CHO, "/yes").await;
    has(&rig.told(CHO, "/stats").await, "전적: 2승 0패");

    // The rig starts at 17:00 in Korea.
    rig.wait(hours(6)).await;
    has(&rig.told(CHO, "/result 빨강 win").await, "이미 올라가 있어요");
    rig.wait(hours(1)).await;
    lacks(&rig.told(CHO, "/result 빨강 win").await, "이미 올라가");
}

#[tokio::test]
async fn a_result_that_has_become_the_second_of_its_day_asks_its_confirmer() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let claim = rig.say(CHO, "/result 빨강 win").await.last();
    rig.confirm(HAN, "/resign").await;
    has(&text_of(&rig.tap(HAN, &claim, "맞아요").await), "이미 올라가 있어요");
    has(&rig.told(CHO, "/stats").await, "전적: 1승 0패");
    rig.say(HAN, "/yes").await;
    has(&rig.told(CHO, "/stats").await, "전적: 2승 0패");
}

#[tokio::test]
async fn two_claims_agree_only_in_every_part() {
    let rig = Rig::holding("league", "federation", &[CHO, HAN, GUEST]).await;
    rig.say(CHO, "/result 빨강 win").await;
    for claim in ["loss points", "점수패", "loss casual"] {
        has(&rig.told(HAN, &format!("/result 초록 {claim}")).await, "달라요");
    }
    has(&rig.told(HAN, "/결과 초록 졌나?").await, "승, 무, 패");
    rig.say(CHO, "/결과 빨강 점수승").await;
    has(&rig.told(HAN, "/result 초록 loss").await, "달라요");
    has(&rig.told(HAN, "/result 초록 loss points").await, "1. 초록 · 4점");
}

#[tokio::test]
async fn an_answer_to_one_of_two_claims_is_for_the_one_that_is_replied_to_or_chosen() {
    let rig = Rig::new().await;
    rig.beat(HAN, ADMIN).await;
    let drawn = rig.say(CHO, "/result 빨강 draw").await.last();
    rig.say(GUEST, "/result 빨강 win").await;
    let which = rig.say(HAN, "/result yes").await.says("어느 결과가 맞나요?");
    rig.reply(HAN, &drawn, "/result no").await.says("초록 님과 무승부");
    rig.tap(HAN, &which, "구경꾼 님 승리").await;
    has(&rig.told(HAN, "/stats").await, "전적: 1승 1패");
    assert_eq!(rig.games().await.len(), 2);
}

#[tokio::test]
async fn those_with_under_five_games_are_marked_and_listed_and_seeded_below() {
    let rig = Rig::new().await;
    for (winner, loser) in [(CHO, HAN), (HAN, CHO), (CHO, HAN), (HAN, CHO), (CHO, HAN), (GUEST, HAN)] {
        rig.beat(winner, loser).await;
    }
    for season in SEASONS {
        let text = rig.told(CHO, &format!("/rank {season}")).await;
        let lines =
            Vec::from_iter(text.lines().skip(1).map(|line| (line.split(" · ").next().unwrap(), line.ends_with('?'))));
        assert_eq!(lines[..3], [("1. 초록", false), ("2. 빨강", false), ("3. 구경꾼", true)]);
    }
    rig.say(GUEST, "/stats").await.says("3명 중 3위").says("임시");
    lacks(&rig.told(CHO, "/stats").await, "임시");
    rig.hold("knockout", "", &[GUEST, HAN, CHO]).await;
    has(&rig.told(CHO, "/knockout").await, "빨강 대 구경꾼");
}

#[tokio::test]
async fn erasing_someone_moves_nobody_elses_rating() {
    let mut rig = Rig::new().await;
    for chat in [-200, -100] {
        rig.place = chat_id(chat).into();
        for (winner, loser) in [(CHO, HAN), (CHO, HAN), (HAN, GUEST), (ADMIN, FIFTH)] {
            rig.beat(winner, loser).await;
        }
    }
    let mut before = rig.ranked("").await;
    rig.confirm(HAN, "/forget").await;
    before.retain(|line| !line.starts_with("빨강"));
    for season in SEASONS {
        assert_eq!(rig.ranked(season).await, before);
    }
    // Voiding a game of two others rates the whole history again.
    rig.confirm(ADMIN, "/void g8 force").await;
    before.retain(|line| line.starts_with("초록") || line.starts_with("구경꾼"));
    assert_eq!(rig.ranked("").await, before);
    let aliases = "SELECT count(DISTINCT coalesce(cho_alias, han_alias)) FROM games";
    assert_eq!(delivery::count(&rig, aliases).await, 2);
    let traces = "SELECT count(*) FROM games WHERE 'telegram:12' IN (cho, han, cho_alias, han_alias)";
    assert_eq!(delivery::count(&rig, traces).await, 0);
}

#[tokio::test]
async fn a_result_that_fits_a_league_and_a_knockout_asks_which_it_is_for() {
    let rig = Rig::new().await;
    for command in ["league", "knockout"] {
        rig.hold(command, "", &[CHO, HAN]).await;
    }
    let which = rig.say(CHO, "/result 빨강 win").await.says("어느 대회");
    rig.tap(CHO, &which, "토너먼트").await.says("토너먼트의 결과로도");
    has(&rig.told(HAN, "/result 초록 loss league").await, "달라요");
    has(&rig.told(HAN, "/결과 초록 패 토너먼트").await, "토너먼트 우승");
    has(&rig.told(HAN, "/league").await, "1판 중 0판 끝");
    has(&rig.told(HAN, "/result 초록 win knockout").await, "판이 남아 있지 않아요");
}

#[tokio::test]
async fn a_reply_to_a_games_picture_voids_that_game_and_not_the_latest() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let ending = rig.confirm(HAN, "/resign").await.last();
    rig.beat(GUEST, CHO).await;
    rig.reply(ADMIN, &ending, "/무효").await.says("초록 대 빨강");
    rig.say(ADMIN, "/yes").await;
    has(&rig.told(CHO, "/stats").await, "전적: 0승 1패");
    has(&rig.told(CHO, "/replay g1").await, "초록");
}
