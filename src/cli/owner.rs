//! Who may use the bot on Telegram, and the one-time links that make someone its owner.

use std::io::{self, Write};

use anyhow::Context;

use crate::bot::Access;
use crate::chat::Timestamp;
use crate::command::args::StartRequest;
use crate::config::Config;
use crate::doors::telegram::{self, Telegram};
use crate::runtime::Door;
use crate::store::{self, Store};

/// Which Telegram chats are served.
pub fn access(config: &Config) -> Access {
    match &config.allowed_chats[..] {
        [] if config.is_open => Access::Open,
        [] => Access::Invited,
        listed => Access::Listed(listed.iter().map(|&number| telegram::DOOR.chat(number)).collect()),
    }
}

/// `janggi-bot owner`.
pub async fn run(config: Config) -> anyhow::Result<()> {
    let telegram = match &config.account {
        Some(account) => Some(Telegram::connect_once(&account.token, account.api_url.as_ref()).await?),
        None => None,
    };
    let key = store::issue_owner_key(&config.database, Timestamp::now()).await?;
    let links = match telegram {
        Some(telegram) => links(&telegram, key),
        None => {
            let address = match config.public_url {
                Some(address) => Some(address.to_string()),
                None => store::room_address(&config.database).await?,
            };
            let address = address.context(
                "there is no token and no room, and the practice chat has no owner: \
                 set TELOXIDE_TOKEN or JANGGI_PUBLIC_URL, or start the bot with `run --lan`",
            )?;
            format!("  {address}r/{key}")
        }
    };
    let how =
        "Whoever opens this link first becomes the bot's owner, in place of the present one. It lasts for a week.";
    Ok(writeln!(io::stdout(), "{how}\n{links}")?)
}

/// What a start prints if the bot has no owner on Telegram. A full disk must not keep the bot from starting.
pub async fn at_start(store: &Store, telegram: &Telegram) -> Option<String> {
    let mut db = store.lock().await;
    let key = async {
        match db.owner_at(telegram::DOOR).await? {
            Some(_) => anyhow::Ok(None),
            None => db.new_owner_key(Timestamp::now()).await.map(Some),
        }
    };
    let key = key.await.inspect_err(|error| tracing::warn!("cannot make the owner's link: {error:#}")).ok()??;
    let how = "The bot has no owner yet. Whoever opens this link first becomes its owner, so keep it to yourself.";
    Some(format!("{how}\n{}", links(telegram, key)))
}

fn links(telegram: &Telegram, key: String) -> String {
    let (links, request) = (telegram.links(telegram::DOOR.chat(0)), StartRequest::Own(key));
    let [group, private] = [links.group_start, links.private_start].map(Option::unwrap_or_default);
    format!("  To add the bot to your group: {group}{request}\n  Or in a private chat: {private}{request}")
}
