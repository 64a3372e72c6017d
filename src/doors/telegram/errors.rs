//! What Telegram's errors mean. Most share one status, so they are told apart by their words.

use std::error::Error as _;

use crate::runtime::DoorError;

/// Why a call failed. The texts are for the log, and never hold a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("Telegram refused the token: copy it again from @BotFather into TELOXIDE_TOKEN or config.toml")]
    BadToken,
    /// The message is already as an edit would make it.
    #[error("the message is not modified")]
    Unchanged,
    #[error(transparent)]
    Failed(#[from] DoorError),
}

const BAD_TOKEN: [&str; 4] = ["unauthorized", "invalid token", "invalid bot token", "session_revoked"];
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
const MESSAGE_GONE: [&str; 8] = [
    "message to edit not found",
    "message to delete not found",
    "message to pin not found",
    "message to unpin not found",
    "message to be replied not found",
    "message can't be edited",
    "in the message to edit",
    "message_id_invalid",
];
const UNKNOWN_FILE: [&str; 5] =
    ["wrong file id", "wrong remote file id", "invalid file id", "invalid file_id", "file_reference_"];
const REFUSED: [&str; 2] = ["bad request", "request entity too large"];

/// Classifies the error of a call or a download that did not get its whole answer.
pub fn of_network(error: &reqwest::Error) -> DoorError {
    // Only the error's causes are quoted. Its own text has the URL, which holds the token.
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    let text = causes.fold("network error".to_owned(), |text, cause| format!("{text}: {cause}"));
    match error.status() {
        Some(status) if status.is_client_error() => DoorError::Refused(format!("status {status}")),
        _ if error.is_decode() || (error.is_timeout() && !error.is_connect()) => DoorError::Unanswered(text),
        _ => DoorError::Unavailable(text),
    }
}

/// What one of Telegram's descriptions means.
pub fn described(description: &str) -> Error {
    let lower = description.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    let conflict = |advice: &str| DoorError::Unavailable(advice.to_owned());
    Error::Failed(match description.to_owned() {
        text if says(&SHUT) => DoorError::Shut(text),
        // A token of the wrong shape is answered as an unknown path.
        _ if says(&BAD_TOKEN) || lower == "not found" => return Error::BadToken,
        _ if says(&["message is not modified"]) => return Error::Unchanged,
        _ if says(&["terminated by other getupdates"]) => {
            conflict("another program is polling with this token; stop one of the two")
        }
        _ if says(&["webhook is active"]) => {
            conflict("another program has set a webhook with this token; stop it, then restart this one")
        }
        _ if says(&MEDIA_FORBIDDEN) => DoorError::MediaForbidden,
        _ if says(&["message can't be deleted"]) => DoorError::Undeletable,
        _ if says(&MESSAGE_GONE) => DoorError::MessageGone,
        _ if says(&UNKNOWN_FILE) => DoorError::UnknownFile,
        text if says(&REFUSED) => DoorError::Refused(text),
        text => DoorError::Unavailable(text),
    })
}

impl From<Error> for DoorError {
    fn from(error: Error) -> DoorError {
        match error {
            Error::Failed(failure) => failure,
            // The reply is kept for when the operator has set a new token.
            Error::BadToken => DoorError::Unavailable(error.to_string()),
            Error::Unchanged => DoorError::Refused(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(description: &str) -> DoorError {
        described(description).into()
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
            assert_eq!(meaning(shut), DoorError::Shut(shut.to_owned()));
        }
        for (description, failure) in [
            ("not enough rights to send photos to the chat", DoorError::MediaForbidden),
            ("not enough rights to send documents to the chat", DoorError::MediaForbidden),
            ("CHAT_SEND_GIFS_FORBIDDEN", DoorError::MediaForbidden),
            ("message to edit not found", DoorError::MessageGone),
            ("message to delete not found", DoorError::MessageGone),
            ("message can't be deleted", DoorError::Undeletable),
            ("there is no text in the message to edit", DoorError::MessageGone),
            ("wrong file identifier/HTTP URL specified", DoorError::UnknownFile),
            ("wrong remote file identifier specified: Wrong string length", DoorError::UnknownFile),
        ] {
            assert_eq!(meaning(&format!("Bad Request: {description}")), failure, "{description}");
        }
        for refused in ["Bad Request: not enough rights to pin a message", "Bad Request: NEW_IN_2030"] {
            assert_eq!(meaning(refused), DoorError::Refused(refused.to_owned()));
        }
        for passing in ["Bad Gateway", "Internal Server Error: restart", "Unauthorized"] {
            assert!(matches!(meaning(passing), DoorError::Unavailable(_)), "{passing}");
        }
    }

    #[test]
    fn a_wrong_token_is_known_in_any_wording() {
        for description in ["Unauthorized", "Not Found", "Unauthorized: invalid token specified"] {
            assert_eq!(described(description), Error::BadToken, "{description}");
        }
        assert!(matches!(meaning("Unauthorized: bot was kicked from a chat"), DoorError::Shut(_)));
    }
}
