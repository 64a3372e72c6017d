//! Events on their way in.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use futures::future::join_all;

use super::batch::{Batch, Handled};
use super::exchange::{Rights, Work};
use super::request::Request;
use super::{Event, Happening, Host, Receipt, locked};
use crate::chat::{ChatId, Place, Timestamp, UpdateId, UserId};
use crate::store::Durability;

/// Everyone's next update waits for this, so it is short.
const RIGHTS_TIMEOUT: Duration = Duration::from_secs(2);

struct Pending {
    /// Where its receipt goes.
    index: usize,
    id: Option<UpdateId>,
    place: Place,
    at: Timestamp,
    work: Work,
    rights: Rights,
}

impl Host {
    /// Decides on events, in order within each chat, and returns a receipt for each once all are on disk.
    /// After an error the door must confirm none of them and offer them again: those that got through are known.
    pub async fn handle(&self, events: Vec<Event>) -> Result<Vec<Receipt>> {
        let (started, count): (Timestamp, usize) = (self.wall(), events.len());
        let mut receipts: Vec<Receipt> = vec![Receipt::default(); count];
        let mut pending: Vec<Pending> = events.into_iter().enumerate().filter_map(Pending::new).collect();
        if pending.is_empty() {
            // Chatter shows that the service is heard, but is not worth a commit.
            locked(&self.0.uptime).keep_hearing(self.wall());
        }
        while !pending.is_empty() {
            let round: Result<Vec<Pending>> = self.round(pending, &mut receipts).await;
            pending = self.noting_health(round)?;
            self.look_up_rights(&mut pending).await;
        }
        self.0.metrics.updates.inc_by(count as u64);
        locked(&self.0.agenda).note_lag(self.wall().since(started));
        Ok(receipts)
    }

    pub(super) fn noting_health<T>(&self, commit: Result<T>) -> Result<T> {
        self.0.committing.store(commit.is_ok(), Ordering::Relaxed);
        commit.inspect_err(|_| self.interrupted())
    }

    /// One transaction. It returns the events that must wait for an answer about rights, which only the chat
    /// service can give, and those behind them in their chats.
    async fn round(&self, events: Vec<Pending>, receipts: &mut [Receipt]) -> Result<Vec<Pending>> {
        let mut batch: Batch<'_> = Batch::begin(self, Durability::Synced).await?.hearing();
        let mut waiting: Vec<Pending> = Vec::new();
        let mut held: HashSet<ChatId> = HashSet::new();
        for event in events {
            if held.contains(&event.place.chat) {
                waiting.push(event);
                continue;
            }
            if let Some(id) = event.id
                && !batch.db.first_sight(id, batch.wall).await?
            {
                continue;
            }
            match batch.run(event.place, event.at, event.work.clone(), event.rights).await? {
                Handled::Done(_) if matches!(event.work, Work::Added | Work::Removed) => {
                    let back: bool = matches!(event.work, Work::Added);
                    batch.run_at_tables(event.place.chat, Work::Absence { back }).await?;
                }
                Handled::Done(receipt) => receipts[event.index] = receipt,
                Handled::Failed => {}
                Handled::NeedsRights => {
                    if let Some(id) = event.id {
                        batch.db.unsee(id).await?;
                    }
                    held.insert(event.place.chat);
                    waiting.push(event);
                }
            }
        }
        batch.commit().await?;
        Ok(waiting)
    }

    /// Asks about all of these callers at once and about each only once, so that no event is put off a second time.
    async fn look_up_rights(&self, events: &mut [Pending]) {
        let callers: HashSet<(ChatId, UserId)> = events.iter().filter_map(Pending::caller).collect();
        let asking: Vec<_> = callers.iter().map(|&(chat, user)| self.rights(chat, user)).collect();
        let answers: Vec<Rights> = join_all(asking).await;
        let known: HashMap<(ChatId, UserId), Rights> = callers.into_iter().zip(answers).collect();
        for event in events {
            event.rights = event.caller().and_then(|caller| known.get(&caller).copied()).unwrap_or(Rights::Unavailable);
        }
    }

    async fn rights(&self, chat: ChatId, user: UserId) -> Rights {
        match tokio::time::timeout(RIGHTS_TIMEOUT, self.0.door.is_admin(chat, user)).await {
            Ok(Ok(true)) => Rights::Admin,
            Ok(Ok(false)) => Rights::Member,
            _ => Rights::Unavailable,
        }
    }
}

impl Pending {
    fn caller(&self) -> Option<(ChatId, UserId)> {
        let Work::Request(request) = &self.work else { return None };
        Some((self.place.chat, request.caller.person.as_ref()?.id))
    }

    fn new((index, event): (usize, Event)) -> Option<Pending> {
        let work: Work = match event.what {
            Happening::Said(said) => Work::Request(Box::new(Request::said(event.place.chat, said)?)),
            Happening::Tapped(tapped) => Work::Request(Box::new(Request::tapped(tapped))),
            Happening::Added => Work::Added,
            Happening::Removed => Work::Removed,
            Happening::Migrated(new) => Work::Migrated(new),
        };
        Some(Pending { index, id: event.id, place: event.place, at: event.at, work, rights: Rights::Unasked })
    }
}
