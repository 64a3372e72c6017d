//! Janggi (Korean chess): the rules, the record format, and the chat bot built on them.

mod chat;
pub mod janggi;
