//! Topics, migration, anonymous senders, and the bot's own membership.

use serde_json::{Value, json};

use crate::fake::{Answer, Post, chat_of};
use crate::rig::{CHO, HAN, MATE, Rig, SPECTATOR};

/// It needs 52 bits.
const SUPERGROUP: i64 = -4_000_000_000_000_001;

#[test]
fn topics_hold_separate_games_and_reply_threads_are_not_topics() {
    let rig = Rig::started();
    let (general, topic) = (rig.chat(SUPERGROUP), rig.topic(SUPERGROUP, 900_001));
    let board = general.open();
    let board_in_topic = topic.open();
    general.reply(CHO, &board, MATE[0]);
    general.board(MATE[0]);
    topic.is_quiet_after(0);
    topic.reply(CHO, &board_in_topic, MATE[0]);
    topic.board(MATE[0]);
    topic.play(1);
    general.is_quiet_after(1);
}

#[test]
fn talk_in_a_topic_is_no_reply_to_its_first_message() {
    let rig = Rig::started();
    let topic = rig.topic(SUPERGROUP, 900_001);
    let board = topic.open();
    // Out of turn, a move gets silence as bare text and a refusal as a reply.
    topic.say(HAN, MATE[1]);
    topic.is_quiet_after(0);
    topic.reply(HAN, &board, MATE[1]);
    assert!(topic.next().is("text"));
    topic.is_quiet_after(0);
}

#[test]
fn a_game_follows_its_group_to_a_supergroup_whichever_sign_comes_first() {
    let rig = Rig::started();
    for first in 0..3 {
        let (old, new) = (rig.chat(-10 - first), rig.chat(SUPERGROUP - first));
        old.open();
        old.play(0);
        rig.fake.state().migrated.insert(old.id, new.id);
        let to = || old.send(CHO, json!({"migrate_to_chat_id": new.id}));
        let from = || new.send(CHO, json!({"migrate_from_chat_id": old.id, "sender_chat": chat_of(new.id)}));
        match first {
            0 => to(),
            1 => from(),
            _ => {
                old.say(CHO, "/score");
                new.next().html
            }
        };
        new.send_ply(1);
        new.hears(MATE[1]);
        to();
        from();
        new.is_quiet_after(2);
    }
}

#[test]
fn an_upgrade_brings_no_greeting_whenever_the_join_comes() {
    let rig = Rig::with(&[("JANGGI_ALLOWED_CHATS", "-10,-11,-12,-4000000000000009")]);
    rig.start();
    for joins_after in 0..3 {
        let (old, new) = (rig.chat(-10 - joins_after), rig.chat(SUPERGROUP - joins_after));
        old.say(CHO, "/lang en");
        old.hears("English");
        let mut signs: Vec<Box<dyn Fn()>> = vec![
            Box::new(|| drop(old.send(CHO, json!({"migrate_to_chat_id": new.id})))),
            Box::new(|| drop(new.send(CHO, json!({"migrate_from_chat_id": old.id})))),
        ];
        let join = || new.change_membership(json!({"status": "left"}), json!({"status": "member"}));
        signs.insert(joins_after as usize, Box::new(join));
        for sign in signs {
            sign();
            rig.fake.until_all_is_confirmed();
        }
        new.say(CHO, "/board");
        assert!(new.next().text().starts_with("No game is open"));
    }
    let fresh = rig.chat(SUPERGROUP - 8);
    fresh.change_membership(json!({"status": "left"}), json!({"status": "member"}));
    fresh.hears("안녕하세요");
}

#[test]
fn a_tap_on_an_inaccessible_message_is_answered_in_its_topic() {
    let rig = Rig::started();
    let topic = rig.topic(SUPERGROUP, 900_001);
    let tap_blindly = |post: &Post, label: &str| {
        let inaccessible = json!({"message_id": post.id(), "date": 0, "chat": post.message["chat"]});
        topic.query(CHO, json!({"message": inaccessible, "data": post.button(label).unwrap()["callback_data"]}));
    };
    topic.say(CHO, "/board");
    tap_blindly(&topic.next(), "새 판");
    topic.hears("빈자리");
    let board = topic.open();
    tap_blindly(&board, "한수쉼");
    topic.hears("1. 한수쉼");
}

#[test]
fn comments_and_direct_messages_are_answered_where_they_were_written() {
    let rig = Rig::started();
    let last_send = || rig.fake.state().calls.iter().rfind(|call| call.0.starts_with("send")).unwrap().1.clone();
    let group = rig.chat(SUPERGROUP);
    let mut post = group.message(CHO, json!({"text": "오늘의 한 판", "is_automatic_forward": true}));
    post["sender_chat"] = chat_of(SUPERGROUP - 1);
    let thread = &post["message_id"];
    group.send(CHO, json!({"text": "/new", "message_thread_id": thread, "reply_to_message": post}));
    let card = group.next();
    assert_eq!(last_send()["reply_parameters"]["message_id"], *thread);
    group.send(CHO, json!({"text": "/fen", "message_thread_id": thread, "reply_to_message": post}));
    group.next();
    group.send(HAN, json!({"text": "/join", "message_thread_id": thread, "reply_to_message": card.message}));
    group.hears("마와 상을");
    assert_eq!(last_send()["reply_parameters"]["message_id"], *thread);
    group.say(CHO, "/board");
    group.hears("두고 있는 판이 없어요");

    let direct = rig.chat(SUPERGROUP - 2);
    direct.send(CHO, json!({"text": "/guide", "direct_messages_topic": {"topic_id": CHO.id, "user": CHO.json()}}));
    direct.next();
    assert_eq!(
        (&last_send()["direct_messages_topic_id"], last_send().get("message_thread_id")),
        (&json!(CHO.id), None)
    );
}

#[test]
fn an_anonymous_sender_is_told_why_they_cannot_sit() {
    let rig = Rig::started();
    let chat = rig.chat(SUPERGROUP);
    chat.say(CHO, "/new");
    let stand_in = json!({"id": 1_087_968_824, "is_bot": true, "first_name": "Group"});
    chat.send(HAN, json!({"text": "/join", "from": stand_in, "sender_chat": chat_of(SUPERGROUP)}));
    chat.hears("익명");
    chat.say(HAN, "/join");
    chat.skip_to("the free seat taken", |post| post.html.contains(&HAN.id.to_string()));
}

#[test]
fn the_bot_greets_a_group_and_keeps_its_game_while_away() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let (member, left) = (json!({"status": "member"}), json!({"status": "left"}));
    chat.change_membership(left.clone(), member.clone());
    assert!(chat.next().is("reply_markup"));
    chat.open();
    for (ply, away) in [left, restricted(false)].into_iter().enumerate() {
        chat.change_membership(member.clone(), away.clone());
        chat.change_membership(away, member.clone());
        chat.send_ply(ply);
        chat.hears(MATE[ply]);
    }
    chat.change_membership(member, restricted(true));
    chat.is_quiet_after(2);
}

#[test]
fn only_an_admin_clears_other_peoples_game_also_where_members_are_hidden() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    chat.play(0);
    rig.fake.trouble("getchatadmin", None, 1, Answer::error(400, "Bad Request: chat not found"));
    for _ in 0..2 {
        chat.say(SPECTATOR, "/cancel");
        chat.next();
    }
    chat.play(1);
    rig.fake.state().admins.insert(SPECTATOR.id);
    for text in ["/cancel", "/yes"] {
        chat.say(SPECTATOR, text);
        chat.next();
    }
    chat.send_ply(2);
    assert!(chat.next().is("text"));
    chat.is_quiet_after(2);
}

fn restricted(may_write: bool) -> Value {
    let mut member =
        json!({"status": "restricted", "until_date": 0, "is_member": true, "can_send_messages": may_write});
    let rights = "send_audios send_documents send_photos send_videos send_video_notes send_voice_notes send_polls \
                  send_other_messages add_web_page_previews change_info invite_users pin_messages manage_topics";
    rights.split(' ').for_each(|right| member[format!("can_{right}")] = false.into());
    member
}
