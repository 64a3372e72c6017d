//! Challenges, and several tables in one group.

use super::*;

pub async fn seat(rig: &Rig, cho: Who, han: Who) -> Seen {
    let card = rig.say(cho, "/new").await.only();
    let setups = rig.tap(han, &card, "참가").await.posts.into_iter().find(|seen| !seen.edited).unwrap();
    let setups = rig.tap(han, &setups, "1.").await.only();
    rig.tap(cho, &setups, "1.").await.only()
}

pub async fn plies(rig: &Rig) -> Vec<usize> {
    rig.tables().await.iter().map(|table| table.play().unwrap().game.plies().len()).collect()
}

#[tokio::test]
async fn a_seat_is_kept_for_a_username_a_mention_or_a_reply() {
    let rig = Rig::new().await;
    for (text, named) in [("/new @user12 친선", None), ("/new @ 친선", Some(HAN)), ("/new", Some(HAN))] {
        let card = rig.hear(Said { named: named.map(Who::person), ..Rig::said(CHO, text) }).await.only();
        assert!(card.says(if named.is_some() { "빨강 님, 참가" } else { "@user12" }).sound);
        rig.say(GUEST, "/join").await.says("자리예요");
        rig.tap(GUEST, &card, "사양").await.whispers("자리예요");
        rig.say(CHO, "/join solo").await.says("직접 연 판");
        rig.tap(HAN, &card, "참가").await.last().says("마와 상");
        rig.tap(HAN, &card, "사양").await.whispers("질문이 없어요");
        rig.say(CHO, "/cancel").await;
    }
    for (text, refusal) in [("/new @User11", "나에게는"), ("/new @", "누구와"), ("/ai @user12", "상대를 정하는")]
    {
        rig.say(CHO, text).await.says(refusal);
    }
}

#[tokio::test]
async fn a_challenge_can_be_declined_and_lapses() {
    let rig = Rig::new().await;
    rig.say(CHO, "/new @user12").await;
    rig.say(HAN, "/no").await.says("빨강 님이 이번에는 사양");
    rig.say(CHO, "/new @user12").await;
    rig.wait(hours(23)).await.is_silence();
    rig.wait(hours(1)).await.says("하루 동안 답이 없어서");
    assert!(rig.table().await.is_none() && rig.state().shown.values().all(|seen| !seen.text().starts_with('📜')));
}

#[tokio::test]
async fn each_table_takes_its_own_buttons_replies_and_players() {
    let rig = Rig::new().await;
    let first = seat(&rig, CHO, HAN).await;
    rig.say(GUEST, "/new").await.says("/설정 판수=2");
    rig.say(GUEST, "/설정 판수=9").await.says("1~8");
    rig.say(GUEST, "/settings tables=2").await;
    let second = seat(&rig, GUEST, ADMIN).await;
    assert!(second.says("2번 판 · 🟢 구경꾼 대 🟥 방장").board().counter.starts_with("2번 판"));
    rig.say(Who(15, "다섯"), "/new").await.says("판수=3");
    rig.say(GUEST, "79 78").await.says("2번 판");
    rig.reply(ADMIN, &first, "41 42").await.says("두 사람만");
    rig.reply(CHO, &first, "71 72").await.says("1번 판");
    rig.say(ADMIN, "/draw").await.says("2번 판");
    rig.say(HAN, "/yes").await.says("질문이 없어요");
    rig.say(HAN, "/현황").await.says("[한] 빨강 님 차례").says("❓ 🤝 방장 님이 비기자고");

    let which = rig.say(Who(15, "다섯"), "/board").await.says("어느 판");
    rig.tap(Who(15, "다섯"), &which, "2번").await.says("79졸78");
    rig.say(Who(15, "다섯"), "/tables 1").await.says("71졸72");
    rig.say(Who(15, "다섯"), "/rules").await.says("새 판은 모두");
    rig.say(GUEST, "/yes").await.says("비겼어요");
    rig.tap(CHO, &second, "기권").await.whispers("지난 버튼");
    assert_eq!(plies(&rig).await, [1]);
    rig.confirm(HAN, "/resign").await;
    rig.say(GUEST, "/record").await.says("구경꾼");
    rig.say(ADMIN, "/rematch").await.posts[0].says("초 방장");
}

#[tokio::test]
async fn someone_at_two_tables_is_asked_which() {
    let mut rig = Rig::new().await;
    rig.say(CHO, "/settings tables=3").await;
    seat(&rig, CHO, HAN).await;
    seat(&rig, CHO, GUEST).await;
    let which = rig.say(CHO, "79 78").await.says("어느 판");
    assert_eq!(plies(&rig).await, [0, 0]);
    rig.tap(CHO, &which, "2번").await.says("79졸78");
    rig.tap(CHO, &which, "2번").await.whispers("그 질문은 이미 끝나서");
    rig.say(CHO, "/m 71 72").await.says("1번 판");
    rig.say(CHO, "/resign").await.says("어느 판");

    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, "/tables").await.says("판 2개").says("다른 방 · 🟢 초록 대 🟥 구경꾼");
    rig.place = GROUP.into();
    let moved = rig.happen(rig.update(Happening::Migrated(chat_id(-900)))).await.posts;
    assert_eq!(
        moved.iter().map(|seen| (seen.place.chat.number, seen.text().contains("번 판"))).collect::<Vec<_>>(),
        [(-900, true); 2]
    );
}

#[tokio::test]
async fn a_hasty_table_takes_no_turn_from_a_slow_one() {
    let rig = Rig::paced().await;
    rig.say(CHO, "/settings tables=2").await;
    rig.open("repetition=off").await;
    seat(&rig, GUEST, ADMIN).await;
    let (before, began) = (rig.state().log.len(), tokio::time::Instant::now());
    for (ply, step) in ["0191", "1121", "9101", "2111"].into_iter().cycle().take(24).enumerate() {
        let slow = (ply == 4).then(|| rig.message(GUEST, "/m 7978"));
        let updates = [rig.message([CHO, HAN][ply % 2], &format!("/m {step}"))].into_iter().chain(slow);
        rig.door().handle(updates.collect()).await.unwrap();
        rig.until(async || began.elapsed() >= secs(1) * (ply as u32 + 1) / 2).await;
    }
    let posts = rig.settle(before).await;
    assert!(posts.iter().find(|seen| seen.text().contains("2번 판")).unwrap().at - began <= secs(2 + 7));
}

#[tokio::test]
async fn a_season_counts_its_own_games() {
    let (rig, _) = Rig::after("", "pass pass").await;
    rig.say(CHO, "/순위 이번달").await.says("2027년 1월").says("1. 빨강");
    rig.wait(hours(24 * 17)).await;
    rig.say(CHO, "/rank month").await.says("이 기간에는");
    rig.open("han").await;
    rig.say(HAN, "/pass").await;
    rig.say(CHO, "/pass").await;
    let month = rig.say(CHO, "/rank month").await.says("1. 초록 · 1662");
    let year = rig.tap(HAN, &month, "올해").await.says("2027년 장기");
    assert!(year.edited && !year.text().contains("1662"));
    rig.say(CHO, "/rank 어제").await.says("아무것도 하지 않았어요");
}

#[tokio::test]
async fn a_move_is_played_at_only_one_of_the_tables_offered() {
    let rig = Rig::new().await;
    rig.say(ADMIN, "/settings tables=2").await;
    seat(&rig, CHO, HAN).await;
    seat(&rig, GUEST, HAN).await;
    rig.say(CHO, "7978").await;
    rig.say(GUEST, "7978").await;
    let which = rig.say(HAN, "41병42").await.says("어느 판");
    rig.tap(HAN, &which, "1번").await;
    rig.tap(HAN, &which, "2번").await.whispers("그 질문은 이미 끝나서");
    assert_eq!(plies(&rig).await, [2, 1]);
}
