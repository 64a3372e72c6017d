//! Leagues and knockouts.

use super::*;
use crate::features::club::contest::{Contest, Format};

const LONG_NAMES: [&str; 4] =
    ["우리동네에서장기를제일잘두는할아버지🐯김철수", "Wolfgang Müller-Łęcki WWW", "민수", "🎉🎉"];

fn family(count: usize) -> Vec<Who> {
    (0..count).map(|index| Who(100 + index as i64, LONG_NAMES[index % 4])).collect()
}

impl Rig {
    async fn contest(&self, format: Format) -> Contest {
        self.db().await.latest_contest(self.place, format).await.unwrap().unwrap()
    }

    /// All at once, as a family does, with no wait for the answers.
    async fn all_say(&self, lines: impl IntoIterator<Item = (Who, String)>) {
        self.door().handle(lines.into_iter().map(|(who, text)| self.message(who, &text)).collect()).await.unwrap();
    }

    async fn begin(&self, command: &str, terms: &str, people: &[Who]) -> Seen {
        self.say(people[0], &format!("/{command} {terms}")).await;
        self.all_say(people[1..].iter().map(|&who| (who, format!("/{command} join")))).await;
        self.settle(0).await.last().unwrap().says(&format!("참가 {}명", people.len()));
        self.say(people[0], &format!("/{command} start")).await.last()
    }

    /// Plays each open table out: Han wins on points, or at every third resigns.
    async fn play_out(&self, people: &[Who]) {
        let mut lines = Vec::new();
        for table in self.tables().await {
            let players = table.players().unwrap();
            let [cho, han] =
                [players.cho, players.han].map(|it| *people.iter().find(|who| it.user() == Some(who.id())).unwrap());
            lines.extend([(han, "/setup 1"), (cho, "/setup 1"), (cho, "/pass")]);
            lines.extend(if table.id.0 % 3 == 0 {
                vec![(han, "/resign"), (han, "/yes")]
            } else {
                vec![(han, "/pass")]
            });
        }
        self.all_say(lines.into_iter().map(|(who, text)| (who, text.to_owned()))).await;
    }

    /// Plays every fixture, round by round.
    async fn play_contest(&self, format: Format, command: &str, people: &[Who]) {
        loop {
            let contest = self.contest(format).await;
            let Some(round) = contest.fixtures.iter().find(|it| it.is_due()).map(|it| it.round) else {
                return;
            };
            let who =
                |entrant: usize| *people.iter().find(|who| Some(who.id()) == contest.entrants[entrant].user).unwrap();
            let pairs =
                contest.fixtures.iter().filter(|it| it.is_due() && it.round == round).filter_map(|it| it.pair());
            let asks = pairs.flat_map(|pair| [(pair.cho, pair.han), (pair.han, pair.cho)]);
            self.all_say(asks.map(|(one, other)| (who(one), format!("/{command} play {}", other + 1)))).await;
            self.play_out(people).await;
            self.settle(0).await;
        }
    }
}

#[tokio::test]
async fn twelve_play_a_league_with_pacing_on() {
    play_paced(Format::League, "league", 12, 66).await;
}

#[tokio::test]
async fn seven_play_a_knockout_with_pacing_on() {
    play_paced(Format::Knockout, "knockout", 7, 6).await;
}

async fn play_paced(format: Format, command: &str, count: usize, games: usize) {
    let (rig, people) = (Rig::paced().await, family(count));
    rig.begin(command, "", &people).await;
    rig.play_contest(format, command, &people).await;
    let log = rig.settle(0).await;
    let count_of = |words: &str| log.iter().filter(|seen| seen.text().contains(words)).count();
    assert_eq!(
        [count_of("이겼어요!"), count_of("축하해요"), count_of("다시 보내") + count_of("너무 빨라요")],
        [games, 1, 0]
    );
    assert!(log.windows(21).all(|posts| posts[20].at - posts[0].at >= secs(60)));
    assert!(matches!(log.last().unwrap().post.scene(), Some(Scene::Champion(_))));
    assert_eq!(rig.state().shown.values().filter(|seen| seen.text().contains('📋')).count(), 1);
    rig.wait(secs(60)).await;
    rig.say(GUEST, "/champions").await.says(&format!("{count}명"));
}

#[tokio::test]
async fn the_sign_up_takes_second_steps() {
    let rig = Rig::new().await;
    rig.say(CHO, "/리그 참가").await.says("진행 중인 리그가 없어요");
    for (terms, refusal) in [("접장기=차", "접장기로"), ("기한=1초", "10분부터"), ("뭐지", "규칙은 몰라서")]
    {
        rig.say(CHO, &format!("/리그 {terms}")).await.says(refusal);
    }
    rig.say(CHO, "/리그 친선").await;
    rig.say(CHO, "/리그 시작").await.says("두 명은");
    let sheet = rig.say(CHO, "/리그 협회 기한=7일").await.says("친선").says("완승 7점").says("7일이에요").clone();
    assert!(rig.tap(HAN, &sheet, "참가").await.says("참가 2명: 초록, 빨강").edited);
    rig.tap(HAN, &sheet, "참가").await.whispers("이미 참가");
    rig.say(CHO, "/리그 대회").await.says("바꿀 수 없어요");
    rig.say(HAN, "/리그 두기").await.says("참가 신청 중");
    rig.tap(HAN, &sheet, "시작").await.whispers("연 사람이나");
    let started = rig.tap(ADMIN, &sheet, "시작").await.posts;
    assert!(started[0].says("리그 시작").sound && !rig.state().shown.contains_key(&sheet.id));
    rig.tap(HAN, &sheet, "빠지기").await.whispers("지난 버튼");
    rig.say(GUEST, "/리그 참가").await.says("이미 시작한");
    rig.say(GUEST, "/리그 두기").await.says("참가한 사람만");
    rig.say(CHO, "/리그 취소").await.says("정말 취소");
    rig.say(CHO, "/yes").await.says("취소했어요");
    rig.tap(CHO, &started[1], "준비").await.whispers("지난 버튼");
}

#[tokio::test]
async fn a_fixture_opens_beside_a_busy_table_and_counts_once() {
    let (mut rig, _) = Rig::playing("").await;
    let people = [GUEST, ADMIN, CHO];
    rig.begin("league", "", &people).await;
    let call = rig.say(GUEST, "/league play @user14").await.says("상대: 방장");
    rig.say(GUEST, "/league play 방장").await.says("이미 두자고");
    rig.say(CHO, "/league play").await.says("둘 준비가");
    rig.tap(ADMIN, &call, "내가 둘게요").await.says("2번 판").says("마와 상");
    rig.tap(CHO, &call, "내가 둘게요").await.says("둘 준비가");
    rig.say(GUEST, "/league play").await.says("먼저 끝내요");
    rig.say(GUEST, "/rules limit=100").await.says("참가할 때 동의한");
    rig.say(GUEST, "/cancel").await.last().says("다시 둘 수 있어요");
    rig.say(GUEST, "/league play 2").await;
    rig.say(ADMIN, "/league play").await;

    rig.restart(secs(5)).await;
    rig.happen(rig.update(Happening::Migrated(chat_id(-900)))).await.last().says("📋");
    rig.place = chat_id(-900).into();
    rig.converse([(ADMIN, "/setup 1"), (GUEST, "/setup 1"), (GUEST, "/pass")]).await;
    let last = rig.message(ADMIN, "/pass");
    rig.happen(last.clone())
        .await
        .last()
        .says("방장 님이 구경꾼 님을 점수로")
        .says("3판 중 1판 끝")
        .says("1. 방장 · 1점");
    rig.happen(last).await.is_silence();

    rig.say(CHO, "/league result 구경꾼 방장 승").await.says("연 사람이나");
    rig.say(GUEST, "/league result 구경꾼 방장").await.says("앞사람의 결과");
    rig.say(GUEST, "/league result 구경꾼 방장 무").await.says("결과를 고쳤어요").says("½점");
    rig.confirm(CHO, "/league forfeit 방장").await.says("몰수승");
    rig.say(GUEST, "/league cancel").await.says("정말 취소");
    rig.say(GUEST, "/no").await.says("그대로 둘게요");
    rig.confirm(CHO, "/league leave").await.last().says("우승").says("구경꾼 님, 방장 님");
    rig.say(ADMIN, "/league result 2 1 win").await.last().says("우승: 방장 님,");
    assert_eq!(rig.say(HAN, "/우승자").await.says("방장").text().lines().count(), 2);
}

#[tokio::test]
async fn a_knockout_replays_a_draw_keeps_its_deadlines_and_forgets() {
    let rig = Rig::new().await;
    rig.begin("knockout", "deadline=4d", &[CHO, HAN, GUEST]).await.says("빨강 대 구경꾼");
    for (cho, han, news) in [(HAN, GUEST, "편을 바꿔"), (GUEST, HAN, "빨강 님이 구경꾼 님을 점수로")] {
        rig.converse([
            (cho, "/knockout play"),
            (han, "/토너먼트 두기"),
            (han, "/setup 1"),
            (cho, "/setup 1"),
            (cho, "/draw"),
        ])
        .await;
        assert!(rig.say(han, "/yes").await.last().says(news).sound);
    }
    rig.say(CHO, "/knockout result 2 3 draw").await.says("이긴 사람이 있어야");
    rig.say(HAN, "/knockout play").await;
    rig.wait(hours(72)).await.says("24시간 남았어요").says("초록, 빨강");
    rig.wait(hours(23)).await.is_silence();
    rig.wait(hours(1)).await.last().says("우승: 빨강");
    rig.say(CHO, "/knockout result 1 2 none").await;
    rig.confirm(HAN, "/forget").await;
    rig.wait(secs(2)).await.last().says("우승: 초록");
    assert_eq!(delivery::count(&rig, "SELECT count(*) FROM contests WHERE instr(state, 'telegram:12')").await, 0);
}

#[tokio::test]
async fn thirty_two_long_names_fit_and_a_thirty_third_does_not() {
    for command in ["league", "knockout"] {
        let (rig, people) = (Rig::new().await, Vec::from_iter((0..32).map(|index| Who(100 + index, LONG_NAMES[0]))));
        rig.say(people[0], "/lang en").await;
        rig.say(people[0], &format!("/{command} federation deadline=7d")).await;
        rig.all_say(people[1..].iter().map(|&who| (who, format!("/{command} join")))).await;
        rig.settle(0).await;
        rig.say(CHO, &format!("/{command} join")).await.says("All 32");
        rig.say(people[0], &format!("/{command} start")).await;
        rig.say(people[0], &format!("/{command} play")).await;
        rig.say(people[0], &format!("/{command} result 1 32 win points")).await.says("on points");
    }
}

#[tokio::test]
async fn the_rematch_of_a_drawn_knockout_game_is_its_replay() {
    let rig = Rig::new().await;
    let signup = rig.say(CHO, "/knockout").await.last();
    rig.reply(HAN, &signup, "저도 할래요").await;
    rig.say(CHO, "/knockout start").await;
    rig.all_say([CHO, HAN].map(|who| (who, "/knockout play".to_owned()))).await;
    let lines = [(HAN, "/setup 1"), (CHO, "/setup 1"), (HAN, "/setup 1"), (CHO, "/draw"), (HAN, "/yes")];
    rig.converse(lines.into_iter().chain([(CHO, "/rematch"), (HAN, "/rematch")])).await;
    assert_eq!(rig.contest(Format::Knockout).await.fixtures[0].table, Some(rig.table().await.unwrap().id));
}
