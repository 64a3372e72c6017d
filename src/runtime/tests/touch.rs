//! What the chat and the clocks make of players who are on the touch board.

use super::*;
use crate::command::args::{Args, MoveText};

pub const VISITOR: Who = Who(FIRST_GUEST, "이모");

impl Rig {
    /// Acts on the touch board of the present table, which must accept that.
    pub async fn touch(&self, who: Who, touch: impl FnOnce(u32) -> Touch) {
        self.touch_at(self.table().await.unwrap().id, who, touch).await.unwrap();
    }

    /// `touch` is given the version of the table's position.
    pub async fn touch_at(
        &self,
        table: TableId,
        who: Who,
        touch: impl FnOnce(u32) -> Touch,
    ) -> Result<(), PageRefusal> {
        let boards = self.runtime.boards();
        let live = boards.look(Find::Id(table)).await.unwrap().unwrap();
        boards.act(&live, who.person(), Lang::Ko, touch(live.board.version), self.steady()).await.unwrap().map(drop)
    }

    pub async fn slide(&self, who: Who, text: &str) {
        self.touch(who, |version| Touch::Move { text: MoveText::read(text), version }).await;
    }
}

#[tokio::test]
async fn the_chat_gets_one_silent_board_in_a_while_and_a_loud_one_for_whoever_has_left() {
    let rig = Rig::paced().await;
    rig.open("").await;
    let table = rig.table().await.unwrap().id;
    let [cho, _han] = [CHO, HAN].map(|who| rig.runtime.boards().attend(table, who.id(), ""));
    let (before, began) = (rig.state().log.len(), tokio::time::Instant::now());
    for (who, text) in [(CHO, "7978"), (HAN, "4142"), (CHO, "7172")] {
        rig.slide(who, text).await;
    }
    let [board] = &rig.settle(before).await[..] else { panic!() };
    assert!(!board.says("앞서 둔 수: 1. 79졸78, 2. 41병42").sound && board.at - began >= secs(20));

    let typed = tokio::time::Instant::now();
    assert!(rig.say(HAN, "4948").await.says("4. 49병48").at - typed < secs(5));

    rig.slide(CHO, "7879").await;
    rig.slide(HAN, "4241").await;
    drop(cho);
    let left = tokio::time::Instant::now();
    let board = rig.settle(0).await.pop().unwrap();
    assert!(board.says("6. 42병41").sound && board.at - left < secs(7));
}

#[tokio::test]
async fn a_clock_starts_with_the_first_board_that_reaches_its_player() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.state().fault = Some(Box::new(|_, _| Some(DoorError::Shut("blocked".into()))));
    rig.say(CHO, "7978").await;
    rig.touch(CHO, |version| Touch::Seen { version }).await;
    assert_eq!(rig.table().await.unwrap().due(), None);
    rig.touch(HAN, |version| Touch::Seen { version }).await;
    assert!(rig.table().await.unwrap().due().is_some());
}

#[tokio::test]
async fn a_guests_clock_starts_with_the_move_and_runs_while_the_chat_is_cut_off() {
    let rig = Rig::new().await;
    let guests = rig.runtime.door(DoorId::GUESTS).unwrap();
    guests.caught_up(rig.steady()).await.unwrap();
    rig.say(CHO, &format!("/invite {MATE_IN_ONE} clock=5m")).await;
    let key = rig.table().await.unwrap().invitation().unwrap().key.clone();
    rig.touch(VISITOR, |_| Touch::Accept { key, card: None, secret: Some("digest".into()) }).await;
    rig.say(CHO, "6263").await;
    rig.door().interrupted();
    for seconds in [290, 20] {
        rig.drift(secs(seconds));
        guests.caught_up(rig.steady()).await.unwrap();
    }
    rig.settle(0).await.pop().unwrap().says("이모 님의 시간이 다 됐어요");
}

#[tokio::test]
async fn a_group_stays_flipped_and_its_points_keep_their_numbers() {
    let rig = Rig::new().await;
    rig.say(GUEST, "/뒤집기").await.says("판을 돌렸어요");
    assert!(rig.open("").await.board().flipped);
    let board = rig.play("7978").await;
    assert!(board.says("1. 79졸78").board().flipped);
    assert!(!rig.say(GUEST, "/flip").await.only().board().flipped);
}
