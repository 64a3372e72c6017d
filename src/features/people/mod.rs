//! People and their chats: greetings, settings, reports, and erasing a person.

pub mod erasing;
pub mod membership;
pub mod settings;
#[cfg(test)]
mod tests;
