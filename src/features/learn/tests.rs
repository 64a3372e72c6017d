use super::lesson::{self, EXERCISES, Reader};
use crate::runtime::tests::*;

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
