//! Who is in a room, and what else its page shows beside the messages.

use std::collections::HashMap;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use crate::bot::Settings;
use crate::chat::{ChatId, Person, Place, RoomId, RoomKey, UserId};
use crate::store::{Db, FindRoom, Room, RoomCookie, RoomMember};
use crate::text::Lang;

/// The practice chat: a room that nobody joins, in which whoever is at this machine speaks as any member.
#[derive(Clone, Copy)]
pub struct Practice {
    pub chat: ChatId,
    /// Their names follow the chat's language.
    pub members: fn(Lang) -> Vec<Member>,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub person: Person,
    pub is_admin: bool,
    /// In the practice chat, the word by which a request speaks as them.
    pub role: Option<String>,
}

pub struct Roster {
    pub room: Room,
    /// The chat that has the room's messages.
    pub chat: ChatId,
    pub lang: Lang,
    pub members: Vec<Member>,
    /// By their digests.
    pub cookies: HashMap<String, RoomCookie>,
    /// It differs whenever the link, the title, the language or a member does.
    pub version: u32,
}

impl Practice {
    pub fn room(self) -> Room {
        let key = Some(RoomKey("practice".to_owned()));
        Room { id: RoomId(self.chat.number), key, title: String::new(), home: Some(self.chat.into()) }
    }
}

impl Roster {
    pub async fn read(db: &mut Db, id: RoomId, practice: Option<Practice>) -> Result<Option<Roster>> {
        let room = match practice {
            Some(practice) => Some(practice.room()),
            None => db.room(FindRoom::Id(id)).await?,
        };
        let Some(room) = room else { return Ok(None) };
        let lang = db.chat::<Settings>(room.club()).await?.1.lang;
        let (chat, members, cookies) = match practice {
            Some(practice) => (practice.chat, (practice.members)(lang), Vec::new()),
            None => {
                let member = |RoomMember { person, is_admin }: RoomMember| Member { person, is_admin, role: None };
                (id.chat(), db.room_members(id).await?.into_iter().map(member).collect(), db.room_cookies(id).await?)
            }
        };
        let version = xxh3_64(format!("{room:?} {lang:?} {members:?}").as_bytes()) as u32;
        let cookies = cookies.into_iter().map(|cookie| (cookie.digest.clone(), cookie)).collect();
        Ok(Some(Roster { room, chat, lang, members, cookies, version }))
    }

    /// The place that has the club's tables, questions and contests.
    pub fn club(&self) -> Place {
        self.room.home.unwrap_or(self.chat.into())
    }

    pub fn member(&self, user: UserId) -> Option<&Member> {
        self.members.iter().find(|member| member.person.id == user)
    }
}

/// The first of these members whom a command mentions: by an `@` and their name without its spaces.
pub fn mentioned_in(text: &str, members: &[Member]) -> Option<(UserId, String)> {
    let words = text.strip_prefix('/')?.split_whitespace().skip(1);
    words.filter_map(|word| word.strip_prefix('@')).map(str::to_lowercase).find_map(|typed| {
        let mut called = members.iter().filter(|member| member.person.name.replace(' ', "").to_lowercase() == typed);
        let user = called.next()?.person.id;
        // Two people from Telegram can have one name, and it then means neither.
        called.all(|other| other.person.id == user).then(|| (user, typed.clone()))
    })
}
