//! Reading what teloxide has given up on. No text from here is quoted, since an answer may hold people's messages.

use std::borrow::Cow;
use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::failure::{self, Error};
use super::ids;
use crate::runtime::Failure;

/// teloxide does not pass the status on, but it rests this long after a 5xx and after nothing else.
const REST_AFTER_SERVER_ERROR: Duration = Duration::from_secs(10);

/// The result or the error in an answer that came after so long.
pub fn answer(raw: &str, took: Duration) -> Result<Value, Error> {
    let Some(mut answer) = json(raw).or_else(|| batch(raw)).filter(|answer| answer["ok"].is_boolean()) else {
        return Err(foreign(raw, took).into());
    };
    if answer["ok"] == true {
        return Ok(answer["result"].take());
    }
    let parameters = &answer["parameters"];
    Err(match (parameters["retry_after"].as_u64(), parameters["migrate_to_chat_id"].as_i64()) {
        (Some(seconds), _) => Failure::RetryAfter(Duration::from_secs(seconds.min(u32::MAX.into()))).into(),
        (_, Some(chat)) if let Some(chat) = ids::chat(chat) => Failure::Migrated(chat).into(),
        _ if answer["error_code"] == 401 => Error::BadToken,
        _ => failure::described(answer["description"].as_str().unwrap_or("an error with no description")),
    })
}

/// Any JSON, also with half an emoji in a string, as a name that was cut short may have.
pub fn json(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&without_lone_surrogates(text))).ok()
}

/// Reads a batch one update at a time, so that one bad update does not bring all of them back for ever.
fn batch(answer: &str) -> Option<Value> {
    #[derive(Deserialize)]
    struct Batch {
        result: Vec<Box<RawValue>>,
    }
    #[derive(Deserialize)]
    struct Numbered {
        update_id: i64,
    }
    let id_alone = |raw: &str| serde_json::from_str(raw).ok().map(|it: Numbered| json!({"update_id": it.update_id}));
    let batch: Batch = serde_json::from_str(answer).ok()?;
    let updates: Value =
        batch.result.iter().filter_map(|raw| json(raw.get()).or_else(|| id_alone(raw.get()))).collect();
    Some(json!({"ok": true, "result": updates}))
}

/// What a proxy's page, or a part of an answer, says of the call.
fn foreign(raw: &str, took: Duration) -> Failure {
    let page = raw.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| page.contains(phrase));
    let not_json = || "the answer was not the Bot API's JSON".to_owned();
    if page.replace(' ', "").starts_with(r#"{"ok":true"#) {
        Failure::Garbled
    } else if says(&["413", "too large"]) {
        Failure::Refused("a proxy finds the request too large".to_owned())
    } else if took >= REST_AFTER_SERVER_ERROR && !says(&["504", "timeout", "time-out"]) {
        Failure::Unavailable(not_json())
    } else {
        Failure::Unanswered(not_json())
    }
}

fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    const ESCAPE: usize = r"\ud83d".len();
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok();
    let mut mended = Cow::Borrowed(text);
    let mut at = 0;
    while at < text.len() {
        at += match (unit(at), unit(at + ESCAPE)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => 2 * ESCAPE,
            (Some(0xd800..=0xdfff), _) => {
                mended.to_mut().replace_range(at..at + ESCAPE, r"\ufffd");
                ESCAPE
            }
            _ if text.as_bytes()[at] == b'\\' => 2,
            _ => 1,
        };
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(raw: &str, seconds: u64) -> Failure {
        answer(raw, Duration::from_secs(seconds)).unwrap_err().into()
    }

    #[test]
    fn half_an_emoji_spoils_only_itself() {
        let read = json(r#"["\ud83d", "\ud83d\udc2f", "\\ud83d", "가\udc2f\ud83d"]"#).unwrap();
        assert_eq!(read, json!(["\u{fffd}", "🐯", "\\ud83d", "가\u{fffd}\u{fffd}"]));
    }

    #[test]
    fn an_update_that_is_past_saving_leaves_its_id_and_the_rest() {
        let deep = format!("{}{}", "[".repeat(200), "]".repeat(200));
        let raw = format!(r#"{{"ok":true,"result":[{{"update_id":1,"new":{deep}}},{{"update_id":2,"message":3}}]}}"#);
        assert_eq!(answer(&raw, Duration::ZERO).unwrap(), json!([{"update_id": 1}, {"update_id": 2, "message": 3}]));
    }

    #[test]
    fn an_unreadable_answer_is_never_quoted_and_a_success_never_repeated() {
        assert_eq!(failure(r#"{"ok":true,"result":{"text":"priv"#, 0), Failure::Garbled);
        assert!(matches!(failure("<html>private</html>", 0), Failure::Unanswered(text) if !text.contains("private")));
        assert!(matches!(failure("<h1>502 Bad Gateway</h1>", 10), Failure::Unavailable(_)));
        assert!(matches!(failure("<h1>504 Gateway Time-out</h1>", 10), Failure::Unanswered(_)));
        assert!(matches!(failure("<h1>413 Request Entity Too Large</h1>", 0), Failure::Refused(_)));
        let newer = r#"{"ok":false,"description":"Too Many Requests","parameters":{"retry_after":3,"new":1}}"#;
        assert_eq!(failure(newer, 0), Failure::RetryAfter(Duration::from_secs(3)));
    }
}
