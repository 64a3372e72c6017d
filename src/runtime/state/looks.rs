//! Looks at tables, and which of them are still true.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, Weak};
use std::time::Instant;

use super::lock::locked;
use crate::chat::{Person, TableId, TableKey, Timestamp, UserId};
use crate::handlers::Settings;
use crate::janggi::BySide;
use crate::store::{Board, Find, Sitting};
use crate::table::Player;

/// A table as it stood at one moment.
pub struct Live {
    pub board: Board,
    /// Those of the chat that opened it.
    pub settings: Settings,
    pub people: Vec<Person>,
    /// Its guest, and the digest of their secret.
    pub guest: Option<(UserId, String)>,
    /// For each side that a chat plays, those who have been seen there.
    pub members: BySide<HashSet<UserId>>,
    /// In the table's own time.
    pub now: Timestamp,
    pub time_runs: bool,
    pub at: Instant,
    /// A later look has a higher one.
    pub revision: u64,
}

/// It holds no look itself, and is changed only while the database is held.
#[derive(Default)]
pub struct Looks(Mutex<Index>);

#[derive(Default)]
struct Index {
    by_table: HashMap<TableId, Weak<Live>>,
    tables: HashMap<TableKey, TableId>,
}

impl Looks {
    pub fn keep(&self, live: Live) -> Arc<Live> {
        let live = Arc::new(live);
        let board = &live.board;
        let mut index = locked(&self.0);
        // A look that nobody goes on holding must not hide one that is being watched.
        if index.by_table.get(&board.id).is_none_or(|known| known.strong_count() == 0) {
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

    pub fn note_change(&self, table: TableId) {
        locked(&self.0).by_table.remove(&table);
    }

    /// For a change that may touch any table.
    pub fn clear(&self) {
        *locked(&self.0) = Index::default();
    }
}

impl Live {
    pub fn seats(&self) -> BySide<Option<Player>> {
        match &self.board.sitting {
            Sitting::Open(table) => table.seats(),
            Sitting::Over(game) => BySide::from_fn(|side| Some(game.players[side])),
        }
    }
}
