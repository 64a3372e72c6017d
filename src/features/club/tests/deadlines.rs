//! Nobody loses a fixture to time in which they could not play it.

use super::*;

#[tokio::test]
async fn cancelling_at_or_near_the_deadline_brings_a_new_one() {
    for played_for in [hours(23), hours(25)] {
        let rig = Rig::holding("knockout", "deadline=4d", &[CHO, HAN]).await;
        rig.wait(hours(72)).await.says("남았어요");
        rig.sit_down("knockout", [CHO, HAN]).await;
        rig.wait(played_for).await;
        has(&rig.told(CHO, "/cancel").await, "다시 둘 수 있어요");
        rig.wait(hours(2)).await.is_silence();
        // Having asked before the cancelling counts for nothing.
        rig.say(HAN, "/knockout play").await;
        rig.wait(hours(70)).await.says("24시간 남았어요");
        rig.wait(hours(24)).await.last().says("우승: 빨강");
    }
}

#[tokio::test]
async fn deadlines_stand_still_while_the_bot_is_out_of_the_group() {
    for is_return_heard in [true, false] {
        let rig = Rig::holding("league", "deadline=4d", &[CHO, HAN, GUEST]).await;
        rig.wait(hours(24)).await;
        rig.happen(rig.update(Happening::Removed)).await;
        for _ in 0..3 {
            rig.wait(hours(96)).await.is_silence();
        }
        let back = if is_return_heard {
            rig.happen(rig.update(Happening::Added)).await
        } else {
            rig.say(CHO, "/league").await
        };
        back.last().says("3판 중 0판 끝").says("남은 시간: 3일");
        rig.wait(hours(47)).await.is_silence();
        rig.wait(hours(1)).await.says("24시간 남았어요");
        has(&text_of(&rig.wait(hours(24)).await), "3판을 몰수로");
    }
}

#[tokio::test]
async fn deadlines_stand_still_while_the_bot_is_down() {
    let mut rig = Rig::holding("league", "deadline=4d", &[CHO, HAN]).await;
    rig.wait(hours(72)).await.says("24시간 남았어요");
    rig.restart(hours(240)).await;
    rig.wait(secs(0)).await.is_silence();
    rig.wait(hours(23)).await.is_silence();
    has(&text_of(&rig.wait(hours(1)).await), "1판을 몰수로");
}

#[tokio::test]
async fn entering_a_result_counts_as_asking_to_play_unless_it_is_a_loss() {
    for (command, result, end) in
        [("knockout", "win", "우승: 빨강"), ("league", "win", "우승: 빨강"), ("knockout", "loss", "우승: 초록")]
    {
        let rig = Rig::holding(command, "deadline=2h", &[CHO, HAN]).await;
        has(&rig.told(HAN, &format!("/result 초록 {result}")).await, "기한이 2시간 남았어요");
        rig.wait(hours(1)).await;
        rig.wait(hours(1)).await.last().says(end);
        has(&rig.told(CHO, "/yes").await, "그사이 결과가 나서");
    }
}

#[tokio::test]
async fn a_result_that_is_confirmed_after_its_league_was_cancelled_says_so() {
    let rig = Rig::holding("league", "", &[CHO, HAN]).await;
    lacks(&rig.told(CHO, "/result 빨강 win").await, "기한");
    rig.confirm(CHO, "/league cancel").await;
    rig.hold("league", "", &[CHO, HAN]).await;
    has(&rig.told(HAN, "/result yes").await, "그 대회는 그사이 취소돼서");
    has(&rig.told(HAN, "/league").await, "1판 중 0판 끝");
}
