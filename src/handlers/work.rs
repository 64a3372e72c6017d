//! What the handlers are given to do.

use super::actor::Actor;
use super::job::JobResult;
use crate::chat::{ChatId, Moment, Place, TableId};
use crate::command::Request;
use crate::table::{Action, Hold};

#[derive(Clone)]
pub struct Input {
    pub place: Place,
    /// The table that it is about, where that does not follow from the actor.
    pub table: Option<TableId>,
    pub actor: Actor,
    /// In the own time of the place's door.
    pub moment: Moment,
    pub work: Work,
}

#[derive(Clone)]
pub enum Work {
    Request(Request),
    /// Something done at the table, with no words to read.
    Act(Action),
    /// Tells the actor why their request is not carried out.
    Refuse(Refusal),
    Added,
    Removed,
    /// At one table: the bot has been removed from the chat, or is `back`.
    Absence {
        back: bool,
    },
    Migrated(ChatId),
    /// Shows the table in this place as well.
    ShowTable,
    Deadline,
    DailyPuzzle,
    /// A reply has ended: this version of the board has reached the chat, or a clock was held for it.
    Delivered {
        board: Option<u32>,
        hold: Option<Hold>,
    },
    JobDone(Box<JobResult>),
}

#[derive(Clone, Copy)]
pub enum Refusal {
    /// Its handler failed.
    Failed,
    TooManyJobs,
    TooFast,
    /// Others have used up the chat's replies.
    ChatIsBusy,
}
