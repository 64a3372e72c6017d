//! What the bot says, as data. It is queued with the change that it announces, and drawn when it is sent.
//!
//! All of it waits in the database as JSON, so a field may be added only with a default, and none may be renamed.

mod content;
mod envelope;
mod outgoing;
mod suggestion;

pub use content::{Button, ButtonAction, Keyboard, Media, Post};
pub use envelope::{Envelope, Lane, Lingering, Reach};
pub use outgoing::{BoardPost, Notice, Outgoing, Slot, Target};
pub use suggestion::Suggestion;
