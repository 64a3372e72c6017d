//! The database of each released format opens and goes on. The READMEs in `tests/fixtures` say what each chat holds.

use std::collections::BTreeSet;

use super::delivery::count;
use super::*;
use crate::features::club::contest::{Contest, Format};
use crate::janggi::{Outcome, Reason, Side};
use crate::store::tests::restore;

const LEAVER: Who = Who(16, "지울이");
const CHALLENGED: Who = Who(17, "늦은이");
const VISITOR: Who = Who(66_966_852_191_947_387, "할머니");

pub const VERSION_1: &str = include_str!("../../../tests/fixtures/release-5f7d389/telegram.sql");
pub const VERSION_6: &str = include_str!("../../../tests/fixtures/release-9b8ad18/telegram.sql");

/// The chats of version 6 that have an open question, and who must answer it.
const QUESTIONS: [(i64, Who); 8] =
    [(-108, CHO), (-109, HAN), (-110, HAN), (-111, ADMIN), (-112, LEAVER), (-113, CHO), (-115, HAN), (-116, CHO)];

/// Starts the bot on an old database after some time down, and lets it do the work that was owed.
pub async fn upgraded(dump: &'static str, down: Duration) -> Rig {
    upgraded_in(Rig::new().await, dump, down).await
}

pub async fn upgraded_in(mut rig: Rig, dump: &'static str, down: Duration) -> Rig {
    rig.runtime.stop().await;
    restore(&rig.database(), dump).await;
    rig.continue_after(2_000);
    // A job of version 1 has yet to download this file.
    let record = "[초대국자 \"호랑이\"]\n[한대국자 \"토끼\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n1. 79졸78 {좋은 수} 2. 41병42";
    rig.state().files.insert("owed.gib".into(), record.into());
    rig.restart(down).await;
    rig.catch_up().await;
    rig.settle(0).await;
    rig
}

fn enter(rig: &mut Rig, chat: i64) -> &Rig {
    rig.place = chat_id(chat).into();
    rig
}

/// Reads a chat's number, which may have a topic's after a slash.
fn place(name: &str) -> Place {
    let (chat, topic) = name.split_once('/').unwrap_or((name, "0"));
    Place { chat: chat_id(chat.parse().unwrap()), topic: TopicId(topic.parse().unwrap()) }
}

/// Whether the text holds each of the parts that " … " separates, in their order.
fn holds(text: &str, parts: &str) -> bool {
    parts.split(" … ").try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

/// Plays a script on the database of version 1. Each line is `PLACE USER TEXT => PARTS OF THE ANSWER`.
async fn play_on_version_1(script: &str) -> Rig {
    let mut rig = upgraded(VERSION_1, secs(1)).await;
    let mut wrong = Vec::new();
    for line in script.trim().lines().map(str::trim) {
        let (action, parts) = line.split_once(" => ").unwrap();
        let [at, user, text] = action.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let who =
            [CHO, HAN, GUEST, ADMIN, Who(15, "떠난이")].into_iter().find(|who| who.0.to_string() == user).unwrap();
        rig.place = place(at);
        let answer = Vec::from_iter(rig.say(who, text).await.posts.iter().map(Seen::text)).join("\n");
        if !holds(&answer, parts) {
            wrong.push(format!("{line}\n{answer}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
    assert_nothing_failed(&rig).await;
    rig
}

async fn moves(rig: &Rig) -> Vec<String> {
    rig.table().await.unwrap().play().unwrap().game.plies().iter().map(ToString::to_string).collect()
}

async fn last_outcome(rig: &Rig) -> Option<Outcome> {
    rig.db().await.last_game(rig.place).await.unwrap()?.outcome
}

async fn contest(rig: &Rig, format: Format) -> Option<Contest> {
    rig.db().await.latest_contest(rig.place, format).await.unwrap()
}

/// The winners of the fixtures that have one, in the order of their ids.
fn winners(contest: &Contest) -> Vec<UserId> {
    let mut winners = Vec::from_iter(contest.fixtures.iter().filter_map(|it| contest.entrants[it.winner()?].user));
    winners.sort();
    winners
}

/// Each rated player's id, rating in thousandths, wins and losses, in the order of their ids.
async fn ratings(rig: &Rig) -> Vec<(i64, i64, u32, u32)> {
    let standings = rig.db().await.standings(rig.place.chat).await.unwrap();
    let mut rows = Vec::from_iter(
        standings.iter().map(|it| (it.user.number, (it.rating.rating * 1e3) as i64, it.tally.wins, it.tally.losses)),
    );
    rows.sort_unstable();
    rows
}

async fn assert_nothing_failed(rig: &Rig) {
    assert_eq!((rig.failures(), count(rig, "SELECT count(*) FROM set_aside").await), (0, 0));
}

/// Whether what each of [`QUESTIONS`] asks about has happened.
async fn agreed(rig: &mut Rig) -> [bool; 8] {
    let ended = |winner, reason| Some(Outcome { winner, reason });
    [
        last_outcome(enter(rig, -108)).await == ended(None, Reason::Agreement),
        enter(rig, -109).table().await.unwrap().card().rules == "standard limit=100".parse().unwrap(),
        ratings(enter(rig, -110)).await == [(11, 1_662_310, 1, 0), (12, 1_337_689, 0, 1)],
        contest(enter(rig, -111), Format::League).await.is_none(),
        !rig.is_known(LEAVER).await,
        moves(enter(rig, -113)).await == ["71졸72"],
        moves(enter(rig, -115)).await.is_empty(),
        last_outcome(enter(rig, -116)).await == ended(Some(Side::Han), Reason::Resignation),
    ]
}

#[tokio::test]
async fn version_1_sends_its_queued_replies_and_finishes_its_jobs() {
    let rig = upgraded(VERSION_1, secs(1)).await;
    let owed: [(&str, &[&str]); _] = [
        ("-1000000000002", &["41의 병은 뒤로 갈 수 없어요", "1. 79졸78"]),
        ("-1000000000003/5", &["A horse goes"]),
        ("-154", &["빈자리 … /new tournament", "한 빨강 … /new tournament", "바깥상 … 초록 님"]),
        ("-155", &["판을 치웠어요"]),
        ("-156", &["1. 79졸78, 2. 41병42 … 3. 71졸72"]),
        ("-158", &["빨강 님이 비기자고", "41의 병은 뒤로 갈 수 없어요"]),
        ("-159", &["1. 62차65 … 장군!"]),
        ("-160", &["1. 95장94 … 빅장! … 13 대 1.5"]),
        ("-162", &["02의 마가 갈 수 있는 자리: 81, 83"]),
        ("-163", &["초록 님이 이겼어요", "초록 · 1662", "📄", "복기 1/2수", "복기 2/2수", "초록 대 🟥 빨강"]),
        ("-164", &["29%", "64%", "수 3개", "14. 49병48", "15. 73졸74", "16. 47병46"]),
        ("-165", &["1. 79졸78 … 2. "]),
        ("-166", &["컴퓨터 1단계가 무승부를 거절했어요"]),
        ("-167", &["초록 님이 훈수를 받았어요"]),
        ("-168", &["0%", "분석 · 🟢 초록 대 🟥 빨강"]),
        ("-169", &["외통! 구경꾼 <&> 님이 풀었어요"]),
        ("-170", &["구경꾼 <&> 님이 정답 … 1. 94차95"]),
        ("-171", &["0/2수 · 🟢 호랑이 대 🟥 토끼"]),
        ("-172", &["0/3수"]),
    ];
    let mut log = rig.state().log.clone();
    // An animation is sent apart from the other replies, so it may come at any point among them.
    log.sort_by_key(|seen| matches!(seen.post.media, Some(Media::Animation(_))));
    for (at, posts) in owed {
        let sent = Vec::from_iter(log.extract_if(.., |seen| seen.place == place(at)));
        let agree = sent.len() == posts.len() && sent.iter().zip(posts).all(|(seen, parts)| holds(&seen.text(), parts));
        assert!(agree, "{sent:#?}");
    }
    assert!(log.is_empty(), "{log:#?}");

    let old = |ids: Vec<MessageId>| BTreeSet::from_iter(ids.iter().map(|id| id.0).filter(|&id| id <= 2_000));
    let edited = rig.state().log.iter().filter(|seen| seen.edited).map(|seen| seen.id).collect();
    assert_eq!(old(edited), [1328, 1432].into());
    assert_eq!(old(rig.state().deleted.clone()), [1236, 1250, 1268, 1289, 1300, 1309, 1348, 1351, 1432, 1439].into());
    assert_eq!(old(rig.state().pinned.iter().copied().collect()), [].into());
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn version_1_keeps_its_tables_at_every_stage() {
    let script = "
        -104 11 /board => 2. 41병42 … 빨강 님이 이겼어요 … 몰수패
        -104 11 /rematch => 초 빨강  🟥 한 초록
        -119 12 /join => 초 빨강  🟥 한 초록 … /new friendly limit=100
        -120 11 /join solo => 초 초록  🟥 한 초록
        -120 11 /fen => 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w
        -121 12 /setup 3 => 오른상 … 초록 님
        -122 11 /setup 2 => 초록 님 차례
        -122 11 /fen => rnba1abnr/ … /RBNA1ANBR w
        -123 11 /setup 2 => 초록 님 차례
        -123 11 /fen => rbna1anbr/ … /RBNA1ANBR w
        -124 11 /setup 2 => 초록 님 차례
        -124 11 /fen => rbna1abnr/ … /RBNA1ANBR w
        -125 11 /setup 2 => 초록 님 차례
        -125 11 /fen => rnba1anbr/ … /RBNA1ANBR w
        -126 11 /m 6212 => 초록 님이 이겼어요 … 외통
        -127 12 /bikjang => 초록 님이 이겼어요 … 초 13점, 한 1.5점
        -128 11 /pass => 3. 한수쉼 … [한] 초록 님 차례
        -128 11 /undo => 한 수를 물렀어요
        -128 11 /score => 초 72점 · 초록 … 한 73.5점 · 초록
        -129 11 /undo => 두 수를 물렀어요
        -129 11 /resign => 기권할까요
        -129 11 /yes => 컴퓨터 1단계가 이겼어요
        -130 11 /m 7978 => 1. 79졸78
        -130 12 /m 4142 => 2. 41병42
        -130 12 /resign => 기권할까요
        -130 12 /yes => 초록 님이 이겼어요
        -130 12 /rank => 아직 순위가 없어요
        -131 11 /hint => 초록 님이 훈수를 받았어요
        -131 11 /cancel => 대국을 취소했어요
        -132 15 /board => 1. 79졸78 … 이름 없음 님 차례
        -132 15 /m 4142 => 2. 41병42
        -156 12 /fen => /1PP1P1PP1/1C5C1/4K4/RNBA1ABNR b
        11 11 /m 4142 => 2. 41병42 … 초록 님 차례
        -1000000000001/7 12 /m 4142 => 2. 41병42
        -1000000000001/9 12 /join => 초 구경꾼 <&>  🟥 한 빨강 … /new friendly
        -1000000000002 12 /m 4142 => 2. 41병42";
    play_on_version_1(script).await;
}

#[tokio::test]
async fn version_1_keeps_its_clocks() {
    let script = "
        -101 12 /claim => 빨강 님이 이겼어요 … 몰수패
        -101 12 /rank => 빨강 · 1662 … 초록 · 1338
        -103 11 /games => 2수 · 한 승리 (시간 초과) · 2027-01-12 · g3
        -103 11 /stats => 0승 1패 … 레이팅 1338";
    let mut rig = play_on_version_1(script).await;
    let mut clocks = Vec::new();
    for chat in [-102, -105, -106, -107, -108, -109] {
        let board = enter(&mut rig, chat).say(HAN, "/board").await.says("1. 79졸78");
        clocks.push(format!("{} / {}", board.board().bars.cho.clock, board.board().bars.han.clock));
        rig.say(HAN, "/m 4142").await.says("2. 41병42");
    }
    assert_eq!(
        clocks,
        ["4일 / 4일", "5:00 / 0:48", "1:00 / 120초 × 1", "25:55 / 29:53", "100초 × 4 / 0:53", "24시간 / 24시간"]
    );
}

#[tokio::test]
async fn version_1_keeps_its_cards_and_settings() {
    let script = "
        -110 11 /rules => 초 초록  🟥 한 빨강 … 커피 내기 … /new standard
        -110 11 /fen => /1pp1p1p1p/9/9/P1P1P1PP1/
        -110 11 /undo => 두 수를 무르고 싶대요
        -111 11 /rules => 커피 내기 … /new friendly
        -111 11 /undo => 두 수를 무르고 싶대요
        -112 11 /rules => 커피 내기 … /new tournament
        -112 11 /undo => 무를 수 없어요
        -113 11 /rules => /new standard pass=stuck bikjang=under-30 limit=100 handicap=soldier
        -114 11 /rules => /new standard pass=off bikjang=off limit=150 handicap=horse
        -115 11 /rules => /new friendly repetition=off handicap=cannon
        -116 11 /rules => /new tournament clock=12h handicap=chariot
        -117 11 /rules => /new standard handicap=chariot-cannon
        -118 11 /rules friendly => 잠겨 있어서
        -118 14 /note => 1. 한 판만
        -143 12 /m 4142 => 2. soldier 41-42
        -1000000000002 12 /note => 1. 이사 전";
    let mut rig = play_on_version_1(script).await;
    assert_eq!(enter(&mut rig, -118).open("").await.board().faces, crate::render::Faces::Hangul);
}

#[tokio::test]
async fn version_1_keeps_its_open_questions() {
    let script = "
        -133 11 /yes => 빨강 님이 이겼어요 … 초록 님이 기권했어요
        -134 12 /no => 빨강 님이 무승부를 거절했어요
        -135 12 /yes => 두 수를 물렀어요
        -136 12 /yes => 승패 없이
        -137 11 /yes => /new friendly clock=10m+3x30s
        -138 13 /forget yes => 지울까요?
        -138 13 /no => 그대로 둘게요
        -158 11 /yes => 비겼어요";
    play_on_version_1(script).await;
}

#[tokio::test]
async fn version_1_keeps_its_finished_games_and_ratings() {
    let script = "
        -110 11 /games => 2수 · 초 승리 (기권) · 2027-01-15 · g10
        -110 11 /rank => 초록 · 1662 … 빨강 · 1338
        -139 11 /games => 한 승리 (기권) … g46 … 초록 대 🟥 이름 없음 … 컴퓨터 2단계 대 🟥 초록 … 초록 대 🟥 컴퓨터 1단계
        -139 11 /games => 100수 · 한 승리 (수 제한) … 초 승리 (반복 수) … 초 승리 (둘 수 없음) … 초 승리 (빅장)
        -139 11 /games 2 => 초 승리 (외통) … 취소한 대국 … 한 승리 (둘 다 한수쉼) … 무승부 (합의)
        -139 11 /rank => 빨강 · 1683 … 초록 · 1428
        -139 11 /stats => 5승 5패 1무 … 초로 5승 4패 1무 … 빨강: 4승 3패 1무 … 이름 없음: 1승 0패 … 2단계: 0승 1패
        -139 11 /record g46 => 📄 🟢 초록 대 🟥 빨강 · 2수
        -139 11 /replay g46 => 0/2수 · 🟢 초록 대 🟥 빨강
        -103 11 /review g3 => 분석 · 🟢 초록 대 🟥 빨강
        -163 11 /stats => 1승 0패 … 레이팅 1662";
    play_on_version_1(script).await;
}

#[tokio::test]
async fn version_1_keeps_its_puzzles_exercises_and_files() {
    let script = "
        -149 12 /puzzle 94 95 => 빨강 님이 풀었어요
        -150 13 /puzzle #5 => 박보 5번 … 한 수로 외통
        -169 11 /puzzle 94 95 => 이미 끝난 문제예요
        -1000000000001/11 11 /puzzle daily off => 날마다 박보를 내지 않을게요
        -151 12 /learn => 연습 3/12 … 푼 문제 2/12
        -153 11 /replay f1.1 1 => 1. 79졸78 … 좋은 수 <&> 'x'
        -153 11 /replay 2 => 2/2수 · 🟢 호랑이 대 🟥 토끼 … 초 완승
        -153 11 /games f1 => 9판 … 호랑이 대 🟥 토끼 · 2수 · 초 완승 … 2000수
        -153 11 /record f1.1 => 📄 🟢 호랑이 대 🟥 토끼 · 2수
        -153 11 /replay f1.2 => 시작 판이 잘못됐어요
        -153 11 /replay f1.3 => 2수(41병31): 규칙으로는 둘 수 없는 수예요
        -153 11 /replay f1.4 => 1수(55졸54): 그 자리에 그 기물이 없어요
        -153 11 /replay f1.5 => 1수(41병42): 둘 차례가 아닌
        -153 11 /replay f1.6 => 1수(01차61): 다른 기물이 길을 막고
        -153 11 /replay f1.7 => 4수(45병44): 그렇게 두면 궁이 잡혀요
        -153 11 /replay f1.8 => 2001수(01차91): 한 판은 2,000수까지만
        -153 11 /replay f1.9 => 2수({): 수로 읽을 수 없어요
        -153 11 /new f1.1:0 => 이 국면에서 시작하는 판";
    play_on_version_1(script).await;
}

#[tokio::test]
async fn each_open_question_takes_a_yes_from_the_person_who_was_asked() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    // The release's question did not name all that is now erased, so its button only asks again.
    enter(&mut rig, -112).say(LEAVER, "/forget yes").await;
    for (chat, _) in QUESTIONS {
        enter(&mut rig, chat).say(GUEST, "/yes").await;
    }
    assert_eq!(agreed(&mut rig).await, [false; 8]);
    for (chat, who) in QUESTIONS {
        enter(&mut rig, chat).say(who, "/yes").await;
    }
    assert_eq!(agreed(&mut rig).await, [true; 8]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_ratings_are_the_same_and_later_games_build_on_them() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    let stored = [(11, 1_646_992, 3, 1), (12, 1_377_393, 1, 3), (13, 1_200_820, 0, 2)];
    assert_eq!(ratings(enter(&mut rig, -101)).await, stored);
    assert_eq!(rig.db().await.count_games(rig.place.chat).await.unwrap(), 6);

    rig.open("").await;
    rig.play("7978 4142").await;
    rig.confirm(CHO, "/resign").await;
    let [loser, winner, other] = ratings(&rig).await[..] else { panic!("three people are rated") };
    assert_eq!([(loser.2, loser.3), (winner.2, winner.3)], [(3, 2), (2, 3)]);
    assert!((1_480_000..1_520_000).contains(&loser.1) && (1_510_000..1_550_000).contains(&winner.1));
    assert_eq!(other, stored[2]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_league_and_the_knockout_keep_their_results_and_take_more() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    let league = contest(enter(&mut rig, -102), Format::League).await.unwrap();
    assert_eq!(winners(&league), [CHO.id(), GUEST.id()]);
    rig.converse([(HAN, "/m 7978"), (GUEST, "/m 4142"), (GUEST, "/resign"), (GUEST, "/yes")]).await;
    assert_eq!(winners(&contest(&rig, Format::League).await.unwrap()), [CHO.id(), HAN.id(), GUEST.id()]);

    enter(&mut rig, -103);
    rig.converse([(GUEST, "/result @User14 win"), (ADMIN, "/yes"), (GUEST, "/result @User11 win"), (CHO, "/yes")])
        .await;
    let knockout = contest(&rig, Format::Knockout).await.unwrap();
    assert_eq!(winners(&knockout), [CHO.id(), GUEST.id(), GUEST.id()]);
    assert!(knockout.ended_at.is_some());
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_ballot_closes_on_time_and_counts_the_old_votes() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    enter(&mut rig, -104).wait(secs(590)).await;
    assert_eq!(moves(&rig).await, ["79졸78"]);
    rig.wait(secs(20)).await;
    assert_eq!(moves(&rig).await, ["79졸78", "49병48"]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_guest_the_invitation_and_the_challenge_keep_their_seats() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    let table = enter(&mut rig, -105).table().await.unwrap();
    let live = rig.runtime.boards().look(Find::Id(table.id)).await.unwrap().unwrap();
    assert_eq!(
        live.guest.as_ref().map(|guest| (guest.id, guest.secret.clone())),
        Some((VISITOR.id(), crate::secret::digest("cefabd0435cb8e72b98fe8816c8bb430")))
    );
    rig.slide(VISITOR, "4142").await;
    assert_eq!(moves(&rig).await, ["79졸78", "41병42"]);

    enter(&mut rig, HAN.0).say(HAN, "/start i_ed436bea0c99f35d73c7ac9fcb5ffec8").await;
    assert_eq!(enter(&mut rig, -106).table().await.unwrap().seat_of(HAN.id()), Some(Side::Han));

    for who in [HAN, CHALLENGED] {
        enter(&mut rig, -107).say(who, "/join").await;
    }
    assert_eq!(rig.table().await.unwrap().seat_of(CHALLENGED.id()), Some(Side::Han));
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_imported_record_goes_on() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    let shown = enter(&mut rig, -117).say(CHO, "/replay f1.1 last").await.last();
    assert!(shown.board().position.to_string().starts_with("rnba1abnr/4k4/1c5c1/1pp1p1p1p/9/9/P1P1P1PP1/1CN4C1/"));
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_queued_replies_are_sent_and_the_computer_moves() {
    let mut rig = upgraded(VERSION_6, secs(1)).await;
    let position = enter(&mut rig, -120).table().await.unwrap().play().unwrap().game.position().to_string();
    let sent = Vec::from_iter(rig.state().log.iter().filter(|seen| seen.place == rig.place).cloned());
    let [board, fen] = &sent[..] else { panic!("{sent:?}") };
    assert_eq!(board.board().position.to_string(), position);
    fen.says(&position);
    assert_eq!(enter(&mut rig, -121).plies().await, 2);
    assert_nothing_failed(&rig).await;
}
