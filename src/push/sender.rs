//! Sends the queued pushes, each in a task of its own. A push stays in the database until its service has taken it, so
//! after a kill it is sent again, and its topic keeps it from showing twice.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::Result;
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};
use tokio::sync::{Mutex, Semaphore};
use tokio::task::JoinSet;
use url::Url;

use super::{Pusher, request};
use crate::chat::Timestamp;
use crate::store::Push;

/// How long a notification is worth delivering, from when it was queued.
const LASTS: Duration = Duration::from_hours(24);
const TIMEOUT: Duration = Duration::from_secs(15);
/// The pauses between the tries of one push, in seconds. It is dropped after the last try.
const PAUSES: [u64; 6] = [1, 10, 60, 300, 1800, 7200];
/// The most requests that one service has open at a time.
const AT_ONCE: usize = 64;

/// What one push needs in order to be sent.
struct Sending {
    pusher: Arc<Pusher>,
    client: Client,
    id: i64,
    service: &'static str,
    endpoint: Url,
    /// A browser gets one push at a time, so that an older one cannot arrive after the one that replaces it.
    turn: Arc<Mutex<()>>,
    /// Each service has its own permits, so that a slow one holds up no other.
    permits: Arc<Semaphore>,
}

impl Pusher {
    /// Sends what an earlier run has left, and then each push that is added. Dropping this ends all of its tasks.
    pub async fn send_all(self: Arc<Pusher>) {
        let client = match Client::builder().redirect(Policy::none()).timeout(TIMEOUT).build() {
            Ok(client) => client,
            Err(error) => return tracing::error!("cannot send notifications: {error}"),
        };
        let mut tasks = JoinSet::new();
        let mut turns: HashMap<String, Weak<Mutex<()>>> = HashMap::new();
        let mut permits: HashMap<&'static str, Arc<Semaphore>> = HashMap::new();
        let mut last = 0;
        loop {
            let added = self.store.lock().await.pushes_after(last).await;
            let added = added.inspect_err(|error| tracing::error!("cannot read the notifications: {error:#}"));
            while tasks.try_join_next().is_some() {}
            turns.retain(|_, turn| turn.strong_count() > 0);
            for (id, address) in added.unwrap_or_default() {
                last = id;
                let Some((service, endpoint)) = self.services.find(&address) else {
                    // A service that an earlier run accepted is no longer known. If this fails, the next run tries again.
                    self.unsubscribe(&address).await.ok();
                    continue;
                };
                let turn = turns.get(&address).and_then(Weak::upgrade).unwrap_or_default();
                turns.insert(address, Arc::downgrade(&turn));
                let permits = permits.entry(service).or_insert_with(|| Arc::new(Semaphore::new(AT_ONCE))).clone();
                let (pusher, client) = (self.clone(), client.clone());
                tasks.spawn(Sending { pusher, client, id, service, endpoint, turn, permits }.run());
            }
            self.store.push_added().await;
        }
    }
}

impl Sending {
    async fn run(self) {
        let mut pauses = PAUSES.into_iter();
        while let Err(error) = self.try_once().await {
            tracing::warn!("a notification through {} was not sent: {error:#}", self.service);
            let Some(seconds) = pauses.next() else { break };
            tokio::time::sleep(Duration::from_secs(seconds)).await;
        }
        if let Err(error) = self.pusher.store.lock().await.remove_push(self.id).await {
            tracing::warn!("a notification may be sent again at the next start: {error:#}");
        }
    }

    /// An error means that another try may succeed.
    async fn try_once(&self) -> Result<()> {
        let (_turn, _permit) = (self.turn.lock().await, self.permits.acquire().await?);
        let push = self.pusher.store.lock().await.push(self.id).await?;
        let Some(push) = push.filter(|push| Timestamp::now().since(push.at) < LASTS) else { return Ok(()) };
        let address = push.to.endpoint.clone();
        match self.post(push).await? {
            StatusCode::NOT_FOUND | StatusCode::GONE => self.pusher.unsubscribe(&address).await?,
            status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                anyhow::bail!("it answered {status}")
            }
            status if !status.is_success() => tracing::warn!("{} refused a notification with {status}", self.service),
            _ => {}
        }
        Ok(())
    }

    async fn post(&self, Push { to, topic, payload, at }: Push) -> Result<StatusCode> {
        let (identity, endpoint, now) =
            (self.pusher.identity().await?.clone(), self.endpoint.clone(), Timestamp::now());
        let seal = move || (request::encrypt(&to, &payload), identity.authorization(&endpoint, now));
        let (body, authorization) = tokio::task::spawn_blocking(seal).await?;
        let request = self
            .client
            .post(self.endpoint.clone())
            .header(AUTHORIZATION, authorization)
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .header("ttl", LASTS.saturating_sub(now.since(at)).as_secs())
            .header("urgency", "high")
            .header("topic", topic);
        Ok(request.body(body?).send().await.map_err(reqwest::Error::without_url)?.status())
    }
}
