//! Why a handler ends early.

use super::output::Denial;
use crate::chat::Html;
use crate::post::Post;
use crate::table::Objection;

pub type Result<T = ()> = std::result::Result<T, Stop>;

/// Whatever the handler had done is undone. All but the last four are then explained to the actor.
pub enum Stop {
    Refused(Box<Post>),
    Objection(Objection),
    Unserved(Refusal),
    Anonymous,
    StaleButton,
    /// The question that they answer has been answered, replaced or withdrawn, or has lapsed.
    QuestionGone,
    NoTable,
    NoPastGame,
    RightsUnavailable,
    Silence,
    /// It can be run again once the actor's rights are known.
    NeedsRights,
    /// It can be run again once the chat service has said where in the chat a message of the bot's stands.
    NeedsDelivery,
    Fault(anyhow::Error),
}

impl Stop {
    pub fn denial(&self) -> Denial {
        use Objection::*;
        match self {
            Stop::Objection(
                NotSeated | NotInviter | OtherTurn(_) | OthersQuestion(_) | SetupFirst(_) | SeatIsFree | SeatIsKept
                | SeatIsByLink,
            ) => Denial::NotTheirs,
            Stop::Objection(SeatsTaken | AlreadySeated | NoQuestion)
            | Stop::StaleButton
            | Stop::QuestionGone
            | Stop::NoTable => Denial::Stale,
            Stop::Unserved(Refusal::TooFast | Refusal::ChatIsBusy | Refusal::TooManyJobs) => Denial::TooFast,
            _ => Denial::Barred,
        }
    }
}

impl From<Post> for Stop {
    fn from(post: Post) -> Stop {
        Stop::Refused(Box::new(post))
    }
}

impl From<Html> for Stop {
    fn from(text: Html) -> Stop {
        Post::from(text).into()
    }
}

impl From<Objection> for Stop {
    fn from(objection: Objection) -> Stop {
        Stop::Objection(objection)
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Stop {
        Stop::Fault(error)
    }
}

/// Why the runtime does not let a request be carried out.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// Its handler failed.
    Failed,
    TooManyJobs,
    TooFast,
    /// Others have used up the chat's replies.
    ChatIsBusy,
}
