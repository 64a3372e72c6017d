//! Updates that a door stores in a transaction of its own, so that they are on disk together with what it keeps of them.

use anyhow::Result;

use super::Incoming;
use super::inbox::{Acted, Deferred, Need, Waiting};
use crate::runtime::door::{Receipt, Update, When};
use crate::runtime::door_handle::DoorHandle;
use crate::store::{Db, Queued, Writes};

/// An update that waits in the inbox for its transaction's commit.
pub struct QueuedUpdate(Queued<Deferred>);

impl DoorHandle {
    /// Adds an update to the inbox in the open transaction, unless it is ordinary conversation. Once that transaction is
    /// committed, the update is handled exactly once: after [`DoorHandle::release`], or else at the next start.
    pub async fn queue(&self, db: &mut Db, update: Update) -> Result<Option<QueuedUpdate>> {
        self.shared.metrics.updates.inc();
        if Incoming::read(&update.what, self.door.service.kind(update.place.chat)).is_none() {
            return Ok(None);
        }
        let uptime = self.shared.hear(&self.door);
        let When { likely, earliest } = update.when;
        let acted = Acted { likely: uptime.own_time(likely), earliest: uptime.own_time(earliest) };
        let mut time = Writes::default();
        time.save_own_time(self.door.id, uptime.now(), self.shared.wall())?;
        db.write(time).await?;
        Ok(Some(QueuedUpdate(db.enqueue(update.place, Deferred { what: update.what, acted }).await?)))
    }

    /// Starts handling a committed update. Call it before the database is unlocked, so that no deadline comes first.
    pub fn release(&self, update: QueuedUpdate) -> Receipt {
        let (waiting, receipt) = Waiting::new(update.0, Need::Turn);
        self.shared.defer(waiting);
        receipt
    }
}
