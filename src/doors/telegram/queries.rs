//! Inline mode and guest mode, by which people call on the bot in chats that it is not in.
//!
//! A guest message's chat id may equal that of a real chat, so it is never read.

use serde::Serialize;
use serde_json::{Value, json};
use teloxide::requests::Payload;

use super::client::Client;
use super::door::{keyboard, markup};
use super::errors::Error;
use super::events::{self, PassedOver};
use super::{Identity, Telegram};
use crate::bot::outside::{Query, QueryKind};
use crate::chat::{UpdateId, UserId};
use crate::post::{Media, Suggestion};
use crate::runtime::{DoorError, DoorHandle};

/// The most characters that Telegram sends of an inline query. No more is read of a mention.
const LONGEST_QUERY: usize = 256;

/// A query, and what is needed to answer it.
pub struct Asked {
    update: UpdateId,
    id: String,
    /// Whose quota it counts against. All anonymous senders share one.
    pub sender: UserId,
    pub query: Query,
}

#[derive(Serialize)]
struct AnswerInlineQuery<'a> {
    inline_query_id: &'a str,
    results: Vec<Value>,
    is_personal: bool,
    cache_time: u32,
}

#[derive(Serialize)]
struct AnswerGuestQuery<'a> {
    guest_query_id: &'a str,
    result: Value,
}

impl Payload for AnswerInlineQuery<'_> {
    type Output = Value;

    const NAME: &'static str = "answerInlineQuery";
}

impl Payload for AnswerGuestQuery<'_> {
    type Output = Value;

    const NAME: &'static str = "answerGuestQuery";
}

pub fn is_query(update: &Value) -> bool {
    update.get("inline_query").or(update.get("guest_message")).is_some()
}

pub fn read(update: &Value, me: &Identity) -> Result<Asked, PassedOver> {
    let (source, id, mut query) = match update.get("inline_query") {
        Some(inline) => {
            let text = inline["query"].as_str().ok_or(PassedOver::Unreadable)?.to_owned();
            (inline, "id", Query { from: events::author(inline), text, kind: QueryKind::Typing })
        }
        None => (&update["guest_message"], "guest_query_id", mention(&update["guest_message"], me)?),
    };
    query.text = query.text.trim().chars().take(LONGEST_QUERY).collect();
    Ok(Asked {
        update: UpdateId(update["update_id"].as_i64().ok_or(PassedOver::Unreadable)?),
        id: source[id].as_str().ok_or(PassedOver::Unreadable)?.to_owned(),
        sender: super::DOOR.user(source["from"]["id"].as_i64().unwrap_or_default()),
        query,
    })
}

fn mention(message: &Value, me: &Identity) -> Result<Query, PassedOver> {
    if message["from"]["is_bot"] == true && message["sender_chat"].is_null() {
        return Err(PassedOver::Irrelevant);
    }
    let from = events::author(message).filter(|_| message["forward_origin"].is_null());
    let typed = words(message).ok_or(PassedOver::Irrelevant)?;
    let question =
        Some(&message["reply_to_message"]).filter(|it| it["from"]["is_bot"] != true && it["via_bot"].is_null());
    Ok(match (without_name(typed, &me.username), question.and_then(words)) {
        (None, _) => Query { from, text: typed.to_owned(), kind: QueryKind::Reply },
        // The bot's name alone, in a reply, passes that message on as the question.
        (Some(rest), Some(text)) if rest.is_empty() => {
            Query { from: None, text: text.to_owned(), kind: QueryKind::Mention }
        }
        (Some(text), _) => Query { from, text, kind: QueryKind::Mention },
    })
}

fn words(message: &Value) -> Option<&str> {
    message["text"].as_str().or(message["caption"].as_str())
}

/// The text without its first mention of the bot, or `None` if it has none.
fn without_name(text: &str, username: &str) -> Option<String> {
    text.match_indices('@').find_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let rest = after.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        let joined = format!("{} {}", before.trim_end(), rest.trim_start_matches([' ', ',', ':']));
        after.strip_suffix(rest)?.eq_ignore_ascii_case(username).then(|| joined.trim().to_owned())
    })
}

/// Nothing is tried again but an answer whose picture was refused, so a mention is never answered twice.
pub async fn answer(telegram: Telegram, runtime: DoorHandle, asked: Asked) {
    let suggestions = match runtime.suggest(asked.update, asked.query.clone()).await {
        Ok(Some(suggestions)) => suggestions,
        Ok(None) => return,
        Err(error) => return tracing::error!("passing over a query: {error:#}"),
    };
    let mut sent = send(&telegram.client, &asked, &suggestions, true).await;
    let is_refused =
        matches!(sent, Err(Error::Failed(DoorError::UnknownFile | DoorError::MediaForbidden | DoorError::Refused(_))));
    if is_refused && suggestions.iter().any(|suggestion| suggestion.illustrated.is_some()) {
        sent = send(&telegram.client, &asked, &suggestions, false).await;
    }
    if let Err(error) = sent {
        tracing::debug!("a query was not answered: {error}");
    }
}

async fn send(client: &Client, asked: &Asked, suggestions: &[Suggestion], with_pictures: bool) -> Result<(), Error> {
    let mut results = suggestions.iter().enumerate().map(|(index, it)| result(index, it, with_pictures));
    if asked.query.kind == QueryKind::Typing {
        // Nothing is cached, since a card may change, an invitation be taken or a group be left at any moment.
        let payload = AnswerInlineQuery {
            inline_query_id: &asked.id,
            results: results.collect(),
            is_personal: true,
            cache_time: 0,
        };
        client.call(payload).await?;
    } else if let Some(result) = results.next() {
        client.call(AnswerGuestQuery { guest_query_id: &asked.id, result }).await?;
    }
    Ok(())
}

fn result(index: usize, suggestion: &Suggestion, with_picture: bool) -> Value {
    let post = suggestion.illustrated.as_ref().filter(|_| with_picture).unwrap_or(&suggestion.post);
    let text = markup(&post.text);
    let mut result = if let Some(Media::Uploaded(file)) = &post.media {
        json!({"type": "photo", "photo_file_id": file.0, "caption": text, "parse_mode": "HTML"})
    } else {
        let preview = suggestion.preview.as_ref().map_or(json!({"is_disabled": true}), |url| json!({"url": url}));
        let content = json!({"message_text": text, "parse_mode": "HTML", "link_preview_options": preview});
        json!({"type": "article", "input_message_content": content})
    };
    result["id"] = index.to_string().into();
    result["title"] = suggestion.title.as_str().into();
    result["description"] = suggestion.description.as_str().into();
    if !post.buttons.is_empty() {
        result["reply_markup"] = keyboard(&post.buttons);
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bots_name_comes_off_wherever_it_stands() {
        for (typed, rest) in [
            ("@Janggi_bot 마 어떻게 가?", Some("마 어떻게 가?")),
            ("🐯 @janggi_BOT, 포", Some("🐯 포")),
            ("@friend 빅장이 뭐야 @janggi_bot", Some("@friend 빅장이 뭐야")),
            ("@janggi_bot상", Some("상")),
            ("@janggi_bot2 마", None),
            ("@", None),
        ] {
            assert_eq!(without_name(typed, "Janggi_bot").as_deref(), rest, "{typed}");
        }
    }
}
