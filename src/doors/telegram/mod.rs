//! The door to Telegram.
//!
//! It uses teloxide's client and payloads under loops of its own, because teloxide's listeners confirm an update
//! before it is handled, and a crash would then lose a move.

mod answer;
mod checkup;
mod client;
mod dates;
mod descriptions;
mod door;
mod errors;
mod events;
mod intake;
mod launch_data;
mod outage;
mod polling;
mod queries;
mod salvage;
mod topics;
mod webhook;

use axum::Router;
use serde_json::{Value, json};
use teloxide::payloads::{GetMe, SetMyCommands, SetMyCommandsSetters};
use teloxide::types::BotCommand;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::chat::{DoorId, Person, Timestamp};
use crate::dispatch::usage;
use crate::runtime::{DoorError, DoorHandle};
use crate::text::Lang;
use client::{Call, Client};
use errors::Error;
use intake::Intake;
use outage::Outage;

pub use checkup::{Check, Verdict, check_account, check_chat, check_mini_app};
#[cfg(test)]
pub use door::LIMITS;

pub use webhook::Webhook;

/// A payload that asks for the kinds of update that the bot reads. teloxide does not know the last.
fn wanting_updates<P>(payload: P) -> Call<P, Value> {
    let kinds = ["message", "callback_query", "my_chat_member", "inline_query", "guest_message"];
    Call { payload, more: json!({"allowed_updates": kinds}) }
}

/// The origins of the web clients, which hold a Mini App in a frame.
pub const WEB_CLIENT: &str = "https://web.telegram.org https://webk.telegram.org";

/// A bot account whose token Telegram has accepted.
#[derive(Clone)]
pub struct Telegram {
    client: Client,
    me: Identity,
    /// Where the touch board is served. It ends in a slash.
    public_url: Option<Url>,
    /// Where a browser reaches the bot's pages: the public address, or else the one on the home network.
    web_url: Option<Url>,
}

#[derive(Clone, Default)]
struct Identity {
    id: i64,
    username: String,
    /// Whether privacy mode is off.
    reads_everything: bool,
    /// Whether a link to it can open its Mini App, which is the only way from a group.
    has_main_app: bool,
    has_inline_mode: bool,
    has_guest_mode: bool,
}

/// How updates reach the bot.
pub enum Delivery {
    Polling,
    /// Any other request on the listener goes to the router.
    Webhook(Webhook, TcpListener, Router),
}

impl Telegram {
    /// Waits for as long as the service is out of reach, and fails if it refuses the token.
    pub async fn connect(token: &str, api_url: Option<&Url>) -> anyhow::Result<Telegram> {
        let client = Client::new(token, api_url)?;
        Outage::default().outlast("sign in", || Telegram::sign_in(client.clone())).await
    }

    /// Like [`Telegram::connect`], but fails at once if the service is out of reach.
    pub async fn connect_once(token: &str, api_url: Option<&Url>) -> anyhow::Result<Telegram> {
        let signed_in = Telegram::sign_in(Client::new(token, api_url)?).await;
        signed_in.map_err(|error| anyhow::anyhow!("cannot ask Telegram for the bot's name: {error}"))
    }

    async fn sign_in(client: Client) -> Result<Telegram, Error> {
        let me = client.call(GetMe::new()).await?;
        let me = Identity {
            id: me["id"].as_i64().ok_or(DoorError::Garbled)?,
            username: me["username"].as_str().unwrap_or_default().to_owned(),
            reads_everything: me["can_read_all_group_messages"] == true,
            has_main_app: me["has_main_web_app"] == true,
            has_inline_mode: me["supports_inline_queries"] == true,
            has_guest_mode: me["supports_guest_queries"] == true,
        };
        Ok(Telegram { client, me, public_url: None, web_url: None })
    }

    pub fn with_addresses(self, public_url: Option<Url>, web_url: Option<Url>) -> Telegram {
        Telegram { public_url, web_url, ..self }
    }

    /// Who has opened the Mini App, by its `Authorization` header.
    pub fn prove(&self, header: &str) -> Option<Person> {
        launch_data::person(self.client.bot.token(), header, Timestamp::now())
    }

    pub fn username(&self) -> &str {
        &self.me.username
    }

    /// Brings updates to the runtime until `stop`, or until Telegram refuses the token.
    pub async fn receive(
        &self,
        runtime: DoorHandle,
        delivery: Delivery,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let intake = Intake::new(self.clone(), runtime);
        tokio::spawn(self.clone().register_menus());
        tokio::spawn(descriptions::fill_in(self.client.clone()));
        let received = match delivery {
            Delivery::Polling => polling::run(&intake, stop).await,
            Delivery::Webhook(webhook, listener, others) => {
                webhook::run(&intake, &webhook, listener, others, stop).await
            }
        };
        intake.finish().await;
        received
    }

    /// Games go on without a menu, so a failure here is only logged.
    async fn register_menus(self) {
        // An empty code stands for every language that has no menu of its own.
        for (lang, code) in [(Lang::Ko, ""), (Lang::En, "en")] {
            let menu = usage::menu(lang).into_iter().map(|(command, about)| BotCommand::new(command, about));
            if let Err(error) = self.client.call(SetMyCommands::new(menu).language_code(code)).await {
                tracing::warn!("the command menu was not registered: {error}");
            }
        }
    }
}

pub const DOOR: DoorId = DoorId::named("telegram");
