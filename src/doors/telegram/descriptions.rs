//! The texts that Telegram shows in an empty chat with the bot, and on its profile.

use serde::Serialize;
use serde_json::{Value, json};
use teloxide::payloads::{GetMyDescription, GetMyShortDescription, SetMyDescription, SetMyShortDescription};
use teloxide::requests::Payload;

use super::client::{Call, Client};
use super::errors::Error;
use crate::text::{Lang, label};

/// Sets the descriptions that are empty, so that what the owner has written stays. A failure is only logged.
pub async fn fill_in(client: Client) {
    let long = [Lang::En, Lang::Ko].map(|lang| label!(lang, "bot-description"));
    let short = [Lang::En, Lang::Ko].map(|lang| label!(lang, "bot-short-description"));
    let results = [
        fill(&client, GetMyDescription::new(), SetMyDescription::new(), "description", long).await,
        fill(&client, GetMyShortDescription::new(), SetMyShortDescription::new(), "short_description", short).await,
    ];
    for error in results.into_iter().filter_map(Result::err) {
        tracing::warn!("a description of the bot was not set: {error}");
    }
}

async fn fill(
    client: &Client,
    get: impl Payload + Serialize + Clone,
    set: impl Payload + Serialize + Clone,
    field: &str,
    [english, korean]: [String; 2],
) -> Result<(), Error> {
    let read = |code: &str| client.call(Call { payload: get.clone(), more: json!({"language_code": code}) });
    let is_empty = |answer: Value| answer[field].as_str().is_none_or(str::is_empty);
    // The empty code serves every language that has no text of its own, so an English text would hide the owner's.
    if !is_empty(read("").await?) {
        return Ok(());
    }
    // The general text is set last, so that the next start finishes an interrupted attempt.
    let english = is_empty(read("en").await?).then_some(("en", english));
    for (code, text) in english.into_iter().chain([("", korean)]) {
        client.call(Call { payload: set.clone(), more: json!({"language_code": code, field: text}) }).await?;
    }
    Ok(())
}
