//! What a feature works with when someone calls on the bot from a chat that it is not in. There is no `Context`, since
//! that chat is unknown, and nothing is stored about it.

use super::prelude::*;
use super::{Chat, Settings, Surroundings, Venue};
use crate::post::ButtonAction;

/// A number that no chat has.
pub const NO_CHAT: i64 = 0;
/// The most groups that are looked at for one query.
const MOST_GROUPS: u32 = 20;

#[derive(Clone, Debug)]
pub struct Query {
    /// `None` if the writer is anonymous, or the words are someone else's.
    pub from: Option<Person>,
    pub text: String,
    pub kind: QueryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueryKind {
    /// The person is still typing. Only they see the suggestions, and they choose what is posted.
    Typing,
    /// A message names the bot. The first suggestion is posted for the whole chat to read.
    Mention,
    /// Like a mention, but the message only replies to the bot, and may be meant for the other people there.
    Reply,
}

pub struct Outside<'a> {
    pub db: &'a mut Db,
    pub surroundings: &'a dyn Surroundings,
    pub now: Timestamp,
    pub lang: Lang,
    /// What the door says of a group.
    pub venue: Venue,
}

impl Outside<'_> {
    /// The readers of the unknown chat, of whom only these people's names are known.
    pub fn audience(&self, people: Vec<Person>) -> Audience {
        Audience { venue: self.venue.clone(), people, ..Audience::nobody(self.lang) }
    }

    /// The groups in which a person has lately used the bot and which they have not left, the latest first.
    pub async fn groups_of(&mut self, user: UserId) -> anyhow::Result<Vec<Chat>> {
        let mut groups = Vec::new();
        for id in self.db.groups_of(user, self.now, MOST_GROUPS).await? {
            groups.extend(served(self.db, self.surroundings, id).await?);
        }
        Ok(groups)
    }
}

/// A person's private chat, if the bot serves it. It has the same number as the person.
pub async fn private_chat(db: &mut Db, surroundings: &dyn Surroundings, user: UserId) -> anyhow::Result<Option<Chat>> {
    let chat = served(db, surroundings, user.door.chat(user.number)).await?;
    Ok(chat.filter(|chat| chat.venue.kind == ChatKind::Private(user)))
}

async fn served(db: &mut Db, surroundings: &dyn Surroundings, id: ChatId) -> anyhow::Result<Option<Chat>> {
    let (id, settings): (_, Settings) = db.chat(id).await?;
    let is_served = chat::is_served(db, surroundings, id).await?;
    Ok(surroundings.venue(id).filter(|_| is_served).map(|venue| Chat { place: id.into(), venue, settings, room: None }))
}

pub fn link_button(label: String, link: String) -> Button {
    Button { label, action: ButtonAction::Link(link) }
}
