//! Queries from chats that the bot is not in. They bypass the intake and the outbox, so no chat waits for one.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Context, Result};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::open_door::OpenDoor;
use super::outbox::drawing::upload_key;
use super::shared::Shared;
use crate::bot::Surroundings;
use crate::bot::outside::{NO_CHAT, Outside, Query, QueryKind};
use crate::chat::{FileId, UpdateId, UserId};
use crate::dispatch;
use crate::post::{Media, Post, Suggestion};
use crate::store::Durability;

/// A query comes with each keystroke, so a whole question fits in the burst.
const TYPING: Quota = Quota::per_second(NonZeroU32::new(3).unwrap()).allow_burst(NonZeroU32::new(60).unwrap());
const MENTIONS: Quota = Quota::per_minute(NonZeroU32::new(10).unwrap());
/// Fewer than the pictures that are drawn at once, so that a board never waits for queries alone.
const AT_ONCE: usize = 2;
/// After this long, the person has typed on.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct Queries {
    typing: DefaultKeyedRateLimiter<UserId>,
    mentions: DefaultKeyedRateLimiter<UserId>,
    turns: Semaphore,
}

impl Default for Queries {
    fn default() -> Queries {
        Queries {
            typing: RateLimiter::keyed(TYPING),
            mentions: RateLimiter::keyed(MENTIONS),
            turns: Semaphore::new(AT_ONCE),
        }
    }
}

impl Queries {
    /// Counts a query against its sender's quota, and returns `false` if that is used up.
    pub fn admits(&self, sender: UserId, kind: QueryKind) -> bool {
        let limiter = if kind == QueryKind::Typing { &self.typing } else { &self.mentions };
        limiter.retain_recent();
        limiter.check_key(&sender).is_ok()
    }
}

/// Returns `None` if the query is not to be answered, because it has waited too long or has been answered before.
pub async fn answer(shared: &Shared, door: &OpenDoor, id: UpdateId, query: Query) -> Result<Option<Vec<Suggestion>>> {
    let is_typing = query.kind == QueryKind::Typing;
    let patience = if is_typing { LONGEST_WAIT } else { Duration::MAX };
    let Ok(_turn) = tokio::time::timeout(patience, door.queries.turns.acquire()).await else { return Ok(None) };
    let venue = shared.venue(door.id.chat(NO_CHAT)).context("that door is not open")?;
    let lang = dispatch::outside::language(&mut shared.store.lock().await, shared, &query).await?;
    let (links, asked) = (venue.links.clone(), query.clone());
    let lesson = tokio::task::spawn_blocking(move || dispatch::outside::lesson(lang, &links, &asked)).await?;

    let (mut db, now) = (shared.store.begin(Durability::Lazy).await?, shared.wall());
    let is_new = is_typing || db.first_sights(door.id, &[id], now).await?.contains(&id);
    let mut outside = Outside { db: &mut db, surroundings: shared, now, lang, venue };
    let mut suggestions = dispatch::outside::suggest(&mut outside, &query, lesson).await?;
    db.commit().await?;
    drop(db);

    for suggestion in &mut suggestions {
        if let Some(post) = suggestion.illustrated.take() {
            suggestion.illustrated = with_upload(shared, door, post).await?;
        }
    }
    Ok(is_new.then_some(suggestions))
}

/// The post with its picture's upload in place of the picture, if the door has sent that picture before.
async fn with_upload(shared: &Shared, door: &OpenDoor, post: Post) -> Result<Option<Post>> {
    let Some(scene) = post.scene().filter(|_| post.text.units() <= door.limits.longest_caption) else {
        return Ok(None);
    };
    let key = upload_key(door.id, scene).await?;
    let file = shared.store.lock().await.upload(&key).await?;
    Ok(file.map(|file| Post { media: Some(Media::Uploaded(FileId(file))), ..post }))
}
