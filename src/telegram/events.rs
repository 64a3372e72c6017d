//! Telegram's updates as the host's events.

use teloxide::types::{
    CallbackQuery, ChatMemberKind, ChatMemberUpdated, ChatMigration, Document, InlineKeyboardButtonKind,
    MaybeInaccessibleMessage, Message, Update, UpdateKind, User,
};

use super::Identity;
use crate::chat::{ChatId, MessageId, Person, Place, Timestamp, TopicId, UpdateId, UserId};
use crate::host::{Attachment, Event, FileId, Happening, Replied, Said, Tapped};

/// The event in an update, unless it is nothing that the bot may act on.
pub fn event(update: &Update, me: &Identity, now: Timestamp) -> Option<Event> {
    let (place, at, what): (Place, Timestamp, Happening) = match &update.kind {
        UpdateKind::Message(message) => {
            let (place, what): (Place, Happening) = match message.chat_migration() {
                Some(migration) => migrated(ChatId(message.chat.id.0), *migration),
                None => (place(message), Happening::Said(said(message, me)?)),
            };
            (place, Timestamp(message.date.timestamp_millis()).min(now), what)
        }
        UpdateKind::CallbackQuery(query) => {
            let (place, tapped): (Place, Tapped) = tapped(query)?;
            (place, now, Happening::Tapped(tapped))
        }
        UpdateKind::MyChatMember(change) => (ChatId(change.chat.id.0).into(), now, membership(change)?),
        UpdateKind::Error(_) => {
            tracing::warn!(update = update.id.0, "passed over an update that could not be read");
            return None;
        }
        _ => return None,
    };
    Some(Event { id: Some(UpdateId(update.id.0.into())), place, at, what })
}

/// Both chats announce a migration, and either may be heard first.
fn migrated(here: ChatId, migration: ChatMigration) -> (Place, Happening) {
    match migration {
        ChatMigration::To { chat_id } => (here.into(), Happening::Migrated(ChatId(chat_id.0))),
        ChatMigration::From { chat_id } => (ChatId(chat_id.0).into(), Happening::Migrated(here)),
    }
}

fn place(message: &Message) -> Place {
    // An ordinary thread of replies has a thread id too.
    let topic = message.thread_id.filter(|_| message.is_topic_message);
    Place { chat: ChatId(message.chat.id.0), topic: TopicId(topic.map_or(0, |thread| thread.0.0.into())) }
}

fn said(message: &Message, me: &Identity) -> Option<Said> {
    // Beside `sender_chat`, `from` is a stand-in that all anonymous senders share.
    let from: Option<&User> = message.from.as_ref().filter(|_| message.sender_chat.is_none());
    if from.is_some_and(|user| user.is_bot) {
        return None;
    }
    // A forward's words are someone else's, but a forwarded record can still be opened.
    let words: Option<&str> = message.text().or(message.caption()).filter(|_| message.forward_origin().is_none());
    let typed: &str = words.or(message.document().map(|_| ""))?;
    let (text, addressed): (String, bool) = unaddressed(typed, &me.username)?;
    // Every message in a topic counts as a reply to the topic's first one.
    let topic: TopicId = place(message).topic;
    let answered: Option<&Message> = message.reply_to_message().filter(|first| i64::from(first.id.0) != topic.0);
    let ours = |answered: &&Message| answered.from.as_ref().is_some_and(|user| user.id == me.id);
    Some(Said {
        from: from.map(person),
        message: MessageId(message.id.0.into()),
        text,
        addressed,
        reply_to: answered.filter(ours).map(replied),
        attachment: match message.document() {
            Some(document) => Some(attachment(document, true)),
            None => answered.and_then(Message::document).map(|document| attachment(document, false)),
        },
    })
}

/// The text without this bot's name on its command, and whether the name was there. `None` for another bot's command.
///
/// Telegram marks only Latin commands with an entity, so `/장기@bot` has to be read from the text.
fn unaddressed(text: &str, username: &str) -> Option<(String, bool)> {
    let is_command = |(command, _): &(&str, &str)| command.starts_with('/') && !command.contains(char::is_whitespace);
    let Some((command, after)) = text.trim_start().split_once('@').filter(is_command) else {
        return Some((text.to_owned(), false));
    };
    let rest: &str = after.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name: &str = after.strip_suffix(rest)?;
    let gap: &str = if rest.is_empty() || rest.starts_with(char::is_whitespace) { "" } else { " " };
    name.eq_ignore_ascii_case(username).then(|| (format!("{command}{gap}{rest}"), true))
}

fn replied(message: &Message) -> Replied {
    let buttons = message.reply_markup().into_iter().flat_map(|markup| markup.inline_keyboard.iter().flatten());
    let data = buttons.filter_map(|button| match &button.kind {
        InlineKeyboardButtonKind::CallbackData(data) => Some(data.clone()),
        _ => None,
    });
    Replied { buttons: data.collect() }
}

fn attachment(document: &Document, own: bool) -> Attachment {
    // teloxide fills in `u32::MAX` where Telegram gives no size. The download has a limit of its own.
    let bytes: u32 = if document.file.size == u32::MAX { 0 } else { document.file.size };
    Attachment { file: FileId(document.file.id.0.clone()), bytes: bytes.into(), own }
}

fn tapped(query: &CallbackQuery) -> Option<(Place, Tapped)> {
    let message: &MaybeInaccessibleMessage = query.message.as_ref()?;
    let place: Place = message.regular_message().map_or(ChatId(message.chat().id.0).into(), place);
    let data: String = query.data.clone().unwrap_or_default();
    Some((place, Tapped { from: person(&query.from), message: MessageId(message.id().0.into()), data }))
}

fn membership(change: &ChatMemberUpdated) -> Option<Happening> {
    let may_write = |member: &ChatMemberKind| match member {
        ChatMemberKind::Restricted(rights) => rights.is_member && rights.can_send_messages,
        other => other.is_present(),
    };
    match (may_write(&change.old_chat_member.kind), may_write(&change.new_chat_member.kind)) {
        // Nobody can play in a channel, and its readers want no greeting.
        _ if change.chat.is_channel() => None,
        (false, true) => Some(Happening::Added),
        (true, false) => Some(Happening::Removed),
        _ => None,
    }
}

fn person(user: &User) -> Person {
    Person::new(UserId(user.id.0.cast_signed()), &user.full_name())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    const NOW: Timestamp = Timestamp(2_000_000);

    fn message(more: Value) -> Value {
        let mut message = json!({
            "message_id": 50, "date": 1000, "chat": {"id": -1_004_000_000_000_000_i64, "type": "supergroup"},
            "from": {"id": 7, "is_bot": false, "first_name": "철수"},
        });
        message.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        message
    }

    fn read(more: Value) -> Option<Event> {
        let update = serde_json::from_str(&json!({"update_id": 1, "message": message(more)}).to_string()).unwrap();
        event(&update, &Identity { id: teloxide::types::UserId(42), username: "Janggi_bot".to_owned() }, NOW)
    }

    fn heard(more: Value) -> Said {
        match read(more) {
            Some(Event { what: Happening::Said(said), .. }) => said,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn the_bots_name_comes_off_a_command() {
        for (typed, expected) in [
            ("/장기@janggi_BOT 친선", Some(("/장기 친선", true))),
            (" /m@Janggi_bot\n79 78", Some(("/m\n79 78", true))),
            ("/수@janggi_bot졸78", Some(("/수 졸78", true))),
            ("/note ask @janggi_bot", Some(("/note ask @janggi_bot", false))),
            ("me@example.org", Some(("me@example.org", false))),
            ("/new@janggi_bot2", None),
            ("/장기@chess_bot", None),
        ] {
            assert_eq!(unaddressed(typed, "Janggi_bot"), expected.map(|(text, named)| (text.to_owned(), named)));
        }
    }

    #[test]
    fn a_message_is_dated_as_sent_but_never_later_than_now() {
        assert_eq!(read(json!({"text": "x"})).unwrap().at, Timestamp(1_000_000));
        assert_eq!(read(json!({"text": "x", "date": 9000})).unwrap().at, NOW);
    }

    #[test]
    fn only_a_real_reply_to_the_bot_is_one() {
        let ours = message(json!({
            "message_id": 9, "text": "board", "from": {"id": 42, "is_bot": true, "first_name": "Janggi"},
            "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "x"}, {"text": "b", "url": "tg://b"}]]},
        }));
        let reply = heard(json!({"text": "7978", "message_thread_id": 9, "reply_to_message": ours})).reply_to.unwrap();
        assert_eq!(reply.buttons, ["x"]);
        let in_topic =
            json!({"text": "7978", "message_thread_id": 9, "is_topic_message": true, "reply_to_message": ours});
        assert!(heard(in_topic).reply_to.is_none());
        assert!(heard(json!({"text": "7978", "reply_to_message": message(json!({"text": "hi"}))})).reply_to.is_none());
    }

    #[test]
    fn a_document_comes_from_the_message_or_the_one_it_answers() {
        let document = json!({"document": {"file_id": "f", "file_unique_id": "u", "file_name": "a.gib"}});
        let own = heard(document.clone()).attachment.unwrap();
        assert_eq!((own.bytes, own.own), (0, true));
        let mut forward = document.clone();
        forward["forward_origin"] = json!({"type": "hidden_user", "date": 5, "sender_user_name": "x"});
        forward["caption"] = "/m 7978".into();
        assert!(heard(forward.clone()).text.is_empty() && heard(forward).attachment.is_some());
        assert!(!heard(json!({"text": "/replay", "reply_to_message": message(document)})).attachment.unwrap().own);
    }

    proptest! {
        #[test]
        fn only_the_name_is_ever_lost(command in "/[a-z가-힣]{0,6}", rest in "(\\s.{0,12})?") {
            let typed = format!("{command}@janggi_bot{rest}");
            prop_assert_eq!(unaddressed(&typed, "janggi_bot"), Some((format!("{command}{rest}"), true)));
        }
    }
}
