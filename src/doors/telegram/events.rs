//! Turns Telegram's updates into the runtime's. Only the fields that matter are read, so a field that Telegram adds
//! cannot make a message unreadable.

use serde_json::Value;

use super::Identity;
use super::topics::Topic;
use crate::chat::{
    Attachment, Brought, ChatId, FileId, Happening, Medium, MessageId, Person, Place, Replied, Said, Tapped, UpdateId,
};
use crate::runtime::{TopicClue, Update, When};

/// Why an update is not handed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassedOver {
    /// It lacks a field that every update of its kind has.
    Unreadable,
    /// It is of a kind that the bot did not ask for.
    Unasked,
    /// It is a sticker, another bot's command, a promotion or the like.
    Irrelevant,
}

pub fn event(update: &Value, me: &Identity, when: When) -> Result<Update, PassedOver> {
    let id = Some(UpdateId(number(&update["update_id"])?));
    let (place, clue, what) = if let Some(message) = update.get("message") {
        let (place, clue) = place(message)?;
        match (chat(&message["migrate_to_chat_id"]).ok(), chat(&message["migrate_from_chat_id"]).ok()) {
            // Both chats announce a migration, and either may be heard first.
            (Some(new), _) => (place.chat.into(), None, Happening::Migrated(new)),
            (_, Some(old)) => (old.into(), None, Happening::Migrated(place.chat)),
            _ if let Some(member) = message.get("left_chat_member").filter(|member| member["is_bot"] != true) => {
                (place.chat.into(), None, Happening::Left(person(member)?.id))
            }
            _ => (place, clue, Happening::Said(said(message, me)?)),
        }
    } else if let Some(query) = update.get("callback_query") {
        let (place, clue) = place(query.get("message").ok_or(PassedOver::Irrelevant)?)?;
        (place, clue, Happening::Tapped(tapped(query)?))
    } else if let Some(change) = update.get("my_chat_member") {
        (chat(&change["chat"]["id"])?.into(), None, membership(change).ok_or(PassedOver::Irrelevant)?)
    } else if update.as_object().is_some_and(|fields| fields.len() > 1) {
        return Err(PassedOver::Unasked);
    } else {
        return Err(PassedOver::Unreadable);
    };
    Ok(Update { id, place, clue, when, what })
}

impl PassedOver {
    pub fn name(self) -> &'static str {
        match self {
            PassedOver::Unreadable => "unreadable",
            PassedOver::Unasked => "unasked",
            PassedOver::Irrelevant => "irrelevant",
        }
    }
}

fn number(field: &Value) -> Result<i64, PassedOver> {
    field.as_i64().ok_or(PassedOver::Unreadable)
}

fn chat(field: &Value) -> Result<ChatId, PassedOver> {
    Ok(super::DOOR.chat(number(field)?))
}

fn place(message: &Value) -> Result<(Place, Option<TopicClue>), PassedOver> {
    let chat = chat(&message["chat"]["id"])?;
    let answered = &message["reply_to_message"];
    let direct = message["direct_messages_topic"]["topic_id"].as_i64();
    let (topic, clue) = match (direct, message["message_thread_id"].as_i64()) {
        (Some(id), _) => (Topic::Direct(id), None),
        (_, Some(id)) if message["is_topic_message"] == true => (Topic::Forum(id), None),
        _ if answered["is_automatic_forward"] == true => (Topic::Comments(number(&answered["message_id"])?), None),
        // A reply to a comment looks like any other thread of replies.
        (_, Some(post)) => (Topic::General, Some(TopicClue::IfUsed(Topic::Comments(post).into()))),
        // An inaccessible message has nothing but its chat and its id.
        _ if message["date"] == 0 => (Topic::General, Some(TopicClue::Of(MessageId(number(&message["message_id"])?)))),
        _ => (Topic::General, None),
    };
    Ok((Place { chat, topic: topic.into() }, clue))
}

fn said(message: &Value, me: &Identity) -> Result<Said, PassedOver> {
    // Beside `sender_chat`, `from` is a stand-in that all anonymous senders share.
    let from = message.get("from").filter(|_| message["sender_chat"].is_null());
    // A message that was posted through inline mode holds the bot's own words.
    if from.is_some_and(|user| user["is_bot"] == true) || message["via_bot"]["id"] == me.id {
        return Err(PassedOver::Irrelevant);
    }
    // A forward's words are someone else's, but a forwarded record can still be opened.
    let words =
        message["caption"].as_str().or(message["text"].as_str()).filter(|_| message["forward_origin"].is_null());
    let own_file = attachment(message, true);
    let medium = medium(message);
    let typed = words.or((own_file.is_some() || medium.is_some()).then_some("")).ok_or(PassedOver::Irrelevant)?;
    let (typed, mentioned) = mention(message, typed).map_or((typed.to_owned(), None), |(text, who)| (text, Some(who)));
    let (text, addressed) = unaddressed(&typed, &me.username).ok_or(PassedOver::Irrelevant)?;
    // Every message in a topic counts as a reply to the topic's first one.
    let is_first = |answered: &Value| {
        message["is_topic_message"] == true && answered["message_id"] == message["message_thread_id"]
    };
    let answered = message.get("reply_to_message").filter(|answered| !is_first(answered));
    Ok(Said {
        from: from.map(person).transpose()?,
        message: MessageId(number(&message["message_id"])?),
        text,
        addressed,
        reply_to: answered.filter(|answered| answered["from"]["id"] == me.id).map(replied),
        reply_to_person: answered
            .filter(|answered| answered["from"]["id"] != me.id && answered["is_automatic_forward"] != true)
            .and_then(|answered| answered["message_id"].as_i64().map(MessageId)),
        named: mentioned.or_else(|| author(answered?)),
        attachment: own_file.or_else(|| attachment(answered?, false)),
        medium,
        chat_title: title(&message["chat"]),
    })
}

fn medium(message: &Value) -> Option<Medium> {
    let has = |fields: &[&str]| fields.iter().any(|&field| !message[field].is_null());
    let file_kind = message["document"]["mime_type"].as_str().and_then(|it| it.split('/').next());
    if has(&["voice", "video_note", "audio"]) || file_kind == Some("audio") {
        Some(Medium::Sound)
    } else {
        // An animation comes with a document too. Like a sticker, it is no question.
        let is_picture = has(&["photo", "video"]) || matches!(file_kind, Some("image" | "video"));
        (is_picture && !has(&["animation"])).then_some(Medium::Picture)
    }
}

/// Finds a command's first mention of someone who has no username. Returns the text with an `@` in its place, and the
/// person.
fn mention(message: &Value, text: &str) -> Option<(String, Person)> {
    let entities = message["entities"].as_array().filter(|_| text.starts_with('/'))?;
    let entity = entities.iter().find(|entity| entity["type"] == "text_mention" && entity["user"]["is_bot"] != true)?;
    // Entities count UTF-16 units.
    let units = Vec::from_iter(text.encode_utf16());
    let [offset, length] = ["offset", "length"].map(|field| usize::try_from(entity[field].as_u64()?).ok());
    let before = String::from_utf16(units.get(..offset.filter(|&offset| offset > 0)?)?).ok()?;
    let after = String::from_utf16(units.get(offset?.checked_add(length?)?..)?).ok()?;
    Some((format!("{} @ {after}", before.trim_end_matches('@')), person(&entity["user"]).ok()?))
}

/// Who wrote a message, unless that was a bot, a channel or an anonymous admin.
pub(super) fn author(message: &Value) -> Option<Person> {
    person(message.get("from").filter(|user| user["is_bot"] != true && message["sender_chat"].is_null())?).ok()
}

/// The text without this bot's name on its command, and whether the name was there. `None` for another bot's command.
///
/// Telegram marks only Latin commands with an entity, so `/장기@bot` has to be read from the text.
fn unaddressed(text: &str, username: &str) -> Option<(String, bool)> {
    let is_command = |(command, _): &(&str, &str)| command.starts_with('/') && !command.contains(char::is_whitespace);
    let Some((command, after)) = text.trim_start().split_once('@').filter(is_command) else {
        return Some((text.to_owned(), false));
    };
    let rest = after.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = after.strip_suffix(rest)?;
    let gap = if rest.is_empty() || rest.starts_with(char::is_whitespace) { "" } else { " " };
    name.eq_ignore_ascii_case(username).then(|| (format!("{command}{gap}{rest}"), true))
}

fn replied(message: &Value) -> Replied {
    let rows = message["reply_markup"]["inline_keyboard"].as_array().into_iter().flatten();
    let buttons = rows.filter_map(Value::as_array).flatten();
    let read = |button: &Value| {
        Some((button["callback_data"].as_str()?.to_owned(), button["text"].as_str().unwrap_or_default().to_owned()))
    };
    let (buttons, labels) = buttons.filter_map(read).unzip();
    Replied { buttons, labels, message: number(&message["message_id"]).ok().map(MessageId) }
}

fn attachment(message: &Value, own: bool) -> Option<Attachment> {
    let document = &message["document"];
    let file = FileId(document["file_id"].as_str()?.to_owned());
    // Telegram may give no size. The download has a limit of its own.
    Some(Attachment { file, bytes: document["file_size"].as_u64().unwrap_or(0), own })
}

fn tapped(query: &Value) -> Result<Tapped, PassedOver> {
    Ok(Tapped {
        from: person(&query["from"])?,
        message: MessageId(number(&query["message"]["message_id"])?),
        data: query["data"].as_str().unwrap_or_default().to_owned(),
    })
}

fn membership(change: &Value) -> Option<Happening> {
    let may_write = |member: &Value| {
        let is_out = member["status"] == "left" || member["status"] == "kicked";
        !is_out && member["is_member"] != false && member["can_send_messages"] != false
    };
    let chat = &change["chat"];
    match (may_write(&change["old_chat_member"]), may_write(&change["new_chat_member"])) {
        // Nobody can play in a channel, and its readers want no greeting.
        _ if chat["type"] == "channel" || chat["is_direct_messages"] == true => None,
        (false, true) => Some(Happening::Brought(Brought {
            by: author(change),
            chat_title: title(chat),
            may_have_migrated: chat["type"] == "supergroup",
        })),
        (true, false) => Some(Happening::Removed),
        _ => None,
    }
}

fn title(chat: &Value) -> Option<String> {
    chat["title"].as_str().map(str::to_owned)
}

fn person(user: &Value) -> Result<Person, PassedOver> {
    let [first, last] = ["first_name", "last_name"].map(|name| user[name].as_str().unwrap_or_default());
    Ok(Person::new(super::DOOR.user(number(&user["id"])?), &format!("{first} {last}"))
        .with_username(user["username"].as_str()))
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::chat::TopicId;

    fn message(more: Value) -> Value {
        let mut message = json!({
            "message_id": 50, "date": 1000, "chat": {"id": -1_004_000_000_000_000_i64, "type": "supergroup"},
            "from": {"id": 7, "is_bot": false, "first_name": "철수"},
        });
        message.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        message
    }

    fn me() -> Identity {
        Identity { id: 42, username: "Janggi_bot".to_owned(), ..Identity::default() }
    }

    fn read(more: Value) -> Option<Update> {
        event(&json!({"update_id": 1, "message": message(more)}), &me(), When::exactly(Instant::now())).ok()
    }

    #[test]
    fn a_command_names_whom_it_mentions_or_answers() {
        let gran = json!({"id": 8, "is_bot": false, "first_name": "할머니", "username": "Gran"});
        let mention = |offset: u64| json!([{"type": "text_mention", "offset": offset, "length": 6, "user": gran}]);
        let said = heard(json!({"text": "/new 🐯 할머니 friendly", "entities": mention(5)}));
        assert_eq!((said.text.as_str(), said.named.unwrap().id), ("/new  @  friendly", 8.into()));
        for offset in [0, 6, 99, u64::MAX] {
            assert!(heard(json!({"text": "/new 🐯 할머니 friendly", "entities": mention(offset)})).named.is_none());
        }
        let answering = |more: Value| heard(json!({"text": "/new", "reply_to_message": message(more)})).named;
        assert_eq!(answering(json!({"from": gran})).unwrap().username.as_deref(), Some("gran"));
        assert!(answering(json!({"from": gran, "sender_chat": {"id": -5}})).is_none());
    }

    fn heard(more: Value) -> Said {
        match read(more) {
            Some(Update { what: Happening::Said(said), .. }) => said,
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

    /// Adds what a later Bot API might: unknown fields in every object, and unknown values for every `type`.
    fn from_the_future(value: &mut Value, rng: &mut fastrand::Rng) {
        let novelties = [json!(null), json!(1.5), json!("new"), json!([[{}]]), json!({"type": "hologram", "id": "x"})];
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| from_the_future(item, rng)),
            Value::Object(fields) => {
                fields.values_mut().for_each(|field| from_the_future(field, rng));
                for name in ["type", "style"].into_iter().filter(|_| rng.bool()) {
                    fields.insert(name.to_owned(), "invented_later".into());
                }
                if fields.get("status").is_some_and(|status| status == "member") {
                    fields.insert("status".to_owned(), "honorary".into());
                }
                fields.insert(format!("new_{}", rng.u8(..)), rng.choice(novelties).unwrap());
            }
            _ => {}
        }
    }

    #[test]
    fn nothing_that_telegram_adds_changes_an_event() {
        let user = json!({"id": 7, "is_bot": false, "first_name": "철수", "last_name": "김"});
        let board = message(json!({
            "message_id": 9, "caption": "board", "from": {"id": 42, "is_bot": true, "first_name": "Janggi"},
            "photo": [{"file_id": "p", "file_unique_id": "p", "width": 9, "height": 9}],
            "caption_entities": [{"type": "text_mention", "offset": 0, "length": 2, "user": user}],
            "reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "m 79|1.3"}]]},
        }));
        let entities = json!([{"type": "bot_command", "offset": 0, "length": 5}, {"type": "date_time", "offset": 6}]);
        let elsewhere = json!({"origin": {"type": "user", "date": 5, "sender_user": user}});
        let joined = json!({
            "chat": {"id": -5, "type": "group"}, "from": user, "date": 5,
            "old_chat_member": {"status": "left", "user": user}, "new_chat_member": {"status": "member", "user": user},
        });
        let updates = [
            ("message", message(json!({"text": "/note 20:00", "entities": entities}))),
            ("message", message(json!({"text": "/help", "external_reply": elsewhere, "quote": {"text": "hi"}}))),
            ("message", message(json!({"text": "7978", "reply_to_message": board, "message_thread_id": 9}))),
            ("message", message(json!({"caption": "/replay", "document": {"file_id": "f", "file_size": 3}}))),
            ("message", message(json!({"migrate_from_chat_id": -5}))),
            ("callback_query", json!({"id": "1", "from": user, "message": board, "data": "m 79|1.3"})),
            ("my_chat_member", joined),
        ];
        let when = When::exactly(Instant::now());
        for (kind, content) in updates {
            let update = json!({"update_id": 1, kind: content});
            let expected = format!("{:?}", event(&update, &me(), when).unwrap());
            for seed in 0..50 {
                let mut later = update.clone();
                from_the_future(&mut later, &mut fastrand::Rng::with_seed(seed));
                assert_eq!(format!("{:?}", event(&later, &me(), when).unwrap()), expected, "{later}");
            }
        }
    }

    #[test]
    fn each_way_to_divide_a_chat_is_a_topic_of_its_own() {
        let topic = |mut more: Value| {
            more["text"] = "/new".into();
            let event = read(more).unwrap();
            (Topic::from(event.place.topic), event.clue)
        };
        let post = message(json!({"message_id": 9, "is_automatic_forward": true}));
        assert_eq!(topic(json!({"message_thread_id": 9, "is_topic_message": true})), (Topic::Forum(9), None));
        assert_eq!(topic(json!({"message_thread_id": 9, "reply_to_message": post})), (Topic::Comments(9), None));
        assert_eq!(topic(json!({"message_thread_id": 9})), (Topic::General, Some(TopicClue::IfUsed(TopicId(-9)))));
        assert_eq!(topic(json!({"direct_messages_topic": {"topic_id": 1_i64 << 51}})), (Topic::Direct(1 << 51), None));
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

    #[test]
    fn sounds_and_pictures_are_passed_on_and_stickers_are_not() {
        let file = |kind: &str| json!({"document": {"file_id": "f", "mime_type": kind}});
        for (content, medium) in [
            (json!({"voice": {"file_id": "v", "duration": 2}}), Some(Medium::Sound)),
            (json!({"video_note": {"file_id": "v"}}), Some(Medium::Sound)),
            (json!({"photo": [{"file_id": "p"}]}), Some(Medium::Picture)),
            (json!({"photo": [{"file_id": "p"}], "caption": "이 박보 풀어 줘"}), Some(Medium::Picture)),
            (file("image/jpeg"), Some(Medium::Picture)),
            (file("text/plain"), None),
        ] {
            assert_eq!(heard(content.clone()).medium, medium, "{content}");
        }
        assert!(read(json!({"sticker": {"file_id": "s"}})).is_none());
    }

    proptest! {
        #[test]
        fn only_the_name_is_ever_lost(command in "/[a-z가-힣]{0,6}", rest in "(\\s.{0,12})?") {
            let typed = format!("{command}@janggi_bot{rest}");
            prop_assert_eq!(unaddressed(&typed, "janggi_bot"), Some((format!("{command}{rest}"), true)));
        }
    }
}
