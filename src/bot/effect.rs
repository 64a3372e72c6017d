//! What a yes to a question does. It is stored as JSON, so no name may change.

use serde::{Deserialize, Serialize};

use crate::chat::{ContestId, GameId, TableId};
use crate::command::{Command, Stamp, Tap};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// It answers its table's own question of this number.
    Table(u32),
    /// It takes the seat that is kept at its table.
    Seat,
    /// It makes the move that someone's words may have meant.
    Move(KeptCommand),
    /// It does something that cannot be undone.
    Confirm(KeptCommand),
    /// It takes a tap on one of these, and a plain yes chooses none unless there is only one.
    Choice(Vec<KeptCommand>),
    /// It enters the result that the asker has claimed.
    Result(Claim),
}

/// A command that waits for an answer. It is kept with the question, so no button has to carry what someone wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptCommand {
    /// As it would be typed, without the slash.
    pub command: String,
    /// The table at which it is run.
    #[serde(default)]
    pub table: Option<TableId>,
    /// The state that it was meant for. Its handler checks this as it would a button's.
    #[serde(default)]
    pub stamp: Option<Stamp>,
}

/// The result of a game that was played elsewhere, as one of its players tells it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    /// Absent for a draw.
    pub has_won: Option<bool>,
    pub on_points: bool,
    /// The league or knockout that the opponent was told it counts for.
    pub contest: Option<ContestId>,
    /// The two players' earlier game of that day, which the opponent was told is another one.
    #[serde(default)]
    pub follows: Option<GameId>,
}

/// It does what a button with this data would.
impl From<Tap> for KeptCommand {
    fn from(tap: Tap) -> KeptCommand {
        KeptCommand { command: tap.command.to_string(), table: tap.table(), stamp: tap.stamp }
    }
}

/// It does what typing this would, at no table in particular.
impl From<Command> for KeptCommand {
    fn from(command: Command) -> KeptCommand {
        command.tap().into()
    }
}

impl KeptCommand {
    pub fn command(&self) -> Option<Command> {
        Command::from_words(&self.command)
    }
}
