//! The chat's messages. They are stored as JSON, so a field may be added only with a default, and none renamed.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::bot::button_style;
use crate::chat::{Attachment, FileId, MessageId, Person, Replied, Timestamp, UserId};
use crate::post::{Button, Media, Post};
use crate::text::{Lang, label};

#[derive(Clone, Serialize, Deserialize)]
pub struct Message {
    pub at: Timestamp,
    pub reply_to: Option<MessageId>,
    pub pinned: bool,
    /// Counts the edits, so that each picture has an address of its own.
    pub revision: u32,
    pub body: Body,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Bot(Post),
    Member { member: Member, text: String, file: Option<Upload> },
}

/// One of the people that the page speaks as.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Member {
    /// The chat's admin.
    First,
    Second,
    Spectator,
    Dragon,
    Snake,
    Sheep,
    Monkey,
    Rooster,
    Dog,
    Pig,
    Mouse,
    Ox,
}

impl Member {
    pub const ALL: [Member; 12] = {
        use Member::*;
        [First, Second, Spectator, Dragon, Snake, Sheep, Monkey, Rooster, Dog, Pig, Mouse, Ox]
    };

    pub fn id(self) -> UserId {
        super::DOOR.user(self as i64)
    }

    pub fn person(self, lang: Lang) -> Person {
        let name = label!(
            lang,
            match self {
                Member::First => "member-first",
                Member::Second => "member-second",
                Member::Spectator => "member-spectator",
                Member::Dragon => "member-dragon",
                Member::Snake => "member-snake",
                Member::Sheep => "member-sheep",
                Member::Monkey => "member-monkey",
                Member::Rooster => "member-rooster",
                Member::Dog => "member-dog",
                Member::Pig => "member-pig",
                Member::Mouse => "member-mouse",
                Member::Ox => "member-ox",
            }
        );
        self.called(&name)
    }

    /// Their name is also their username.
    pub fn called(self, name: &str) -> Person {
        Person::new(self.id(), name).with_username(Some(name))
    }

    /// The first member whom a command mentions with an `@`, by their name in any language.
    pub fn mentioned_in(text: &str, lang: Lang) -> Option<Person> {
        let words = text.strip_prefix('/')?.split_whitespace().skip(1);
        words.filter_map(|word| word.strip_prefix('@')).find_map(|typed| {
            let username = Some(typed.to_lowercase());
            let is_called = |member: &Member| Lang::ALL.into_iter().any(|it| member.person(it).username == username);
            Some(Member::ALL.into_iter().find(is_called)?.person(lang).with_username(Some(typed)))
        })
    }

    /// Whoever is at this machine may be any member: `Authorization: local first ko`.
    pub fn prove(header: &str) -> Option<Person> {
        let (member, lang) = header.strip_prefix("local ")?.split_once(' ')?;
        Some(serde_json::from_value::<Member>(member.into()).ok()?.person(Lang::from_code(lang)?))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    /// In Base64.
    pub data: String,
}

impl Upload {
    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(&self.data).ok()
    }

    pub fn size(&self) -> usize {
        self.data.trim_end_matches('=').len() * 3 / 4
    }
}

impl Message {
    pub fn new(body: Body, reply_to: Option<MessageId>) -> Message {
        Message { at: Timestamp::now(), reply_to, pinned: false, revision: 0, body }
    }

    /// Its picture or file.
    pub fn media(&self) -> Option<Media> {
        match &self.body {
            Body::Bot(post) => post.media.clone(),
            Body::Member { file, .. } => {
                let file = file.as_ref()?;
                Some(Media::Document { name: file.name.clone(), bytes: file.bytes()? })
            }
        }
    }

    /// Its file, which goes by the message's id.
    pub fn attachment(&self, id: MessageId, own: bool) -> Option<Attachment> {
        let (_, bytes) = self.document()?;
        Some(Attachment { file: FileId(id.to_string()), bytes: bytes as u64, own })
    }

    /// The name and size of its file.
    pub fn document(&self) -> Option<(&str, usize)> {
        match &self.body {
            Body::Bot(Post { media: Some(Media::Document { name, bytes }), .. }) => Some((name, bytes.len())),
            Body::Member { file: Some(file), .. } => Some((&file.name, file.size())),
            _ => None,
        }
    }

    /// What a reply to it tells the runtime, if it is the bot's.
    pub fn replied(&self) -> Option<Replied> {
        let Body::Bot(post) = &self.body else { return None };
        Some(post.replied())
    }

    /// As the page gets it: the `Message` of `page/messages.js`.
    pub fn view(&self, id: MessageId) -> Value {
        let mut view = match &self.body {
            Body::Bot(post) => {
                let styled = |it: &Button| json!({"label": it.label, "action": it.action, "style": button_style(it)});
                let buttons = Vec::from_iter(post.buttons.iter().map(|row| Vec::from_iter(row.iter().map(styled))));
                json!({"from": "bot", "text": post.text.plain(), "markup": post.text, "buttons": buttons})
            }
            Body::Member { member, text, .. } => json!({"from": member, "text": text, "buttons": []}),
        };
        let address = format!("/media/{id}/{}", self.revision);
        match (self.document(), &self.body) {
            (Some((name, bytes)), _) => view["file"] = json!({"address": address, "name": name, "bytes": bytes}),
            (None, Body::Bot(Post { media: Some(_), .. })) => view["picture"] = json!(address),
            _ => {}
        }
        (view["id"], view["at"]) = (json!(id), json!(self.at));
        (view["replyTo"], view["pinned"]) = (json!(self.reply_to), json!(self.pinned));
        view
    }
}
