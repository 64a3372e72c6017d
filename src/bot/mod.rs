//! What every feature works with: the context of one piece of work, its actor, questions, jobs, audiences and buttons.
//!
//! A handler is a free function that takes a [`context::Context`]. It changes the database, and leaves what is to be sent in an
//! [`Output`]. It knows no chat service.

mod actor;
pub mod alerts;
pub mod asking;
mod audience;
mod buttons;
pub mod chat;
pub mod context;
mod effect;
mod error;
pub mod fair_play;
pub mod games;
mod imported;
mod job;
pub mod members;
pub mod memos;
mod output;
pub mod outside;
pub mod picker;
pub mod prelude;
pub mod reading;
mod reply;
mod scenes;
mod stand_ins;
pub mod tables;
pub mod tasks;
mod terms;
pub mod windows;

pub use actor::{Actor, Answered, Rights, Via};
pub use asking::Question;
pub use audience::{Audience, BoardLink, Links, Venue};
pub use buttons::{board_button, button_style, card_stamp, offering, question_stamp, ticked};
pub use chat::{Access, Chat, Settings};
pub use context::{Listeners, Surroundings};
pub use effect::{Claim, Effect};
pub use error::{Error, RuntimeRefusal};
pub use imported::{Flaw, Imported};
pub use job::{AnyJob, Job, Step, Workshop};
pub use members::crowds;
pub use memos::Posted;
pub use output::{AdmissionStep, Change, Erasure, Output, RefusalKind, Weight};
pub use reply::Reply;
pub use scenes::{numbered, pairing, position_picture};
pub use stand_ins::{file_unconfirmed, with_earlier_moves, without_media};
pub use tasks::{Attempt, Progress};
pub use terms::{SCORING, date, fen_fault, first_moment, start_of_day, year_and_month};
