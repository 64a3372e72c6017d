use super::*;
use crate::render::Mark;

/// Cho's chariot goes where Han's soldier takes it.
const BLUNDER: &str = "7172 4948 0151 4151";

fn arrows(seen: &Seen) -> usize {
    seen.board().marks.iter().filter(|mark| matches!(mark, Mark::Arrow(..))).count()
}

#[tokio::test]
async fn why_shows_the_capture_and_what_would_have_saved_the_piece() {
    let (rig, _) = Rig::playing("hints=on").await;
    rig.say(CHO, "/why").await.says("아직 잃은 기물도");
    rig.play(BLUNDER).await;
    rig.say(GUEST, "/왜").await.says("두 사람만");
    let posts = rig.say(CHO, "/왜").await.posts;
    posts[0].says("51의 차가 잡힌 까닭").says("되잡을 수 없는");
    posts[1].says("3. 01차51").says("41병51차").says("지킬 수 있었어요");
    assert_eq!(posts.iter().map(arrows).collect::<Vec<_>>(), [1, 1]);
    rig.say(CHO, "/resign").await;
    rig.say(CHO, "/yes").await;
    rig.say(CHO, "/rank").await.says("아직 순위가 없어요");
}

#[tokio::test]
async fn without_hints_why_waits_for_the_end() {
    let (rig, _) = Rig::playing("").await;
    let board = rig.play(BLUNDER).await;
    rig.reply(CHO, &board, "왜 잡혔어?").await.says("끝난 뒤에");
    rig.say(CHO, "/resign").await;
    rig.say(CHO, "/yes").await;
    let posts = rig.say(GUEST, "/why").await.posts;
    posts[0].says("초가 진 까닭").says("기권");
    posts[1].says("3. 01차51").button("여기서 두기");
}

#[tokio::test]
async fn the_lowest_levels_point_out_a_piece_given_away() {
    for (level, is_told) in [(3, true), (4, false)] {
        let rig = Rig::new().await;
        rig.say(CHO, &format!("/ai {level} cho bikjang=off 3k5/9/9/r8/9/9/8R/9/9/4K4 w")).await;
        // A low level overlooks a capture now and then.
        let board = loop {
            let board = rig.say(CHO, "/m 79 49").await.last();
            if board.text().contains("차를 잡았어요") {
                break board;
            }
            rig.say(CHO, "/undo").await;
        };
        assert_eq!(board.text().contains("49의 차를 그냥 내줬어요"), is_told);
        if is_told {
            rig.tap(CHO, &board, "왜 그럴까요").await.last().says("지킬 수 있었어요");
            rig.tap(CHO, &board, "무르고 다시").await.says("물렀어요");
            assert_eq!(rig.plies().await, 0);
        }
    }
}
