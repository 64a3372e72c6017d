//! The questions that the bot has asked, and what each of its messages is about. `T` is what a yes to a question does.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Db, Writes, from_json, to_json};
use crate::chat::{About, ChatId, MessageId, Person, Place, QuestionId, TableId, Timestamp, UserId};

#[derive(Clone, Debug)]
pub struct Question<T> {
    pub id: QuestionId,
    pub answerer: Answerer,
    /// The person who may withdraw it.
    pub asker: Option<UserId>,
    /// The person's message that led to it.
    pub raised_by: Option<MessageId>,
    /// The table that it is about.
    pub table: Option<TableId>,
    /// What a yes does. `None` once the question has been closed or has lapsed.
    pub effect: Option<T>,
    pub asked_at: Timestamp,
    /// When the question lapses. `None` if it lasts for as long as its table keeps it open.
    pub lapses: Option<Timestamp>,
    pub closed_at: Option<Timestamp>,
    /// Whether its message has been handed to the chat service.
    pub is_sent: bool,
}

/// Who must answer a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answerer {
    Person(UserId),
    /// Someone who has not used the bot yet.
    Username(String),
    /// Anyone who may vote at its table.
    Voters,
}

impl Answerer {
    /// Whether the question is put to this person in particular. It is false for `Voters`.
    pub fn is(&self, person: &Person) -> bool {
        match self {
            Answerer::Person(user) => *user == person.id,
            Answerer::Username(name) => person.username.as_ref() == Some(name),
            Answerer::Voters => false,
        }
    }
}

impl<T> Question<T> {
    /// A question that is yet to be stored.
    pub fn new(answerer: Answerer, effect: T, now: Timestamp) -> Question<T> {
        Question {
            id: QuestionId::default(),
            answerer,
            asker: None,
            raised_by: None,
            table: None,
            effect: Some(effect),
            asked_at: now,
            lapses: None,
            closed_at: None,
            is_sent: false,
        }
    }
}

impl Db {
    pub async fn add_question<T: Serialize>(&mut self, place: Place, question: &Question<T>) -> Result<QuestionId> {
        let (person, username) = match &question.answerer {
            Answerer::Person(user) => (Some(user), None),
            Answerer::Username(name) => (None, Some(name)),
            Answerer::Voters => (None, None),
        };
        let query = sqlx::query(
            "INSERT INTO questions (chat, topic, person, username, asker, raised_by, table_id, effect, asked_at, lapses,
             is_sent) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(place.chat)
        .bind(place.topic.0)
        .bind(person)
        .bind(username)
        .bind(question.asker).bind(question.raised_by.map(|message| message.0))
        .bind(question.table.map(|table| table.0))
        .bind(question.effect.as_ref().map(to_json).transpose()?)
        .bind(question.asked_at.0)
        .bind(question.lapses.map(|lapses| lapses.0))
        .bind(question.is_sent);
        Ok(QuestionId(query.execute(self.sql()).await?.last_insert_rowid()))
    }

    /// A question is found only in the place where it was asked.
    pub async fn question<T: DeserializeOwned>(
        &mut self,
        place: Place,
        id: QuestionId,
        now: Timestamp,
    ) -> Result<Option<Question<T>>> {
        let query = sqlx::query("SELECT * FROM questions WHERE (id, chat, topic) = (?, ?, ?)");
        let row = query.bind(id.0).bind(place.chat).bind(place.topic.0).fetch_optional(self.sql()).await?;
        row.map(|row| read(&row, now)).transpose()
    }

    /// The latest questions here that a person was asked, has asked, or may have been asked as a voter. The newest
    /// comes first, and closed ones are among them.
    pub async fn questions_around<T: DeserializeOwned>(
        &mut self,
        place: Place,
        person: &Person,
        now: Timestamp,
    ) -> Result<Vec<Question<T>>> {
        let query = sqlx::query(
            "SELECT * FROM questions WHERE (chat, topic) = (?1, ?2)
             AND (?3 IN (person, asker) OR username = ?4 OR coalesce(person, username) IS NULL)
             ORDER BY id DESC LIMIT 64",
        );
        let query = query.bind(place.chat).bind(place.topic.0).bind(person.id).bind(&person.username);
        query.fetch_all(self.sql()).await?.iter().map(|row| read(row, now)).collect()
    }

    /// Everyone's open questions in a place, the oldest first.
    pub async fn open_questions<T: DeserializeOwned>(
        &mut self,
        place: Place,
        now: Timestamp,
    ) -> Result<Vec<Question<T>>> {
        let query = sqlx::query(
            "SELECT * FROM questions WHERE (chat, topic) = (?1, ?2) AND effect IS NOT NULL
             AND (lapses IS NULL OR lapses > ?3) ORDER BY id",
        );
        let rows = query.bind(place.chat).bind(place.topic.0).bind(now.0).fetch_all(self.sql()).await?;
        rows.iter().map(|row| read(row, now)).collect()
    }

    pub async fn close_question(&mut self, id: QuestionId, now: Timestamp) -> Result<()> {
        let query = sqlx::query("UPDATE questions SET effect = NULL, closed_at = ? WHERE id = ?");
        self.execute(query.bind(now.0).bind(id.0)).await
    }

    /// Closes a table's questions that have no time limit of their own.
    pub async fn close_tables_questions(&mut self, table: TableId, now: Timestamp) -> Result<()> {
        let query = sqlx::query(
            "UPDATE questions SET effect = NULL, closed_at = ? WHERE table_id = ? AND lapses IS NULL AND closed_at IS NULL",
        );
        self.execute(query.bind(now.0).bind(table.0)).await
    }

    pub async fn note_question_sent(&mut self, id: QuestionId) -> Result<()> {
        self.execute(sqlx::query("UPDATE questions SET is_sent = 1 WHERE id = ?").bind(id.0)).await
    }

    /// The message in which a question was asked, once the chat service has named it.
    pub async fn message_of_question(&mut self, place: Place, id: QuestionId) -> Result<Option<MessageId>> {
        let query =
            sqlx::query_scalar("SELECT id FROM messages WHERE chat = ? AND question = ? ORDER BY id DESC LIMIT 1");
        Ok(query.bind(place.chat).bind(id.0).fetch_optional(self.sql()).await?.map(MessageId))
    }
}

fn read<T: DeserializeOwned>(row: &SqliteRow, now: Timestamp) -> Result<Question<T>> {
    let number = |column: &str| row.try_get::<Option<i64>, &str>(column);
    let person = row.try_get::<Option<UserId>, &str>("person")?.map(Answerer::Person);
    let username = row.try_get::<Option<String>, &str>("username")?.map(Answerer::Username);
    let lapses = number("lapses")?.map(Timestamp);
    let lapsed_at = lapses.filter(|&lapses| lapses <= now);
    let effect = row.try_get::<Option<&str>, &str>("effect")?.filter(|_| lapsed_at.is_none());
    Ok(Question {
        id: QuestionId(row.try_get("id")?),
        answerer: person.or(username).unwrap_or(Answerer::Voters),
        asker: row.try_get("asker")?,
        raised_by: number("raised_by")?.map(MessageId),
        table: number("table_id")?.map(TableId),
        effect: effect.map(from_json).transpose()?,
        asked_at: Timestamp(row.try_get("asked_at")?),
        lapses,
        closed_at: number("closed_at")?.map(Timestamp).or(lapsed_at),
        is_sent: row.try_get("is_sent")?,
    })
}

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
