//! Tables and their events as posts, worded for one audience. Nothing here reads or changes anything.

mod audience;
mod board;
mod buttons;
mod card;
mod contest;
mod contest_pictures;
mod contest_terms;
mod ending;
mod events;
mod invitation;
mod listing;
mod menu;
mod notices;
mod now;
mod objection;
pub mod picker;
mod plain;
mod question;
pub mod score;
mod snapshot;
mod status;
mod tally;
mod terms;

pub use audience::{Audience, BoardLink, Links, Venue};
pub use board::{Notice, board_stamp, numbered, position_picture};
pub use buttons::{Offer, button, offering, rows, ticked};
pub use card::{CardPage, CardView, card_picture, card_stamp, rules_error};
pub use contest_terms::{contest_command, contest_name, contest_stamp, contest_tap, foul};
pub use listing::{Listed, Page, pairing};
pub use menu::menu;
pub use plain::without_media;
pub use question::{agreement, question_stamp};
pub use tally::arrow;
pub use terms::{date, first_moment, sign, span, year_and_month};
