//! Events on their way in.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use anyhow::Result;

use super::batch::{Batch, Handled};
use super::exchange::{Acted, Rights, Work};
use super::inbox::{Deferred, Need, Waiting};
use super::request::Request;
use super::{Event, Happening, Host, Receipt, TopicClue};
use crate::chat::Place;
use crate::store::{Db, Durability};

/// An event that is more than chatter.
struct Arrival {
    /// Where its receipt goes.
    index: usize,
    event: Event,
    work: Work,
    acted: Acted,
}

impl Host {
    /// Decides on events, in order within each chat, and returns a receipt for each once all are on disk.
    /// After an error the door must confirm none of them and offer them again: those that got through are known.
    pub async fn handle(&self, events: Vec<Event>) -> Result<Vec<Receipt>> {
        let count = events.len();
        let uptime = {
            let mut uptime = self.uptime();
            uptime.hear();
            *uptime
        };
        let arrival = |(index, event): (usize, Event)| {
            let acted =
                Acted { likely: uptime.own_time(event.when.likely), earliest: uptime.own_time(event.when.earliest) };
            Some(Arrival { index, work: work_for(event.place, event.what.clone())?, event, acted })
        };
        let arrivals: Vec<Arrival> = events.into_iter().enumerate().filter_map(arrival).collect();
        let mut receipts: Vec<Receipt> = (0..count).map(|_| Receipt::Decided(None)).collect();
        if !arrivals.is_empty() {
            let decided = self.decide(&arrivals, &mut receipts).await;
            self.noting_health(decided)?;
        }
        self.0.metrics.updates.inc_by(count as u64);
        Ok(receipts)
    }

    /// Counts an update that led to no event.
    pub fn pass_over(&self, reason: &'static str) {
        self.0.metrics.passed_over.get_or_create(&[("reason", reason)]).inc();
    }

    pub(super) fn noting_health<T>(&self, commit: Result<T>) -> Result<T> {
        self.0.committing.store(commit.is_ok(), Ordering::Relaxed);
        commit.inspect_err(|_| self.interrupted())
    }

    /// One transaction for all. An event that needs an answer from the chat service is put in the inbox.
    async fn decide(&self, arrivals: &[Arrival], receipts: &mut [Receipt]) -> Result<()> {
        let mut batch = Batch::begin(self, Durability::Synced).await?;
        // The events that met a damaged page, and those for which even the apology did.
        let mut damaged = HashSet::new();
        let mut hopeless = HashSet::new();
        let deferred = 'batch: loop {
            let mut deferred: Vec<Waiting> = Vec::new();
            for Arrival { index, event, work, acted } in arrivals {
                if let Some(id) = event.id
                    && !batch.db.first_sight(id, batch.wall).await?
                {
                    continue;
                }
                if hopeless.contains(index) {
                    continue;
                }
                let place = locate(&mut batch.db, event).await?;
                let need = match event.what {
                    Happening::AddedOrMoved => Need::NewsOfMove,
                    _ if self.0.inbox.holds_back(place.chat, work, &deferred) => Need::Turn,
                    _ => match run(&mut batch, place, *acted, work, Rights::Unasked, damaged.contains(index)).await? {
                        Handled::Done(toast) => {
                            receipts[*index] = Receipt::Decided(toast);
                            continue;
                        }
                        Handled::Failed => continue,
                        Handled::Damaged => {
                            if !damaged.insert(*index) {
                                hopeless.insert(*index);
                            }
                            continue 'batch;
                        }
                        Handled::NeedsRights => Need::Admins,
                    },
                };
                let entry = batch.db.enqueue(place, Deferred { what: event.what.clone(), acted: *acted }).await?;
                let (waiting, receipt) = Waiting::new(entry, need);
                receipts[*index] = receipt;
                deferred.push(waiting);
            }
            break deferred;
        };
        batch.save_time().await?;
        batch.commit().await?;
        deferred.into_iter().for_each(|waiting| self.defer(waiting));
        Ok(())
    }
}

/// What an event asks for. Chatter asks for nothing.
pub(super) fn work_for(place: Place, what: Happening) -> Option<Work> {
    Some(match what {
        Happening::Said(said) => Work::Request(Box::new(Request::said(place.chat, said)?)),
        Happening::Tapped(tapped) => Work::Request(Box::new(Request::tapped(tapped))),
        Happening::Added | Happening::AddedOrMoved => Work::Added,
        Happening::Removed => Work::Removed,
        Happening::Migrated(new) => Work::Migrated(new),
    })
}

/// Runs an event's work, unless it `has_failed` already. Whoever asked for work that fails is told so.
pub(super) async fn run(
    batch: &mut Batch<'_>,
    place: Place,
    acted: Acted,
    work: &Work,
    rights: Rights,
    has_failed: bool,
) -> Result<Handled> {
    if matches!(work, Work::Added | Work::Removed) && batch.db.has_just_moved(place.chat, batch.wall).await? {
        return Ok(Handled::Done(None));
    }
    let handled = if has_failed { Handled::Failed } else { batch.run(place, acted, work.clone(), rights).await? };
    match (handled, work) {
        (Handled::Done(_), Work::Added) => batch.run_at_tables(place.chat, Work::Absence { back: true }).await,
        (Handled::Done(_), Work::Removed) => batch.run_at_tables(place.chat, Work::Absence { back: false }).await,
        (Handled::Failed, Work::Request(request)) => {
            batch.run(place, acted, Work::Apology(request.clone()), rights).await
        }
        (handled, _) => Ok(handled),
    }
}

async fn locate(db: &mut Db, event: &Event) -> Result<Place> {
    let chat = event.place.chat;
    let found = match event.clue {
        None => Ok(None),
        Some(TopicClue::Of(message)) => db.topic_with_memo(chat, &(chat, message)).await,
        Some(TopicClue::IfUsed(topic)) => db.has_memos(Place { chat, topic }).await.map(|used| used.then_some(topic)),
    };
    Ok(found?.map_or(event.place, |topic| Place { chat, topic }))
}
