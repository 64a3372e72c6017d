//! The bot's owner, and which chats the bot serves.

pub mod admitting;
pub mod gate;
pub mod owning;
mod posts;
mod store;
pub mod strangers;
#[cfg(test)]
mod tests;
