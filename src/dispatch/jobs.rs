//! Every kind of job, so that one can be read back from the database.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use crate::bot::{AnyJob, Job};
use crate::features::{play, puzzles, records, study};
use crate::store::{Payload, Queue};

/// The lane of the jobs that no game waits for.
pub const BACKGROUND_LANE: u8 = 1;

/// A job as it is queued: a JSON object with the job's fields under its name.
#[derive(Clone)]
pub struct StoredJob(pub Arc<dyn AnyJob>);

fn read(name: &str, fields: Value) -> Option<Arc<dyn AnyJob>> {
    fn of_kind<J: Job>(name: &str, fields: &Value) -> Option<Arc<dyn AnyJob>> {
        if name == J::NAME { Some(Arc::new(J::deserialize(fields).ok()?)) } else { None }
    }
    let kinds = [
        of_kind::<play::computer::Think>,
        of_kind::<puzzles::jobs::Judge>,
        of_kind::<puzzles::jobs::Solve>,
        of_kind::<puzzles::setting::Pose>,
        of_kind::<records::export::Export>,
        of_kind::<records::import::ImportJob>,
        of_kind::<study::analysis::Analyse>,
        of_kind::<study::coach::Blame>,
        of_kind::<study::review::ReviewJob>,
    ];
    kinds.into_iter().find_map(|kind| kind(name, &fields))
}

impl Payload for StoredJob {
    const QUEUE: Queue = Queue::Jobs;

    fn lane(&self) -> u8 {
        if self.0.terms().is_background { BACKGROUND_LANE } else { 0 }
    }
}

impl Serialize for StoredJob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([self.0.stored().map_err(ser::Error::custom)?])
    }
}

impl<'de> Deserialize<'de> for StoredJob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<StoredJob, D::Error> {
        let stored = HashMap::<String, Value>::deserialize(deserializer)?;
        let job = stored.into_iter().find_map(|(name, fields)| read(&name, fields));
        job.map(StoredJob).ok_or_else(|| de::Error::custom("no such job"))
    }
}
