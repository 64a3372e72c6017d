//! What a withdrawal or a correction sets aside comes back when that is undone.

use super::*;

#[tokio::test]
async fn a_running_game_counts_again_after_a_return() {
    for command in ["league", "knockout"] {
        let rig = Rig::holding(command, "", &[CHO, HAN]).await;
        rig.begin_fixture(command, [CHO, HAN]).await;
        has(&rig.confirmed(HAN, &format!("/{command} leave")).await, "돌아오면");
        has(&rig.told(HAN, &format!("/{command} return")).await, "다시 대회 결과에 들어가요");
        let end = rig.confirmed(HAN, "/resign").await;
        has(&end, "초록 님이 빨강 님을 이겼어요");
        has(&end, "우승: 초록");
    }
}

#[tokio::test]
async fn a_game_that_ended_before_the_return_counts_unless_it_was_voided() {
    for (command, is_voided) in [("league", false), ("knockout", false), ("knockout", true)] {
        let rig = Rig::holding(command, "", &[CHO, HAN]).await;
        rig.begin_fixture(command, [CHO, HAN]).await;
        rig.confirmed(HAN, &format!("/{command} leave")).await;
        rig.confirmed(HAN, "/resign").await;
        if is_voided {
            has(&rig.confirmed(ADMIN, "/void 1").await, "무효");
        }
        let back = rig.told(HAN, &format!("/{command} return")).await;
        has(&back, if is_voided { "1판 중 0판 끝" } else { "초록 님이 빨강 님을 이겼어요" });
        assert_eq!(back.contains("우승: 초록"), !is_voided);
    }
}

#[tokio::test]
async fn having_asked_to_play_outlasts_the_opponents_withdrawal() {
    for has_table in [false, true] {
        let rig = Rig::holding("league", "deadline=4d", &[CHO, HAN]).await;
        rig.say(HAN, "/league play").await;
        if has_table {
            rig.say(CHO, "/league play").await;
        }
        rig.confirmed(CHO, "/league leave").await;
        has(&rig.told(CHO, "/league return").await, "1판 중 0판 끝");
        has(&rig.told(HAN, "/league play 초록").await, "이미");
        rig.wait(hours(72)).await;
        rig.wait(hours(24)).await.last().says("우승: 빨강");
    }
}

#[tokio::test]
async fn a_pairing_that_returns_has_its_game_again_unless_that_was_voided() {
    for is_voided in [false, true] {
        let rig = Rig::holding("knockout", "", &[CHO, HAN, GUEST, FIFTH]).await;
        for (winner, loser) in [(CHO, FIFTH), (HAN, GUEST), (CHO, HAN)] {
            rig.beat(winner, loser).await;
        }
        rig.confirmed(CHO, "/knockout result 다섯째 초록 win").await;
        if is_voided {
            has(&rig.confirmed(ADMIN, "/void 3").await, "무효");
        }
        rig.say(CHO, "/knockout result 다섯째 초록 loss").await;
        has(&rig.told(CHO, "/knockout result 초록 빨강 loss").await, "우승: 빨강");
        has(&rig.told(HAN, "/stats").await, if is_voided { "전적: 1승 0패" } else { "전적: 2승 0패" });
    }
}
