//! Janggi (Korean chess): the rules, the record format, and the chat bot built on them.

pub mod janggi;
