//! The touch board's interface to the runtime: reading a table, and acting at it without a chat message.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::oneshot;
use tokio::sync::oneshot::error::TryRecvError;

use super::looks::{Live, TimeSource};
use super::presence::{Attendance, Watched};
use super::read;
use crate::bot::{Actor, Change, RefusalKind, Surroundings, Via};
use crate::chat::{ChatKind, DoorId, Person, Place, TableId, UserId};
use crate::dispatch::{Input, Touch, Work};
use crate::runtime::shared::Shared;
use crate::runtime::transaction::{Handled, Transaction};
use crate::shares::locked;
use crate::store::{Durability, Find, Guest};
use crate::text::Lang;

const TRANSFER_LASTS: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub struct Boards {
    shared: Arc<Shared>,
    next: Arc<Batch>,
}

/// The result of an action: the table afterwards, `None` if the action cleared it, or a refusal.
pub type Acted = Result<Option<Arc<Live>>, PageRefusal>;

/// The actions that wait for the next commit.
#[derive(Default)]
struct Batch {
    waiting: Mutex<Vec<Waiting>>,
    turn: tokio::sync::Mutex<()>,
}

struct Waiting {
    door: DoorId,
    place: Place,
    table: TableId,
    actor: Actor,
    touch: Touch,
    came: Instant,
    answer: oneshot::Sender<Acted>,
}

/// A refusal, in plain text.
#[derive(Debug)]
pub struct PageRefusal {
    pub kind: RefusalKind,
    pub reason: String,
}

impl Boards {
    pub fn new(shared: Arc<Shared>) -> Boards {
        Boards { shared, next: Arc::default() }
    }

    pub async fn look(&self, find: Find<'_>) -> Result<Option<Arc<Live>>> {
        read(&self.shared, &mut self.shared.store.lock().await, find).await
    }

    /// Like `look`, but reuses a snapshot that someone still holds if the table has not changed since.
    pub async fn glance(&self, find: Find<'_>) -> Result<Option<Arc<Live>>> {
        if let Some(known) = self.shared.looks.known(find) {
            return Ok(Some(known));
        }
        let mut db = self.shared.store.lock().await;
        match self.shared.looks.known(find) {
            Some(known) => Ok(Some(known)),
            None => read(&self.shared, &mut db, find).await,
        }
    }

    /// Performs a person's action, received at `came`. It returns after the commit and must not be dropped earlier.
    pub async fn act(&self, live: &Live, person: Person, lang: Lang, touch: Touch, came: Instant) -> Result<Acted> {
        let door = person.id.door;
        let place = self.place_of(Some(person.id), &live.board.places).context("no door of the table is open")?;
        self.shared.presence.note_sign(live.board.id, person.id, self.shared.steady());
        let actor = Actor { person: Some(person), via: Via::Touch(lang), ..Actor::default() };
        let (answer, mut answered) = oneshot::channel();
        locked(&self.next.waiting).push(Waiting { door, place, table: live.board.id, actor, touch, came, answer });
        // Whoever gets the lock commits all waiting actions at once, so that many players share one disk sync.
        let turn = tokio::select! {
            biased;
            acted = &mut answered => return acted.context("the commit that it was in has failed"),
            turn = self.next.turn.lock() => turn,
        };
        match answered.try_recv() {
            Err(TryRecvError::Empty) => self.commit_waiting(door).await?,
            taken => return taken.context("the commit that it was in has failed"),
        }
        drop(turn);
        answered.await.context("the action has failed")
    }

    async fn commit_waiting(&self, door: DoorId) -> Result<()> {
        let shared = &self.shared;
        let open_door = shared.door(door).context("their door is not open");
        let began = async { Transaction::begin(shared, open_door?, Durability::Synced).await }.await;
        let batch: Vec<Waiting> = locked(&self.next.waiting).extract_if(.., |waiting| waiting.door == door).collect();
        let mut transaction = began?;
        let mut decided = Vec::new();
        for Waiting { place, table, actor, touch, came, answer, .. } in batch {
            // A rematch concerns whichever table is in the place now, not the finished one.
            let about = Some(table).filter(|_| !matches!(touch, Touch::Rematch(_)));
            let input =
                Input { place, table: about, actor, moment: transaction.moment_at(came), work: Work::Touch(touch) };
            match transaction.run(input).await? {
                Handled::Done(toast) => {
                    let refusal =
                        transaction.refusal_kind.map(|kind| PageRefusal { kind, reason: toast.unwrap_or_default() });
                    decided.push((table, refusal, answer));
                }
                Handled::Damaged => decided.clear(),
                Handled::Failed | Handled::NeedsRights | Handled::NeedsDelivery => {}
            }
        }
        transaction.save_time()?;
        transaction.commit().await?;
        for (table, refusal, answer) in decided {
            let acted = match refusal {
                Some(refusal) => Err(refusal),
                None => Ok(read(shared, &mut transaction.db, Find::Id(table)).await?),
            };
            answer.send(acted).ok();
        }
        Ok(())
    }

    /// The place in which a person acts: their private chat if it shows the table, or else the one that opened it.
    pub fn place_of(&self, user: Option<UserId>, places: &[Place]) -> Option<Place> {
        let kinds = places.iter().filter_map(|&place| Some((place, self.shared.venue(place.chat)?.kind)));
        kinds.min_by_key(|&(_, kind)| Some(kind) != user.map(ChatKind::Private)).map(|(place, _)| place)
    }

    /// Counts someone as looking at a table or at their room, until the result is dropped.
    pub fn attend(&self, watched: impl Into<Watched>, user: UserId, page: &str) -> Attendance {
        self.shared.presence.attend(watched, user, page, self.shared.steady())
    }

    /// Stops counting a page as looking, whatever requests of it are still open.
    pub fn leave(&self, watched: impl Into<Watched>, user: UserId, page: &str) {
        self.shared.presence.leave(watched, user, page);
    }

    /// Notifies a table's watchers if its door's own time has stopped or started since `time`. Returns whether it has.
    pub fn announce_if_changed(&self, time: TimeSource) -> bool {
        let runs = self.shared.door(time.door).is_some_and(|door| self.shared.uptime(door).is_hearing());
        if runs != time.runs {
            self.shared.announce(Change { table: time.table, events: Vec::new() });
        }
        runs != time.runs
    }

    /// If this table is a rematch, notifies the watchers of the earlier game.
    pub async fn announce_to_earlier_game(&self, rematch: TableId) -> Result<()> {
        let mut db = self.shared.store.lock().await;
        if let Some(table) = db.table_before(rematch).await? {
            self.shared.announce(Change { table, events: Vec::new() });
        }
        Ok(())
    }

    /// Offers a guest's seat to whoever presents the token whose digest is `transfer`.
    pub async fn offer_transfer(&self, guest: UserId, transfer: &str) -> Result<()> {
        let mut db = self.shared.store.begin(Durability::Synced).await?;
        db.offer_transfer(guest, transfer, self.shared.wall() + TRANSFER_LASTS).await?;
        db.commit().await
    }

    /// Takes a transfer and returns whether it was on offer. If so, only the new secret identifies the guest after it.
    pub async fn take_transfer(&self, table: TableId, guest: UserId, transfer: &str, secret: &str) -> Result<bool> {
        let mut db = self.shared.store.begin(Durability::Synced).await?;
        let is_taken = db.take_transfer(guest, transfer, secret, self.shared.wall()).await?;
        db.commit().await?;
        if is_taken {
            self.shared.announce(Change { table, events: Vec::new() });
        }
        Ok(is_taken)
    }

    /// Ends a transfer, since the secret that it gave out has been used.
    pub async fn finish_transfer(&self, table: TableId, guest: &Guest) -> Result<()> {
        let mut db = self.shared.store.begin(Durability::Synced).await?;
        db.finish_transfer(guest).await?;
        db.commit().await?;
        self.shared.announce(Change { table, events: Vec::new() });
        Ok(())
    }
}
