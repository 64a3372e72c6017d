//! Games, played through the whole bot.

mod clocks;
mod computer;
mod game;
mod invitations;
mod pauses;
mod second_steps;
pub mod side_tables;
mod undos;
pub mod votes;
mod wooden_board;

use crate::runtime::tests::*;
