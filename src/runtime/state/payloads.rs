//! What waits in each of the store's queues.
//!
//! It waits there as JSON, so a field may be added only with a default, and none may be renamed.

use serde::{Deserialize, Serialize};

use crate::chat::{Happening, Timestamp};
use crate::handlers::Job;
use crate::post::Envelope;
use crate::store::{Payload, Queue};

/// The lane of the jobs that no game waits for.
pub const BACKGROUND_LANE: u8 = 1;

/// An update that waits for word from the chat service.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deferred {
    pub what: Happening,
    pub acted: Acted,
}

/// When a person acted, in their door's own time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Acted {
    pub likely: Timestamp,
    pub earliest: Timestamp,
}

impl Payload for Deferred {
    const QUEUE: Queue = Queue::Inbox;

    fn lane(&self) -> u8 {
        0
    }
}

impl Payload for Envelope {
    const QUEUE: Queue = Queue::Outbox;

    fn lane(&self) -> u8 {
        Envelope::lane(self) as u8
    }
}

impl Payload for Job {
    const QUEUE: Queue = Queue::Jobs;

    fn lane(&self) -> u8 {
        if self.is_background() { BACKGROUND_LANE } else { 0 }
    }
}
