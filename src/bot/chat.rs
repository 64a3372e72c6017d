//! A chat as the handlers see it: what its door says of it, and what its members have set.

use std::collections::BTreeSet;

use super::audience::Venue;
use super::context::Surroundings;
use super::prelude::*;
use crate::chat::{RoomId, TopicId};

#[derive(Clone)]
pub struct Chat {
    pub place: Place,
    pub venue: Venue,
    pub settings: Settings,
    /// The group's open room. It is looked up only for the place in which the work is done.
    pub room: Option<RoomId>,
}

/// Which of a door's chats the bot serves.
#[derive(Clone, Debug, Default)]
pub enum Access {
    #[default]
    Open,
    /// Those whose standing with the owner says so.
    Invited,
    /// Only these chats.
    Listed(Vec<ChatId>),
}

/// A chat's settings, shared by its topics. They are stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub lang: Lang,
    pub faces: Faces,
    pub keep_boards: bool,
    /// The chat's default house rules, which every new table starts from.
    pub card: Card,
    pub card_version: u32,
    /// Whether only admins may change the standing rules.
    pub locked: bool,
    /// How many tables a place may have in addition to the first.
    pub side_tables: u8,
    /// The topics whose boards have been turned round.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub flipped: BTreeSet<TopicId>,
}

impl Chat {
    /// The audience of this chat, for a post that names these people.
    pub fn audience(&self, people: Vec<Person>) -> Audience {
        let Settings { lang, faces, keep_boards, .. } = self.settings;
        let flipped = self.settings.flipped.contains(&self.place.topic);
        Audience {
            venue: self.venue.clone(),
            lang,
            faces,
            keeps_boards: keep_boards,
            flipped,
            is_shared: self.settings.side_tables > 0,
            people,
            ..Audience::default()
        }
    }

    /// The audience for a post about a table. `kind` says what kind of chat each of the table's places is in.
    pub fn table_audience(
        &self,
        table: &Table,
        people: Vec<Person>,
        kind: impl Fn(Place) -> Option<ChatKind>,
    ) -> Audience {
        let owner = |&place: &Place| if let Some(ChatKind::Private(owner)) = kind(place) { Some(owner) } else { None };
        let apart = table.places.iter().filter(|&&place| place != self.place).filter_map(owner).collect();
        let team = table.crowd_at(self.place).and_then(|side| table.seats()[side]?.team());
        Audience { apart, team, ..self.audience(people) }.facing(table.seats())
    }
}

/// Looks up the stored names of these players, and skips those who have none.
pub async fn people(db: &mut Db, players: impl IntoIterator<Item = Player>) -> anyhow::Result<Vec<Person>> {
    let users: Vec<UserId> = players.into_iter().filter_map(Player::user).collect();
    if users.is_empty() { Ok(Vec::new()) } else { db.people(&users).await }
}

pub async fn is_allowed(cx: &mut Context<'_>) -> Result<bool> {
    match cx.surroundings.access(cx.chat.place.chat.door) {
        Access::Invited => Ok(cx.standing.is_served()),
        _ => Ok(is_served(cx.db, cx.surroundings, cx.chat.place.chat).await?),
    }
}

/// Whether the bot serves at least one of the places of a table or a game. Only then may the others play there.
pub async fn is_any_served(cx: &mut Context<'_>, places: &[Place]) -> Result<bool> {
    for place in places {
        if is_served(cx.db, cx.surroundings, place.chat).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the bot serves a chat. A chat that migrates to a new id stays allowed if its old id was.
pub async fn is_served(db: &mut Db, surroundings: &dyn Surroundings, chat: ChatId) -> anyhow::Result<bool> {
    Ok(match surroundings.access(chat.door) {
        Access::Open => true,
        Access::Invited => db.standing(chat).await?.is_served(),
        Access::Listed(allowed) => {
            allowed.contains(&chat) || db.former_id(chat).await?.is_some_and(|old| allowed.contains(&old))
        }
    })
}

pub fn not_allowed(cx: &Context<'_>) -> Error {
    say!(cx.lang(), "chat-not-allowed", id = cx.chat.place.chat.to_string()).into()
}
