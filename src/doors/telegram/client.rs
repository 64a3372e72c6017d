//! Bot API calls: teloxide's payloads, sent with its bot's HTTP client, each with a time limit of its own.
//!
//! teloxide's own way of sending is not used. It hides the answer's status, which alone tells a proxy's refusal from
//! an outage, and its types refuse whatever is newer than they are. So results are left as plain JSON.

use std::time::Duration;

use anyhow::Context;
use reqwest::RequestBuilder;
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde_json::Value;
use teloxide::Bot;
use teloxide::requests::Payload;
use teloxide::types::{FileId, InputFile};
use url::Url;

use super::answer;
use super::errors::{self, Error};
use crate::runtime::DoorError;

/// For a call that carries no file.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(30);
pub const PICTURE_TIMEOUT: Duration = Duration::from_secs(40);
pub const FILE_TIMEOUT: Duration = Duration::from_secs(120);
pub const DOWNLOAD_TIMEOUT: Duration = Duration::from_mins(5);
/// Added to the time that a poll asks to be held for.
pub const POLL_TIMEOUT: Duration = Duration::from_secs(12);

/// The name of the part of a form that holds its file.
const FILE_PART: &str = "upload";

#[derive(Clone)]
pub struct Client {
    pub bot: Bot,
}

/// One of teloxide's payloads with more fields, which may be newer than teloxide.
#[derive(Serialize)]
pub struct Call<P, More> {
    #[serde(flatten)]
    pub payload: P,
    #[serde(flatten)]
    pub more: More,
}

/// A file that goes with a call. The payload names it as [`Upload::attached`].
pub struct Upload<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

impl Upload<'_> {
    pub fn attached() -> InputFile {
        InputFile::file_id(FileId(format!("attach://{FILE_PART}")))
    }
}

impl Client {
    pub fn new(token: &str, api_url: Option<&Url>) -> anyhow::Result<Client> {
        // This is the longest limit. The shorter ones are set on each call.
        let settings = teloxide::net::default_reqwest_settings().timeout(DOWNLOAD_TIMEOUT);
        let bot = Bot::with_client(token, settings.build().context("cannot set up HTTPS")?);
        Ok(Client { bot: api_url.into_iter().fold(bot, |bot, url| bot.set_api_url(without_last_slash(url))) })
    }

    pub async fn call(&self, payload: impl Payload + Serialize) -> Result<Value, Error> {
        self.call_within(CALL_TIMEOUT, payload).await
    }

    pub async fn call_within(&self, timeout: Duration, payload: impl Payload + Serialize) -> Result<Value, Error> {
        self.upload(timeout, payload, None).await
    }

    pub async fn upload<P: Payload + Serialize>(
        &self,
        timeout: Duration,
        payload: P,
        file: Option<Upload<'_>>,
    ) -> Result<Value, Error> {
        let mut url = self.bot.api_url();
        url.set_path(&format!("{}/bot{}/{}", url.path().trim_end_matches('/'), self.bot.token(), P::NAME));
        let request = self.bot.client().post(url);
        let request = match file {
            Some(file) => request.multipart(form(&payload, file)?),
            None => request.json(&payload),
        };
        let unanswered = |_| DoorError::Unanswered(format!("no answer within {timeout:?}"));
        tokio::time::timeout(timeout, send(request)).await.map_err(unanswered)?
    }
}

async fn send(request: RequestBuilder) -> Result<Value, Error> {
    let response = request.send().await.map_err(|error| errors::of_network(&error))?;
    let status = response.status();
    answer::read(status, &response.text().await.map_err(|error| errors::of_network(&error))?)
}

/// Writes a payload as a form, with strings as they are and every other field as JSON.
fn form(payload: &impl Serialize, file: Upload<'_>) -> Result<Form, DoorError> {
    let Ok(Value::Object(fields)) = serde_json::to_value(payload) else {
        return Err(DoorError::Refused("the call cannot be written as a form".to_owned()));
    };
    let form = fields.into_iter().fold(Form::new(), |form, (name, value)| match value {
        Value::String(text) => form.text(name, text),
        value => form.text(name, value.to_string()),
    });
    Ok(form.part(FILE_PART, Part::bytes(file.bytes.to_vec()).file_name(file.name.to_owned())))
}

impl<P: Payload, More> Payload for Call<P, More> {
    type Output = Value;

    const NAME: &'static str = P::NAME;
}

/// teloxide appends path segments, which after `/api/` would give `/api//bot…`.
fn without_last_slash(url: &Url) -> Url {
    let mut trimmed = url.clone();
    trimmed.set_path(url.path().trim_end_matches('/'));
    trimmed
}
