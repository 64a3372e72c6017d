//! Webhook mode. A 200 confirms an update, so it is sent only after the commit.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use serde_json::Value;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use teloxide::payloads::{GetWebhookInfo, SetWebhook, SetWebhookSetters};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use url::Url;

use super::intake::Intake;
use super::outage::Outage;
use super::{salvage, wanting_updates};
use crate::runtime::When;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// This is many times the size of the longest message together with the one that it answers.
const LARGEST_BODY: usize = 1 << 20;
const SLOWEST_BODY: Duration = Duration::from_secs(10);
const SHORTEST_PAUSE: Duration = Duration::from_millis(500);

/// Where Telegram posts updates.
pub struct Webhook {
    pub url: Url,
    /// If there is none, one is derived from the token.
    pub secret: Option<String>,
}

#[derive(Clone)]
struct Receiver {
    intake: Intake,
    secret: Arc<str>,
    in_flight: TaskTracker,
    /// Every update from before this time has been received.
    cleared: Arc<Mutex<Instant>>,
}

/// The webhook stays registered afterwards, so Telegram keeps updates until the bot is back.
pub async fn run(
    intake: &Intake,
    webhook: &Webhook,
    listener: TcpListener,
    others: Router,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let derived = || format!("{:x}", Sha256::digest(format!("webhook {}", intake.telegram.client.bot.token())));
    let secret: Arc<str> = webhook.secret.clone().unwrap_or_else(derived).into();
    let cleared = Arc::new(Mutex::new(Instant::now()));
    let receiver = Receiver { intake: intake.clone(), secret, in_flight: TaskTracker::new(), cleared };
    // Updates are taken at any path, since a proxy in front may rewrite it. The secret header is what authenticates
    // them.
    let others = others.fallback(post(StatusCode::UNAUTHORIZED).fallback(StatusCode::NOT_FOUND));
    let router = others.layer(middleware::from_fn_with_state(receiver.clone(), take_own));
    let ended = tokio::select! {
        () = crate::web::serve(listener, router) => Ok(()),
        watched = receiver.watch(&webhook.url) => watched.map(|never| match never {}),
        () = stop.cancelled() => Ok(()),
    };
    receiver.in_flight.close();
    receiver.in_flight.wait().await;
    ended
}

async fn take_own(State(receiver): State<Receiver>, request: Request, others: Next) -> Response {
    match request.method() == Method::POST && request.headers().contains_key(SECRET_HEADER) {
        true => receive(receiver, request).await.into_response(),
        false => others.run(request).await,
    }
}

async fn receive(receiver: Receiver, request: Request) -> StatusCode {
    let offered: &[u8] = request.headers().get(SECRET_HEADER).map_or(&[], |value| value.as_bytes());
    // Digests are compared because they have one length, so the time taken does not reveal the secret's length either.
    if !bool::from(Sha256::digest(offered).ct_eq(&Sha256::digest(receiver.secret.as_bytes()))) {
        return StatusCode::UNAUTHORIZED;
    }
    if receiver.in_flight.is_closed() {
        return StatusCode::SERVICE_UNAVAILABLE;
    }
    // In a task of its own, a commit is not abandoned halfway when the connection drops.
    let in_flight = receiver.in_flight.clone();
    in_flight.spawn(receiver.take_in(request)).await.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

impl Receiver {
    async fn take_in(self, request: Request) -> StatusCode {
        let earliest = *self.cleared.lock().unwrap_or_else(PoisonError::into_inner);
        let came = When { likely: Instant::now(), earliest };
        let body =
            match tokio::time::timeout(SLOWEST_BODY, axum::body::to_bytes(request.into_body(), LARGEST_BODY)).await {
                Ok(Ok(body)) => body,
                Ok(Err(_)) => return StatusCode::PAYLOAD_TOO_LARGE,
                Err(_) => return StatusCode::REQUEST_TIMEOUT,
            };
        // An update that cannot be read is skipped. If it were refused, Telegram would send it again, ahead of later
        // ones.
        let update = salvage::json(&String::from_utf8_lossy(&body)).unwrap_or_default();
        match self.intake.commit(&[update], came).await {
            Ok(()) => StatusCode::OK,
            Err(error) => {
                tracing::error!("the database failed, so Telegram will send the update again: {error:#}");
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }

    /// Registers the webhook, and then keeps asking Telegram whether updates are waiting, since its posts do not say.
    async fn watch(&self, url: &Url) -> anyhow::Result<Infallible> {
        let client = &self.intake.telegram.client;
        let register = || client.call(wanting_updates(SetWebhook::new(url.clone()).secret_token(&*self.secret)));
        Outage::default().outlast("set the webhook", register).await?;
        let mut outage = Outage::default();
        let mut last_error: Option<i64> = None;
        loop {
            let asked = Instant::now();
            let pause = match client.call(GetWebhookInfo::new()).await {
                Err(error) => Some(outage.of_service("check the webhook", error)?),
                Ok(info) => match obstacle(&info, url, &mut last_error) {
                    Some(obstacle) => Some(outage.of_delivery(&obstacle)),
                    None if has_pending(&info) || !self.in_flight.is_empty() => None,
                    None => self.catch_up(asked, &mut outage).await,
                },
            };
            if pause.is_some() {
                self.intake.runtime.interrupted();
            }
            tokio::time::sleep(pause.unwrap_or(self.intake.runtime.patience()).max(SHORTEST_PAUSE)).await;
        }
    }

    /// Returns a pause if the database failed.
    async fn catch_up(&self, until: Instant, outage: &mut Outage) -> Option<Duration> {
        *self.cleared.lock().unwrap_or_else(PoisonError::into_inner) = until;
        let pause = self.intake.runtime.caught_up(until).await.err().map(|error| outage.of_database(&error));
        if pause.is_none() {
            outage.end();
        }
        pause
    }
}

/// Returns what keeps updates from arriving, if anything. Telegram reports its last error long afterwards, so only a
/// new one counts.
fn obstacle(info: &Value, ours: &Url, last_error: &mut Option<i64>) -> Option<String> {
    let error = info["last_error_date"].as_i64();
    let is_new = std::mem::replace(last_error, error) != error;
    if address(info).as_ref() != Some(ours) {
        return Some(
            "another program with this token has taken the webhook; stop it, then restart this one".to_owned(),
        );
    }
    info["last_error_message"].as_str().filter(|_| is_new && has_pending(info)).map(str::to_owned)
}

/// Where `getWebhookInfo` says that updates go.
pub(super) fn address(info: &Value) -> Option<Url> {
    info["url"].as_str()?.parse().ok()
}

pub(super) fn has_pending(info: &Value) -> bool {
    info["pending_update_count"].as_u64().is_some_and(|count| count > 0)
}
