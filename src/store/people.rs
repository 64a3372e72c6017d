//! Names, progress in the exercises, and forgetting both.

use anyhow::Result;

use super::{Db, to_json};
use crate::chat::{ChatId, Person, UserId};

impl Db {
    pub async fn save_name(&mut self, person: &Person) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO people (id, name) VALUES (?, ?)")
            .bind(person.id.key())
            .bind(&person.name);
        query.execute(self.sql()).await?;
        Ok(())
    }

    /// Those of these people whose names are known.
    pub async fn people(&mut self, users: &[UserId]) -> Result<Vec<Person>> {
        let query = sqlx::query_as("SELECT id, name FROM people WHERE id IN (SELECT value FROM json_each(?))");
        Ok(query.bind(to_json(&users)?).fetch_all(self.sql()).await?.into_iter().map(person).collect())
    }

    /// Everyone who has finished a game in a chat.
    pub async fn players(&mut self, chat: ChatId) -> Result<Vec<Person>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM people
             WHERE id IN (SELECT cho FROM listed_games WHERE chat = ?1 UNION SELECT han FROM listed_games WHERE chat = ?1)",
        );
        Ok(query.bind(chat.key()).fetch_all(self.sql()).await?.into_iter().map(person).collect())
    }

    pub async fn solved_exercises(&mut self, user: UserId) -> Result<Vec<usize>> {
        let query = sqlx::query_scalar("SELECT exercise FROM solved_exercises WHERE person = ?").bind(user.key());
        Ok(query.fetch_all(self.sql()).await?.into_iter().map(|index: u16| index.into()).collect())
    }

    pub async fn note_solved(&mut self, user: UserId, exercise: usize) -> Result<()> {
        let query = sqlx::query("INSERT OR IGNORE INTO solved_exercises (person, exercise) VALUES (?, ?)");
        query.bind(user.key()).bind(u16::try_from(exercise)?).execute(self.sql()).await?;
        Ok(())
    }

    /// Erases a person from every chat. Their games stay, with a nameless seat.
    pub async fn forget(&mut self, user: UserId) -> Result<()> {
        self.anonymise_games(user).await?;
        for statement in [
            "DELETE FROM people WHERE id = ?",
            "DELETE FROM guests WHERE id = ?",
            "UPDATE boards SET rematch_wanted_by = NULL WHERE rematch_wanted_by = ?",
            "DELETE FROM members WHERE person = ?",
            "DELETE FROM solved_exercises WHERE person = ?",
            "DELETE FROM memos WHERE person = ?",
            "DELETE FROM questions WHERE ? IN (person, asker)",
            // The command that someone else's question keeps may name them.
            "UPDATE questions SET matter = NULL WHERE instr(matter, '<' || ? || '>')",
        ] {
            sqlx::query(statement).bind(user.key()).execute(self.sql()).await?;
        }
        Ok(())
    }
}

fn person((id, name): (i64, String)) -> Person {
    Person { id: UserId::from(id), name, username: None }
}
