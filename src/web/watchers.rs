//! The tables that are being watched. Each is read once for each change, however many people watch it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, watch};

use super::view::View;
use crate::bot::Change;
use crate::chat::TableId;
use crate::runtime::{Boards, Live};
use crate::shares::locked;
use crate::store::Find;
use crate::table::Event;

/// The table's latest view, or nothing if the table is gone or could not be read.
type Latest = Option<Arc<View>>;

#[derive(Clone)]
pub struct Watchers {
    boards: Boards,
    tables: Arc<Mutex<HashMap<TableId, watch::Sender<Latest>>>>,
}

/// One table's changes, until it is dropped.
pub struct Subscription {
    watchers: Watchers,
    table: TableId,
    changes: watch::Receiver<Latest>,
}

impl Watchers {
    pub fn new(boards: Boards) -> Watchers {
        Watchers { boards, tables: Arc::default() }
    }

    pub fn subscribe(&self, table: TableId) -> Subscription {
        let changes = locked(&self.tables).entry(table).or_insert_with(|| watch::Sender::new(None)).subscribe();
        Subscription { watchers: self.clone(), table, changes }
    }

    /// Sends a table's new state to its watchers, and returns the view that they share.
    pub fn offer(&self, live: Arc<Live>) -> Arc<View> {
        let view = Arc::new(View::new(live));
        if let Some(sender) = locked(&self.tables).get(&view.live.board.id) {
            publish(sender, Some(view.clone()));
        }
        view
    }

    pub async fn follow(&self, mut feed: broadcast::Receiver<Arc<Change>>) {
        loop {
            let changed = match feed.recv().await {
                Ok(change) => {
                    if change.events.iter().any(settles_seat) {
                        tokio::spawn(tell_earlier_game(self.boards.clone(), change.table));
                    }
                    vec![change.table]
                }
                Err(RecvError::Lagged(_)) => locked(&self.tables).keys().copied().collect(),
                Err(RecvError::Closed) => return,
            };
            for table in changed {
                if let Some(sender) = locked(&self.tables).get(&table).cloned() {
                    tokio::spawn(refresh(self.boards.clone(), table, sender));
                }
            }
        }
    }
}

/// Whether this event ends a table's wait for its second player.
fn settles_seat(event: &Event) -> bool {
    matches!(event, Event::Seated) || (event.is_end() && !matches!(event, Event::Finished { .. }))
}

/// A finished game's board shows whether its rematch has begun.
async fn tell_earlier_game(boards: Boards, rematch: TableId) {
    if let Err(error) = boards.announce_to_earlier_game(rematch).await {
        tracing::warn!("cannot look for the game before a rematch: {error:#}");
    }
}

async fn refresh(boards: Boards, table: TableId, sender: watch::Sender<Latest>) {
    let found =
        boards.glance(Find::Id(table)).await.inspect_err(|error| tracing::warn!("cannot look at a table: {error:#}"));
    publish(&sender, found.ok().flatten().map(|live| Arc::new(View::new(live))));
}

fn publish(sender: &watch::Sender<Latest>, view: Latest) {
    sender.send_if_modified(|latest| {
        let is_older =
            latest.as_ref().zip(view.as_ref()).is_some_and(|(old, new)| new.live.revision <= old.live.revision);
        if !is_older {
            *latest = view;
        }
        !is_older
    });
}

impl Subscription {
    /// Waits for the table's next view. It returns nothing once the table is gone.
    pub async fn next(&mut self) -> Latest {
        self.changes.changed().await.ok()?;
        self.changes.borrow_and_update().clone()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut tables = locked(&self.watchers.tables);
        // The receiver is dropped under the lock. Otherwise two subscriptions that end together would each see the
        // other, and neither would remove the table.
        self.changes = watch::channel(None).1;
        if tables.get(&self.table).is_some_and(|sender| sender.receiver_count() == 0) {
            tables.remove(&self.table);
        }
    }
}
