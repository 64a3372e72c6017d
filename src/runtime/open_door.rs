//! The runtime's state for one door. Each has its own time, limits and calls, so no door waits for another.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use tokio::sync::Semaphore;

use super::door::{Door, Limits, Options};
use super::outbox::couriers::Couriers;
use super::outbox::pacer::Pacer;
use super::queries::Queries;
use super::uptime::Uptime;
use crate::bot::Access;
use crate::chat::{ChatId, DoorId, Timestamp};
use crate::shares::locked;

const MOST_ADMIN_LOOKUPS: usize = 64;

pub struct OpenDoor {
    pub id: DoorId,
    pub service: Arc<dyn Door>,
    /// The door's limits. Their `pace` is `None` if the operator has turned pacing off.
    pub limits: Limits,
    pub access: Access,
    pub takes_its_time: bool,
    pub couriers: Couriers,
    pub admin_lookups: Semaphore,
    pub queries: Queries,
    pub uptime: Mutex<Uptime>,
    agenda: Mutex<Agenda>,
}

/// When deadlines were last checked and when the next is due, in the door's own time.
#[derive(Clone, Copy, Default)]
pub struct Agenda {
    pub last_round: Timestamp,
    pub next_deadline: Option<Timestamp>,
}

impl OpenDoor {
    pub fn new(service: Arc<dyn Door>, options: Options, own_time: Timestamp, now: Instant) -> OpenDoor {
        let stated = service.limits();
        OpenDoor {
            id: service.id(),
            service,
            limits: Limits { pace: stated.pace.filter(|_| options.pacing), ..stated },
            access: options.access,
            takes_its_time: options.takes_its_time,
            couriers: Couriers::default(),
            admin_lookups: Semaphore::new(MOST_ADMIN_LOOKUPS),
            queries: Queries::default(),
            uptime: Mutex::new(Uptime::resumed(own_time, now)),
            agenda: Mutex::default(),
        }
    }

    /// Calls `consult` with a chat's pacer. Returns `None` if the door is not paced.
    pub fn pacer<T>(&self, chat: ChatId, consult: impl FnOnce(&mut Pacer) -> T) -> Option<T> {
        self.limits.pace.map(|pace| self.couriers.pacer(pace, chat, self.service.kind(chat), consult))
    }

    pub fn agenda(&self) -> MutexGuard<'_, Agenda> {
        locked(&self.agenda)
    }
}
