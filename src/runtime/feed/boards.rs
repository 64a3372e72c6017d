//! The touch board's way in: looking at a table, and acting at it with no message.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::oneshot;
use tokio::sync::oneshot::error::TryRecvError;

use super::looks::{Live, TimeSource};
use super::presence::Attendance;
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

/// The table after an action, unless that has cleared it.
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

    /// The same, or an earlier look that someone still holds, if the table has not changed since.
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

    /// Has a person do something, which came in at `came`. It returns after the commit, and must not be dropped before.
    pub async fn act(&self, live: &Live, person: Person, lang: Lang, touch: Touch, came: Instant) -> Result<Acted> {
        let door = person.id.door;
        let place = self.place_of(Some(person.id), &live.board.places).context("no door of the table is open")?;
        self.shared.presence.note_sign(live.board.id, person.id, self.shared.steady());
        let actor = Actor { person: Some(person), via: Via::Touch(lang), ..Actor::default() };
        let (answer, mut answered) = oneshot::channel();
        locked(&self.next.waiting).push(Waiting { door, place, table: live.board.id, actor, touch, came, answer });
        // Whoever is first commits for all who have come by then, so a crowd shares the wait for the disk.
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
            // A rematch is about whatever stands in the place now.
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
        transaction.save_time().await?;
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

    /// Their own chat if it shows the table, and else the one that opened it.
    pub fn place_of(&self, user: Option<UserId>, places: &[Place]) -> Option<Place> {
        let kinds = places.iter().filter_map(|&place| Some((place, self.shared.venue(place.chat)?.kind)));
        kinds.min_by_key(|&(_, kind)| Some(kind) != user.map(ChatKind::Private)).map(|(place, _)| place)
    }

    /// Counts someone as looking at a table, until the result is dropped.
    pub fn attend(&self, table: TableId, user: UserId, page: &str) -> Attendance {
        self.shared.presence.attend(table, user, page, self.shared.steady())
    }

    /// Stops counting a page as looking at a table, whatever requests of it are still open.
    pub fn leave(&self, table: TableId, user: UserId, page: &str) {
        self.shared.presence.leave(table, user, page);
    }

    /// Tells a table's watchers if its door's own time has stopped or started since they looked, and says whether it has.
    pub fn announce_if_changed(&self, time: TimeSource) -> bool {
        let runs = self.shared.door(time.door).is_some_and(|door| self.shared.uptime(door).is_hearing());
        if runs != time.runs {
            self.shared.announce(Change { table: time.table, events: Vec::new() });
        }
        runs != time.runs
    }

    /// Tells the watchers of the game whose rematch this table is, if there is one.
    pub async fn announce_to_earlier_game(&self, rematch: TableId) -> Result<()> {
        let mut db = self.shared.store.lock().await;
        if let Some(table) = db.table_before(rematch).await? {
            self.shared.announce(Change { table, events: Vec::new() });
        }
        Ok(())
    }

    /// Lets whoever shows the token of this digest take a guest's seat.
    pub async fn offer_transfer(&self, guest: UserId, transfer: &str) -> Result<()> {
        let mut db = self.shared.store.begin(Durability::Synced).await?;
        db.offer_transfer(guest, transfer, self.shared.wall() + TRANSFER_LASTS).await?;
        db.commit().await
    }

    /// Says whether that transfer was on offer. If so, only the new secret proves the guest from now on.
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
