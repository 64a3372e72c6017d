//! The whole bot, driven by people's actions against a real database, a chat in memory and a simulated clock.

mod card;
mod chaos;
mod clocks;
mod club;
mod coach;
mod computer;
mod contests;
mod delivery;
mod door;
mod doors;
mod drafts;
mod endings;
mod erasing;
mod fair_play;
mod game;
mod house_rules;
mod intent;
mod invitations;
mod learning;
mod media;
mod pacing;
mod pauses;
mod questions;
mod records;
mod replies;
mod rig;
mod second_steps;
mod shares;
mod side_tables;
mod study;
mod talk;
mod targets;
mod touch;
mod transcripts;
mod troubles;
mod upgrade;
mod usage;
mod votes;
mod wooden_board;
mod words;

use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard};

use super::state::locked;
use super::*;
use crate::chat::*;
use crate::post::*;
use door::*;
use rig::*;

/// Cho mates with `62 12`.
const MATE_IN_ONE: &str = "4k4/7R1/9/9/9/1R7/9/9/9/5K3 w";

const fn chat_id(number: i64) -> ChatId {
    NEAR.chat(number)
}

fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn hours(hours: u64) -> Duration {
    Duration::from_hours(hours)
}
