//! The practice chat's twelve members.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::chat::{Person, UserId};
use crate::doors::room;
use crate::text::{Lang, label};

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
        Person::new(self.id(), &name).with_username(Some(&name))
    }

    pub fn all(lang: Lang) -> Vec<room::Member> {
        let member = |member: Member| room::Member {
            person: member.person(lang),
            is_admin: member == Member::First,
            role: json!(member).as_str().map(str::to_owned),
        };
        Member::ALL.map(member).to_vec()
    }

    /// Whoever is at this machine may be any member: `Authorization: local first ko`. A name of their own may follow,
    /// percent-encoded.
    pub fn prove(header: &str) -> Option<Person> {
        let mut words = header.strip_prefix("local ")?.splitn(3, ' ');
        let member: Member = serde_json::from_value(words.next()?.into()).ok()?;
        let usual = member.person(Lang::from_code(words.next()?)?);
        let name = words.next().and_then(|name| url::form_urlencoded::parse(name.as_bytes()).next());
        Some(name.map_or(usual, |(name, _)| Person::new(member.id(), &name).with_username(Some(&name))))
    }
}
