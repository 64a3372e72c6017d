//! The vocabulary of a chat service, whichever it is: places, people, times and formatted text.

mod happening;
mod html;
mod ids;
mod person;
mod time;

pub use happening::{About, Attachment, Brought, FileId, Happening, Medium, Replied, Said, Tapped};
pub use html::Html;
pub use ids::{
    CardKey, ChatId, ChatKind, ContestId, DoorId, GameId, ImportId, MessageId, Place, QuestionId, RoomId, RoomKey,
    TableId, TableKey, TopicId, UpdateId, UserId,
};
pub use person::{LONGEST_NAME, Person, likeness, one_line, short_name};
pub use time::{Moment, Timestamp};
