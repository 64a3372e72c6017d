//! Commands as buttons carry them.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};

use serde::{Deserialize, Serialize};

use super::{Command, Name, Need};
use crate::chat::{ContestId, DoorId, GameId, TableId, UserId};

/// A button's data: `[=]command[ args][^subject][|owner.version]`. Since it is a command, a made-up one can do no
/// more than typing can. Data that cannot be read is answered as out of date.
#[derive(Clone, Debug, PartialEq)]
pub struct Tap {
    pub command: Command,
    /// Whether the answer replaces the button's message.
    pub in_place: bool,
    /// What its message shows. A reply to that message is read as `command subject reply`.
    pub subject: Option<String>,
    pub stamp: Option<Stamp>,
}

/// The state that a button was made for. Its command says what kind of thing the owner is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    owner: i64,
    version: u32,
}

impl Command {
    /// A button that does what typing this does.
    pub fn tap(self) -> Tap {
        Tap { command: self, in_place: false, subject: None, stamp: None }
    }
}

impl Tap {
    const LONGEST: usize = 64;

    pub fn read(data: &str) -> Option<Tap> {
        if data.len() > Tap::LONGEST {
            return None;
        }
        let (data, stamp) = split(data, '|');
        let (data, subject) = split(data, '^');
        let (name, args) = split(data, ' ');
        let stamp = match stamp.map(|stamp| split(stamp, '.')) {
            Some((owner, version)) => Some(Stamp { owner: owner.parse().ok()?, version: version?.parse().ok()? }),
            None => None,
        };
        Some(Tap {
            command: Name::read(name.strip_prefix('=').unwrap_or(name))?.with(args.unwrap_or_default()),
            in_place: name.starts_with('='),
            subject: subject.map(str::to_owned),
            stamp,
        })
    }

    /// The table that it was made for.
    pub fn table(&self) -> Option<TableId> {
        self.stamp.filter(|_| !self.command.name().has(Need::OwnStamp)).map(Stamp::table)
    }

    pub fn in_place(self) -> Tap {
        Tap { in_place: true, ..self }
    }

    pub fn about(self, subject: impl fmt::Display) -> Tap {
        Tap { subject: Some(subject.to_string()), ..self }
    }

    pub fn stamped(self, stamp: Stamp) -> Tap {
        Tap { stamp: Some(stamp), ..self }
    }
}

impl Stamp {
    /// One version of a table's board, card or question.
    pub fn of_table(table: TableId, version: u32) -> Stamp {
        Stamp { owner: table.0, version }
    }

    /// One version of a chat's standing rules.
    pub fn of_standing_card(version: u32) -> Stamp {
        Stamp { owner: 0, version }
    }

    pub fn of_contest(contest: ContestId, has_started: bool) -> Stamp {
        Stamp { owner: contest.0, version: has_started.into() }
    }

    pub fn of_game(game: GameId) -> Stamp {
        Stamp { owner: game.0, version: 0 }
    }

    /// One of a person's piece counters for a physical board. For an anonymous sender, the owner is 0.
    pub fn of_count(person: Option<UserId>, number: u32) -> Stamp {
        Stamp { owner: person.map_or(-1, |person| person.number), version: number }
    }

    /// Whose count it is for, given the door of the chat that shows the count.
    pub fn person(self, door: DoorId) -> Option<UserId> {
        (self.owner >= 0).then(|| door.user(self.owner))
    }

    /// The table or the game that it is for.
    pub fn table(self) -> TableId {
        TableId(self.owner)
    }

    pub fn version(self) -> u32 {
        self.version
    }

    pub fn of_puzzle(index: usize, plies: usize) -> Stamp {
        Stamp { owner: index as i64, version: plies as u32 }
    }

    /// Adds a hash of a question's text to a contest's or a game's stamp, so that the stamp changes when the text does.
    pub fn worded(self, words: &str) -> Stamp {
        let mut hasher = DefaultHasher::new();
        hasher.write(words.as_bytes());
        Stamp { version: self.version | ((hasher.finish() as u32) << 1), ..self }
    }

    /// A stamp that is only a hash of a question's text, for a question that is not about one contest or game.
    pub fn of_words(words: &str) -> Stamp {
        Stamp { owner: 0, version: 0 }.worded(words)
    }

    /// The stamp without the hash that [`Stamp::worded`] added.
    pub fn unworded(self) -> Stamp {
        Stamp { version: self.version & 1, ..self }
    }

    /// Whether both are of the same thing, in any version.
    pub fn has_same_owner(self, other: Stamp) -> bool {
        self.owner == other.owner
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.in_place { "=" } else { "" }, self.command)?;
        self.subject.iter().try_for_each(|subject| write!(f, "^{subject}"))?;
        self.stamp.iter().try_for_each(|stamp| write!(f, "|{}.{}", stamp.owner, stamp.version))
    }
}

fn split(text: &str, at: char) -> (&str, Option<&str>) {
    text.split_once(at).map_or((text, None), |(before, after)| (before, Some(after)))
}
