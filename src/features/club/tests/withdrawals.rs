//! Forfeits, withdrawals and corrections ask before they lose anything, and the end of a contest blocks nothing.

use super::*;

#[tokio::test]
async fn a_forfeit_during_ones_own_game_means_that_game() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST]).await;
    rig.begin_fixture("league", [CHO, HAN]).await;
    has(&rig.told(CHO, "/league forfeit").await, "빨강 님과 지금 두고 있는 리그 판을 기권할까요");
    assert_eq!(rig.plies().await, 2);
    let news = rig.told(CHO, "/yes").await;
    has(&news, "빨강 님이 초록 님을 이겼어요");
    has(&news, "3판 중 1판 끝");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn a_forfeit_names_its_fixture_and_waits_for_a_yes() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST]).await;
    let which = rig.say(CHO, "/league forfeit").await.last();
    let asked = rig.tap(CHO, &which, "구경꾼").await.says("구경꾼 님과 둘 리그 판을 기권할까요");
    has(&rig.told(CHO, "/league").await, "3판 중 0판 끝");
    rig.tap(HAN, &asked, "기권").await.whispers("다른 분");
    has(&text_of(&rig.tap(CHO, &asked, "기권").await), "구경꾼 님이 초록 님에게 몰수승");
    rig.tap(CHO, &asked, "기권").await.whispers("이미 끝나서");
    // One fixture is left, and a reply to someone else does not mean that one.
    has(&text_of(&rig.say_to(CHO, GUEST, "/league forfeit").await), "둘 판은 없어요");

    let asked = rig.say(CHO, "/league forfeit").await.last();
    rig.begin_fixture("league", [CHO, HAN]).await;
    rig.tap(CHO, &asked, "기권").await.says("다시 물어요").says("지금 두고 있는");
    assert_eq!(rig.plies().await, 2);
}

#[tokio::test]
async fn a_reply_to_an_entrant_withdraws_that_entrant_and_can_be_undone() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST]).await;
    has(&text_of(&rig.say_to(CHO, FIFTH, "/league leave").await), "찾지 못했어요");
    has(&text_of(&rig.say_to(GUEST, HAN, "/league leave").await), "연 사람이나");
    has(&text_of(&rig.say_to(CHO, HAN, "/league leave").await), "빨강 님을 리그에서 뺄까요");
    has(&rig.told(CHO, "/league").await, "3판 중 0판 끝");
    has(&rig.told(CHO, "/yes").await, "빨강 님이 빠졌어요");
    for text in ["/league return", "/league join"] {
        has(&rig.told(HAN, text).await, "연 사람이나");
    }
    has(&rig.told(CHO, "/리그 복귀 #2").await, "3판 중 0판 끝");
    has(&rig.told(CHO, "/리그 복귀 #2").await, "빠진 사람이 아니에요");

    // A forfeit from before the withdrawal stays.
    rig.converse(["/league forfeit 초록", "/yes", "/league leave", "/yes"].map(|text| (HAN, text))).await;
    has(&rig.told(HAN, "/league join").await, "3판 중 1판 끝");
}

#[tokio::test]
async fn taking_someone_off_a_sign_up_hits_them_though_the_list_has_shifted() {
    let rig = Rig::new().await;
    rig.say(CHO, "/league").await;
    for who in [HAN, GUEST, FIFTH] {
        rig.say(who, "/league join").await;
    }
    has(&rig.told(CHO, "/league leave 구경꾼").await, "뺄까요");
    has(&rig.told(HAN, "/league leave").await, "참가 3명");
    has(&rig.told(CHO, "/yes").await, "참가 2명: 초록, 다섯째");
    has(&rig.told(CHO, "/league cancel").await, "참가 명단(2명)");
}

#[tokio::test]
async fn a_withdrawal_that_ended_a_knockout_can_be_undone() {
    let rig = Rig::holding("knockout", "", &[CHO, HAN, GUEST]).await;
    rig.confirm(GUEST, "/knockout leave").await;
    has(&rig.confirmed(HAN, "/knockout leave").await, "우승: 초록");
    has(&rig.told(HAN, "/knockout return").await, "초록 대 빨강");
    rig.win_fixture("knockout", HAN, CHO).await;
    has(&rig.told(GUEST, "/knockout return").await, "연 사람이나");
    has(&rig.told(CHO, "/knockout return 구경꾼").await, "빨강 님이 초록 님을 이겼어요");
    has(&rig.told(CHO, "/yes").await, "빨강 대 구경꾼");
}

#[tokio::test]
async fn a_leavers_results_are_struck_only_with_under_half_played() {
    for (played, leader) in [(1, "1. 초록 · 3점"), (2, "1. 초록 · 3점\n2. 빨강 · 2점")] {
        let rig = Rig::holding("league", "", &[CHO, HAN, GUEST, ADMIN, FIFTH]).await;
        for loser in 1..=played {
            rig.say(CHO, &format!("/league result 5 {loser} win")).await;
        }
        let question = rig.told(FIFTH, "/league leave").await;
        has(&question, if played == 1 { "다섯째 님이 초록 님을 이겼어요" } else { "남은 2판은 몰수패" });
        rig.say(FIFTH, "/yes").await;
        for pair in ["1 2", "1 3", "1 4", "2 3", "2 4", "3 4"] {
            rig.say(CHO, &format!("/league result {pair} win")).await;
        }
        let table = rig.told(CHO, "/league").await;
        has(&table, leader);
        has(
            &table,
            if played == 1 {
                "3. 구경꾼 · 1점\n4. 방장 · 0점\n5. 다섯째 · 0점"
            } else {
                "4. 방장 · 1점\n5. 다섯째 · 2점"
            },
        );
    }
}

#[tokio::test]
async fn a_correction_asks_before_it_drops_a_later_result_or_a_running_game() {
    let rig = Rig::holding("knockout", "", &[CHO, HAN, GUEST]).await;
    rig.say(CHO, "/knockout result 2 3 win").await;
    rig.say(CHO, "/knockout result 1 2 win forfeit").await;
    has(&rig.told(CHO, "/knockout result 2 3 win points").await, "우승: 초록");
    rig.say(CHO, "/knockout result 2 3 loss").await.says("고칠까요").says("초록 님이 빨강 님에게 몰수승");
    has(&rig.told(CHO, "/champions").await, "초록");
    has(&rig.told(CHO, "/yes").await, "초록 대 구경꾼");

    rig.begin_fixture("knockout", [CHO, GUEST]).await;
    has(&rig.told(CHO, "/knockout result 1 3 win").await, "들어가지 않게 돼요");
    rig.say(CHO, "/no").await;
    has(&rig.told(CHO, "/knockout").await, "두는 중");
}

#[tokio::test]
async fn after_the_end_the_final_table_is_shown_and_a_new_sign_up_blocks_no_correction() {
    for command in ["league", "knockout"] {
        let rig = Rig::new().await;
        let typed = |words: &str| format!("/{command} {words}");
        rig.hold(command, "", &[CHO, HAN]).await;
        rig.say(CHO, &typed("result 1 2 win")).await;
        rig.say(GUEST, &typed("순위")).await.says("1판 중 1판 끝");
        let table = rig.say(GUEST, &typed("")).await.says("1판 중 1판 끝");
        let sign_up = rig.tap(GUEST, &table, "열기").await.says("참가 1명: 구경꾼");
        has(&rig.told(CHO, &typed("result 1 2 loss")).await, "우승: 빨강");
        assert!(rig.state().shown.contains_key(&sign_up.id));
        rig.tap(HAN, &table, "열기").await.says("참가 1명: 구경꾼");

        // With the old one open again, each request reaches the one that can take it.
        rig.say(CHO, &typed("result 1 2 none")).await;
        has(&rig.told(HAN, &typed("join")).await, "참가 2명");
        has(&rig.told(GUEST, &typed("start")).await, "다시 둘 판이 남아");
        let which = rig.say(HAN, &typed("leave")).await.says("어느 쪽");
        rig.tap(HAN, &which, "참가 신청").await.says("참가 1명");
        rig.win_fixture(command, CHO, HAN).await;
        has(&rig.told(CHO, "/champions").await, "초록");
        rig.say(HAN, &typed("join")).await;
        has(&rig.told(GUEST, &typed("start")).await, "시작!");
    }
}

#[tokio::test]
async fn an_erasure_that_strikes_results_says_so_before_and_after() {
    let rig = Rig::holding("league", "", &[CHO, HAN, GUEST, ADMIN, FIFTH]).await;
    rig.say(CHO, "/league result 1 5 win").await;
    has(&rig.told(FIFTH, "/forget").await, "상대의 승점에서도 빠져서");
    let news = rig.told(FIFTH, "/yes").await + &text_of(&rig.wait(secs(2)).await);
    has(&news, "그 사람과의 판은 모두 승점에서 빠져요");
    lacks(&news, FIFTH.1);
    rig.wait(secs(2)).await.is_silence();
    let noted = rig.told(CHO, "/league result 초록 #5 win").await;
    has(&noted, "누구의 승점에도 들어가지 않아요");
    lacks(&noted, "고쳤어요");
    // With half of the games played, they score after all.
    has(&rig.told(CHO, "/league result 빨강 #5 win").await, "고쳤어요");
}

#[tokio::test]
async fn the_chat_hears_of_an_erasure_from_a_sign_up_or_a_knockout() {
    let rig = Rig::holding("knockout", "", &[CHO, HAN, GUEST]).await;
    rig.say(CHO, "/league").await;
    rig.say(GUEST, "/league join").await;
    let news = rig.confirmed(GUEST, "/forget").await + &text_of(&rig.wait(secs(2)).await);
    for words in ["빠졌어요. 남은 판은 몰수패", "초록 대 빨강", "참가 1명: 초록"] {
        has(&news, words);
    }
}
