//! Exactly once, pacing, and what real groups do.

use sqlx::{Connection, SqliteConnection};

use super::*;

#[tokio::test]
async fn a_redelivered_update_changes_nothing_and_old_ids_are_pruned() {
    let (rig, _) = Rig::playing("").await;
    let (first, second) = (rig.message(CHO, "/pass"), rig.message(HAN, "/m 4142"));
    rig.batch(vec![first.clone(), second.clone(), first.clone()]).await;
    rig.happen(first.clone()).await.is_silence();
    assert_eq!(rig.plies().await, 2);
    rig.wait(hours(49)).await;
    rig.until(async || count(&rig, "SELECT count(*) FROM seen_updates").await == 0).await;
    rig.happen(Update { when: When::exactly(rig.steady()), ..first }).await.says("3. 한수쉼");
}

pub async fn count(rig: &Rig, query: &'static str) -> i64 {
    let mut db = SqliteConnection::connect(rig.database().to_str().unwrap()).await.unwrap();
    sqlx::query_scalar(query).fetch_one(&mut db).await.unwrap()
}

pub async fn damage(rig: &Rig, statement: &'static str) -> SqliteConnection {
    let mut db = SqliteConnection::connect(rig.database().to_str().unwrap()).await.unwrap();
    sqlx::query(statement).execute(&mut db).await.unwrap();
    db
}

#[tokio::test]
async fn a_failing_handler_is_passed_over_and_stalls_nobody() {
    let (rig, _) = Rig::after("", "pass pass").await;
    damage(&rig, "UPDATE games SET moves = 'x'").await;
    let posts = rig.batch(vec![rig.message(CHO, "/board"), rig.message(CHO, "/new")]).await;
    assert_eq!((posts.len(), rig.failures()), (2, 1));
    posts[0].says("이 요청은 하지 못했어요");
    posts[1].says("빈자리");
}

#[tokio::test]
async fn a_damaged_row_does_not_shut_its_chat() {
    let (rig, _) = Rig::playing("").await;
    let mut db = damage(&rig, "UPDATE tables SET state = '{'").await;
    rig.say(GUEST, "/new").await.says("빈자리");
    let kept: String = sqlx::query_scalar("SELECT state FROM tables WHERE id = 1").fetch_one(&mut db).await.unwrap();
    assert_eq!(kept, "{");
}

#[tokio::test]
async fn a_persons_rights_are_asked_once_for_a_batch() {
    let (rig, _) = Rig::playing("").await;
    let asked = Arc::new(std::sync::atomic::AtomicUsize::new(0));
    let counter = asked.clone();
    rig.state().fault = Some(Box::new(move |_, post| {
        counter.fetch_add(usize::from(post.is_none()), Ordering::Relaxed);
        None
    }));
    let posts = rig.batch((0..20).map(|_| rig.message(GUEST, "/cancel")).collect()).await;
    assert_eq!((posts.len(), asked.load(Ordering::Relaxed)), (20, 1));
}

#[tokio::test]
async fn an_erased_name_is_gone_from_the_file() {
    let (rig, _) = Rig::after("", "7978 pass pass").await;
    rig.say(HAN, "/replay gif").await;
    rig.confirm(HAN, "/forget").await;
    rig.runtime.stop().await;
    let file = String::from_utf8_lossy(&std::fs::read(rig.database()).unwrap()).into_owned();
    assert!(file.contains(CHO.1) && !file.contains(HAN.1));
}

#[tokio::test]
async fn an_overtaken_board_is_dropped_and_its_move_is_named() {
    let (rig, _) = Rig::playing("").await;
    let moves = [(CHO, "/m 7978"), (GUEST, "/board"), (HAN, "/m 4142"), (GUEST, "/score"), (CHO, "/m 7172")];
    let posts = rig.batch(moves.map(|(who, text)| rig.message(who, text)).into()).await;
    assert_eq!(posts.len(), 2);
    posts[1].says("앞서 둔 수: 1. 79졸78, 2. 41병42\n").says("3. 71졸72");
}

#[tokio::test]
async fn sends_keep_within_the_limits_of_a_group_and_of_all_chats() {
    let mut rig = Rig::paced().await;
    rig.open("repetition=off").await;
    rig.play(&["0191 1121 9101 2111"; 5].join(" ")).await;
    let times: Vec<_> = rig.state().log.iter().map(|seen| seen.at).collect();
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= secs(1)));
    assert!(times.windows(21).all(|window| window[20] - window[0] > secs(60)));

    let mut crowd = Vec::new();
    for chat in 1..=90 {
        rig.place = chat_id(chat).into();
        crowd.push(rig.message(CHO, "/start"));
    }
    rig.door().handle(crowd).await.unwrap();
    // Time stands still here, so all but the first are held back.
    for _ in 0..500 {
        rig.table().await;
    }
    assert!(rig.state().log.len() <= times.len() + 1);
    let sent = rig.settle(times.len()).await;
    assert!(sent.len() == 90 && sent[89].at - sent[0].at > Duration::from_millis(2900));
}

#[tokio::test]
async fn a_member_who_spams_and_a_crowd_that_asks_leave_room_for_the_game() {
    let rig = Rig::paced().await;
    rig.open("").await;
    rig.wait(secs(61)).await;
    let before = rig.state().log.len();
    for second in 0..55 {
        rig.door()
            .handle(vec![rig.message(GUEST, "/help"), rig.message(Who(100 + second, "또"), "/guide")])
            .await
            .unwrap();
        rig.drift(secs(1));
    }
    let answered = rig.settle(before).await;
    assert_eq!(answered.len(), 13);
    assert_eq!(answered.iter().filter(|seen| seen.text().contains("1분쯤 뒤에")).count(), 1);
    rig.tap(GUEST, &answered[0], "기물").await.whispers("1분쯤 뒤에");
    for _ in 0..6 {
        rig.say(CHO, "/m 0294").await.says("멱");
    }
    rig.say(CHO, "/draw").await.is_silence();
    rig.say(CHO, "/resign").await.says("정말");
    rig.say(CHO, "/resign").await.is_silence();
    rig.say(HAN, "/score").await.says("72");
    rig.play("7978").await;
    rig.wait(secs(60)).await;
    rig.play("pass pass").await;
    let viewer = rig.say(GUEST, "/replay").await.only();
    for _ in 0..10 {
        rig.tap(GUEST, &viewer, "▶").await.says("1. 79졸78");
    }
}

#[tokio::test]
async fn a_chat_that_must_wait_holds_up_no_other_and_is_served_after_a_restart() {
    let (mut rig, _) = Rig::playing("").await;
    rig.state().fault = Some(Box::new(|chat, _| (chat == GROUP).then_some(DoorError::RetryAfter(hours(1)))));
    let (before, held) = (rig.state().log.len(), rig.message(CHO, "/m 7978"));
    rig.place = chat_id(-200).into();
    rig.door().handle(vec![held, rig.message(CHO, "/start")]).await.unwrap();
    while rig.state().log.len() == before || rig.shared().metrics.rate_limits.get() == 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    assert!(rig.runtime.metrics().await.contains("janggi_rate_limited_total 1"));
    rig.state().fault = None;
    rig.restart(secs(1)).await;
    let posts = rig.settle(before).await;
    assert_eq!(posts.iter().map(|seen| seen.place.chat).collect::<Vec<_>>(), [chat_id(-200), GROUP]);
}

#[tokio::test]
async fn where_photos_are_forbidden_play_goes_on_with_a_text_board() {
    let rig = Rig::new().await;
    rig.state().fault = Some(Box::new(|_, post| post?.media.as_ref().map(|_| DoorError::MediaForbidden)));
    let board = rig.open("").await.says("０차마상사＊사상마차").says("４兵＋兵＋兵＋兵＋兵").clone();
    let picked = rig.tap(CHO, &board, "졸 79").await.says("７졸＋졸＋졸＋졸ｏ졸");
    rig.tap(CHO, &picked, "78").await.says("1. 79졸78");
    rig.say(CHO, "/record").await.says("파일을 보낼 수 없어요");
}

#[tokio::test]
async fn a_fixed_picture_is_uploaded_once_unless_the_service_forgets_it() {
    let mut rig = Rig::new().await;
    let first = rig.say(CHO, "/help 마").await.only();
    assert!(first.post.scene().is_some());
    rig.restart(secs(1)).await;
    assert!(matches!(rig.say(HAN, "/help horse").await.only().post.media, Some(Media::Uploaded(_))));
    rig.state().fault =
        Some(Box::new(|_, post| matches!(post?.media, Some(Media::Uploaded(_))).then_some(DoorError::UnknownFile)));
    assert_eq!(rig.say(HAN, "/help horse").await.only().post, first.post);
}

#[tokio::test]
async fn a_supergroup_takes_over_the_game_the_settings_and_the_history() {
    const NEW: ChatId = chat_id(-1_000_000_000_100);
    for told_by_refusal in [false, true] {
        let mut rig =
            Rig::with(Options { access: crate::bot::Access::Listed(vec![GROUP]), ..Options::default() }).await;
        rig.say(CHO, "/rules limit=100").await;
        rig.open("").await;
        rig.play("pass pass").await;
        rig.open("").await;
        rig.state().fault = Some(Box::new(|chat, _| (chat == GROUP).then_some(DoorError::Migrated(NEW))));
        if told_by_refusal {
            assert_eq!(rig.play("7978").await.place.chat, NEW);
        }
        for _ in 0..2 {
            rig.happen(rig.update(Happening::Migrated(NEW))).await;
        }
        let late = rig.say(if told_by_refusal { HAN } else { CHO }, "/pass").await.says("한수쉼");
        rig.place = NEW.into();
        assert_eq!((late.place, late.board().counter.ends_with("100수")), (rig.place, true));
        rig.say(CHO, "/games").await.says("1판");
        rig.say(CHO, "/rank").await.says("빨강");
        rig.say(ADMIN, "/cancel").await;
        rig.say(CHO, "/rules").await.says("limit=100");
    }
}

#[tokio::test]
async fn topics_hold_separate_games_and_other_chats_can_be_shut_out() {
    let mut rig = Rig::with(Options { access: crate::bot::Access::Listed(vec![GROUP]), ..Options::default() }).await;
    let general = rig.open("").await;
    rig.place.topic = TopicId(7);
    rig.open("").await;
    rig.tap(CHO, &general, "한수쉼").await.whispers("지난 버튼");
    assert_eq!(rig.play("7978").await.place.topic, TopicId(7));
    rig.place = GROUP.into();
    assert_eq!(rig.plies().await, 0);
    rig.place = chat_id(-200).into();
    rig.say(CHO, "/new").await.says("-200");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn made_up_taps_get_a_private_answer() {
    let (rig, board) = Rig::playing("").await;
    for data in [
        "",
        "x",
        "m 7978",
        "resign",
        "cancel force",
        "yes",
        "m 7978|9.3",
        "m 7978|1.",
        "=help",
        "=rules",
        &"가".repeat(40),
    ] {
        rig.tap_data(CHO, &board, data).await.whispers("지난 버튼");
    }
    let card = rig.state().log[0].clone();
    rig.tap_data(GUEST, &card, "=guide").await.whispers("지난 버튼");
    assert_eq!(rig.plies().await, 0);
}
