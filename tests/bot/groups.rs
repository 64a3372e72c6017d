//! Topics, migration, anonymous senders, and the bot's own membership.

use serde_json::{Value, json};

use crate::fake::{Answer, chat_of};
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
        new.skip_to("the board", |post| post.text().contains(MATE[1]));
        to();
        from();
        new.is_quiet_after(2);
    }
}

#[test]
fn an_anonymous_sender_is_told_why_they_cannot_sit() {
    let rig = Rig::started();
    let chat = rig.chat(SUPERGROUP);
    chat.say(CHO, "/new");
    let stand_in = json!({"id": 1_087_968_824, "is_bot": true, "first_name": "Group"});
    chat.send(HAN, json!({"text": "/join", "from": stand_in, "sender_chat": chat_of(SUPERGROUP)}));
    chat.skip_to("the reason", |post| post.text().contains("익명"));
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
        chat.skip_to("the board", |post| post.text().contains(MATE[ply]));
    }
    chat.change_membership(member, restricted(true));
    chat.is_quiet_after(2);
}

#[test]
fn only_an_admin_clears_other_peoples_game() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    chat.open();
    chat.play(0);
    rig.fake.trouble("getchatmember", None, 1, Answer::error(400, "Bad Request: member not found"));
    for _ in 0..2 {
        chat.say(SPECTATOR, "/cancel");
        chat.next();
    }
    chat.play(1);
    rig.fake.state().admins.insert(SPECTATOR.id);
    chat.say(SPECTATOR, "/cancel");
    chat.next();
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
