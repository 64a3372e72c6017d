//! Trying the set-up against the service. Nothing here fetches updates or changes a setting, so a running bot does
//! not notice.

use serde_json::Value;
use teloxide::payloads::GetWebhookInfo;
use url::Url;

use super::client::Client;
use super::errors::Error;
use super::{Identity, Telegram, webhook};
use crate::chat::{ChatId, MessageId, one_line};
use crate::post::Post;
use crate::runtime::{Door, DoorError, Message, file_of};

/// One line of a check-up.
pub struct Check {
    pub subject: &'static str,
    pub verdict: Verdict,
    /// What was found and, if it is wrong, how to mend it.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    /// The bot works, but the operator may want it otherwise.
    Note,
    Failed,
}

impl Check {
    pub fn new(subject: &'static str, verdict: Verdict, text: impl Into<String>) -> Check {
        Check { subject, verdict, text: text.into() }
    }
}

/// Checks the token, privacy mode, inline and guest mode, and the webhook. It returns the account if the token is good.
pub async fn check_account(
    token: &str,
    api_url: Option<&Url>,
    webhook: Option<&Url>,
) -> (Vec<Check>, Option<Telegram>) {
    let signing_in = async { anyhow::Ok(Telegram::sign_in(Client::new(token, api_url)?).await?) };
    let telegram = match signing_in.await {
        Ok(telegram) => telegram,
        Err(error) => {
            let text = match error.downcast_ref() {
                Some(Error::BadToken) => error.to_string(),
                _ => format!("Telegram is out of reach ({error}): check the network, HTTPS_PROXY and TELOXIDE_API_URL"),
            };
            return (vec![Check::new("token", Verdict::Failed, text)], None);
        }
    };
    let token = Check::new("token", Verdict::Ok, format!("it belongs to @{}", telegram.username()));
    let privacy = match telegram.me.reads_everything {
        true => Check::new("privacy mode", Verdict::Ok, "it is off, so bare moves such as 79 78 get through"),
        false => Check::new(
            "privacy mode",
            Verdict::Note,
            "it is on, so groups reach the bot by commands, taps and replies alone. For bare moves such as 79 78, \
             make the bot an admin, or send /setprivacy to @BotFather and add the bot to the group again",
        ),
    };
    let (verdict, text) = match telegram.client.call(GetWebhookInfo::new()).await {
        Ok(info) => judge_webhook(&info, webhook),
        Err(error) => (Verdict::Failed, format!("Telegram does not say how it is set ({error}): try again")),
    };
    let [inline, guest] = check_modes(&telegram.me);
    (vec![token, privacy, inline, guest, Check::new("webhook", verdict, text)], Some(telegram))
}

fn check_modes(me: &Identity) -> [Check; 2] {
    let check = |subject: &'static str, is_on: bool, purpose: String, remedy: &str| match is_on {
        true => Check::new(subject, Verdict::Ok, format!("it is on, so people can {purpose}")),
        false => Check::new(subject, Verdict::Note, format!("it is off. To let people {purpose}, {remedy}")),
    };
    let name = &me.username;
    [
        check(
            "inline mode",
            me.has_inline_mode,
            format!("type @{name} in any chat to send a card, an invitation or a lesson"),
            "send /setinline to @BotFather, choose the bot, and give a prompt such as \"규칙, 초대, 마\"",
        ),
        check(
            "guest mode",
            me.has_guest_mode,
            format!("mention @{name} with a question in a chat that it is not in"),
            "turn on Guest Mode in the bot's settings at @BotFather",
        ),
    ]
}

/// Only hosts are named, since a webhook's path often holds a secret.
fn judge_webhook(info: &Value, wanted: Option<&Url>) -> (Verdict, String) {
    let host = |url: &Url| url.host_str().unwrap_or_default().to_owned();
    let obstacle = info["last_error_message"].as_str().filter(|_| webhook::has_pending(info));
    match (webhook::address(info), wanted, obstacle) {
        (None, None, _) => (Verdict::Ok, "none is set, and the bot polls".to_owned()),
        (None, Some(_), _) => (Verdict::Note, "it is not registered yet: the bot does that when it starts".to_owned()),
        (Some(set), None, _) => (
            Verdict::Failed,
            format!(
                "updates go to a webhook at {}, but this bot polls: stop the program that set it and restart this \
                 one, which removes it, or set JANGGI_WEBHOOK_URL",
                host(&set)
            ),
        ),
        (Some(set), Some(wanted), _) if set != *wanted => (
            Verdict::Failed,
            format!(
                "updates go to an address at {} that is not JANGGI_WEBHOOK_URL: stop any other program with this \
                 token, and restart the bot",
                host(&set)
            ),
        ),
        (Some(set), Some(_), Some(obstacle)) => (
            Verdict::Failed,
            format!(
                "Telegram cannot deliver to {} ({}): check that the bot runs, the certificate is valid and the proxy \
                 leads to JANGGI_LISTEN",
                host(&set),
                one_line(obstacle)
            ),
        ),
        (Some(set), Some(_), None) => (Verdict::Ok, format!("updates go to {}", host(&set))),
    }
}

/// Sends the first of two posts to a chat, edits it into the second, pins it and deletes it, all without a sound.
pub async fn check_chat(telegram: &Telegram, chat: ChatId, posts: [Post; 2]) -> anyhow::Result<Vec<Check>> {
    let mut files = Vec::new();
    for post in &posts {
        files.push(if let Some(media) = &post.media { file_of(media.clone()).await? } else { Vec::new() });
    }
    let message = |index: usize| Message { post: &posts[index], file: &files[index], reply_to: None, sound: false };
    let id = match telegram.send(chat.into(), message(0)).await {
        Ok(sent) => sent.id,
        Err(failure) => return Ok(vec![failed("send", &failure)]),
    };
    let judge = |subject: &'static str, done: Result<(), DoorError>, text: &str| match done {
        Ok(()) => Check::new(subject, Verdict::Ok, text),
        Err(failure) => failed(subject, &failure),
    };
    Ok(vec![
        Check::new("send", Verdict::Ok, format!("a board was posted in {chat}")),
        judge("edit", telegram.edit(chat, id, message(1)).await.map(drop), "a move was drawn on it"),
        judge("pin", pin_and_unpin(telegram, chat, id).await, "it was pinned and unpinned"),
        judge("delete", telegram.delete(chat, id).await, "it was deleted"),
    ])
}

async fn pin_and_unpin(telegram: &Telegram, chat: ChatId, id: MessageId) -> Result<(), DoorError> {
    telegram.pin(chat, id, true).await?;
    telegram.pin(chat, id, false).await
}

fn failed(subject: &'static str, failure: &DoorError) -> Check {
    let remedy = match failure {
        DoorError::Migrated(_) => "give that id, also in JANGGI_ALLOWED_CHATS",
        DoorError::MediaForbidden => "let the bot send photos, or its boards will be text",
        DoorError::Shut(_) | DoorError::Refused(_) if subject == "pin" => {
            let text = "games work without it. To have their cards pinned, make the bot an admin who may pin messages";
            return Check::new(subject, Verdict::Note, format!("{failure}: {text}"));
        }
        DoorError::Shut(_) => "check the id, add the bot to that chat (or send it /start), and let it write there",
        DoorError::RetryAfter(_) => "try again after that",
        DoorError::Unavailable(_) | DoorError::Unanswered(_) | DoorError::Garbled => {
            "check the network and any proxy's limit on uploads, and try again"
        }
        _ => "check the bot's rights in that chat, and that no other bot removes its messages",
    };
    Check::new(subject, Verdict::Failed, format!("{failure}: {remedy}"))
}

/// Checks that groups can open the board at this address.
pub fn check_mini_app(telegram: &Telegram, url: &Url) -> Check {
    match telegram.me.has_main_app {
        true => Check::new("Mini App", Verdict::Ok, format!("it is on. Its address at @BotFather must be {url}app")),
        false => Check::new(
            "Mini App",
            Verdict::Note,
            format!(
                "it is off, so groups can only watch the board. At @BotFather, under Bot Settings, configure the Mini App with {url}app, then restart the bot"
            ),
        ),
    }
}
