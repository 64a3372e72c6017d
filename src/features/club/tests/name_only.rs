//! People with no phone are entered by name, and only the organiser or an admin gives their results.

use super::*;
use crate::features::club::contest::{Contest, Format};

impl Rig {
    /// CHO opens a contest, HAN joins, and CHO adds these names and starts it.
    async fn with_names(command: &str, terms: &str, names: &str) -> (Rig, Seen) {
        let rig = Rig::new().await;
        rig.say(CHO, &format!("/{command} {terms}")).await;
        rig.say(HAN, &format!("/{command} join")).await;
        has(&rig.told(CHO, &format!("/{command} add {names}")).await, "이름으로 넣었어요");
        let sheet = rig.say(CHO, &format!("/{command} start")).await.last();
        (rig, sheet)
    }

    async fn newest_contest(&self, format: Format) -> Contest {
        self.db().await.latest_contest(self.place, format).await.unwrap().unwrap()
    }

    async fn stored_names(&self) -> Vec<String> {
        let query = sqlx::query_scalar("SELECT name FROM people WHERE id GLOB 'name:*' ORDER BY name");
        query.fetch_all(self.db().await.sql()).await.unwrap()
    }
}

fn scene(seen: &Seen) -> &Scene {
    let Some(Media::Picture(scene)) = &seen.post.media else { panic!("no picture in {seen:?}") };
    scene
}

#[tokio::test]
async fn a_sign_up_shows_its_title_and_its_entrants() {
    let rig = Rig::new().await;
    rig.converse([(CHO, "/토너먼트"), (HAN, "/토너먼트 참가"), (CHO, "/토너먼트 추가 할머니, A&B <삼촌>")]).await;
    has(&rig.told(HAN, "/토너먼트 제목 내 대회").await, "연 사람");
    has(&rig.told(CHO, &format!("/토너먼트 제목 {}", "가".repeat(25))).await, "24자");
    let sheet = rig.say(CHO, "/토너먼트 제목 김씨네 설날 장기").await.says("김씨네 설날 장기 · 토너먼트 참가 신청");
    sheet.says("참가 4명: 초록, 빨강, 할머니, A&B <삼촌>");
    let Scene::Card(card) = scene(&sheet) else { panic!("{sheet:?}") };
    assert_eq!([&card.title, &card.signers], ["김씨네 설날 장기", "초록, 빨강, 할머니, A&B <삼촌>"]);
    let started = rig.say(CHO, "/토너먼트 시작").await;
    assert!(started.posts.iter().all(|it| !it.post.text.markup().contains("user:name:")));
    let sheet = started.last();
    assert!(matches!(scene(&sheet), Scene::Bracket(bracket) if bracket.title == "김씨네 설날 장기"));
}

#[tokio::test]
async fn a_name_cannot_take_or_imitate_one_in_use() {
    let rig = Rig::new().await;
    rig.converse([(HAN, "/board"), (CHO, "/league"), (CHO, "/league add 큰 이모")]).await;
    has(&rig.told(HAN, "/league add 이모부").await, "연 사람");
    rig.say(HAN, "/league join").await;
    for (name, why) in [
        ("빨강", "이 방에서 쓰는"),
        ("빨 강님", "이 방에서 쓰는"),
        ("초록!", "이 방에서 쓰는"),
        ("user12", "이 방에서 쓰는"),
        ("컴퓨터", "이 방에서 쓰는"),
        ("큰이모", "큰 이모"),
        ("고모님", "고모"),
        ("@User13", "직접"),
        ("#2", "쓸 수 없어서"),
        ("2번", "쓸 수 없어서"),
        ("<telegram:12>", "쓸 수 없어서"),
        (&"가".repeat(25), "24자"),
    ] {
        rig.wait(secs(60)).await;
        has(&rig.told(CHO, &format!("/league add 고모, {name}")).await, why);
        assert_eq!(rig.stored_names().await, ["큰 이모"], "{name}");
    }
    has(&rig.told(CHO, "/league add 큰 이모").await, "이미 참가");
    has(&rig.told(CHO, "/league add 큰 이모,고모 , 고모,").await, "1명을");
    let many = Vec::from_iter((0..29).map(|number| format!("손주{number}"))).join(", ");
    has(&rig.told(CHO, &format!("/league add {many}")).await, "32명");
    assert_eq!(rig.stored_names().await, ["고모", "큰 이모"]);

    has(&rig.confirmed(CHO, "/league leave 고모").await, "고모 님이 빠졌어요");
    assert_eq!(rig.stored_names().await, ["큰 이모"]);
    rig.confirm(CHO, "/league cancel").await;
    assert_eq!(rig.stored_names().await, [""; 0]);
}

#[tokio::test]
async fn buttons_take_a_knockout_with_byes_and_two_names_to_its_champion() {
    // The first three seeds have byes, so the two last names meet first.
    let (rig, sheet) = Rig::with_names("knockout", "", "아버님, 할머니, 삼촌").await;
    sheet.says("할머니 대 삼촌 (나무판)");
    rig.tap(HAN, &sheet, "나무판 결과").await.whispers("연 사람");
    let games = rig.tap(CHO, &sheet, "나무판 결과").await.says("어느 판");
    let results = rig.tap(CHO, &games, "삼촌").await.says("할머니 님과 삼촌 님의 판");
    assert_eq!(results.buttons().len(), 2);
    rig.tap(HAN, &results, "삼촌 승").await;
    rig.tap(CHO, &results, "할머니 승").await.says("초록 님이 결과를 적었어요. 할머니 님이 삼촌 님을 이겼어요");
    lacks(&text_of(&rig.tap(CHO, &results, "삼촌 승").await), "이겼어요");

    let results = rig.say(CHO, "/토너먼트 적기 아버님").await.says("빨강 님과 아버님의 판");
    rig.tap(CHO, &results, "아버님 승").await.says("아버님이 빨강 님을 이겼어요");
    has(&rig.told(CHO, "/토너먼트 적기 아버님 빨강").await, "없어요");
    rig.say(CHO, "/토너먼트 결과 할머니 초록 승").await;
    let results = rig.say(ADMIN, "/knockout record").await.only();
    let crowning = rig.tap(ADMIN, &results, "할머니 승").await.last();
    crowning.says("할머니 님, 축하해요");
    assert!(matches!(scene(&crowning), Scene::Champion(it) if it.champions[0].name == "할머니"));
    assert!(rig.games().await.is_empty() && rig.ranked("").await.is_empty());

    has(&rig.told(CHO, "/knockout result 아버님 할머니 win").await, "아버님, 축하해요");
    has(&rig.told(HAN, "/champions").await, "아버님");
}

#[tokio::test]
async fn an_opponent_cannot_award_themselves_the_game_and_no_deadline_forfeits_it() {
    let (rig, _) = Rig::with_names("league", "deadline=2d", "할머니").await;
    has(&rig.told(HAN, "/result 할머니 win").await, "할머니 님은 휴대폰이 없어서");
    has(&rig.told(HAN, "/league result 빨강 할머니 win").await, "연 사람");
    has(&rig.told(HAN, "/league play 할머니").await, "나무판에서");
    let call = rig.told(HAN, "/league play").await;
    assert!(call.contains("상대: 초록") && !call.contains("할머니"), "{call}");
    lacks(&text_of(&rig.wait(hours(24)).await), "할머니");
    let deadline = rig.wait(hours(24)).await;
    has(&text_of(&deadline), "기한이 지난 1판");
    let reminder = deadline.posts.iter().find(|it| it.text().contains("2판의 결과가 없어요")).unwrap();
    assert!(reminder.sound && reminder.post.text.markup().contains(&CHO.id().key()));
    rig.wait(hours(24 * 30)).await.is_silence();
    assert_eq!(rig.newest_contest(Format::League).await.unrecorded().len(), 2);

    has(&rig.confirmed(HAN, "/league forfeit").await, "할머니 님이 빨강 님에게 몰수승");
    let results = rig.tap(CHO, reminder, "나무판 결과").await.only();
    has(&text_of(&rig.tap(CHO, &results, "무승부").await), "할머니 님, 축하해요");
}

#[tokio::test]
async fn a_large_league_asks_whose_game_it_was_and_offers_wins_on_points() {
    let (rig, sheet) = Rig::with_names("league", "federation", "할머니, 삼촌, 고모").await;
    let players = rig.tap(CHO, &sheet, "나무판 결과").await.says("누가 둔");
    assert_eq!(players.buttons().len(), 3);
    let games = rig.tap(CHO, &players, "고모").await.says("어느 판");
    assert_eq!(games.buttons().len(), 4);
    let results = rig.tap(CHO, &games, "빨강").await.only();
    rig.tap(CHO, &results, "고모 점수승").await.says("1. 고모 · 4점").says("2. 빨강 · 2점");
    has(&rig.told(HAN, "/league leave 삼촌").await, "연 사람");
    has(&rig.confirmed(CHO, "/league leave 삼촌").await, "삼촌 님이 빠졌어요");
    assert_eq!(rig.newest_contest(Format::League).await.unrecorded().len(), 4);
    has(&rig.told(CHO, "/league return 삼촌").await, "돌아왔어요");
    has(&rig.told(CHO, "/league result 고모 빨강 none").await, "다시 둘 수 있어요");
    assert_eq!(rig.newest_contest(Format::League).await.unrecorded().len(), 9);
}

#[tokio::test]
async fn the_same_name_is_the_same_person_until_an_admin_erases_it() {
    let (mut rig, _) = Rig::with_names("knockout", "", "Grandma").await;
    let grandma = rig.newest_contest(Format::Knockout).await.entrants[2].user;
    rig.say(CHO, "/knockout result Grandma 빨강 win").await;
    rig.say(CHO, "/knockout result Grandma 초록 win").await;
    let sheet = rig.say(CHO, "/league").await.only();
    let known = rig.tap(CHO, &sheet, "휴대폰 없는").await.says("전에 참가한");
    rig.tap(CHO, &known, "Grandma").await.says("참가 2명");
    rig.converse([(CHO, "/knockout new"), (CHO, "/knockout add grandma")]).await;
    for format in [Format::League, Format::Knockout] {
        assert_eq!(rig.newest_contest(format).await.entrants[1].user, grandma);
    }
    rig.place = chat_id(-200).into();
    rig.converse([(CHO, "/league"), (CHO, "/league add Grandma")]).await;
    assert_ne!(rig.newest_contest(Format::League).await.entrants[1].user, grandma);
    rig.place = GROUP.into();

    has(&rig.told(CHO, "/league erase Grandma").await, "방 관리자만");
    has(&rig.told(ADMIN, "/league erase 빨강").await, "찾지 못했어요");
    has(&rig.told(ADMIN, "/league erase Grandma").await, "대회 2개");
    has(&rig.told(ADMIN, "/yes").await, "지웠어요");
    rig.wait(secs(1)).await;
    assert_eq!(rig.stored_names().await, ["Grandma"], "the other chat keeps its own");
    assert_eq!(rig.newest_contest(Format::League).await.entrants.len(), 1);
    lacks(&rig.told(HAN, "/champions").await, "Grandma");
}
