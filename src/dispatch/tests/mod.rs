//! Which handler, table and question a message is for, through the whole bot.

mod fair_play;
mod questions;
mod replies;
mod talk;
mod targets;
mod usage;
mod words;

use crate::runtime::tests::*;
