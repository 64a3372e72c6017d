//! Reads whole sentences, in Korean and English: questions about moves, moves, requests, answers and lists of pieces.
//!
//! `scan` cuts a text into the words of `lexicon.txt`, `idiom` rewrites roundabout phrases as `idioms.txt` says, and
//! one small grammar for each kind of sentence reads the result.
//! A grammar gives a value only if every word has its place in it. To read a new kind of sentence, add a `Vocabulary`,
//! its section of the lexicon, and a file like `request.rs`.

mod case;
mod casting;
mod clauses;
mod count;
mod english;
mod hangul;
mod idiom;
mod lexicon;
mod names;
mod phrase;
mod place;
mod question;
mod request;
mod scan;
mod spoken;
#[cfg(test)]
mod tests;
mod topic;
mod word;

pub use case::{Area, Case, Danger, Deed, Distance, Other, Part, Pieces, Rank, Shape};
pub use count::{CountError, Listed, count, list};
pub use names::by_names;
pub use question::Question;
pub use request::{Courtesy, Reply, chosen_number, is_plea};
pub use spoken::Spoken;
pub use topic::Asking;
pub use word::{Foreign, Heading, Now, Owner, Wish};
