//! What the handlers are given to do.

use std::sync::Arc;

use super::listeners::Appointment;
use crate::bot::prelude::*;
use crate::bot::{Actor, AdmissionStep, Erasure, RuntimeRefusal, Step};
use crate::chat::Moment;
use crate::command::Request;
use crate::table::Hold;

#[derive(Clone)]
pub struct Input {
    pub place: Place,
    /// The table that it is about, where that does not follow from the actor.
    pub table: Option<TableId>,
    pub actor: Actor,
    /// The time of the work, in the own time of the place's door.
    pub moment: Moment,
    pub work: Work,
}

#[derive(Clone)]
pub enum Work {
    Request(Request),
    Touch(Touch),
    /// Tells the actor why their request is not carried out.
    Refuse(RuntimeRefusal),
    Added,
    Removed,
    /// Tells one table that the bot has been removed from the chat, or is `back`.
    Absence {
        back: bool,
    },
    Migrated(ChatId),
    /// A member has left the group.
    Left(UserId),
    /// Tells one of the group's tables that a member has left.
    LeftTable(UserId),
    Erase(Erasure),
    Admit(AdmissionStep),
    /// Shows the table again, for names that have changed.
    Redraw,
    Deadline,
    Appointment(Appointment),
    /// The sending of a reply has ended. `board` is the version that reached the chat, and `hold` a clock to restart.
    Delivered {
        board: Option<u32>,
        hold: Option<Hold>,
    },
    /// A feature's own handler, such as the one for a job's outcome.
    Step(Arc<dyn Step>),
}

/// Something done on the touch board.
#[derive(Clone)]
pub enum Touch {
    /// `version`, here and below, is the version of the position that the actor saw.
    Move {
        text: MoveText,
        version: u32,
    },
    Act {
        action: Action,
        version: u32,
    },
    Hint {
        version: u32,
    },
    /// Takes the seat that is kept for them, under this version of the card.
    Join {
        card: u32,
    },
    Answer {
        yes: bool,
        question: u32,
    },
    /// Takes an invitation's seat. `card` is the version of the card that the actor saw, if any, and `secret` is the
    /// digest of a new guest's secret.
    Accept {
        key: TableKey,
        card: Option<u32>,
        secret: Option<String>,
    },
    TurnAway {
        card: u32,
    },
    Rematch(GameId),
    /// Refuses the seat that is kept for them at this table, or refuses or withdraws the rematch of its game.
    Decline(TableId),
    /// A guest gives up the game, and is erased.
    Leave(TableId),
    /// The actor's open touch board has received this position, so their clock can start.
    Seen {
        version: u32,
    },
}
