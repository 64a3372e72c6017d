//! Reviews and analysis, through the whole bot.

mod coach;
mod study;

use crate::runtime::tests::*;
