use super::*;
use crate::engine::Puzzle;
use crate::lesson::{self, EXERCISES, Reader};

#[tokio::test]
async fn help_and_the_guide_turn_their_pages_in_one_message() {
    let rig = Rig::new().await;
    let cannon = rig.say(GUEST, "/도움 포는 어떻게 가요?").await.says("7점");
    assert_eq!(rig.tap(HAN, &cannon, "마").await.says("멱").id, cannon.id);
    let guide = rig.say(GUEST, "/guide").await.only();
    assert_eq!(rig.tap(GUEST, &guide, "다음").await.only().id, guide.id);
    for (question, answer) in
        [("상대가 안 둬요", "/몰수승"), ("복기", "/복기"), ("컴퓨터", "/컴퓨터 8"), ("어떻게 이겨요?", "외통")]
    {
        rig.say(CHO, &format!("/도움 {question}")).await.says(answer);
    }
    rig.say(CHO, "/rules bikjang=off").await;
    rig.say(CHO, "/help 빅장").await.says("그냥 계속 둬요");
}

#[tokio::test]
async fn exercises_remember_each_person_and_leave_the_game_alone() {
    let (mut rig, _) = Rig::playing("").await;
    let first = rig.say(CHO, "/learn").await.says("0/12");
    let missed = rig.reply(CHO, &first, "82 52").await.only();
    rig.reply(CHO, &missed, "82 43").await.only().button("다시");
    let solved = rig.reply(CHO, &missed, "82 42").await.says("1/12");
    rig.reply(CHO, &solved, "79 78").await.only();
    assert_eq!(rig.plies().await, 0);
    rig.restart(secs(1)).await;
    assert_eq!(rig.say(HAN, "/learn").await.only().text(), first.text());
    let mut shown = rig.say(CHO, "/learn").await.only();
    let reader = Reader { lang: Default::default(), faces: Default::default(), rules: Default::default() };
    for index in 1..EXERCISES {
        let legal = lesson::exercise(reader, index).game.legal_moves();
        let (from, to) =
            legal.into_iter().find(|&it| lesson::attempt(reader, index, it).is_ok()).unwrap().ends().unwrap();
        let picked = rig.tap(CHO, &shown, &format!(" {from}")).await.only();
        let solved = rig.tap(CHO, &picked, &to.to_string()).await.only();
        let is_end = lesson::COURSES.iter().any(|course| course.end == index + 1);
        assert_eq!(solved.text().contains("모두 풀었어요"), is_end);
        let onward = if index + 1 == EXERCISES {
            "박보"
        } else if is_end {
            "전술"
        } else {
            "다음 문제"
        };
        shown = rig.tap(CHO, &solved, onward).await.only();
    }
}

#[tokio::test]
async fn with_no_game_running_the_learners_bare_move_is_an_answer() {
    let rig = Rig::new().await;
    rig.say(CHO, "/연습").await;
    rig.say(HAN, "82 42").await.is_silence();
    rig.say(CHO, "8282").await.is_silence();
    rig.say(CHO, "82 42").await.says("1/12");
}

#[tokio::test]
async fn anyone_may_solve_a_puzzle_while_a_game_runs() {
    let (rig, _) = Rig::playing("").await;
    let mut shown = rig.say(GUEST, "/puzzle 2").await.says("2수 안에");
    let puzzle = Puzzle::all().iter().find(|puzzle| puzzle.position == shown.board().position).unwrap();
    let wrong = puzzle.game().legal_moves().into_iter().find(|&it| it != puzzle.key).unwrap();
    let missed = rig.reply(CHO, &shown, &wrong.to_string()).await.says("초록 님, 아쉬워요");
    assert!(
        missed.says("막을 수 있거든요").board().marks.iter().any(|mark| matches!(mark, crate::render::Mark::Arrow(..)))
    );
    shown = rig.reply(HAN, &missed, &puzzle.key.to_string()).await.says("좋아요").says("한 수로").clone();
    let game = crate::janggi::Game::new(shown.board().position, *puzzle.game().rules());
    let (from, to) =
        game.legal_moves().into_iter().find(|&it| game.position().after(it).is_checkmate()).unwrap().ends().unwrap();
    let picked = rig.tap(ADMIN, &shown, &format!(" {from}")).await.only();
    let end = rig.tap(ADMIN, &picked, &to.to_string()).await.says("방장 님이 풀었어요");
    rig.tap(HAN, &picked, &to.to_string()).await.whispers("이미 끝난 문제");
    rig.reply(CHO, &end, "7978").await.says("이미 끝난 문제");
    assert_eq!(rig.plies().await, 0);
    rig.say(GUEST, "/박보 1").await;
    rig.say(GUEST, "/박보 정답").await.says("구경꾼 님이 정답을").says("장군");
}

#[tokio::test]
async fn a_chat_can_have_one_puzzle_a_day() {
    let mut rig = Rig::new().await;
    rig.say(CHO, "/puzzle daily").await.last().says("오늘의 박보");
    rig.wait(hours(23)).await.is_silence();
    rig.wait(hours(1)).await.says("오늘의 박보");
    rig.restart(hours(24 * 5)).await;
    rig.wait(secs(1)).await.says("오늘의 박보");
    rig.wait(secs(10)).await.is_silence();
    rig.say(CHO, "/박보 매일 끔").await;
    rig.wait(hours(25)).await.is_silence();
}

#[tokio::test]
async fn a_report_keeps_its_words_and_its_day_alone() {
    let rig = Rig::new().await;
    rig.say(CHO, "/report").await.says("500자");
    rig.say(CHO, "/report 포 설명이\n틀렸어요'; --").await.says("고마워요");
    let reports = crate::store::reports(&rig.database()).await.unwrap();
    assert_eq!(reports, [(Timestamp(1_799_971_200_000), "포 설명이 틀렸어요'; --".to_owned())]);
}
