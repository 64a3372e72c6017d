//! Owners, members and strangers, with a bot that is private.

use super::store::MOST_REQUESTS;
use super::strangers::{NOTICES_A_DAY, TOLD_A_MINUTE};
use crate::bot::Access;
use crate::command::args::{Args, ChatsRequest, MoveText};
use crate::runtime::tests::delivery::count;
use crate::runtime::tests::touch::VISITOR;
use crate::runtime::tests::upgrade::{VERSION_1, VERSION_6, upgraded_in};
use crate::runtime::tests::*;
use crate::store::FindRoom;

const OWNER: Who = ADMIN;
const STRANGER: Who = Who(21, "낯선이");
const ELSEWHERE: i64 = -200;
const GREETING: &str = "안녕하세요";
const TURNED_AWAY: &str = "주인이 허락한";

async fn private() -> Rig {
    Rig::with(Options { access: Access::Invited, ..Options::default() }).await
}

/// A bot whose owner has brought it to `GROUP`, and has opened their private chat.
async fn owned() -> Rig {
    let mut rig = private().await;
    let link = rig.owners_link().await;
    rig.go_to(GROUP.number).say(OWNER, &link).await;
    rig.go_to(OWNER.0).say(OWNER, "/start").await;
    rig.go_to(GROUP.number);
    rig
}

impl Rig {
    fn go_to(&mut self, chat: i64) -> &Rig {
        self.place = chat_id(chat).into();
        self
    }

    async fn owners_link(&self) -> String {
        let now = self.shared().wall();
        format!("/start o_{}", self.db().await.new_owner_key(now).await.unwrap())
    }

    async fn is_added_by(&self, who: Who, title: &str) -> Answer {
        let brought = Brought { by: Some(who.person()), chat_title: Some(title.into()), may_have_migrated: false };
        self.happen(self.update(Happening::Brought(brought))).await
    }

    /// Whether `/help` is answered in a chat.
    async fn serves(&mut self, chat: i64, who: Who) -> bool {
        let posts = self.go_to(chat).say(who, "/help").await.posts;
        posts.iter().any(|seen| seen.place == self.place && !seen.text().contains(TURNED_AWAY))
    }

    async fn number_of(&self, chat: i64) -> u32 {
        super::store::of_chat(&mut self.db().await, chat_id(chat)).await.unwrap().unwrap().number
    }

    /// Has the owner allow or drop a chat.
    async fn owner_says(&mut self, verb: &str, chat: i64) -> Answer {
        let number = self.number_of(chat).await;
        self.go_to(OWNER.0).say(OWNER, &format!("/chats {verb} {number}")).await
    }
}

impl Answer {
    fn to(&self, chat: i64) -> Answer {
        let posts = self.posts.iter().filter(|seen| seen.place.chat == chat_id(chat));
        Answer { posts: posts.cloned().collect(), toast: None }
    }
}

fn how_often(rig: &Rig, chat: i64, words: &str) -> usize {
    rig.state().log.iter().filter(|seen| seen.place.chat == chat_id(chat) && seen.text().contains(words)).count()
}

#[tokio::test]
async fn the_link_greets_the_first_group_once_whichever_comes_first() {
    for is_added_first in [true, false] {
        let mut rig = private().await;
        let link = rig.owners_link().await;
        if is_added_first {
            rig.is_added_by(OWNER, "가족").await.is_silence();
        }
        rig.say(OWNER, &link).await;
        if !is_added_first {
            rig.is_added_by(OWNER, "가족").await.is_silence();
        }
        let heard = [GREETING, "주인이에요", TURNED_AWAY].map(|words| how_often(&rig, GROUP.number, words));
        assert_eq!(heard, [1, 1, 0]);
        rig.open("").await.board();
        rig.go_to(OWNER.0).say(OWNER, "/chats").await.says("쓰고 있어요\n1. 그룹 가족 (-100)");
    }
}

#[tokio::test]
async fn a_private_link_also_serves_the_group_that_its_user_had_added_the_bot_to() {
    let mut rig = private().await;
    let link = rig.owners_link().await;
    rig.is_added_by(OWNER, "가족").await.is_silence();
    rig.go_to(ELSEWHERE).is_added_by(STRANGER, "남").await;
    rig.say(OWNER, "/new").await.says(TURNED_AWAY);
    let answer = rig.go_to(OWNER.0).say(OWNER, &link).await;
    answer.to(GROUP.number).says(GREETING);
    answer.to(ELSEWHERE).is_silence();
    answer.to(OWNER.0).last().says("허락을 기다려요\n2. 그룹 남");

    // The button adds the bot to one more group, with a key that is no longer needed.
    let again = answer.posts.iter().find(|seen| seen.text().contains("주인이에요")).unwrap().button("그룹");
    rig.go_to(-300).is_added_by(OWNER, "친구").await.says(GREETING);
    rig.say(OWNER, &again.replace("start:", "/start ")).await.is_silence();
    assert!(rig.serves(-300, HAN).await && !rig.serves(ELSEWHERE, HAN).await);
}

#[tokio::test]
async fn a_link_outlasts_a_restart_and_works_once_and_a_later_one_replaces_the_owner() {
    let mut rig = private().await;
    let first = rig.owners_link().await;
    rig.restart(hours(1)).await;
    let second = rig.owners_link().await;
    assert_eq!(count(&rig, "SELECT count(*) FROM owner_keys WHERE length(digest) = 64").await, 2);
    rig.say(OWNER, &first).await.last().says(GREETING);
    for spent in [&first, &second, "/start o_"] {
        rig.say(HAN, spent).await.says("이미 썼거나");
    }
    rig.go_to(HAN.0).say(HAN, "/chats").await.says("주인이 개인 대화에서만");

    let (third, in_room) = (rig.owners_link().await, DoorId::ROOMS.user(7));
    assert!(rig.db().await.spend_owner_key(third.strip_prefix("/start o_").unwrap(), in_room).await.unwrap());
    rig.go_to(OWNER.0).say(OWNER, "/chats").await.says("쓰고 있어요");

    // The new owner's own group hears no refusal either.
    let fourth = rig.owners_link().await;
    rig.go_to(ELSEWHERE).is_added_by(STRANGER, "새 방").await.to(ELSEWHERE).is_silence();
    rig.say(STRANGER, &fourth).await.last().says(GREETING);
    rig.go_to(OWNER.0).say(OWNER, "/chats drop 1").await.says("주인이 개인 대화에서만");
    assert!(rig.db().await.is_owner(in_room).await.unwrap() && rig.serves(GROUP.number, CHO).await);

    let unused = rig.owners_link().await;
    let later = rig.shared().wall() + hours(7 * 24 + 1);
    rig.db().await.prune(later, 100).await.unwrap();
    rig.say(HAN, &unused).await.says("이미 썼거나");
}

#[tokio::test]
async fn a_key_that_an_anonymous_admin_has_shown_to_the_group_makes_nobody_the_owner() {
    let rig = private().await;
    let link = rig.owners_link().await;
    let posts = rig.hear(Said { from: None, ..Rig::said(OWNER, &link) }).await.posts;
    posts[0].says("익명");
    posts[1].says(GREETING);
    rig.say(HAN, &link).await.says("이미 썼거나");
    assert!(rig.db().await.owner_at(NEAR).await.unwrap().is_none());
}

#[tokio::test]
async fn a_stranger_gets_one_line_a_day_and_leaves_one_row() {
    let mut rig = owned().await;
    let tables = "SELECT (SELECT count(*) FROM members) + (SELECT count(*) FROM people) + (SELECT count(*) FROM chats)
        + (SELECT count(*) FROM tables) + (SELECT count(*) FROM questions) + (SELECT count(*) FROM messages)
        + (SELECT count(*) FROM memos WHERE name != 'notices') + (SELECT count(*) FROM admissions)";
    let before = count(&rig, tables).await;
    rig.go_to(ELSEWHERE).say(STRANGER, "마는 어떻게 가?").await.is_silence();
    for chat in [ELSEWHERE, STRANGER.0] {
        let line = rig.go_to(chat).say(STRANGER, "/new").await.to(chat).says(TURNED_AWAY);
        line.says("its owner allows");
        for text in ["/ai 8", "/help", "/chats", "/chats allow 2", "/forget", "/yes", "/lang en", "/start", "79 78"] {
            rig.say(STRANGER, text).await.is_silence();
        }
        for _ in 0..3 {
            rig.happen(rig.update(Happening::Removed)).await.is_silence();
            rig.is_added_by(STRANGER, "남").await.is_silence();
        }
        rig.tap_data(STRANGER, &line, "ai 8").await.whispers(TURNED_AWAY);
        rig.drift(secs(61));
        rig.say(STRANGER, "/start i_guess").await.says("초대");
        for link in ["/start o_guess", "/start i_guess", "/start c_guess"] {
            rig.say(STRANGER, link).await.is_silence();
        }
    }
    assert_eq!(count(&rig, tables).await, before + 2);
    rig.drift(hours(25));
    rig.say(STRANGER, "안녕").await.says(TURNED_AWAY);
    assert_eq!((how_often(&rig, OWNER.0, "쓰고 싶어 해요"), how_often(&rig, GROUP.number, "낯선이")), (2, 0));
}

#[tokio::test]
async fn one_tap_serves_a_chat_and_a_second_changes_nothing() {
    let mut rig = owned().await;
    let answer = rig.go_to(ELSEWHERE).is_added_by(STRANGER, "<b>등산</b> 모임").await;
    answer.to(ELSEWHERE).says(TURNED_AWAY);
    let request = answer.to(OWNER.0).says("<b>등산</b> 모임\n요청한 사람: 낯선이 (@user21)");
    assert!(request.sound);
    rig.go_to(GROUP.number).tap(OWNER, &request, "허락").await.whispers("개인 대화에서만");

    let answer = rig.go_to(OWNER.0).tap(OWNER, &request, "허락").await;
    answer.to(ELSEWHERE).says(GREETING);
    assert!(answer.to(OWNER.0).says("허락했어요").edited);
    rig.drift(secs(90));
    rig.tap(OWNER, &request, "허락").await.says("허락했어요");
    assert!(rig.serves(ELSEWHERE, STRANGER).await && rig.serves(STRANGER.0, STRANGER).await);
    rig.go_to(OWNER.0).say(OWNER, "/방목록 허락 99").await.says("99번은 없어요");
    rig.say(OWNER, "/방목록 모두 끊기").await.says("목록의 번호");
}

#[tokio::test]
async fn a_refused_chat_asks_no_more_until_the_owner_brings_the_bot_there() {
    let mut rig = owned().await;
    let request = rig.go_to(ELSEWHERE).is_added_by(STRANGER, "남").await.to(OWNER.0).only();
    rig.go_to(OWNER.0).tap(OWNER, &request, "거절").await.says("이제 봇을 쓸 수 없어요");
    rig.drift(hours(40 * 24));
    let now = rig.shared().wall();
    rig.db().await.prune(now, 100).await.unwrap();
    rig.go_to(ELSEWHERE).is_added_by(STRANGER, "남").await.says("미안해요");
    rig.say(OWNER, "/new").await.is_silence();
    rig.say(OWNER, "/start").await.says(GREETING);
    assert!(rig.serves(ELSEWHERE, STRANGER).await);
}

#[tokio::test]
async fn requests_wait_until_the_owner_can_be_written_to() {
    let mut rig = private().await;
    rig.say(OWNER, &rig.owners_link().await).await;
    rig.go_to(STRANGER.0).say(STRANGER, "/start").await.says(TURNED_AWAY);
    rig.restart(secs(5)).await;
    let list = rig.go_to(OWNER.0).say(OWNER, "/start").await.last();
    list.says("허락을 기다려요\n2. 개인 낯선이");
    rig.say(OWNER, "/start").await.says(GREETING);
    rig.tap(OWNER, &list, "2. 허락").await.to(STRANGER.0).says("심판이자 선생님");

    // The owner blocks the bot, and comes back.
    rig.happen(rig.update(Happening::Removed)).await;
    rig.go_to(ELSEWHERE).say(STRANGER, "/new").await.says(TURNED_AWAY);
    rig.go_to(OWNER.0).say(OWNER, "/start").await.last().says("허락을 기다려요\n3. 그룹");
}

#[tokio::test]
async fn a_flood_of_strangers_is_bounded_in_lines_notices_and_rows() {
    let mut rig = owned().await;
    for round in 0..6 {
        let strangers = (0..TOLD_A_MINUTE + 20).map(|index| Who(1_000 * (round + 1) + i64::from(index), "남"));
        let updates = strangers.map(|who| Update { place: chat_id(who.0).into(), ..rig.message(who, "/start") });
        let posts = rig.batch(updates.collect()).await;
        assert_eq!(posts.iter().filter(|seen| seen.text().contains(TURNED_AWAY)).count(), TOLD_A_MINUTE as usize);
        rig.drift(secs(61));
    }
    assert_eq!(
        (how_often(&rig, OWNER.0, "쓰고 싶어 해요"), how_often(&rig, OWNER.0, "요청이 많아서")),
        (NOTICES_A_DAY, 1)
    );
    assert_eq!(count(&rig, "SELECT count(*) FROM admissions WHERE standing = 'asked'").await, i64::from(MOST_REQUESTS));
    let first = rig.go_to(OWNER.0).say(OWNER, "/chats").await.only();
    assert!(rig.tap(OWNER, &first, "▶").await.only().button("◀").contains("page 1"));
    rig.say(OWNER, "/방목록 쪽 999").await.says("(-100)");

    rig.drift(hours(24));
    rig.go_to(STRANGER.0).say(STRANGER, "/start").await.to(OWNER.0).says("499개 더");
    let later = rig.shared().wall() + hours(31 * 24);
    rig.db().await.prune(later, 1_000).await.unwrap();
    assert_eq!(count(&rig, "SELECT count(*) FROM admissions").await, 1);
}

#[tokio::test]
async fn a_member_has_a_private_chat_from_their_first_tap_in_the_group_until_they_leave() {
    let mut rig = owned().await;
    let greeting = rig.say(OWNER, "/start").await.only();
    rig.go_to(HAN.0).say(HAN, "/start").await.to(HAN.0).says("그 그룹에서 봇의 버튼을");
    rig.go_to(GROUP.number).tap(HAN, &greeting, "도움").await;
    assert!(rig.serves(HAN.0, HAN).await);
    assert!(!rig.go_to(OWNER.0).say(OWNER, "/chats").await.says("개인 빨강").text().contains("기다려요"));

    // They play only in private for half a year.
    rig.drift(hours(180 * 24));
    let now = rig.shared().wall();
    rig.db().await.prune(now, 100).await.unwrap();
    assert!(rig.serves(HAN.0, HAN).await);

    rig.go_to(GROUP.number);
    rig.happen(rig.update(Happening::Left(HAN.id()))).await;
    assert!(!rig.serves(HAN.0, HAN).await);
}

#[tokio::test]
async fn leaving_one_of_two_groups_keeps_the_private_chat_and_a_drop_outlasts_forgetting() {
    let mut rig = owned().await;
    rig.go_to(-300).is_added_by(OWNER, "친구").await;
    for chat in [-300, GROUP.number, HAN.0] {
        rig.drift(secs(1));
        assert!(rig.serves(chat, HAN).await);
    }
    rig.go_to(GROUP.number);
    rig.happen(rig.update(Happening::Left(HAN.id()))).await;
    rig.go_to(HAN.0).say(HAN, "/new solo").await;
    assert!(rig.table().await.is_some());

    rig.owner_says("drop", HAN.0).await;
    assert!(!rig.serves(HAN.0, HAN).await);
    rig.confirm(HAN, "/forget").await;
    assert!(!rig.is_known(HAN).await);
    assert_eq!(count(&rig, "SELECT count(*) FROM admissions WHERE title LIKE '%빨강%'").await, 0);
    assert!(rig.serves(-300, HAN).await && !rig.serves(HAN.0, HAN).await);
}

#[tokio::test]
async fn an_invited_person_plays_at_that_table_and_no_further() {
    let mut rig = owned().await;
    rig.say(CHO, "/help").await;
    let link = rig.invite(&format!("han {MATE_IN_ONE}")).await;
    let [own, others] = rig.privately(STRANGER, &link).await;
    assert!(own.posts.iter().chain(&others.posts).all(|seen| !seen.text().contains(TURNED_AWAY)));
    assert_eq!(how_often(&rig, OWNER.0, "낯선이"), 0);
    for command in ["/new", "/ai", "/invite", "/puzzle", "/review"] {
        rig.say(STRANGER, command).await.to(STRANGER.0).says(TURNED_AWAY);
    }
    rig.say(STRANGER, "62 12").await.to(STRANGER.0).says("외통");
    rig.say(STRANGER, "/rematch").await.to(CHO.0).says("한 판 더");
    assert!(!rig.serves(STRANGER.0, STRANGER).await);

    // Nothing leads on from a host who has been dropped.
    let link = rig.invite("").await;
    rig.owner_says("drop", CHO.0).await;
    rig.drift(secs(61));
    rig.go_to(STRANGER.0).say(STRANGER, "/rematch").await.is_silence();
    rig.say(STRANGER, &link).await.says("초대");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn a_supergroup_stands_as_its_group_did() {
    const NEW: i64 = -1_000_000_000_100;
    let migrate = async |rig: &mut Rig, old: i64, new: i64| {
        let update = rig.go_to(old).update(Happening::Migrated(chat_id(new)));
        rig.happen(update).await.is_silence();
    };
    let mut rig = owned().await;
    assert!(rig.serves(GROUP.number, HAN).await && rig.serves(HAN.0, HAN).await);
    migrate(&mut rig, GROUP.number, NEW).await;
    rig.go_to(NEW).is_added_by(STRANGER, "가족").await.is_silence();
    assert!(rig.serves(NEW, CHO).await && rig.serves(HAN.0, HAN).await);

    // A request is still good after its group has migrated.
    let request = rig.go_to(ELSEWHERE).is_added_by(STRANGER, "남").await.to(OWNER.0).only();
    migrate(&mut rig, ELSEWHERE, NEW - 1).await;
    assert!(!rig.serves(NEW - 1, STRANGER).await);
    rig.go_to(OWNER.0).tap(OWNER, &request, "허락").await.to(NEW - 1).says(GREETING);

    // The owner's link arrives under the new id before the news does.
    rig.go_to(-300).is_added_by(STRANGER, "새 방").await;
    rig.go_to(NEW - 2).say(OWNER, "/start o_").await.says(GREETING);
    migrate(&mut rig, -300, NEW - 2).await;
    assert!(rig.serves(NEW - 2, STRANGER).await);

    // Telegram names the owner as the one who added the bot, if they turn a dropped group into a supergroup.
    rig.go_to(-400).is_added_by(STRANGER, "또 남").await;
    rig.owner_says("drop", -400).await;
    rig.go_to(NEW - 3).is_added_by(OWNER, "또 남").await;
    migrate(&mut rig, -400, NEW - 3).await;
    assert!(!rig.serves(NEW - 3, STRANGER).await);
}

#[tokio::test]
async fn a_shared_cards_link_waits_with_the_request() {
    for is_added_first in [true, false] {
        let mut rig = owned().await;
        rig.converse([(CHO, "/rules limit=100"), (CHO, "/title 우리 집")]).await;
        let shared = rig.say(CHO, "/share").await.only().text();
        let link = format!("/start {}", shared.split("start:").nth(1).unwrap().split_whitespace().next().unwrap());
        rig.go_to(ELSEWHERE);
        if is_added_first {
            rig.is_added_by(STRANGER, "이웃").await;
        }
        rig.say(STRANGER, &link).await;
        if !is_added_first {
            rig.is_added_by(STRANGER, "이웃").await;
        }
        assert_eq!([TURNED_AWAY, "우리 집"].map(|words| how_often(&rig, ELSEWHERE, words)), [1, 0]);
        rig.restart(hours(3)).await;
        let offer = rig.owner_says("allow", ELSEWHERE).await.to(ELSEWHERE).last();
        let take = offer.says("우리 집").buttons().pop().unwrap().1;
        rig.go_to(ELSEWHERE).tap_data(STRANGER, &offer, &take).await;
        rig.say(STRANGER, "/rules").await.says("limit=100");
    }
}

#[tokio::test]
async fn a_dropped_chat_stands_still_and_loses_nothing() {
    let mut rig = owned().await;
    rig.open(MATE_IN_ONE).await;
    rig.play("6212").await;
    rig.say(CHO, "/puzzle daily").await;
    rig.converse([(CHO, "/league deadline=2d"), (CHO, "/league join"), (HAN, "/league join"), (CHO, "/league start")])
        .await;
    rig.place.topic = TopicId(7);
    let board = rig.open("clock=5m").await;
    let table = rig.table().await.unwrap().id;
    rig.go_to(HAN.0).converse([(HAN, "/ai 1 clock=5m"), (HAN, "/setup 1")]).await;
    let room = rig.db().await.add_room("", Some(GROUP.into())).await.unwrap();
    let key = room.key.clone().unwrap();
    assert_eq!(count(&rig, "SELECT count(*) FROM contests WHERE due IS NOT NULL").await, 1);

    let list = rig.go_to(OWNER.0).say(OWNER, "/방목록").await.only();
    rig.tap(OWNER, &list, "1. 끊기").await.says("그대로 남아요");
    for _ in 0..4 {
        rig.wait(hours(10 * 24)).await.is_silence();
    }
    rig.go_to(GROUP.number);
    rig.place.topic = TopicId(7);
    rig.tap(CHO, &board, "한수쉼").await.whispers(TURNED_AWAY);
    rig.say(CHO, "/m 7978").await.says(TURNED_AWAY);
    let slide = |version| Touch::Move { text: MoveText::read("7978"), version };
    assert!(rig.touch_at(table, CHO, slide).await.unwrap_err().reason.contains(TURNED_AWAY));
    assert!(rig.db().await.room(FindRoom::Key(&key)).await.unwrap().is_none());
    assert_eq!((rig.plies().await, rig.games().await.len()), (0, 1));

    let back = rig.owner_says("allow", GROUP.number).await;
    assert_eq!(back.to(HAN.0).only().board().bars.cho.clock, "5:00");
    assert_eq!(rig.db().await.room(FindRoom::Key(&key)).await.unwrap(), Some(room));
    rig.touch_at(table, CHO, slide).await.unwrap();
    rig.settle(0).await;
    rig.wait(hours(23)).await;
    assert_eq!(count(&rig, "SELECT count(*) FROM contests WHERE ended_at IS NULL AND due IS NOT NULL").await, 1);
    rig.go_to(GROUP.number);
    rig.wait(hours(2)).await;
    assert_eq!((rig.games().await.len(), rig.failures()), (2, 0));
    assert_eq!(how_often(&rig, GROUP.number, "오늘의"), 2);
}

#[tokio::test]
async fn a_guest_cannot_move_in_a_dropped_chat_and_loses_no_time() {
    let mut rig = owned().await;
    rig.runtime.door(DoorId::GUESTS).unwrap().caught_up(rig.steady()).await.unwrap();
    rig.go_to(-300).is_added_by(OWNER, "친구").await;
    rig.say(CHO, &format!("/invite han clock=5m {MATE_IN_ONE}")).await;
    let table = rig.table().await.unwrap();
    let key = table.open_invitation().unwrap().key.clone();
    rig.touch(VISITOR, |_| Touch::Accept { key, card: None, secret: Some("secret".into()) }).await;
    rig.settle(0).await;
    rig.owner_says("drop", -300).await;
    rig.drift(hours(1));
    let mate = |version| Touch::Move { text: MoveText::read("6212"), version };
    assert!(rig.touch_at(table.id, VISITOR, mate).await.is_err());
    rig.owner_says("allow", -300).await;
    rig.touch_at(table.id, VISITOR, mate).await.unwrap();
    let outcome = rig.db().await.last_game(chat_id(-300).into()).await.unwrap().unwrap().outcome.unwrap();
    assert_eq!(outcome.winner, Some(Side::Cho));
}

#[tokio::test]
async fn every_chat_of_a_released_database_stays_served() {
    let of_version_1 = (101..=137)
        .chain([139])
        .chain(149..=172)
        .filter(|it| ![152, 161].contains(it))
        .map(|number| -number)
        .chain([-143, 11, -1_000_000_000_001, -1_000_000_000_002]);
    let of_version_6 = (101..=117).chain([120, 121]).map(|number| -number);
    for (dump, chats) in [(VERSION_1, Vec::from_iter(of_version_1)), (VERSION_6, Vec::from_iter(of_version_6))] {
        let mut rig = upgraded_in(private().await, dump, secs(1)).await;
        let mut shut = Vec::new();
        for chat in chats {
            shut.extend((!rig.serves(chat, CHO).await).then_some(chat));
        }
        assert_eq!(shut, [0; 0]);
        assert!(rig.serves(CHO.0, CHO).await);
        assert!(!rig.serves(ELSEWHERE, CHO).await && !rig.serves(STRANGER.0, STRANGER).await);

        // A group's title is learnt when it next writes.
        let link = rig.owners_link().await;
        rig.go_to(OWNER.0).say(OWNER, &link).await;
        rig.owner_says("allow", -101).await.to(-101).is_silence();
        rig.go_to(-101).hear(Said { chat_title: Some("우리 집".into()), ..Rig::said(CHO, "/rules") }).await;
        rig.owner_says("allow", -101).await.says("우리 집");
    }
}

#[tokio::test]
async fn the_settings_override_the_owner() {
    for (access, serves_strangers) in [(Access::Open, true), (Access::Listed(vec![chat_id(OWNER.0)]), false)] {
        let mut rig = Rig::with(Options { access, ..Options::default() }).await;
        rig.say(OWNER, &rig.owners_link().await).await;
        assert!(rig.db().await.is_owner(OWNER.id()).await.unwrap());
        for chat in [GROUP.number, ELSEWHERE] {
            assert_eq!(rig.go_to(chat).say(CHO, "/help").await.only().text().contains("허락된 방"), !serves_strangers);
        }
        rig.go_to(OWNER.0).say(OWNER, "/chats").await.says("JANGGI_ACCESS");
    }
}

#[test]
fn a_chat_is_named_by_one_number_and_one_verb() {
    for (words, request) in [
        ("", ChatsRequest::List(1)),
        ("Page 2", ChatsRequest::List(2)),
        ("허락 3", ChatsRequest::Allow(3)),
        ("3번 끊기", ChatsRequest::Drop(3)),
        ("refuse  12", ChatsRequest::Drop(12)),
    ] {
        assert_eq!((ChatsRequest::read(words), ChatsRequest::read(&request.to_string())), (request, request));
    }
    for words in ["3", "drop", "drop 3 4", "drop -100", "page 0", "3 4", "허락 안 3", "drop 99999999999"] {
        assert!(!ChatsRequest::reads(words), "{words}");
    }
}
