//! Two chat services in one process, and tables that are shown in several places or share one.

use super::*;
use crate::bot::RefusalKind;
use crate::table::{Card, Event, Opening, Opponent, Player, Table};

/// He has the same number behind his door as CHO has behind hers, and so has his group.
const JOE: Who = Who(-CHO.0, "Joe");
const PUB: ChatId = FAR.chat(GROUP.number);

impl Rig {
    /// Has someone speak in a chat, and returns the last post that this led to in the group and in the pub.
    async fn say_in(&mut self, chat: ChatId, who: Who, text: &str) -> [Seen; 2] {
        self.place = chat.into();
        self.say(who, text).await;
        self.latest()
    }

    fn latest(&mut self) -> [Seen; 2] {
        let place = self.place;
        let posts = [GROUP, PUB].map(|chat| {
            self.place = chat.into();
            self.state().log.last().unwrap().clone()
        });
        self.place = place;
        posts
    }

    /// CHO in a Korean group against JOE in an English one.
    async fn across_doors(rules: &str) -> (Rig, TableId) {
        let mut rig = Rig::new().await;
        rig.say(CHO, &format!("/new {rules}")).await;
        let table = rig.table().await.unwrap().id;
        rig.place = PUB.into();
        rig.say(JOE, "/lang en").await;
        rig.db().await.add_place(table, PUB.into()).await.unwrap();
        rig.say(JOE, "/join").await.posts[0].says("Our house rules");
        rig.say_in(PUB, JOE, "/setup 1").await;
        rig.say_in(GROUP, CHO, "/setup 1").await;
        (rig, table)
    }
}

#[tokio::test]
async fn one_table_is_played_from_two_doors_in_two_languages() {
    let (mut rig, _) = Rig::across_doors("").await;
    let [korean, english] = rig.say_in(GROUP, CHO, "7978").await;
    korean.says("1. 79졸78").says("Joe 님 차례");
    english.says("1. soldier 79-78").says("Joe");
    assert_eq!(korean.board().position, english.board().position);
    assert_eq!((korean.sound, english.sound), (false, true));

    rig.place = PUB.into();
    let picked = rig.tap(JOE, &english, " 41").await.only();
    rig.tap(JOE, &picked, "42").await.only();
    let [korean, english] = rig.latest();
    korean.says("2. 41병42");
    assert_eq!((korean.sound, english.sound), (true, false));
    assert!(korean.post.text.markup().contains("user:") && !english.post.text.markup().contains("user:"));

    let [asked, _] = rig.say_in(PUB, JOE, "/draw").await;
    rig.place = GROUP.into();
    rig.tap(CHO, &asked, &asked.buttons()[0].0).await;
    let [korean, english] = rig.latest();
    korean.says("비겼어요");
    english.says("draw");
    rig.say_in(GROUP, CHO, "/games").await[0].says("초록 대 🟥 Joe");
    rig.say_in(PUB, JOE, "/games").await[1].says("Joe");
    assert_eq!(rig.failures(), 0);
}

#[tokio::test]
async fn an_outage_of_one_door_stops_only_the_clocks_of_those_behind_it() {
    let (mut rig, _) = Rig::across_doors("clock=5m").await;
    rig.say_in(GROUP, CHO, "7978").await;
    rig.runtime.door(FAR).unwrap().interrupted();
    rig.wait(secs(900)).await.is_silence();
    let [korean, _] = rig.say_in(PUB, JOE, "4142").await;
    assert_eq!(korean.board().bars.han.clock, "5:00");

    rig.runtime.door(FAR).unwrap().interrupted();
    rig.place = GROUP.into();
    rig.wait(secs(290)).await;
    rig.wait(secs(20)).await.says("시간");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn an_action_needs_no_message_and_the_feed_has_only_what_was_committed() {
    let (rig, table) = Rig::across_doors("").await;
    let mut feed = rig.runtime.feed();
    let step = Move::from_uci("i4h4").unwrap();
    let boards = rig.runtime.boards();
    let live = boards.look(Find::Id(table)).await.unwrap().unwrap();
    let touch = Touch::Move { text: step.into(), version: live.board.version };
    let now = rig.steady();
    let act = async |who: Who| boards.act(&live, who.person(), Lang::En, touch.clone(), now).await.unwrap();

    let before = rig.state().log.len();
    let refusal = act(JOE).await.err().unwrap();
    assert!(refusal.kind == RefusalKind::NotTheirs && refusal.reason.contains("초록"), "{refusal:?}");
    assert!(rig.settle(before).await.is_empty() && feed.is_empty());

    act(CHO).await.unwrap();
    assert_eq!(*feed.try_recv().unwrap(), Change { table, events: vec![Event::Moved(step)] });
    rig.settle(0).await.pop().unwrap().says("1. 79졸78");
}

#[tokio::test]
async fn a_place_may_show_two_tables_each_with_its_own_board() {
    let (rig, first) = Rig::playing("").await;
    let opponent = Opponent::Seated(Player::Person(ADMIN.id()));
    let given = MATE_IN_ONE.parse().ok();
    let opening = Opening { opponent, given, ..Opening::plain(GUEST.id(), Card::default()) };
    let mut table = Table::open(opening, rig.place, rig.own_time()).unwrap();
    rig.db().await.add_table(&mut table).await.unwrap();

    let second = rig.say(GUEST, "/board").await.only();
    rig.say(CHO, "7978").await.says("1. 79졸78");
    assert_eq!(rig.state().deleted.last(), Some(&first.id));
    assert!(rig.state().shown.contains_key(&second.id));
    rig.tap(CHO, &second, " 62").await.whispers("");
    rig.say(GUEST, "6212").await.says("외통");
    assert_eq!(rig.plies().await, 1);
}
