//! Puzzles, solved through the whole bot.

use crate::engine::MatePuzzle;
use crate::runtime::tests::*;

#[tokio::test]
async fn anyone_may_solve_a_puzzle_while_a_game_runs() {
    let (rig, _) = Rig::playing("").await;
    let mut shown = rig.say(GUEST, "/puzzle 2").await.says("2수 안에");
    let puzzle = MatePuzzle::all().iter().find(|puzzle| puzzle.position == shown.board().position).unwrap();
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
async fn a_question_in_reply_to_a_puzzle_is_about_its_board_and_not_the_games() {
    let (rig, _) = Rig::playing("").await;
    let puzzle = rig.say(CHO, "/puzzle").await.only();
    let scores = puzzle.board().position.scores();
    let answer = rig.reply(CHO, &puzzle, "누가 이기고 있어?").await.only();
    answer.says(&format!("= {}", scores.cho)).says(&format!("= {}", scores.han));
}
