//! Reads the answer to a call. Its body is never quoted, since it may hold people's messages.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

use super::errors::{self, Error};
use super::salvage;
use crate::runtime::DoorError;

/// A gateway passed the call on and gave up waiting, so it has probably arrived. The second is Cloudflare's.
const GATEWAY_TIMEOUTS: [u16; 2] = [504, 524];

/// The result or the error in an answer.
pub fn read(status: StatusCode, body: &str) -> Result<Value, Error> {
    let answer = salvage::json(body).or_else(|| salvage::batch(body)).filter(|answer| answer["ok"].is_boolean());
    let Some(mut answer) = answer.filter(|_| !status.is_server_error()) else {
        return Err(by_status(status, body).into());
    };
    if answer["ok"] == true {
        return Ok(answer["result"].take());
    }
    let parameters = &answer["parameters"];
    Err(match (parameters["retry_after"].as_u64(), parameters["migrate_to_chat_id"].as_i64()) {
        (Some(seconds), _) => DoorError::RetryAfter(Duration::from_secs(seconds.min(u32::MAX.into()))).into(),
        (_, Some(chat)) => DoorError::Migrated(super::DOOR.chat(chat)).into(),
        _ => match errors::described(answer["description"].as_str().unwrap_or("an error with no description")) {
            Error::Failed(DoorError::Unavailable(_)) if status == StatusCode::UNAUTHORIZED => Error::BadToken,
            error => error,
        },
    })
}

/// Classifies an answer that is not the Bot API's own: a server's error, a proxy's page, or JSON that was cut short.
fn by_status(status: StatusCode, body: &str) -> DoorError {
    let text = format!("the answer has status {status}, and no result");
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => DoorError::Refused("a proxy finds the request too large".to_owned()),
        _ if status.is_success() && body.replace(' ', "").starts_with(r#"{"ok":true"#) => DoorError::Garbled,
        _ if status.is_success() || GATEWAY_TIMEOUTS.contains(&status.as_u16()) => DoorError::Unanswered(text),
        _ => DoorError::Unavailable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(status: u16, body: &str) -> Error {
        read(StatusCode::from_u16(status).unwrap(), body).unwrap_err()
    }

    #[test]
    fn a_page_means_what_its_status_says_and_is_never_quoted() {
        let json = r#"{"ok":false,"description":"private: Forbidden: Unauthorized, Bad Request"}"#;
        for page in ["", "<h1>413 too large</h1> private", "<p>504 timeout</p> private", "Ray ID 8413f"] {
            let meaning = |status: u16, body: &str| DoorError::from(error(status, body));
            for (status, body) in [(502, page), (503, page), (403, page), (429, page), (500, json)] {
                assert!(matches!(meaning(status, body), DoorError::Unavailable(text) if !text.contains("private")));
            }
            for (status, body) in [(200, page), (504, page), (524, page), (504, json)] {
                assert!(matches!(meaning(status, body), DoorError::Unanswered(text) if !text.contains("private")));
            }
            assert!(matches!(meaning(413, page), DoorError::Refused(_)));
        }
    }

    #[test]
    fn the_bot_apis_own_errors_are_read_whatever_else_they_hold() {
        assert_eq!(error(200, r#"{"ok":true,"result":{"text":"priv"#), DoorError::Garbled.into());
        let newer = r#"{"ok":false,"description":"Too Many Requests","parameters":{"retry_after":3,"new":1}}"#;
        assert_eq!(error(429, newer), DoorError::RetryAfter(Duration::from_secs(3)).into());
        assert_eq!(error(401, r#"{"ok":false,"description":"A new wording"}"#), Error::BadToken);
    }
}
