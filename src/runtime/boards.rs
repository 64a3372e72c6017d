//! The touch board's way in: looking at a table, and acting at it with no message.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::state::{Attendance, Shared};
use super::transaction::{Handled, Transaction};
use crate::chat::{ChatKind, DoorId, Person, Place, TableId, Timestamp, UserId};
use crate::handlers::{Actor, Change, Denial, Input, Settings, Surroundings, Touch, Via, Work};
use crate::janggi::BySide;
use crate::store::{Board, Durability, Find, Sitting};
use crate::table::Player;
use crate::text::Lang;

const TRANSFER_LASTS: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub struct Boards(Arc<Shared>);

/// A table as it stood at one moment.
pub struct Live {
    pub board: Board,
    /// Those of the chat that opened it.
    pub settings: Settings,
    pub people: Vec<Person>,
    /// Its guest, and the digest of their secret.
    pub guest: Option<(UserId, String)>,
    /// In the table's own time.
    pub now: Timestamp,
    pub time_runs: bool,
    pub at: Instant,
    /// A later look has a higher one.
    pub revision: u64,
}

/// A refusal, in plain text.
#[derive(Debug)]
pub struct Denied {
    pub kind: Denial,
    pub reason: String,
}

impl Live {
    pub fn seats(&self) -> BySide<Option<Player>> {
        match &self.board.sitting {
            Sitting::Open(table) => table.seats(),
            Sitting::Over(game) => BySide::from_fn(|side| Some(game.players[side])),
        }
    }
}

impl Boards {
    pub(super) fn new(shared: Arc<Shared>) -> Boards {
        Boards(shared)
    }

    pub async fn look(&self, find: Find<'_>) -> Result<Option<Live>> {
        static LOOKS: AtomicU64 = AtomicU64::new(1);
        let shared = &self.0;
        let mut db = shared.store.lock().await;
        let Some(board) = db.board(find).await? else { return Ok(None) };
        let (named, door) = match &board.sitting {
            Sitting::Open(table) => (table.named(), shared.door(table.door)),
            Sitting::Over(game) => (vec![game.players.cho, game.players.han], None),
        };
        let users: Vec<UserId> = named.into_iter().filter_map(Player::user).collect();
        let guest = match users.iter().find(|user| user.door == DoorId::GUESTS) {
            Some(&guest) => db.guests_secret(guest).await?.map(|secret| (guest, secret)),
            None => None,
        };
        let people = db.people(&users).await?;
        let settings = db.chat(board.places[0].chat).await?.1;
        let uptime = door.map(|door| *shared.uptime(door));
        Ok(Some(Live {
            board,
            settings,
            people,
            guest,
            now: uptime.map(|uptime| uptime.now()).unwrap_or_default(),
            time_runs: uptime.is_some_and(|uptime| uptime.is_hearing()),
            at: shared.steady(),
            revision: LOOKS.fetch_add(1, Ordering::Relaxed),
        }))
    }

    /// Has a person do something, which came in at `came`. It returns after the commit.
    pub async fn act(
        &self,
        live: &Live,
        person: Person,
        lang: Lang,
        touch: Touch,
        came: Instant,
    ) -> Result<Result<(), Denied>> {
        let shared = &self.0;
        let door = shared.door(person.id.door).context("their door is not open")?;
        let place = self.place_of(person.id, &live.board.places).context("no door of the table is open")?;
        shared.presence.note_sign(live.board.id, person.id, shared.steady());
        // A rematch is about whatever stands in the place now.
        let table = Some(live.board.id).filter(|_| !matches!(touch, Touch::Rematch(_)));
        let actor = Actor { person: Some(person), via: Via::Touch(lang), ..Actor::default() };
        let mut transaction = Transaction::begin(shared, door, Durability::Synced).await?;
        let moment = transaction.moment(shared.uptime(door).own_time(came));
        let input = Input { place, table, actor, moment, work: Work::Touch(touch) };
        let Handled::Done(toast) = transaction.run(input).await? else { bail!("the action failed") };
        let denial = transaction.denial;
        transaction.save_time().await?;
        transaction.commit().await?;
        Ok(denial.map_or(Ok(()), |kind| Err(Denied { kind, reason: toast.unwrap_or_default() })))
    }

    /// Their own chat if it shows the table, and else the one that opened it.
    fn place_of(&self, user: UserId, places: &[Place]) -> Option<Place> {
        let kinds = places.iter().filter_map(|&place| Some((place, self.0.venue(place.chat)?.kind)));
        kinds.min_by_key(|&(_, kind)| kind != ChatKind::Private(user)).map(|(place, _)| place)
    }

    /// Counts someone as looking at a table, until the result is dropped.
    pub fn attend(&self, table: TableId, user: UserId) -> Attendance {
        self.0.presence.attend(table, user, self.0.steady())
    }

    /// Lets whoever shows the token of this digest take a guest's seat, once.
    pub async fn offer_transfer(&self, guest: UserId, transfer: &str) -> Result<()> {
        let mut db = self.0.store.begin(Durability::Synced).await?;
        db.offer_transfer(guest, transfer, self.0.wall() + TRANSFER_LASTS).await?;
        db.commit().await
    }

    /// Says whether that transfer was on offer. If so, only the new secret proves the guest from now on.
    pub async fn take_transfer(&self, table: TableId, guest: UserId, transfer: &str, secret: &str) -> Result<bool> {
        let mut db = self.0.store.begin(Durability::Synced).await?;
        let is_taken = db.take_transfer(guest, transfer, secret, self.0.wall()).await?;
        db.commit().await?;
        if is_taken {
            self.0.feed.send(Arc::new(Change { table, events: Vec::new() })).ok();
        }
        Ok(is_taken)
    }
}
