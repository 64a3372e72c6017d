//! What Telegram's errors mean. teloxide has no type for many of them, so they are told apart by their words.

use std::error::Error;

use serde::Deserialize;
use teloxide::{ApiError, RequestError};

use crate::chat::ChatId;
use crate::host::Failure;

const SHUT: [&str; 14] = [
    "forbidden:",
    "unauthorized: bot",
    "have no write access",
    "have no rights to send",
    "not enough rights to send text",
    "need administrator rights in the channel",
    "chat not found",
    "thread not found",
    "group is deactivated",
    "chat_write_forbidden",
    "chat_send_plain_forbidden",
    "chat_restricted",
    "topic_closed",
    "topic_deleted",
];
const MEDIA_FORBIDDEN: [&str; 2] = ["not enough rights to send", "chat_send_"];
const MESSAGE_GONE: [&str; 9] = [
    "message to edit not found",
    "message to delete not found",
    "message to pin not found",
    "message to unpin not found",
    "message to be replied not found",
    "message can't be edited",
    "message can't be deleted",
    "in the message to edit",
    "message_id_invalid",
];
const UNKNOWN_FILE: [&str; 5] =
    ["wrong file id", "wrong remote file id", "invalid file id", "invalid file_id", "file_reference_"];
const REFUSED: [&str; 2] = ["bad request", "request entity too large"];

/// What the host should do about a failed call.
pub fn classify(error: &RequestError) -> Failure {
    let text: String = describe(error);
    match error {
        RequestError::RetryAfter(wait) => Failure::RetryAfter(wait.duration()),
        RequestError::MigrateToChatId(chat) => Failure::Migrated(ChatId(chat.0)),
        // The call went through, so trying again would post the message over and over.
        RequestError::InvalidJson { raw, .. } if succeeded(raw) => Failure::Garbled,
        RequestError::Network(_) | RequestError::Io(_) | RequestError::InvalidJson { .. } => Failure::Unavailable(text),
        RequestError::Api(_) => {
            let lower: String = text.to_lowercase();
            let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
            if says(&SHUT) {
                Failure::Shut(text)
            } else if says(&MEDIA_FORBIDDEN) {
                Failure::MediaForbidden
            } else if says(&MESSAGE_GONE) {
                Failure::MessageGone
            } else if says(&UNKNOWN_FILE) {
                Failure::UnknownFile
            } else if says(&REFUSED) {
                Failure::Refused(text)
            } else {
                // A 5xx, or a revoked token: the reply is kept for when the operator has set a new one.
                Failure::Unavailable(text)
            }
        }
    }
}

/// Whether an edit failed only because the message is already as asked.
pub fn is_unchanged(error: &RequestError) -> bool {
    describe(error).contains("message is not modified")
}

/// A line for the log. teloxide's own would quote URLs, which hold the token, and answers, which hold messages.
pub fn describe(error: &RequestError) -> String {
    match error {
        RequestError::Api(ApiError::TerminatedByOtherGetUpdates) => {
            "another program is polling with this token; stop one of the two".to_owned()
        }
        RequestError::Api(ApiError::Unknown(text)) if text.contains("webhook is active") => {
            "another program has set a webhook with this token; stop it, then restart this one".to_owned()
        }
        RequestError::Api(ApiError::Unknown(text)) => text.clone(),
        RequestError::Api(error) => error.to_string(),
        RequestError::Network(error) => {
            let causes = std::iter::successors(error.source(), |&cause| cause.source());
            causes.fold("network error".to_owned(), |text: String, cause| format!("{text}: {cause}"))
        }
        RequestError::InvalidJson { .. } => "the answer was not the Bot API's JSON".to_owned(),
        RequestError::MigrateToChatId(_) | RequestError::RetryAfter(_) | RequestError::Io(_) => error.to_string(),
    }
}

fn succeeded(answer: &str) -> bool {
    #[derive(Deserialize)]
    struct Answer {
        ok: bool,
    }
    serde_json::from_str(answer).is_ok_and(|answer: Answer| answer.ok)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    fn meaning(description: &str) -> Failure {
        classify(&RequestError::Api(serde_json::from_value(description.into()).unwrap()))
    }

    #[test]
    fn descriptions_have_their_meanings() {
        for shut in [
            "Bad Request: have no write access to the chat",
            "Bad Request: message thread not found",
            "Bad Request: chat not found",
            "Bad Request: TOPIC_CLOSED",
            "Bad Request: not enough rights to send text messages to the chat",
            "Forbidden: bot was kicked from the group chat",
            "Forbidden: bot was kicked from the supergroup chat",
            "Forbidden: bot was blocked by the user",
        ] {
            assert_eq!(meaning(shut), Failure::Shut(shut.to_owned()));
        }
        for (description, failure) in [
            ("not enough rights to send photos to the chat", Failure::MediaForbidden),
            ("not enough rights to send documents to the chat", Failure::MediaForbidden),
            ("CHAT_SEND_GIFS_FORBIDDEN", Failure::MediaForbidden),
            ("message to edit not found", Failure::MessageGone),
            ("message to delete not found", Failure::MessageGone),
            ("there is no text in the message to edit", Failure::MessageGone),
            ("wrong file identifier/HTTP URL specified", Failure::UnknownFile),
            ("wrong remote file identifier specified: Wrong string length", Failure::UnknownFile),
        ] {
            assert_eq!(meaning(&format!("Bad Request: {description}")), failure, "{description}");
        }
        for refused in ["Bad Request: not enough rights to pin a message", "Bad Request: NEW_IN_2030"] {
            assert_eq!(meaning(refused), Failure::Refused(refused.to_owned()));
        }
        for passing in ["Bad Gateway", "Internal Server Error: restart", "Unauthorized"] {
            assert!(matches!(meaning(passing), Failure::Unavailable(_)), "{passing}");
        }
    }

    #[test]
    fn an_unreadable_answer_is_never_quoted_and_a_success_never_repeated() {
        let unreadable = |raw: &str| {
            let source = Arc::new(serde_json::from_str::<u8>(raw).unwrap_err());
            classify(&RequestError::InvalidJson { source, raw: raw.into() })
        };
        let posted = unreadable(r#"{"ok":true,"result":{"text":"private"}}"#);
        assert_eq!(posted, Failure::Garbled);
        assert!(matches!(unreadable("<html>private</html>"), Failure::Unavailable(text) if !text.contains("private")));
    }
}
