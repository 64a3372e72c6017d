//! Fires deadlines and appointments. A deadline fires only once the door has handed in all earlier updates, so a move
//! that was sent in time is always read before its sender loses on time.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::open_door::{Agenda, OpenDoor};
use super::shared::Shared;
use super::transaction::{Handled, Transaction};
use crate::bot::windows;
use crate::chat::{RoomId, TableId, Timestamp};
use crate::dispatch::{Appointment, Input, Work};
use crate::store::Durability;

/// The longest wait between deadline checks. It must not exceed the time from a board's arrival to the earliest warning
/// that a card can ask for.
const LONGEST_PATIENCE: Duration = Duration::from_secs(5);
const SHORTEST_PATIENCE: Duration = Duration::from_millis(200);
/// The least time between deadline checks when nothing is due, so that a busy door does not run one per update.
const IDLE_ROUNDS: Duration = Duration::from_secs(1);
const DEADLINES_A_ROUND: u32 = 100;

pub async fn caught_up(shared: &Shared, door: &OpenDoor, until: Instant) -> Result<()> {
    let was_healthy = shared.is_healthy(door);
    let uptime = shared.hear(door);
    let now = uptime.now();
    let until = uptime.own_time(until);
    let agenda = *door.agenda();
    let is_recent = (agenda.last_round..agenda.last_round + IDLE_ROUNDS).contains(&now);
    if is_recent && agenda.next_deadline.is_none_or(|next| until < next) && was_healthy {
        return Ok(());
    }
    let round = fire(shared, door, until).await;
    let next_deadline = shared.noting_health(door, round)?;
    *door.agenda() = Agenda { last_round: now, next_deadline };
    shared.upkeep.ask_if_due(shared.steady());
    Ok(())
}

pub fn patience(shared: &Shared, door: &OpenDoor) -> Duration {
    let Some(next) = door.agenda().next_deadline else { return LONGEST_PATIENCE };
    next.since(shared.uptime(door).now()).clamp(SHORTEST_PATIENCE, LONGEST_PATIENCE)
}

/// Fires what was due by `until`. Returns the earliest deadline found, which may be one that has just fired.
async fn fire(shared: &Shared, door: &OpenDoor, until: Timestamp) -> Result<Option<Timestamp>> {
    // Lazy commits suffice: a power cut undoes them only if no synced one followed, and the deadlines then fire again.
    let mut transaction = Transaction::begin(shared, door, Durability::Lazy).await?;
    let deadlines = transaction.db.deadlines(door.id, DEADLINES_A_ROUND).await?;
    let appointments = Appointment::due(&mut transaction.db, door.id, transaction.wall, transaction.now).await?;
    transaction.save_time()?;
    transaction.commit().await?;
    drop(transaction);
    for deadline in deadlines.iter().filter(|deadline| deadline.due <= until) {
        ring(shared, door, deadline.table, until).await?;
    }
    for (place, appointment) in appointments {
        if appointment.is_deadline() && shared.inbox.has_waiting(place.chat) {
            continue;
        }
        let mut transaction = Transaction::begin(shared, door, Durability::Lazy).await?;
        transaction.run(transaction.input(place, Work::Appointment(appointment))).await?;
        appointment.close(&mut transaction.db, place, transaction.wall, transaction.now).await?;
        transaction.commit().await?;
    }
    Ok(deadlines.first().map(|deadline| deadline.due))
}

async fn ring(shared: &Shared, door: &OpenDoor, table: TableId, until: Timestamp) -> Result<()> {
    let mut transaction = Transaction::begin(shared, door, Durability::Lazy).await?;
    let places = transaction.db.places_of(table).await?;
    // Put off the deadline while a chat has deferred updates, since one of them may be a move made in time.
    for &place in &places {
        let room = windows::room_of(&mut transaction.db, shared, place).await?.map(RoomId::chat);
        if room.into_iter().chain([place.chat]).any(|chat| shared.inbox.has_waiting(chat)) {
            return Ok(());
        }
    }
    let behind_open_doors = places.into_iter().filter(|place| shared.door(place.chat.door).is_some());
    let handled = match behind_open_doors.min_by_key(|place| place.chat.door != door.id) {
        Some(place) => {
            let moment = transaction.moment(until);
            transaction.run(Input { table: Some(table), moment, ..transaction.input(place, Work::Deadline) }).await?
        }
        None => Handled::Failed,
    };
    if let Handled::Failed | Handled::Damaged = handled {
        transaction.db.drop_deadline(table).await?;
    }
    transaction.commit().await
}
