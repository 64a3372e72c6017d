use crate::runtime::tests::*;
use crate::store::FindRoom;

/// A group with a room, which MOM and KID have joined.
async fn club() -> Rig {
    let mut rig = Rig::new().await;
    rig.add_room().await;
    rig
}

impl Rig {
    /// Has someone speak where they belong, and returns what the group and the room then got.
    async fn speak(&mut self, who: Who, text: &str) -> [Vec<Seen>; 2] {
        self.place = who.window();
        let update = self.message(who, text);
        self.in_both(update).await
    }

    async fn press(&mut self, who: Who, on: &Seen, label: &str) -> [Vec<Seen>; 2] {
        self.place = on.place;
        let update =
            self.update(Happening::Tapped(Tapped { from: who.person(), message: on.id, data: on.button(label) }));
        self.in_both(update).await
    }

    async fn in_both(&mut self, update: Update) -> [Vec<Seen>; 2] {
        let before = [GROUP, ROOM].map(|chat| self.state_of(chat).log.len());
        self.happen(update).await;
        [(GROUP, before[0]), (ROOM, before[1])].map(|(chat, before)| self.state_of(chat).log[before..].to_vec())
    }

    async fn seat(&mut self, cho: Who, han: Who, rules: &str) -> [Vec<Seen>; 2] {
        self.speak(cho, &format!("/new {rules}")).await;
        self.speak(han, "/join").await;
        self.speak(han, "/setup 1").await;
        self.speak(cho, "/setup 1").await
    }

    async fn key(&self) -> Option<String> {
        self.db().await.room(FindRoom::Chat(ROOM)).await.unwrap().unwrap().key.map(|key| key.0)
    }

    async fn names(&self) -> Vec<String> {
        let members = self.db().await.room_members(RoomId(ROOM.number)).await.unwrap();
        members.into_iter().map(|member| member.person.name).collect()
    }
}

fn last(posts: &[Seen]) -> &Seen {
    posts.last().unwrap()
}

#[tokio::test]
async fn only_an_admin_opens_a_room_and_is_told_what_it_shows() {
    let (mut rig, _) = Rig::after("", "7978").await;
    rig.say(CHO, "/방").await.says("관리자만");
    assert_eq!(rig.db().await.rooms().await.unwrap(), []);
    let [group, room] = rig.speak(ADMIN, "/방").await;
    let key = rig.key().await.unwrap();
    assert_eq!(group.len(), 1);
    group[0].says(&format!("room/r/{key}")).says("대화는 서로 보이지 않아요");
    assert_eq!(room.len(), 2, "a greeting and the running game: {room:?}");
    room[1].says("1. 79졸78");
    let [group, room] = rig.speak(ADMIN, "/room").await;
    assert!(group[0].text().contains(&key) && room.is_empty());
    rig.say(ADMIN, "/room please").await.says("새링크");
}

#[tokio::test]
async fn a_game_across_the_two_shows_in_both_and_calls_each_player_where_they_are() {
    let mut rig = club().await;
    rig.state_of(GROUP).has_web = true;
    rig.seat(CHO, MOM, "").await;
    let [group, room] = rig.speak(CHO, "7978").await;
    assert_eq!((last(&group).sound, last(&room).sound), (false, true));
    let key = rig.table().await.unwrap().key.0;
    assert_eq!(last(&group).button("구경"), format!("web:{key}"));
    assert!(
        last(&room).post.buttons.iter().flatten().any(|it| it.action == ButtonAction::App(format!("room/t/{key}")))
    );

    let [group, picked] = rig.press(MOM, last(&room), " 41").await;
    assert!(group.is_empty() && last(&picked).edited);
    let [group, room] = rig.press(MOM, last(&picked), "42").await;
    assert!(last(&group).says("2. 41병42").sound);
    last(&room).says("2. 41병42");
    for chat in [GROUP, ROOM] {
        let boards =
            rig.state_of(chat).shown.values().filter(|it| matches!(it.post.scene(), Some(Scene::Board(_)))).count();
        assert_eq!(boards, 1, "{chat:?}");
    }

    let [group, room] = rig.speak(MOM, "/기권").await;
    assert!(group.is_empty(), "{group:?}");
    let [group, room] = rig.press(MOM, last(&room), "기권").await;
    assert_eq!(last(&group).text(), last(&room).text());
    let [ranked_in_group, _] = rig.speak(HAN, "/전적 초록").await;
    let [_, ranked_in_room] = rig.speak(KID, "/전적 초록").await;
    assert_eq!(last(&ranked_in_group).says("1승").text(), last(&ranked_in_room).text());
}

#[tokio::test]
async fn an_answer_to_one_person_goes_where_they_asked() {
    let mut rig = club().await;
    rig.seat(MOM, CHO, "friendly").await;
    for text in
        ["/help 포", "/board", "/rules", "/score", "/hint", "/m 1111", "/record", "/settings", "/league", "/rank"]
    {
        let [group, room] = rig.speak(MOM, text).await;
        let is_news = text == "/league";
        assert!(!room.is_empty() && group.is_empty() != is_news, "{text}: {group:?} {room:?}");
    }
    for text in ["/help 포", "/board", "/league", "/fen"] {
        let [group, room] = rig.speak(CHO, text).await;
        assert!(!group.is_empty() && room.is_empty(), "{text}: {group:?} {room:?}");
    }
}

#[tokio::test]
async fn a_question_shows_in_both_and_is_taken_down_in_both() {
    let mut rig = club().await;
    rig.speak(CHO, "/rank").await;
    let [group, room] = rig.speak(MOM, "/result @user11 승").await;
    let asked = [(GROUP, last(&group).id), (ROOM, last(&room).id)];
    let [group, room] = rig.speak(CHO, "/yes").await;
    assert_eq!(last(&group).text(), last(&room).text());
    assert_eq!(rig.games().await.len(), 1);
    assert!(asked.iter().all(|&(chat, id)| rig.state_of(chat).deleted.contains(&id)));
}

#[tokio::test]
async fn a_reply_in_the_room_does_not_answer_for_a_message_of_the_group_with_the_same_id() {
    let mut rig = club().await;
    rig.seat(CHO, HAN, "").await;
    rig.say(CHO, "/forget").await;
    rig.place = ROOM.into();
    let same_id = Some(Rig::said(CHO, "").message);
    rig.hear(Said { reply_to_person: same_id, named: Some(MOM.person()), ..Rig::said(CHO, "네") }).await.is_silence();
    assert!(rig.is_known(CHO).await);
}

#[tokio::test]
async fn the_card_is_one_and_its_changes_and_names_show_in_both() {
    let mut rig = club().await;
    let [group, room] = rig.speak(MOM, "/rules undo=1").await;
    assert_eq!(last(&group).says("undo=1").post, last(&room).post);
    let [group, _] = rig.press(KID, last(&room), "동의").await;
    assert!(last(&group).edited);
    let [_, room] = rig.press(CHO, last(&group), "동의").await;
    last(&room).says(KID.1).says(CHO.1);
}

#[tokio::test]
async fn a_room_does_not_wait_for_its_group_and_does_not_flood_it() {
    let mut rig = Rig::paced().await;
    rig.add_room().await;
    rig.seat(MOM, KID, "").await;
    let (before, began) = (rig.state_of(GROUP).log.len(), tokio::time::Instant::now());
    rig.place = ROOM.into();
    for (ply, text) in "7978 4142 7172 4948 0191 1121 0999 1929".split(' ').enumerate() {
        let shown = rig.state().log.len();
        rig.door().handle(vec![rig.message([MOM, KID][ply % 2], text)]).await.unwrap();
        rig.until(async || rig.state().log.len() > shown).await;
    }
    assert!(began.elapsed() < secs(15), "{:?}", began.elapsed());
    rig.settle(0).await;
    let group = rig.state_of(GROUP).log[before..].to_vec();
    assert_eq!(group.len(), 1, "{group:?}");
    assert!(!group[0].says("8. ").sound);

    // Opening and clearing tables runs into the group's allowance, and not into an endless queue.
    rig.confirm(MOM, "/resign").await;
    let spam = (0..40).flat_map(|_| ["/new", "/cancel"]).map(|text| rig.message(KID, text)).collect();
    let before = rig.state_of(GROUP).log.len();
    rig.batch(spam).await;
    assert!(rig.state_of(GROUP).log.len() - before <= 20);
}

#[tokio::test]
async fn a_clock_of_a_rooms_member_runs_and_warns_only_in_the_room() {
    let mut rig = club().await;
    rig.seat(CHO, MOM, "clock=5m").await;
    rig.speak(CHO, "7978").await;
    let before = rig.state_of(GROUP).log.len();
    rig.place = ROOM.into();
    assert!(rig.wait(secs(280)).await.last().sound);
    assert_eq!(rig.state_of(GROUP).log.len(), before);
    let ending = rig.wait(secs(30)).await.last();
    assert_eq!(rig.games().await[0].outcome.unwrap().winner, Some(Side::Cho));
    assert_eq!(last(&rig.state_of(GROUP).log).text(), ending.text());
}

#[tokio::test]
async fn a_file_sent_to_the_room_is_read_from_there_and_kept_with_the_club() {
    let mut rig = club().await;
    rig.place = ROOM.into();
    let game = "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n1. 79졸78 2. 41병42\n\n";
    rig.upload(MOM, "/replay", game.repeat(2).as_bytes()).await.last();
    assert_eq!((rig.state().downloads, rig.state_of(GROUP).log.len()), (1, 1));
    rig.say(MOM, "/replay f1.2").await.last().board();
}

#[tokio::test]
async fn anyone_can_help_with_the_counter_of_a_rooms_member() {
    let mut rig = club().await;
    let [_, room] = rig.speak(MOM, "/score").await;
    let before = last(&room).text();
    let [group, room] = rig.press(KID, last(&room), "차").await;
    assert!(group.is_empty() && last(&room).edited && last(&room).text() != before, "{room:?}");
}

#[tokio::test]
async fn removing_a_member_renews_the_link_and_loses_nothing_until_they_are_erased() {
    let mut rig = club().await;
    rig.seat(CHO, MOM, "").await;
    rig.speak(CHO, "7978").await;
    let old = rig.key().await.unwrap();
    rig.speak(CHO, "/room remove 엄마").await[0][0].says("관리자만");
    rig.speak(ADMIN, "/room remove 엄").await[0][0].says("엄마, 막내");
    let [group, room] = rig.speak(ADMIN, "/방 내보내기 엄마님").await;
    let new = rig.key().await.unwrap();
    let removal = group.iter().find(|it| it.text().contains(&new)).unwrap();
    assert!(new != old && room.iter().all(|it| !it.text().contains(&new)));
    assert_eq!(rig.names().await, [KID.1]);
    last(&group).button("승");
    assert!(rig.db().await.is_name_taken(GROUP, "엄 마").await.unwrap());

    let [asked, _] = rig.press(ADMIN, removal, "지우기").await;
    assert!(rig.is_known(MOM).await);
    rig.press(ADMIN, last(&asked), "지").await;
    assert!(!rig.is_known(MOM).await && rig.table().await.is_none());
    assert_eq!(rig.key().await, Some(new));
    assert!(!rig.db().await.is_name_taken(GROUP, "엄마").await.unwrap());
}

#[tokio::test]
async fn a_personal_link_is_shown_to_nobody_but_the_one_who_asked() {
    let mut rig = club().await;
    let [group, room] = rig.speak(ADMIN, "/room link 엄마").await;
    assert!(room.is_empty() && !group[0].text().contains("pass="));
    assert_eq!(group[0].button("개인 링크"), "private:room_link");
    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, "/start room_link").await.says("없어요");
    rig.place = chat_id(ADMIN.0).into();
    rig.say(ADMIN, "/start room_link").await.says("엄마 님이").says("#pass=");
    rig.say(ADMIN, "/start room_link").await.says("없어요");

    rig.speak(CHO, "/room me").await;
    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, "/start room_link").await.says("#pass=");
    assert_eq!(rig.names().await, [MOM.1, KID.1, CHO.1]);

    rig.place = ROOM.into();
    rig.say(KID, "/room link 엄마").await.says("관리자만");
    rig.state().admins.insert(KID.id());
    rig.say(KID, "/room link 엄마").await.whispers("#pass=");
    rig.say(KID, "/room link 초록").await.says("본인만");

    rig.place = GROUP.into();
    rig.happen(rig.update(Happening::Left(CHO.id()))).await;
    assert_eq!(rig.names().await, [MOM.1, KID.1]);
}

#[tokio::test]
async fn a_closed_room_gets_nothing_and_opens_again_with_its_members() {
    let mut rig = club().await;
    let old = RoomKey(rig.key().await.unwrap());
    rig.speak(ADMIN, "/room close").await;
    assert_eq!(rig.db().await.room(FindRoom::Key(&old)).await.unwrap(), None);
    assert!(rig.speak(CHO, "/new").await[1].is_empty());
    last(&rig.speak(ADMIN, "/room").await[0]).says("엄마, 막내");
    assert!(rig.db().await.room(FindRoom::Key(&old)).await.unwrap().unwrap().key != Some(old));

    rig.happen(rig.update(Happening::Removed)).await;
    assert_eq!(rig.key().await, None);
}

#[tokio::test]
async fn a_room_follows_its_group_to_a_new_id() {
    let mut rig = club().await;
    rig.seat(MOM, CHO, "").await;
    rig.place = GROUP.into();
    rig.happen(rig.update(Happening::Migrated(chat_id(-1_000_100)))).await;
    let [group, room] = rig.speak(MOM, "7978").await;
    assert_eq!(last(&group).says("1. 79졸78").place.chat, chat_id(-1_000_100));
    last(&room).says("1. 79졸78");
}

#[tokio::test]
async fn only_the_owner_opens_a_room_that_stands_alone() {
    let mut rig = Rig::new().await;
    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, "/room new 외가").await.says("봇 주인만");
    let key = rig.db().await.new_owner_key(rig.shared().wall()).await.unwrap();
    assert!(rig.db().await.spend_owner_key(&key, CHO.id()).await.unwrap());
    let posts = rig.say(CHO, "/room new 외가").await.posts;
    posts[0].says("#pass=");
    assert!(!posts[1].says(&rig.key().await.unwrap()).text().contains("#pass="));
    let list = rig.say(CHO, "/room").await.only();
    rig.place = ROOM.into();
    rig.state().admins.insert(CHO.id());
    rig.confirm(CHO, "/room close").await;
    assert_eq!(rig.key().await, None);
    rig.place = chat_id(CHO.0).into();
    rig.tap(CHO, &list, "외가").await.posts[0].says(&rig.key().await.unwrap());
}

#[tokio::test]
async fn the_name_of_someone_who_has_only_asked_the_bot_is_taken() {
    let mut rig = club().await;
    assert!(!rig.db().await.is_name_taken(GROUP, "빨 강").await.unwrap());
    rig.speak(HAN, "/rank").await;
    assert!(rig.db().await.is_name_taken(GROUP, "빨 강").await.unwrap());
}
