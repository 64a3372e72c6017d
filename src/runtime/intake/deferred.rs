//! Handles updates that must wait for the chat service. They are stored and confirmed, so no other chat waits.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::Incoming;
use super::inbox::{Deferred, Need};
use crate::bot::Rights;
use crate::chat::{ChatId, UserId};
use crate::runtime::intake;
use crate::runtime::open_door::OpenDoor;
use crate::runtime::shared::Shared;
use crate::runtime::transaction::{Handled, Transaction};
use crate::store::{Durability, Queue, Queued};

/// When a chat migrates to a new id, the bot may be added to the new chat just before it hears of the migration.
const NEWS_OF_MIGRATION: Duration = Duration::from_secs(2);
const ADMINS_TIMEOUT: Duration = Duration::from_secs(5);
const DELIVERY_RETRY: Duration = Duration::from_millis(100);
const DELIVERY_TRIES: u32 = 30;
const DATABASE_RETRY: Duration = Duration::from_secs(1);

enum Admins {
    Unasked,
    Known(Vec<UserId>),
    Unavailable,
}

pub async fn work_off(shared: Arc<Shared>, door: Arc<OpenDoor>, chat: ChatId) {
    // A list of admins is used only for the updates that were waiting when it came, since rights can be revoked.
    let mut admins = Admins::Unasked;
    let mut still_served: usize = 0;
    let mut delivery_tries = 0;
    while let Some((entry, need)) = shared.inbox.first(chat) {
        if still_served == 0 {
            admins = Admins::Unasked;
        }
        match need {
            Need::NewsOfMigration => tokio::time::sleep(NEWS_OF_MIGRATION).await,
            Need::Delivery => {
                delivery_tries += 1;
                tokio::time::sleep(DELIVERY_RETRY).await;
            }
            Need::Admins if still_served == 0 => {
                admins = look_up_admins(&door, chat).await;
                still_served = shared.inbox.with_queue(chat, |queue| queue.len());
            }
            _ => {}
        }
        match decide(&shared, &door, &entry, &admins, delivery_tries < DELIVERY_TRIES).await {
            Ok(None) => (still_served, delivery_tries) = (still_served.saturating_sub(1), 0),
            Ok(Some(need)) => shared.inbox.with_queue(chat, |queue| queue[0].need = need),
            Err(error) => {
                tracing::warn!("cannot decide on an event yet: {error}");
                tokio::time::sleep(DATABASE_RETRY).await;
            }
        }
    }
}

async fn look_up_admins(door: &OpenDoor, chat: ChatId) -> Admins {
    let asking = async {
        let _permit = door.admin_lookups.acquire().await?;
        anyhow::Ok(door.service.admins(chat).await?)
    };
    match tokio::time::timeout(ADMINS_TIMEOUT, asking).await.unwrap_or_else(|elapsed| Err(elapsed.into())) {
        Ok(admins) => Admins::Known(admins),
        Err(error) => {
            tracing::warn!("cannot learn who the admins are: {error}");
            Admins::Unavailable
        }
    }
}

/// Handles a chat's first deferred update, or returns what it is still waiting for.
async fn decide(
    shared: &Shared,
    door: &OpenDoor,
    entry: &Queued<Deferred>,
    admins: &Admins,
    can_wait: bool,
) -> Result<Option<Need>> {
    // A lazy commit is enough: the update's row is on disk, so after a power cut it is handled again.
    let mut transaction = Transaction::begin(shared, door, Durability::Lazy).await?;
    let mut toast = None;
    if let Some(mut incoming) = Incoming::read(&entry.payload.what, door.service.kind(entry.place.chat)) {
        incoming.actor.can_wait = can_wait;
        incoming.actor.rights = match admins {
            Admins::Unasked => Rights::Unasked,
            Admins::Known(admins) if incoming.actor.user().is_ok_and(|user| admins.contains(&user)) => Rights::Admin,
            Admins::Known(_) => Rights::Member,
            Admins::Unavailable => Rights::Unavailable,
        };
        for has_failed in [false, true] {
            match intake::run(&mut transaction, entry.place, entry.payload.acted, &incoming, has_failed).await? {
                Handled::NeedsRights => return Ok(Some(Need::Admins)),
                Handled::NeedsDelivery => return Ok(Some(Need::Delivery)),
                Handled::Damaged => continue,
                Handled::Done(said) => toast = said,
                Handled::Failed => {}
            }
            break;
        }
    }
    transaction.db.dequeue(Queue::Inbox, entry.id).await?;
    transaction.commit().await?;
    if let Some(waiting) = shared.inbox.with_queue(entry.place.chat, VecDeque::pop_front) {
        waiting.toast.send(toast).ok();
    }
    Ok(None)
}
