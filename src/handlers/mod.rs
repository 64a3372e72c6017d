//! What the bot does. Each feature is a file of free functions, which decide in a [`context::Context`] and leave
//! what is to be sent in an [`Output`]. They know no chat service.

mod actor;
mod card;
mod chat;
mod computer;
mod context;
mod dispatch;
mod export;
mod import;
mod imported;
mod invitations;
mod job;
mod lessons;
mod looking;
mod membership;
pub mod memos;
mod moves;
mod opening;
mod output;
mod personal;
mod puzzles;
mod questions;
mod refusal;
mod rematch;
mod replay;
mod review;
mod settings;
mod standings;
mod stop;
mod study;
mod tables;
mod timers;
mod touch;
mod work;

pub use actor::{Actor, Rights, Via};
pub use chat::Settings;
pub use context::Surroundings;
pub use dispatch::handle;
pub use imported::{Flaw, Import, ImportError, Imported};
pub use job::{Job, JobResult, Purpose};
pub use output::{Change, Denial, Output, Weight};
pub use refusal::Refusal;
pub use stop::Stop;
pub use work::{Input, Touch, Work};
