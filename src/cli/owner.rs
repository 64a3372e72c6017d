//! Who may use the bot on Telegram.

use crate::bot::Access;
use crate::config::Config;
use crate::doors::telegram;

/// Which Telegram chats are served.
pub fn access(config: &Config) -> Access {
    match &config.allowed_chats[..] {
        [] => Access::Open,
        listed => Access::Listed(listed.iter().map(|&number| telegram::DOOR.chat(number)).collect()),
    }
}
