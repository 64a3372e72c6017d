//! The SQL that stores leagues and knockouts.

use anyhow::Result;

use super::contest::{Contest, Format};
use crate::bot::prelude::*;
use crate::store::{from_json, place, read_game, to_json};

/// A contest's id, and its state as JSON.
type Row = (i64, String);

impl Db {
    pub(super) async fn contest(&mut self, id: ContestId) -> Result<Option<Contest>> {
        let query = sqlx::query_as("SELECT id, state FROM contests WHERE id = ?").bind(id.0);
        Ok(query.fetch_optional(self.sql()).await?.and_then(read))
    }

    /// The newest contest that is not over, or else the newest that is.
    pub async fn latest_contest(&mut self, at: Place, format: Format) -> Result<Option<Contest>> {
        Ok(self.newest_contests(at, format, 1).await?.pop())
    }

    /// The contest that was started last. It may be over, and a newer one may be taking entries.
    pub(super) async fn started_contest(&mut self, at: Place, format: Format) -> Result<Option<Contest>> {
        Ok(self.newest_contests(at, format, 2).await?.into_iter().find(Contest::has_started))
    }

    /// A place's newest contests of one format, with those that are not over first.
    async fn newest_contests(&mut self, at: Place, format: Format, most: u32) -> Result<Vec<Contest>> {
        let query = sqlx::query_as(
            "SELECT id, state FROM contests WHERE (chat, topic, format) = (?, ?, ?)
             ORDER BY ended_at IS NOT NULL, id DESC LIMIT ?",
        );
        let query = query.bind(at.chat).bind(at.topic.0).bind(to_json(&format)?).bind(most);
        Ok(query.fetch_all(self.sql()).await?.into_iter().filter_map(read).collect())
    }

    /// Every contest that a place has held, the newest first.
    pub(super) async fn contests_at(&mut self, at: Place) -> Result<Vec<Contest>> {
        let query = sqlx::query_as("SELECT id, state FROM contests WHERE chat = ? AND topic = ? ORDER BY id DESC");
        let rows = query.bind(at.chat).bind(at.topic.0).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// The contests that are not over, in all of a chat's topics.
    pub(super) async fn running_contests(&mut self, chat: ChatId) -> Result<Vec<Contest>> {
        let query = sqlx::query_as("SELECT id, state FROM contests WHERE chat = ? AND ended_at IS NULL ORDER BY id");
        Ok(query.bind(chat).fetch_all(self.sql()).await?.into_iter().filter_map(read).collect())
    }

    /// A chat's finished contests, the newest first.
    pub(super) async fn past_contests(&mut self, chat: ChatId, most: u32) -> Result<Vec<Contest>> {
        let query = sqlx::query_as(
            "SELECT id, state FROM contests WHERE chat = ? AND ended_at IS NOT NULL
             ORDER BY ended_at DESC, id DESC LIMIT ?",
        );
        Ok(query.bind(chat).bind(most).fetch_all(self.sql()).await?.into_iter().filter_map(read).collect())
    }

    /// Stores a new contest, and sets its id.
    pub(super) async fn add_contest(&mut self, at: Place, contest: &mut Contest) -> Result<()> {
        let query = sqlx::query("INSERT INTO contests (chat, topic, format, state) VALUES (?, ?, ?, '')");
        let query = query.bind(at.chat).bind(at.topic.0).bind(to_json(&contest.format)?);
        contest.id = ContestId(query.execute(self.sql()).await?.last_insert_rowid());
        self.save_contest(contest).await
    }

    pub(super) async fn save_contest(&mut self, contest: &Contest) -> Result<()> {
        sqlx::query("UPDATE contests SET due = ?, ended_at = ?, state = ? WHERE id = ?")
            .bind(contest.due().map(|due| due.0))
            .bind(contest.ended_at.map(|at| at.0))
            .bind(to_json(contest)?)
            .bind(contest.id.0)
            .execute(self.sql())
            .await?;
        sqlx::query("DELETE FROM contest_people WHERE contest = ?").bind(contest.id.0).execute(self.sql()).await?;
        let query =
            sqlx::query("INSERT OR IGNORE INTO contest_people (contest, person) SELECT ?, value FROM json_each(?)");
        self.execute(query.bind(contest.id.0).bind(to_json(&Vec::from_iter(contest.people()))?)).await
    }

    pub(super) async fn remove_contest(&mut self, id: ContestId) -> Result<()> {
        for statement in ["DELETE FROM contests WHERE id = ?", "DELETE FROM contest_people WHERE contest = ?"] {
            sqlx::query(statement).bind(id.0).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub(super) async fn count_running_contests_of(&mut self, user: UserId) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM contests JOIN contest_people ON contest = id WHERE person = ? AND ended_at IS NULL",
        );
        Ok(query.bind(user).fetch_one(self.sql()).await?)
    }

    /// The people who have been entered by name alone in any of a chat's contests, in the order of their names.
    pub(super) async fn name_only_people(&mut self, chat: ChatId) -> Result<Vec<Person>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM people WHERE id IN (
                 SELECT person FROM contests JOIN contest_people ON contest = contests.id
                 WHERE chat = ? AND +person GLOB ?
             ) ORDER BY name",
        );
        let rows: Vec<(UserId, String)> = query.bind(chat).bind(DoorId::NAMES.chats()).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(id, name)| Person::new(id, &name)).collect())
    }

    pub(super) async fn forget_entries(&mut self, user: UserId, wall: Timestamp) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT id, state, chat FROM contests WHERE id IN (SELECT contest FROM contest_people WHERE person = ?)",
        );
        let rows: Vec<(i64, String, ChatId)> = query.bind(user).fetch_all(self.sql()).await?;
        for (id, state, chat) in rows {
            let Some(mut contest) = read((id, state)) else { continue };
            contest.forget(user, self.own_time(chat.door).await?.unwrap_or(wall));
            self.save_contest(&contest).await?;
        }
        Ok(())
    }

    /// Games between two people that could belong to a fixture stored without its game, the newest first. They must
    /// count, and have ended at the contest's place between the previous contest's end and this one's.
    pub(super) async fn unlinked_games(
        &mut self,
        contest: ContestId,
        [one, other]: [UserId; 2],
    ) -> Result<Vec<Finished>> {
        let query = sqlx::query(
            "SELECT games.* FROM contests AS this JOIN games USING (chat, topic)
             WHERE this.id = ?1 AND (cho, han) IN (VALUES (?2, ?3), (?3, ?2))
             AND sequence IS NULL AND reason NOT NULL AND ruling IS NOT 'void'
             AND games.ended_at <= coalesce(this.ended_at, games.ended_at)
             AND NOT EXISTS (
                 SELECT 1 FROM contests AS earlier
                 WHERE (earlier.chat, earlier.topic, earlier.format) = (this.chat, this.topic, this.format)
                 AND earlier.id < this.id AND earlier.ended_at >= games.ended_at
             ) ORDER BY games.ended_at DESC, games.id DESC",
        );
        query.bind(contest.0).bind(one).bind(other).fetch_all(self.sql()).await?.iter().map(read_game).collect()
    }
}

/// A contest that cannot be parsed is logged and skipped, so that the chat can still hold another.
fn read((id, state): Row) -> Option<Contest> {
    let contest: Contest =
        from_json(&state).inspect_err(|error| tracing::error!(contest = id, "unreadable: {error}")).ok()?;
    Some(Contest { id: ContestId(id), ..contest })
}

/// `now` is in the door's own time, as deadlines are.
pub async fn due(db: &mut Db, door: DoorId, now: Timestamp) -> Result<Vec<(ContestId, Place)>> {
    let query = sqlx::query_as("SELECT id, chat, topic FROM contests WHERE due <= ? AND +chat GLOB ?");
    let query = query.bind(now.0).bind(door.chats());
    let rows: Vec<(i64, ChatId, i64)> = query.fetch_all(db.sql()).await?;
    Ok(rows.into_iter().map(|(id, chat, topic)| (ContestId(id), place(chat, topic))).collect())
}

/// Clears a deadline that could not be handled, so that it does not fire again and again.
pub async fn drop_deadline(db: &mut Db, id: ContestId, now: Timestamp) -> Result<()> {
    let query = sqlx::query("UPDATE contests SET due = NULL WHERE id = ? AND due <= ?");
    db.execute(query.bind(id.0).bind(now.0)).await
}
