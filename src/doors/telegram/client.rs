//! Bot API calls through teloxide, each with a time limit of its own, and with its result left as plain JSON:
//! teloxide's own types refuse whatever is newer than they are.

use std::time::Duration;

use anyhow::Context;
use serde::Serialize;
use serde_json::Value;
use teloxide::requests::{JsonRequest, MultipartPayload, MultipartRequest, Payload};
use teloxide::types::InputFile;
use teloxide::{Bot, RequestError};
use tokio::time::Instant;
use url::Url;

use super::failure::{self, Error};
use super::salvage;
use crate::runtime::Failure;

/// For a call that carries no file. Like the others, it leaves room for the ten seconds that teloxide rests after a 5xx.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(30);
pub const PICTURE_TIMEOUT: Duration = Duration::from_secs(40);
pub const FILE_TIMEOUT: Duration = Duration::from_secs(120);
pub const DOWNLOAD_TIMEOUT: Duration = Duration::from_mins(5);
/// Added to the time that a poll asks to be held for.
pub const POLL_TIMEOUT: Duration = Duration::from_secs(12);

#[derive(Clone)]
pub struct Client {
    pub bot: Bot,
}

/// One of teloxide's payloads with more fields, which may be newer than teloxide.
#[derive(Serialize)]
pub struct Call<P, More = ()> {
    #[serde(flatten)]
    pub payload: P,
    #[serde(flatten)]
    pub more: More,
}

impl Client {
    pub fn new(token: &str, api_url: Option<&Url>) -> anyhow::Result<Client> {
        // This is the longest limit. The shorter ones are set on each call.
        let settings = teloxide::net::default_reqwest_settings().timeout(DOWNLOAD_TIMEOUT);
        let bot = Bot::with_client(token, settings.build().context("cannot set up HTTPS")?);
        Ok(Client { bot: api_url.into_iter().fold(bot, |bot, url| bot.set_api_url(without_last_slash(url))) })
    }

    pub async fn call<P>(&self, payload: P) -> Result<Value, Error>
    where
        P: Payload + Serialize + Send + 'static,
    {
        self.call_within(CALL_TIMEOUT, payload).await
    }

    pub async fn call_within<P>(&self, timeout: Duration, payload: P) -> Result<Value, Error>
    where
        P: Payload + Serialize + Send + 'static,
    {
        within(timeout, JsonRequest::new(self.bot.clone(), Call { payload, more: () })).await
    }

    pub async fn upload<P>(&self, timeout: Duration, payload: P) -> Result<Value, Error>
    where
        P: MultipartPayload + Serialize + Send + 'static,
    {
        within(timeout, MultipartRequest::new(self.bot.clone(), Call { payload, more: () })).await
    }
}

async fn within(
    timeout: Duration,
    request: impl IntoFuture<Output = Result<Value, RequestError>>,
) -> Result<Value, Error> {
    let began = Instant::now();
    match tokio::time::timeout(timeout, request).await {
        Ok(Ok(result)) => Ok(result),
        Ok(Err(RequestError::InvalidJson { raw, .. })) => salvage::answer(&raw, began.elapsed()),
        Ok(Err(error)) => Err(failure::classify(&error)),
        Err(_) => Err(Failure::Unanswered(format!("no answer within {timeout:?}")).into()),
    }
}

impl<P: Payload, More> Payload for Call<P, More> {
    type Output = Value;

    const NAME: &'static str = P::NAME;
}

impl<P: MultipartPayload, More> MultipartPayload for Call<P, More> {
    fn copy_files(&self, into: &mut dyn FnMut(InputFile)) {
        self.payload.copy_files(into);
    }

    fn move_files(&mut self, into: &mut dyn FnMut(InputFile)) {
        self.payload.move_files(into);
    }
}

/// teloxide appends path segments, which after `/api/` would give `/api//bot…`.
fn without_last_slash(url: &Url) -> Url {
    let mut trimmed = url.clone();
    trimmed.set_path(url.path().trim_end_matches('/'));
    trimmed
}
