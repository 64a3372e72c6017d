//! The state that all of the runtime's tasks share, and the methods that pass committed work on to them.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::broadcast;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::admission::limiter::{Allowances, Limiter};
use super::feed::looks::Looks;
use super::feed::presence::{Presence, Watched};
use super::housekeeping::Upkeep;
use super::intake::inbox::{Inbox, Waiting};
use super::metrics::Metrics;
use super::open_door::OpenDoor;
use super::outbox::couriers::Mail;
use super::uptime::Uptime;
use crate::bot::{Access, Change, Surroundings, Venue};
use crate::chat::{ChatId, DoorId, TableId, Timestamp, UserId};
use crate::dispatch::StoredJob;
use crate::post::{Envelope, Lane};
use crate::shares::{Shares, locked};
use crate::store::{Queued, Store};

/// How many changes a reader of the feed may fall behind.
const FEED_LENGTH: usize = 1024;
/// A limit on each chat's reports. Only the latest are kept, so one chat could otherwise push out all the others'.
const REPORTS_OF_A_CHAT: Quota = Quota::per_hour(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

/// The wall clock, for dates, and the steady one, for lengths of time.
pub type Clocks = Box<dyn Fn() -> (Timestamp, Instant) + Send + Sync>;

pub struct Shared {
    pub store: Store,
    pub doors: Vec<Arc<OpenDoor>>,
    pub inbox: Inbox,
    pub shares: Shares,
    pub upkeep: Upkeep,
    pub presence: Presence,
    pub looks: Looks,
    pub feed: broadcast::Sender<Arc<Change>>,
    pub metrics: Metrics,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    clocks: Clocks,
    limiter: Mutex<Limiter>,
    allowances: Mutex<Allowances>,
    reports: DefaultKeyedRateLimiter<ChatId>,
    errands: UnboundedSender<(Arc<OpenDoor>, Errand)>,
    /// Whether the latest commit of updates went through.
    is_committing: AtomicBool,
}

/// Work that needs a task of its own.
pub enum Errand {
    Courier { chat: ChatId, lane: Lane, mailbox: UnboundedReceiver<Mail> },
    Job(Box<Queued<StoredJob>>),
    Inbox(ChatId),
}

impl Shared {
    /// Returns the state and a receiver of errands. The caller must start a task for each errand that it receives.
    pub fn new(
        store: Store,
        doors: Vec<Arc<OpenDoor>>,
        clocks: Clocks,
    ) -> (Shared, UnboundedReceiver<(Arc<OpenDoor>, Errand)>) {
        let (errands, receiver) = mpsc::unbounded_channel();
        let shared = Shared {
            store,
            doors,
            inbox: Inbox::default(),
            shares: Shares::default(),
            allowances: Mutex::default(),
            reports: RateLimiter::keyed(REPORTS_OF_A_CHAT),
            upkeep: Upkeep::default(),
            presence: Presence::default(),
            looks: Looks::default(),
            feed: broadcast::Sender::new(FEED_LENGTH),
            metrics: Metrics::new(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            clocks,
            limiter: Mutex::default(),
            errands,
            is_committing: AtomicBool::new(true),
        };
        (shared, receiver)
    }

    pub fn door(&self, id: DoorId) -> Option<&Arc<OpenDoor>> {
        self.doors.iter().find(|door| door.id == id)
    }

    pub fn wall(&self) -> Timestamp {
        (self.clocks)().0
    }

    pub fn steady(&self) -> Instant {
        (self.clocks)().1
    }

    /// A door's own time, brought up to date.
    pub fn uptime<'a>(&self, door: &'a OpenDoor) -> MutexGuard<'a, Uptime> {
        let mut uptime = locked(&door.uptime);
        uptime.advance(self.steady());
        uptime
    }

    /// Notes that a door has just been in contact with its chat service.
    pub fn hear(&self, door: &OpenDoor) -> Uptime {
        let mut uptime = self.uptime(door);
        uptime.hear();
        *uptime
    }

    pub fn limiter(&self) -> MutexGuard<'_, Limiter> {
        locked(&self.limiter)
    }

    /// Charges `cost` to a person's allowance of analyses.
    pub fn charge_analysis(&self, user: UserId, cost: u32) {
        locked(&self.allowances).charge(user, cost, self.steady());
    }

    pub fn is_healthy(&self, door: &OpenDoor) -> bool {
        self.is_committing.load(Ordering::Relaxed) && self.uptime(door).is_hearing()
    }

    /// Records whether a commit succeeded. A failure counts as an outage of the door, since no update can be handled.
    pub fn noting_health<T>(&self, door: &OpenDoor, commit: Result<T>) -> Result<T> {
        self.is_committing.store(commit.is_ok(), Ordering::Relaxed);
        commit.inspect_err(|_| self.uptime(door).interrupt())
    }

    /// Sleeps for `span`. Returns `false` if a shutdown cut the sleep short.
    pub async fn rest(&self, span: Duration) -> bool {
        self.stopping.run_until_cancelled(tokio::time::sleep(span)).await.is_some()
    }

    /// Hands a reply that has just been committed to its courier.
    pub fn dispatch(&self, reply: Queued<Envelope>) {
        self.mail(reply.place.chat, reply.payload.lane(), Mail::Reply(Box::new(reply)));
    }

    /// Makes a chat's couriers reload their queues from the database and send what is there.
    pub fn wake(&self, chat: ChatId) {
        for lane in [Lane::Messages, Lane::Animations, Lane::Chores] {
            self.mail(chat, lane, Mail::Reread);
        }
    }

    /// Publishes a committed change on the feed, and invalidates the table's snapshot.
    pub fn announce(&self, change: Change) {
        self.looks.note_change(&change);
        self.feed.send(Arc::new(change)).ok();
    }

    pub fn launch(&self, job: Queued<StoredJob>) {
        self.start(job.place.chat, Errand::Job(Box::new(job)));
    }

    pub fn defer(&self, waiting: Waiting) {
        let chat = waiting.entry.place.chat;
        if self.inbox.join(waiting) {
            self.start(chat, Errand::Inbox(chat));
        }
    }

    fn mail(&self, chat: ChatId, lane: Lane, mail: Mail) {
        if let Some(mailbox) = self.door(chat.door).and_then(|door| door.couriers.post(chat, lane, mail)) {
            self.start(chat, Errand::Courier { chat, lane, mailbox });
        }
    }

    /// Starts an errand if the chat's door is open. Otherwise the work stays in the database for a run with that door.
    fn start(&self, chat: ChatId, errand: Errand) {
        if let Some(door) = self.door(chat.door) {
            self.errands.send((door.clone(), errand)).ok();
        }
    }
}

impl Surroundings for Shared {
    fn venue(&self, chat: ChatId) -> Option<Venue> {
        self.door(chat.door).map(|door| Venue {
            door: door.id,
            kind: door.service.kind(chat),
            longest_caption: door.limits.longest_caption,
            links: door.service.links(chat),
        })
    }

    fn own_time(&self, door: DoorId) -> Option<Timestamp> {
        self.door(door).map(|door| self.uptime(door).now())
    }

    fn access(&self, door: DoorId) -> &Access {
        self.door(door).map_or(&Access::Open, |door| &door.access)
    }

    fn is_on_board(&self, table: TableId, user: UserId) -> bool {
        self.presence.has(table, user, self.steady())
    }

    fn is_in_room(&self, user: UserId) -> bool {
        self.presence.has(Watched::Room, user, self.steady())
    }

    fn affords_analysis(&self, user: UserId, cost: u32) -> Result<(), Duration> {
        locked(&self.allowances).affords(user, cost, self.steady())
    }

    fn admits_report(&self, chat: ChatId) -> bool {
        self.reports.retain_recent();
        self.reports.check_key(&chat).is_ok()
    }

    fn wait(&self, chat: ChatId) -> Duration {
        self.door(chat.door).map_or(Duration::ZERO, |door| door.couriers.wait(chat))
    }
}
