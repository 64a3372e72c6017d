//! The daily puzzle, for chats that ask for one.

use super::solving;
use crate::bot::prelude::*;
use crate::store;

const DAY: Duration = Duration::from_hours(24);

pub async fn subscribe(cx: &mut Context<'_>, on: bool) -> Result {
    let was_on = is_on(cx.db, cx.chat.place.chat).await?;
    schedule(cx.db, cx.chat.place, on.then_some(cx.moment.wall + DAY)).await?;
    cx.tell(say!(cx.lang(), if on { "puzzle-daily-on" } else { "puzzle-daily-off" }));
    if on && !was_on && !cx.actor.has_tapped() { post(cx).await } else { Ok(()) }
}

pub async fn stop(cx: &mut Context<'_>) -> Result {
    Ok(schedule(cx.db, cx.chat.place, None).await?)
}

pub async fn post(cx: &mut Context<'_>) -> Result {
    if !chat::is_allowed(cx).await? {
        return Ok(());
    }
    solving::pose_any(cx, None, say!(cx.lang(), "puzzle-of-the-day")).await
}

/// Schedules the next daily puzzle for the same time of day. Missed days are skipped.
pub async fn schedule_next(db: &mut Db, place: Place, due: Timestamp, wall: Timestamp) -> anyhow::Result<()> {
    let missed = (wall.since(due).as_secs() / DAY.as_secs()) as u32;
    schedule(db, place, Some(due + DAY * (missed + 1))).await
}

/// Sets when and where the chat's next daily puzzle is posted, or stops them.
async fn schedule(db: &mut Db, place: Place, due: Option<Timestamp>) -> anyhow::Result<()> {
    let query = match due {
        Some(due) => sqlx::query("INSERT OR REPLACE INTO daily_puzzles (chat, topic, due) VALUES (?, ?, ?)")
            .bind(place.chat)
            .bind(place.topic.0)
            .bind(due.0),
        None => sqlx::query("DELETE FROM daily_puzzles WHERE chat = ?").bind(place.chat),
    };
    db.execute(query).await
}

pub async fn is_on(db: &mut Db, chat: ChatId) -> anyhow::Result<bool> {
    let query = sqlx::query_scalar("SELECT count(*) FROM daily_puzzles WHERE chat = ?").bind(chat);
    Ok(query.fetch_one(db.sql()).await?)
}

pub async fn due(db: &mut Db, door: DoorId, now: Timestamp) -> anyhow::Result<Vec<(Place, Timestamp)>> {
    let rows: Vec<(ChatId, i64, i64)> =
        sqlx::query_as("SELECT chat, topic, due FROM daily_puzzles WHERE chat GLOB ? AND due <= ?")
            .bind(door.chats())
            .bind(now.0)
            .fetch_all(db.sql())
            .await?;
    Ok(rows.into_iter().map(|(chat, topic, due)| (store::place(chat, topic), Timestamp(due))).collect())
}
