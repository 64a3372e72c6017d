//! Janggi (Korean chess): the rules, the record format, and the chat bot built on them.
//!
//! [`janggi`] is the referee and [`record`] reads and writes `.gib` and PGN files. The bot itself is no library: it runs
//! as the `janggi-bot` command.

mod bot;
mod chat;
mod cli;
mod command;
mod config;
mod cpu;
mod dispatch;
mod doors;
mod engine;
mod explain;
mod features;
pub mod janggi;
#[cfg(feature = "lab")]
mod lab;
#[cfg(test)]
mod layers;
mod post;
mod push;
pub mod record;
mod render;
mod runtime;
mod secret;
mod shares;
mod store;
mod table;
mod text;
mod web;
mod words;

/// Runs the README's example with the tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[doc(hidden)]
pub use cli::main;
