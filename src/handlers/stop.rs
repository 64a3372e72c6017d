//! Why a handler ends early.

use crate::chat::Html;
use crate::post::Post;
use crate::table::Objection;

pub type Result<T = ()> = std::result::Result<T, Stop>;

/// Whatever the handler had done is undone. All but the last three are then explained to the actor.
pub enum Stop {
    Refused(Box<Post>),
    Objection(Objection),
    Anonymous,
    StaleButton,
    NoTable,
    NoPastGame,
    RightsUnavailable,
    Silence,
    /// It can be run again once the actor's rights are known.
    NeedsRights,
    Fault(anyhow::Error),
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
