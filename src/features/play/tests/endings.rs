//! The picture of a finished game.

use super::*;
use crate::render::Mark;

#[tokio::test]
async fn a_mate_shows_the_check_alone_under_the_winners_name() {
    let (rig, _) = Rig::playing(MATE_IN_ONE).await;
    let end = rig.play("6212").await;
    let [chariot, general] = [12, 15].map(crate::janggi::tests::point);
    assert_eq!(end.board().marks, [Mark::Threat(chariot, general), Mark::Check(general)]);
    assert_eq!(end.board().banner.as_ref().unwrap().title, "초록 승리");
}

#[tokio::test]
async fn a_name_that_cannot_be_drawn_or_is_both_players_gives_way_to_the_side() {
    let rig = Rig::new().await;
    for (winner, loser) in [(Who(21, "🐯"), HAN), (CHO, Who(22, "초록"))] {
        rig.say(winner, &format!("/new {MATE_IN_ONE}")).await;
        rig.say(loser, "/join").await;
        assert_eq!(rig.say(winner, "/m 6212").await.last().board().banner.as_ref().unwrap().title, "초 승리");
    }
}
