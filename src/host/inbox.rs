//! Events that wait for word from the chat service. They are on disk and confirmed, so only their own chat waits.
//!
//! They wait in the database as JSON, so a field may be added only with a default, and none may be renamed.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, oneshot};
use tracing::Instrument;

use super::batch::{Batch, Handled};
use super::exchange::{Acted, Rights, Work};
use super::{Happening, Host, Receipt, Toast, intake, locked};
use crate::chat::{ChatId, UserId};
use crate::store::{Durability, Entry, Payload, Queue};

/// When a group becomes a supergroup, the bot joins the new chat a moment before or after it is told why.
const NEWS_OF_MOVE: Duration = Duration::from_secs(2);
const ADMINS_TIMEOUT: Duration = Duration::from_secs(5);
const MOST_LOOKUPS: usize = 64;
const DATABASE_RETRY: Duration = Duration::from_secs(1);

pub struct Inbox {
    /// A chat has a line for as long as a task is working it off.
    lines: Mutex<HashMap<ChatId, VecDeque<Waiting>>>,
    lookups: Semaphore,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deferred {
    pub what: Happening,
    pub acted: Acted,
}

pub struct Waiting {
    entry: Entry<Deferred>,
    need: Need,
    toast: oneshot::Sender<Toast>,
}

/// What an event waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Admins,
    NewsOfMove,
    /// Only for the events before it.
    Turn,
}

impl Payload for Deferred {
    const QUEUE: Queue = Queue::Inbox;

    fn lane(&self) -> u8 {
        0
    }
}

impl Waiting {
    pub fn new(entry: Entry<Deferred>, need: Need) -> (Waiting, Receipt) {
        let (toast, receipt) = oneshot::channel();
        (Waiting { entry, need, toast }, Receipt::Deferred(receipt))
    }

    /// An event that the last run left undecided.
    pub fn resumed(entry: Entry<Deferred>) -> Waiting {
        let need = if matches!(entry.payload.what, Happening::AddedOrMoved) { Need::NewsOfMove } else { Need::Turn };
        Waiting::new(entry, need).0
    }
}

impl Default for Inbox {
    fn default() -> Inbox {
        Inbox { lines: Mutex::default(), lookups: Semaphore::new(MOST_LOOKUPS) }
    }
}

impl Inbox {
    /// Whether work must wait behind a chat's earlier events, here or `joining` them. A move passes admin checks.
    pub fn holds_back(&self, chat: ChatId, work: &Work, joining: &[Waiting]) -> bool {
        let is_move = matches!(work, Work::Request(request) if request.is_move());
        let lines = locked(&self.lines);
        let mut earlier =
            lines.get(&chat).into_iter().flatten().chain(joining.iter().filter(|it| it.entry.place.chat == chat));
        earlier.any(|earlier| !is_move || earlier.need != Need::Admins)
    }

    pub fn has_waiting(&self, chat: ChatId) -> bool {
        locked(&self.lines).contains_key(&chat)
    }

    /// A chat's first event. With none, its line is closed.
    fn first(&self, chat: ChatId) -> Option<(Entry<Deferred>, Need)> {
        let mut lines = locked(&self.lines);
        let first = lines.get(&chat).and_then(|line| line.front().map(|it| (it.entry.clone(), it.need)));
        if first.is_none() {
            lines.remove(&chat);
        }
        first
    }

    fn with_line<T>(&self, chat: ChatId, change: impl FnOnce(&mut VecDeque<Waiting>) -> T) -> T {
        change(locked(&self.lines).entry(chat).or_default())
    }
}

impl Host {
    pub(super) fn defer(&self, waiting: Waiting) {
        let chat = waiting.entry.place.chat;
        let mut lines = locked(&self.0.inbox.lines);
        if !lines.contains_key(&chat) {
            let host = self.clone();
            let work = async move { host.0.stopping.run_until_cancelled(work_off(&host, chat)).await };
            self.0.tasks.spawn(work.instrument(tracing::info_span!(parent: None, "inbox", chat = chat.0)));
        }
        lines.entry(chat).or_default().push_back(waiting);
    }
}

async fn work_off(host: &Host, chat: ChatId) {
    // One answer serves the events that were waiting when it came, and no later ones: rights can be taken away.
    let mut admins = None;
    let mut served: usize = 0;
    while let Some((entry, need)) = host.0.inbox.first(chat) {
        match need {
            Need::NewsOfMove => tokio::time::sleep(NEWS_OF_MOVE).await,
            Need::Admins if served == 0 => {
                admins = look_up_admins(host, chat).await;
                served = host.0.inbox.with_line(chat, |line| line.len());
            }
            _ => {}
        }
        let known = (served > 0).then_some(admins.as_deref());
        match decide(host, &entry, known).await {
            Ok(true) => served = served.saturating_sub(1),
            Ok(false) => host.0.inbox.with_line(chat, |line| line[0].need = Need::Admins),
            Err(error) => {
                tracing::warn!("cannot decide on an event yet: {error}");
                tokio::time::sleep(DATABASE_RETRY).await;
            }
        }
    }
}

async fn look_up_admins(host: &Host, chat: ChatId) -> Option<Vec<UserId>> {
    let asking = async {
        let _permit = host.0.inbox.lookups.acquire().await?;
        anyhow::Ok(host.0.door.admins(chat).await?)
    };
    let answer = tokio::time::timeout(ADMINS_TIMEOUT, asking).await.unwrap_or_else(|elapsed| Err(elapsed.into()));
    answer.inspect_err(|error| tracing::warn!("cannot learn who the admins are: {error}")).ok()
}

/// Decides on a chat's first event, unless it needs the `admins` and they have not been asked for.
async fn decide(host: &Host, entry: &Entry<Deferred>, admins: Option<Option<&[UserId]>>) -> Result<bool> {
    // Its row is on disk, so after a power cut it is decided again.
    let mut batch = Batch::begin(host, Durability::Lazy).await?;
    let mut toast = None;
    if let Some(work) = intake::work_for(entry.place, entry.payload.what.clone()) {
        let rights = match (admins, work.caller()) {
            (None, _) => Rights::Unasked,
            (Some(Some(admins)), Some(user)) if admins.contains(&user) => Rights::Admin,
            (Some(Some(_)), _) => Rights::Member,
            (Some(None), _) => Rights::Unavailable,
        };
        for has_failed in [false, true] {
            match intake::run(&mut batch, entry.place, entry.payload.acted, &work, rights, has_failed).await? {
                Handled::NeedsRights => return Ok(false),
                Handled::Damaged => continue,
                Handled::Done(said) => toast = said,
                Handled::Failed => {}
            }
            break;
        }
    }
    batch.db.dequeue(Queue::Inbox, entry.id).await?;
    batch.commit().await?;
    if let Some(waiting) = host.0.inbox.with_line(entry.place.chat, VecDeque::pop_front) {
        waiting.toast.send(toast).ok();
    }
    Ok(true)
}
