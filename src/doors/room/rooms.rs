//! The rooms that are open in memory, and the work that keeps them up to date.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Notify, broadcast};
use url::Url;

use super::message::view;
use super::open_room::OpenRoom;
use super::pictures::{self, Pictures};
use super::roster::{Practice, Roster};
use super::waiting::Agenda;
use crate::bot::Change;
use crate::chat::{RoomId, RoomKey, Timestamp};
use crate::shares::locked;
use crate::store::{Db, RoomMessage, Store};

const IDLE_AFTER: Duration = Duration::from_mins(2);
/// Changes that come within this time of each other share one reading of a room's agenda.
const AGENDA_DELAY: Duration = Duration::from_millis(40);
const AGENDA_CHECK: Duration = Duration::from_secs(2);

/// The door of all rooms, or of the practice chat.
pub struct Rooms {
    pub(super) store: Store,
    /// Where browsers reach the rooms. It ends in a slash.
    pub(super) address: Url,
    pub(super) practice: Option<Practice>,
    pub(super) pictures: Pictures,
    open: Mutex<Index>,
    has_stale: Notify,
}

#[derive(Default)]
struct Index {
    by_id: HashMap<RoomId, Arc<OpenRoom>>,
    /// The present and former keys by which the open rooms have been asked for.
    by_key: HashMap<RoomKey, RoomId>,
}

impl Rooms {
    pub fn new(store: Store, address: Url, practice: Option<Practice>) -> Arc<Rooms> {
        let pictures = pictures::cache();
        Arc::new(Rooms { store, address, practice, pictures, open: Mutex::default(), has_stale: Notify::new() })
    }

    pub(super) fn link(&self, key: &RoomKey) -> String {
        format!("{}r/{}", self.address, key.0)
    }

    /// A room that is open already.
    pub(super) fn known(&self, id: RoomId) -> Option<Arc<OpenRoom>> {
        locked(&self.open).by_id.get(&id).cloned()
    }

    pub(super) fn known_by(&self, key: &RoomKey) -> Option<Arc<OpenRoom>> {
        let index = locked(&self.open);
        index.by_id.get(index.by_key.get(key)?).cloned()
    }

    /// Opens a room unless it is open. `db` must hold no uncommitted change of it. `key` is one that leads to it.
    pub(super) async fn open(&self, db: &mut Db, id: RoomId, key: Option<&RoomKey>) -> Result<Option<Arc<OpenRoom>>> {
        let open = match self.known(id) {
            Some(open) => open,
            None => {
                let Some(roster) = Roster::read(db, id, self.practice).await? else { return Ok(None) };
                let (last, agenda) = (db.last_message_id(roster.chat).await?, Agenda::read(db, &roster).await);
                Arc::new(OpenRoom::new(roster, last, agenda))
            }
        };
        let mut index = locked(&self.open);
        index.by_id.insert(id, open.clone());
        index.by_key.extend(key.map(|key| (key.clone(), id)));
        Ok(Some(open))
    }

    /// Drops rooms from memory. Their pages wake, and open them again from the database.
    pub(super) fn close(&self, is_meant: impl Fn(&Arc<OpenRoom>) -> bool) {
        let Index { by_id, by_key } = &mut *locked(&self.open);
        for (_, open) in by_id.extract_if(|_, open| is_meant(open)) {
            open.news.send_modify(|news| news.is_outdated = true);
        }
        by_key.retain(|_, id| by_id.contains_key(id));
    }

    pub(super) fn close_one(&self, id: RoomId) {
        self.close(|open| open.roster.room.id == id);
    }

    /// Shows a committed message on its room's pages. The database must still be held.
    pub(super) fn show(&self, message: &RoomMessage) {
        if let Some(open) = self.known(RoomId(message.chat.number)) {
            open.show(message, view(message, &open.roster, &self.address));
        }
    }

    pub(super) fn note_stale(&self, open: &OpenRoom) {
        open.is_stale.store(true, Relaxed);
        self.has_stale.notify_one();
    }

    pub(super) async fn renew_agenda(&self, db: &mut Db, open: &OpenRoom) {
        open.is_stale.store(false, Relaxed);
        open.set_agenda(Agenda::read(db, &open.roster).await);
    }

    fn all_that(&self, fit: impl Fn(&OpenRoom) -> bool) -> Vec<Arc<OpenRoom>> {
        locked(&self.open).by_id.values().filter(|open| fit(open)).cloned().collect()
    }

    /// Notes the rooms whose tables change, since a move on the touch board may bring no message.
    pub(super) async fn follow(&self, mut feed: broadcast::Receiver<Arc<Change>>) {
        loop {
            let changed = match feed.recv().await {
                Ok(change) => self.all_that(|open| open.news.borrow().agenda.tables.contains(&change.table)),
                Err(RecvError::Lagged(_)) => self.all_that(|_| true),
                Err(RecvError::Closed) => return,
            };
            changed.iter().for_each(|open| self.note_stale(open));
        }
    }

    /// Reads the agendas that are out of date. It never returns.
    pub(super) async fn keep_agendas(&self) {
        loop {
            tokio::time::timeout(AGENDA_CHECK, self.has_stale.notified()).await.ok();
            tokio::time::sleep(AGENDA_DELAY).await;
            let now = Timestamp::now();
            let has_lapsed = |open: &OpenRoom| open.news.borrow().agenda.lapses.is_some_and(|lapses| lapses <= now);
            for open in self.all_that(|open| open.is_stale.load(Relaxed) || has_lapsed(open)) {
                self.renew_agenda(&mut self.store.lock().await, &open).await;
            }
        }
    }

    /// Closes the rooms that no page asks for. It never returns.
    pub(super) async fn close_idle(&self) {
        loop {
            tokio::time::sleep(IDLE_AFTER).await;
            let _db = self.store.lock().await;
            self.close(|open| !open.is_used.swap(false, Relaxed));
        }
    }
}
