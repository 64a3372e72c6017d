//! A chat as the handlers see it: what its door says of it, and what its members have set.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::chat::{Person, Place, UserId};
use crate::present::{Audience, Venue};
use crate::render::Faces;
use crate::store::Db;
use crate::table::{Card, Player};
use crate::text::Lang;

pub struct Chat {
    pub place: Place,
    pub venue: Venue,
    pub settings: Settings,
}

/// A chat's settings, shared by its topics. They are stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub lang: Lang,
    pub faces: Faces,
    pub keep_boards: bool,
    /// The standing rules, which every new table starts from.
    pub card: Card,
    pub card_version: u32,
    /// Whether only admins may change the standing rules.
    pub locked: bool,
}

impl Chat {
    /// Its readers, for a post that names these people.
    pub fn audience(&self, people: Vec<Person>) -> Audience {
        let Settings { lang, faces, keep_boards, .. } = self.settings;
        Audience { venue: self.venue.clone(), lang, faces, keeps_boards: keep_boards, people }
    }
}

/// Those of these players whose names are known.
pub async fn people(db: &mut Db, players: impl IntoIterator<Item = Player>) -> Result<Vec<Person>> {
    let users: Vec<UserId> = players.into_iter().filter_map(Player::user).collect();
    if users.is_empty() { Ok(Vec::new()) } else { db.people(&users).await }
}
