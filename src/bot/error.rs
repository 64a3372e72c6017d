//! Why a handler ends early.

use super::output::RefusalKind;
use super::prelude::*;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// An error undoes all that the handler did. Every variant but the last four is then explained to the actor.
#[derive(derive_more::From)]
pub enum Error {
    #[from(Post)]
    Refusal(Box<Post>),
    #[from]
    AtTable(TableRefusal),
    ByRuntime(RuntimeRefusal),
    Anonymous,
    StaleButton,
    /// The question that they answer has been answered, replaced or withdrawn, or has lapsed.
    QuestionGone,
    NoTable,
    NoPastGame,
    RightsUnavailable,
    Silence,
    /// The handler must be run again once it is known whether the actor is an admin.
    NeedsRights,
    /// The handler must be run again once a message of the bot's is delivered, so that its order in the chat is known.
    NeedsDelivery,
    #[from]
    Fault(anyhow::Error),
}

impl Error {
    pub fn refusal_kind(&self) -> RefusalKind {
        use TableRefusal::*;
        match self {
            Error::AtTable(
                NotSeated | NotInviter | OtherTurn(_) | OthersQuestion(_) | SetupFirst(_) | SeatIsFree | SeatIsKept
                | SeatIsByLink,
            ) => RefusalKind::NotTheirs,
            Error::AtTable(SeatsTaken | AlreadySeated | NoQuestion)
            | Error::StaleButton
            | Error::QuestionGone
            | Error::NoTable => RefusalKind::Stale,
            Error::ByRuntime(RuntimeRefusal::TooFast | RuntimeRefusal::ChatIsBusy | RuntimeRefusal::TooManyJobs) => {
                RefusalKind::TooFast
            }
            _ => RefusalKind::Barred,
        }
    }
}

impl From<Html> for Error {
    fn from(text: Html) -> Error {
        Post::from(text).into()
    }
}

/// Why the runtime does not let a request be carried out.
#[derive(Clone, Copy)]
pub enum RuntimeRefusal {
    /// Its handler failed.
    Failed,
    TooManyJobs,
    TooFast,
    /// Others have used up the chat's replies.
    ChatIsBusy,
    /// It was made in a group's room, and the group's door is not open.
    GroupIsAway,
}
