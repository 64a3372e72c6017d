//! Reads whole sentences, in Korean and English: questions about moves, moves, requests, answers and lists of pieces.
//!
//! `scan` cuts a text into the words of `lexicon.txt`, `idiom` rewrites roundabout phrases as `idioms.txt` says, and
//! one small grammar for each kind of sentence reads the result.
//! A grammar gives a value only if every word has its place in it. To read a new kind of sentence, add a `Vocabulary`,
//! its section of the lexicon, and a file like `request.rs`.
//!
//! A question about a move is read in these steps, once for each of its meanings (`choices`):
//!
//! 1. `frame` cuts off the words that ask, and `phrase` or `english` groups the rest into phrases and verbs.
//! 2. `clauses` and `states` give each verb its phrases, which makes a `scene`.
//! 3. `casting` decides which piece moves, which is jumped and which is captured.
//! 4. `conditions`, with `motion` and `others`, turns that into a [`Case`] for the referee.

mod card;
mod case;
mod casting;
mod choices;
mod clauses;
mod conditions;
mod count;
mod english;
mod frame;
mod hangul;
mod idiom;
mod lexicon;
mod motion;
mod names;
mod others;
pub mod pages;
mod phrase;
mod place;
mod question;
mod request;
mod scan;
mod scene;
mod spoken;
mod states;
#[cfg(test)]
mod tests;
mod topic;
mod word;

pub use card::{CardWords, Doubt, DoubtKind, may_be_complaint};
pub use case::{Area, Case, Danger, Deed, Distance, Other, Part, Pieces, Rank, Shape};
pub use count::{CountError, Listed, count, list};
pub use names::by_names;
pub use question::{Asker, Question};
pub use request::{Courtesy, Reply, chosen_number, is_agreement, is_plea};
pub use spoken::Spoken;
pub use topic::{Asking, asks_about_piece};
pub use word::{Foreign, Heading, Now, Owner, Wish};
