//! The vocabulary of a chat service, whichever it is: places, people, times and formatted text.

mod html;
mod ids;
mod person;
mod time;

pub use html::Html;
pub use ids::{ChatId, GameId, MessageId, Place, TopicId, UpdateId, UserId};
pub use person::{Person, one_line};
pub use time::Timestamp;
