//! Erasing leaves nothing under a person's id, and nothing that waits for them.

use sqlx::{Connection, SqliteConnection};

use crate::runtime::tests::touch::VISITOR;
use crate::runtime::tests::*;

const LEAVER: Who = Who(987_654_321, "떠날사람");

/// The stored rows, as text, that hold any of these.
async fn traces(rig: &Rig, needles: &[&str]) -> Vec<String> {
    let mut db = SqliteConnection::connect(rig.database().to_str().unwrap()).await.unwrap();
    let queries: Vec<String> = sqlx::query_scalar(
        "SELECT 'SELECT concat_ws(char(32), ' || quote(tables.name) || ', ' || group_concat('quote([' || columns.name || '])')
         || ') FROM ' || tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' GROUP BY tables.name",
    )
    .fetch_all(&mut db)
    .await
    .unwrap();
    let mut rows: Vec<String> = Vec::new();
    for query in queries {
        rows.extend(sqlx::query_scalar::<_, String>(sqlx::AssertSqlSafe(query)).fetch_all(&mut db).await.unwrap());
    }
    rows.retain(|row| needles.iter().any(|needle| row.to_lowercase().contains(needle)));
    rows
}

#[tokio::test]
async fn nothing_stays_under_the_id_the_name_or_the_username() {
    let mut rig = Rig::new().await;
    let needles = ["987654321", LEAVER.1];
    for text in ["/lang en", "/new solo", "/setup 1", "/setup 1", "/m 7978", "/resign", "/yes", "/replay", "/learn"] {
        rig.privately(LEAVER, text).await;
    }
    crate::features::study::buttons::study_key(&mut rig.db().await, rig.place, "g1").await.unwrap();
    rig.upload(LEAVER, "", "1. 79졸78 2. 41병42".as_bytes()).await;
    let link = rig.privately(LEAVER, "/invite").await[0].posts.last().unwrap().text();
    let link = format!("/start {}", link.split("private:").nth(1).unwrap().split_whitespace().next().unwrap());
    for (who, text) in [(HAN, &*link), (HAN, "/setup 1"), (LEAVER, "/setup 1"), (LEAVER, "/m 7978"), (HAN, "/m 4142")] {
        rig.privately(who, text).await;
    }
    rig.place = GROUP.into();
    rig.converse([
        (ADMIN, "/settings tables=8"),
        (CHO, "/new han vote"),
        (HAN, "/join"),
        (CHO, "/setup 1"),
        (HAN, "/setup 1"),
        (LEAVER, "/m 7978"),
        (LEAVER, "/invite"),
        (LEAVER, "/league"),
        (LEAVER, "/score count"),
    ])
    .await;
    rig.place = chat_id(-200).into();
    rig.say(GUEST, "/new @user987654321").await;
    rig.say(GUEST, "/result @user987654321 win").await;
    assert!(traces(&rig, &needles).await.len() > 15);

    rig.place = chat_id(LEAVER.0).into();
    rig.say(LEAVER, "/forget").await.says("You would resign the game");
    let answer = rig.say(LEAVER, "/yes").await;
    assert!(answer.posts.iter().all(|seen| !seen.text().contains(LEAVER.1)));
    answer.posts.iter().find(|seen| seen.place == rig.place).unwrap().says("erased");
    assert_eq!(traces(&rig, &needles).await, [""; 0]);

    rig.place = chat_id(HAN.0).into();
    assert!(rig.table().await.is_none());
    rig.say(HAN, "/games").await.says("이름 없음 대 🟥 빨강");
    rig.place = GROUP.into();
    assert!(matches!(&rig.tables().await[..], [table] if table.voting().is_some()));
    rig.place = chat_id(-200).into();
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn a_running_rated_game_is_lost_and_an_unstarted_fixture_is_cleared() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    rig.say(HAN, "/forget").await.says("1판은 기권으로");
    rig.say(HAN, "/yes").await;
    rig.say(CHO, "/stats").await.says("1승 0패");

    rig.hold("league", "", &[CHO, HAN, GUEST]).await;
    rig.say(CHO, "/league play 2").await;
    rig.say(HAN, "/league play 1").await;
    assert!(rig.table().await.is_some());
    rig.say(HAN, "/forget").await;
    assert!(rig.say(HAN, "/yes").await.posts.iter().all(|seen| !seen.text().contains(HAN.1)));
    assert!(rig.table().await.is_none() && !rig.is_known(HAN).await);
}

async fn seat_guest(rig: &Rig, args: &str) -> TableId {
    rig.say(CHO, &format!("/invite {args}")).await;
    let table = rig.table().await.unwrap();
    let key = table.invitation().unwrap().key.clone();
    rig.touch(VISITOR, |_| Touch::Accept { key, card: None, secret: Some("digest".into()) }).await;
    table.id
}

#[tokio::test]
async fn a_guest_whose_table_is_cancelled_is_erased() {
    let rig = Rig::new().await;
    seat_guest(&rig, "").await;
    rig.say(CHO, "/cancel").await;
    assert_eq!(traces(&rig, &[&VISITOR.0.to_string(), VISITOR.1]).await, [""; 0]);
}

#[tokio::test]
async fn a_guest_who_erases_themselves_from_an_earlier_game_leaves_the_rematch_too() {
    let rig = Rig::new().await;
    let first = seat_guest(&rig, MATE_IN_ONE).await;
    rig.say(CHO, "/m 6212").await;
    rig.say(CHO, "/rematch").await;
    assert!(rig.table().await.is_some());
    rig.touch_at(first, VISITOR, |_| Touch::Leave(first)).await.unwrap();
    rig.settle(0).await;
    assert!(rig.table().await.is_none());
    assert_eq!(traces(&rig, &[&VISITOR.0.to_string(), VISITOR.1]).await, [""; 0]);
}

#[tokio::test]
async fn the_board_button_of_someone_who_is_turned_away_opens_nothing() {
    let mut rig = Rig::new().await;
    rig.state().has_web = true;
    let link = rig.invite("").await;
    let [taker, inviter] = rig.privately(HAN, &link).await;
    let key = |answer: Answer| TableKey(answer.last().button("구경").trim_start_matches("web:").to_owned());
    let keys = [key(taker), key(inviter)];
    let opens = async |rig: &Rig, key| rig.runtime.boards().look(Find::Key(key)).await.unwrap().is_some();
    assert!(opens(&rig, &keys[0]).await);
    let news = rig.state().log.iter().find(|seen| seen.text().contains("초대를 받았어요")).cloned().unwrap();
    rig.place = news.place;
    rig.tap_data(CHO, &news, &news.buttons()[0].1).await;
    assert_eq!([opens(&rig, &keys[0]).await, opens(&rig, &keys[1]).await], [false, true]);
}

#[tokio::test]
async fn a_yes_erases_only_with_the_losses_that_it_was_told_of_and_a_second_tap_stores_nothing() {
    let rig = Rig::new().await;
    let first = rig.say(LEAVER, "/forget").await.only();
    for (who, text) in
        [(LEAVER, "new"), (HAN, "join"), (HAN, "setup 1"), (LEAVER, "setup 1"), (LEAVER, "m 7978"), (LEAVER, "league")]
    {
        rig.say(who, &format!("/{text}")).await;
    }
    let second = rig.tap(LEAVER, &first, "지울게요").await.says("1판은 기권으로").says("대회 1개").clone();
    assert!(rig.table().await.is_some());
    for _ in 0..2 {
        rig.tap(LEAVER, &second, "지울게요").await;
        assert_eq!(traces(&rig, &["987654321", LEAVER.1]).await, [""; 0]);
    }
}

#[tokio::test]
async fn the_tally_loses_an_erased_vote() {
    let (rig, _) = crate::features::play::tests::votes::against_cho("vote").await;
    rig.say(LEAVER, "/m 4142").await;
    let tally = rig.say(GUEST, "/m 4948").await.says(LEAVER.1);
    for who in [LEAVER, GUEST] {
        assert_eq!(rig.state().shown[&tally.id].text().contains(LEAVER.1), who == LEAVER);
        rig.confirm(who, "/forget").await;
    }
    assert!(!rig.state().shown.contains_key(&tally.id));
}

#[tokio::test]
async fn a_report_keeps_its_words_and_its_day_alone() {
    let rig = Rig::new().await;
    rig.say(CHO, "/report").await.says("500자");
    rig.say(CHO, "/report 포 설명이\n틀렸어요'; --").await.says("고마워요");
    let reports = crate::store::reports(&rig.database()).await.unwrap();
    assert_eq!(reports, [(Timestamp(1_799_971_200_000), "포 설명이 틀렸어요'; --".to_owned())]);
}
