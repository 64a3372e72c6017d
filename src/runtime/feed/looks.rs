//! A cache of snapshots of tables ("looks"), which tracks whether each is still current.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, Weak};
use std::time::Instant;

use serde::Serialize;

use crate::bot::{Change, Settings};
use crate::chat::{DoorId, Person, TableId, TableKey, Timestamp, UserId};
use crate::janggi::BySide;
use crate::shares::locked;
use crate::store::{Board, Find, Guest, Sitting};
use crate::table::{Event, Player};

/// A table as it stood at one moment.
pub struct Live {
    pub board: Board,
    /// The settings of the chat that opened the table.
    pub settings: Settings,
    pub people: Vec<Person>,
    pub guest: Option<Guest>,
    /// For each side that a crowd plays, the people who have been seen in its chat.
    pub members: BySide<HashSet<UserId>>,
    /// When the snapshot was taken, in the own time of the table's door.
    pub now: Timestamp,
    pub time_runs: bool,
    pub at: Instant,
    /// It rises with each change of the table, and with a restart.
    pub revision: u64,
    /// How the table's latest question was closed. `None` if it was accepted, or if that is not known any more.
    pub closing: Option<Closing>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closing {
    Declined,
    Withdrawn,
    /// A move was made instead of an answer, or another question was asked.
    Lapsed,
}

/// The door whose own time a table keeps, and whether that time was running.
#[derive(Clone, Copy)]
pub struct TimeSource {
    pub table: TableId,
    pub door: DoorId,
    pub runs: bool,
}

/// An index of current snapshots. It holds only weak references, so it keeps none of them alive.
#[derive(Default)]
pub struct Looks(Mutex<Index>);

struct Index {
    by_table: HashMap<TableId, Weak<Live>>,
    tables: HashMap<TableKey, TableId>,
    /// The revision and the closing of each table that has changed since the index was made.
    changed: HashMap<TableId, (u64, Option<Closing>)>,
    /// The revision of all other tables.
    first_revision: u64,
    last_revision: u64,
}

impl Index {
    /// Revisions start from the wall clock's microseconds, so that a restart goes on above the last run's.
    fn after(revision: u64) -> Index {
        let first_revision = (revision + 1).max(1000 * Timestamp::now().0.unsigned_abs());
        Index {
            by_table: HashMap::new(),
            tables: HashMap::new(),
            changed: HashMap::new(),
            first_revision,
            last_revision: first_revision,
        }
    }

    fn latest(&self, table: TableId) -> (u64, Option<Closing>) {
        self.changed.get(&table).copied().unwrap_or((self.first_revision, None))
    }
}

impl Default for Index {
    fn default() -> Index {
        Index::after(0)
    }
}

impl Looks {
    pub fn keep(&self, live: Live) -> Arc<Live> {
        let live = Arc::new(live);
        let board = &live.board;
        let mut index = locked(&self.0);
        // Never replace a snapshot that someone still holds, since the new one may be dropped at once.
        let is_latest = index.latest(board.id).0 == live.revision;
        if is_latest && index.by_table.get(&board.id).is_none_or(|known| known.strong_count() == 0) {
            index.by_table.insert(board.id, Arc::downgrade(&live));
            index.tables.extend([&board.key].into_iter().chain(&board.invitation).map(|key| (key.clone(), board.id)));
        }
        drop(index);
        live
    }

    pub fn known(&self, find: Find<'_>) -> Option<Arc<Live>> {
        let index = locked(&self.0);
        match find {
            Find::Id(table) => index.by_table.get(&table)?.upgrade(),
            Find::Key(key) => {
                index.by_table.get(index.tables.get(key)?)?.upgrade().filter(|live| live.board.has_key(key))
            }
        }
    }

    /// The table's latest revision number, and why it was closed if it has been.
    pub fn latest(&self, table: TableId) -> (u64, Option<Closing>) {
        locked(&self.0).latest(table)
    }

    pub fn note_change(&self, change: &Change) {
        let mut index = locked(&self.0);
        index.by_table.remove(&change.table);
        index.last_revision += 1;
        let is_closed = change.events.iter().any(|event| matches!(event, Event::QuestionClosed));
        let closing = if is_closed { Closing::of(&change.events) } else { index.latest(change.table).1 };
        let revision = index.last_revision;
        index.changed.insert(change.table, (revision, closing));
    }

    /// Invalidates every snapshot, after a change that may affect any table.
    pub fn clear(&self) {
        let mut index = locked(&self.0);
        *index = Index::after(index.last_revision);
    }
}

impl Closing {
    fn of(events: &[Event]) -> Option<Closing> {
        events.iter().find_map(|event| match event {
            Event::Declined { .. } => Some(Closing::Declined),
            Event::Withdrawn => Some(Closing::Withdrawn),
            Event::Moved { .. } | Event::Asked { .. } => Some(Closing::Lapsed),
            _ => None,
        })
    }
}

impl Live {
    pub fn time_source(&self) -> Option<TimeSource> {
        let Sitting::Open(table) = &self.board.sitting else { return None };
        Some(TimeSource { table: table.id, door: table.door, runs: self.time_runs })
    }

    pub fn seats(&self) -> BySide<Option<Player>> {
        match &self.board.sitting {
            Sitting::Open(table) => table.seats(),
            Sitting::Over(game) => BySide::from_fn(|side| Some(game.players[side])),
        }
    }
}
