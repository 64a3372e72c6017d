//! Records which table or question each of the bot's messages is about, so that a reply to it can be understood even
//! after the message or its table is gone.

use anyhow::Result;

use super::{Db, Writes};
use crate::chat::{About, ChatId, MessageId, QuestionId, TableId, Timestamp};

impl Writes {
    pub fn note_message(&mut self, chat: ChatId, message: MessageId, about: About, now: Timestamp) -> Result<()> {
        self.add("INSERT OR REPLACE INTO messages (chat, id, table_id, board, question, at) VALUES (?, ?, ?, ?, ?, ?)");
        self.bind(chat)?.bind(message.0)?.bind(about.table.map(|table| table.0))?.bind(about.board)?;
        self.bind(about.question.map(|question| question.0))?.bind(now.0).map(drop)
    }
}

impl Db {
    pub async fn about_message(&mut self, chat: ChatId, message: MessageId) -> Result<Option<About>> {
        let query = sqlx::query_as("SELECT table_id, board, question FROM messages WHERE chat = ? AND id = ?");
        let row: Option<(Option<i64>, Option<u32>, Option<i64>)> =
            query.bind(chat).bind(message.0).fetch_optional(self.sql()).await?;
        Ok(row.map(|(table, board, question)| About {
            table: table.map(TableId),
            board,
            question: question.map(QuestionId),
        }))
    }
}
