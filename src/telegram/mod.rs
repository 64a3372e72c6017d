//! The Telegram front door.
//!
//! It uses teloxide's [`Bot`] and types under loops of its own, because teloxide's listeners confirm an update
//! before it is handled, and a crash would then lose a move.

mod door;
mod events;
mod failure;
mod intake;
mod outage;
mod polling;
mod webhook;

use teloxide::payloads::SetMyCommandsSetters;
use teloxide::requests::Requester;
use teloxide::types::{AllowedUpdate, BotCommand, Me, UserId};
use teloxide::{Bot, RequestError};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::host::{self, Host};
use crate::text::Lang;
use intake::Intake;
use outage::Outage;
pub use webhook::Webhook;

/// The kinds of update that the bot asks for.
const WANTED: [AllowedUpdate; 3] = [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::MyChatMember];

/// A bot account whose token Telegram has accepted.
#[derive(Clone)]
pub struct Telegram {
    bot: Bot,
    me: Identity,
}

#[derive(Clone)]
struct Identity {
    id: UserId,
    username: String,
}

/// How updates reach the bot.
pub enum Delivery {
    Polling,
    Webhook(Webhook, TcpListener),
}

impl Telegram {
    /// Waits for as long as the service is out of reach, and fails if it refuses the token.
    pub async fn connect(token: &str, api_url: Option<&Url>) -> anyhow::Result<Telegram> {
        let bot: Bot = Bot::new(token);
        let bot: Bot = match api_url {
            Some(url) => bot.set_api_url(without_last_slash(url)),
            None => bot,
        };
        let me: Me = Outage::default().outlast("sign in", || bot.get_me()).await?;
        let username: String = me.user.username.unwrap_or_default();
        Ok(Telegram { bot, me: Identity { id: me.user.id, username } })
    }

    pub fn username(&self) -> &str {
        &self.me.username
    }

    /// Brings updates to the host until `stop`, or until Telegram refuses the token.
    pub async fn receive(&self, host: &Host, delivery: Delivery, stop: &CancellationToken) -> anyhow::Result<()> {
        let intake: Intake = Intake::new(self.clone(), host.clone());
        tokio::spawn(self.clone().register_menus());
        let received: anyhow::Result<()> = match delivery {
            Delivery::Polling => polling::run(&intake, stop).await,
            Delivery::Webhook(webhook, listener) => webhook::run(&intake, &webhook, listener, stop).await,
        };
        intake.finish().await;
        received
    }

    /// Games go on without a menu, so a failure here is only logged.
    async fn register_menus(self) {
        // An empty code stands for every language that has no menu of its own.
        for (lang, code) in [(Lang::Ko, ""), (Lang::En, "en")] {
            let menu = host::menu(lang).into_iter().map(|(command, about)| BotCommand::new(command, about));
            let registered: Result<_, RequestError> = self.bot.set_my_commands(menu).language_code(code).await;
            if let Err(error) = registered {
                tracing::warn!("the command menu was not registered: {}", failure::describe(&error));
            }
        }
    }
}

/// teloxide appends path segments, which after `/api/` would give `/api//bot…`.
fn without_last_slash(url: &Url) -> Url {
    let mut trimmed: Url = url.clone();
    trimmed.set_path(url.path().trim_end_matches('/'));
    trimmed
}
