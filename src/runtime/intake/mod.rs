//! Receives updates from a door, and handles or defers each.

pub mod deferred;
pub mod inbox;
pub mod queued;

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::door::{Receipt, TopicClue, Update, When};
use super::open_door::OpenDoor;
use super::shared::Shared;
use super::transaction::{Handled, Transaction};
use crate::bot::{Actor, Reply, Rights, RuntimeRefusal, Via, memos};
use crate::chat::{Brought, ChatId, ChatKind, Happening, Moment, Place};
use crate::command::{Request, Tap};
use crate::dispatch::{Input, Work};
use crate::store::{self, Db, Durability};
use inbox::{Acted, Deferred, Need, Waiting};

/// For this long after a chat migrates to a new id, the bot's being added to the new chat is ignored.
const JUST_MIGRATED: Duration = Duration::from_mins(1);

/// The work that an update asks for, and who asks for it.
#[derive(Clone)]
pub struct Incoming {
    pub actor: Actor,
    work: Work,
}

/// An update that the bot must act on, as opposed to ordinary conversation.
struct Arrival {
    /// Its position in the batch, which is also the position of its receipt.
    index: usize,
    update: Update,
    incoming: Incoming,
    acted: Acted,
}

impl Incoming {
    /// Works out what an update asks for. Returns `None` for ordinary conversation.
    pub fn read(what: &Happening, kind: ChatKind) -> Option<Incoming> {
        let of_nobody = |work: Work| Some(Incoming { actor: Actor::default(), work });
        let (person, via, request) = match what {
            Happening::Said(said) => {
                let request = Request::read(said, kind)?;
                let via = Via::Message {
                    id: said.message,
                    attachment: said.attachment.clone(),
                    named: said.named.clone(),
                    reply_to_person: said.reply_to_person,
                    reply: said.reply_to.as_ref().map(Reply::read).map(Box::new),
                };
                (said.from.clone(), via, request)
            }
            Happening::Tapped(tapped) => {
                let tap = Tap::read(&tapped.data).map(Box::new);
                let request = tap.as_ref().map_or(Request::Unknown, |tap| Request::Command(tap.command.clone()));
                (Some(tapped.from.clone()), Via::Button { on: tapped.message, tap }, request)
            }
            Happening::Added => return of_nobody(Work::Added),
            Happening::Brought(Brought { by, chat_title, .. }) => {
                let actor = Actor { person: by.clone(), chat_title: chat_title.clone(), ..Actor::default() };
                return Some(Incoming { actor, work: Work::Added });
            }
            Happening::Removed => return of_nobody(Work::Removed),
            Happening::Left(user) => return of_nobody(Work::Left(*user)),
            Happening::Migrated(new) => return of_nobody(Work::Migrated(*new)),
        };
        let chat_title = if let Happening::Said(said) = what { said.chat_title.clone() } else { None };
        Some(Incoming {
            actor: Actor { person, via, chat_title, rights: Rights::Unasked, can_wait: true, ..Actor::default() },
            work: Work::Request(request),
        })
    }

    fn is_move(&self) -> bool {
        matches!(&self.work, Work::Request(request) if request.is_move())
    }
}

pub async fn handle(shared: &Shared, door: &OpenDoor, updates: Vec<Update>) -> Result<Vec<Receipt>> {
    let count = updates.len();
    let uptime = shared.hear(door);
    let arrival = |(index, update): (usize, Update)| {
        let incoming = Incoming::read(&update.what, door.service.kind(update.place.chat))?;
        let When { likely, earliest } = update.when;
        let acted = Acted { likely: uptime.own_time(likely), earliest: uptime.own_time(earliest) };
        Some(Arrival { index, update, incoming, acted })
    };
    let arrivals: Vec<Arrival> = updates.into_iter().enumerate().filter_map(arrival).collect();
    let mut receipts: Vec<Receipt> = (0..count).map(|_| Receipt::Decided(None)).collect();
    if !arrivals.is_empty() {
        let decided = decide(shared, door, arrivals, &mut receipts).await;
        shared.noting_health(door, decided)?;
    }
    shared.metrics.updates.inc_by(count as u64);
    Ok(receipts)
}

/// Handles a batch in one transaction. An update that needs an answer from the chat service goes to the inbox.
async fn decide(shared: &Shared, door: &OpenDoor, mut arrivals: Vec<Arrival>, receipts: &mut [Receipt]) -> Result<()> {
    for Arrival { update, .. } in &mut arrivals {
        update.place = locate(shared, update).await?;
    }
    let mut transaction = Transaction::begin(shared, door, Durability::Synced).await?;
    // The updates that hit a damaged database page, and those whose error message then hit one too.
    let mut damaged = HashSet::new();
    let mut hopeless = HashSet::new();
    let ids = Vec::from_iter(arrivals.iter().filter_map(|arrival| arrival.update.id));
    let deferred = 'all: loop {
        let mut new = transaction.db.first_sights(door.id, &ids, transaction.wall).await?;
        let mut deferred = Vec::new();
        for Arrival { index, update, incoming, acted } in &arrivals {
            let is_new = update.id.is_none_or(|id| new.remove(&id));
            if !is_new || hopeless.contains(index) {
                continue;
            }
            let place = update.place;
            let need = match update.what {
                Happening::Brought(Brought { may_have_migrated: true, .. }) => Need::NewsOfMigration,
                _ if shared.inbox.holds_back(place.chat, incoming.is_move(), &deferred) => Need::Turn,
                _ => match run(&mut transaction, place, *acted, incoming, damaged.contains(index)).await? {
                    Handled::Done(toast) => {
                        receipts[*index] = Receipt::Decided(toast);
                        continue;
                    }
                    Handled::Failed => continue,
                    Handled::Damaged => {
                        if !damaged.insert(*index) {
                            hopeless.insert(*index);
                        }
                        continue 'all;
                    }
                    Handled::NeedsRights => Need::Admins,
                    Handled::NeedsDelivery => Need::Delivery,
                },
            };
            let entry = transaction.db.enqueue(place, Deferred { what: update.what.clone(), acted: *acted }).await?;
            let (waiting, receipt) = Waiting::new(entry, need);
            receipts[*index] = receipt;
            deferred.push(waiting);
        }
        break deferred;
    };
    transaction.save_time()?;
    transaction.commit().await?;
    deferred.into_iter().for_each(|waiting| shared.defer(waiting));
    Ok(())
}

/// Runs an update's work, unless it `has_failed` before. If a command fails, its sender is told so.
pub async fn run(
    transaction: &mut Transaction<'_>,
    place: Place,
    acted: Acted,
    incoming: &Incoming,
    has_failed: bool,
) -> Result<Handled> {
    if is_part_of_migration(transaction, place.chat, &incoming.work).await? {
        return Ok(Handled::Done(None));
    }
    let moment = Moment { earliest: acted.earliest, ..transaction.moment(acted.likely) };
    let input = |work: Work| Input { place, table: None, actor: incoming.actor.clone(), moment, work };
    let handled = if has_failed { Handled::Failed } else { transaction.run(input(incoming.work.clone())).await? };
    match (handled, &incoming.work) {
        (Handled::Done(_), Work::Added) => transaction.run_at_tables(place.chat, Work::Absence { back: true }).await,
        (Handled::Done(_), Work::Removed) => transaction.run_at_tables(place.chat, Work::Absence { back: false }).await,
        (Handled::Done(_), &Work::Left(user)) => transaction.run_at_tables(place.chat, Work::LeftTable(user)).await,
        (Handled::Failed, Work::Request(request)) if request.is_for_bot() => {
            transaction.run(input(Work::Refuse(RuntimeRefusal::Failed))).await
        }
        (handled, _) => Ok(handled),
    }
}

/// Whether the bot's being added or removed is only a side effect of a chat's migration to a new id.
async fn is_part_of_migration(transaction: &mut Transaction<'_>, chat: ChatId, work: &Work) -> Result<bool> {
    if !matches!(work, Work::Added | Work::Removed) {
        return Ok(false);
    }
    let has_migrated_away = transaction.db.has_migrated_away(chat).await?;
    let has_just_migrated =
        transaction.db.migrated_at(chat).await?.is_some_and(|at| transaction.wall.since(at) < JUST_MIGRATED);
    Ok(has_migrated_away || (has_just_migrated && matches!(work, Work::Added)))
}

/// An update's place, with the topic found from its clue. If the lookup hits damaged data, the clue is ignored.
async fn locate(shared: &Shared, update: &Update) -> Result<Place> {
    let Some(clue) = update.clue else { return Ok(update.place) };
    match follow(&mut shared.store.lock().await, update.place.chat, clue).await {
        Err(error) if store::is_damage(&error) => Ok(update.place),
        found => Ok(found?.unwrap_or(update.place)),
    }
}

async fn follow(db: &mut Db, chat: ChatId, clue: TopicClue) -> Result<Option<Place>> {
    let topic = match clue {
        TopicClue::Of(message) => memos::topic_of(db, chat, message).await?,
        TopicClue::IfUsed(topic) => db.has_memos(Place { chat, topic }).await?.then_some(topic),
    };
    Ok(topic.map(|topic| Place { chat, topic }))
}
