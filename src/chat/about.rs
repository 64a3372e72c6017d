use serde::{Deserialize, Serialize};

use super::{QuestionId, TableId};

/// What one of the bot's messages is about. A reply to the message is about the same thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub table: Option<TableId>,
    /// The version of the table's board when the message was sent.
    pub board: Option<u32>,
    pub question: Option<QuestionId>,
}
