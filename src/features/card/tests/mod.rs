//! The card, changed and played through the whole bot.

mod card;
mod drafts;
mod house_rules;
mod sharing;
mod signing;
mod wording;

use crate::runtime::tests::*;
