//! What a yes to a question does. It is stored as JSON, so no name may change.

use super::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// A yes answers the table's own question that has this version number.
    Table(u32),
    /// A yes takes the seat that is reserved at the question's table.
    Seat,
    /// A yes makes the move that someone's words may have meant.
    Move(KeptCommand),
    /// A yes runs a command that cannot be undone.
    Confirm(KeptCommand),
    /// A tap picks one of these commands. A plain yes is accepted only if there is just one.
    Choice(Vec<KeptCommand>),
    /// A yes records the result that the asker has claimed.
    Result(Claim),
}

/// A command that waits for an answer. It is kept with the question, so no button has to carry what someone wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptCommand {
    /// The command as it would be typed, without the slash.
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
    /// Whether the claimant won, or `None` for a draw.
    pub has_won: Option<bool>,
    pub on_points: bool,
    /// The league or knockout that the opponent was told it counts for.
    pub contest: Option<ContestId>,
    /// The two players' earlier game on the same day, if the opponent was told that this claim is for a second game.
    #[serde(default)]
    pub follows: Option<GameId>,
}

/// Keeps a button's command, together with its table and its stamp.
impl From<Tap> for KeptCommand {
    fn from(tap: Tap) -> KeptCommand {
        KeptCommand { command: tap.command.to_string(), table: tap.table(), stamp: tap.stamp }
    }
}

/// Keeps a command as if it were typed, with no table and no stamp.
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
