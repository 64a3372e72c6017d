//! What a person asks a lesson for, read from words and written back to a button.
//!
//! Commands hold these values and the fuzzer includes this folder by its path, so it imports nothing but `janggi`.

mod case;
mod classifier;
mod features;
mod grammar;
mod guide_page;
mod help_page;
mod move_words;
mod now;
mod piece;
mod spoken;
mod topic;
mod words;

pub use case::{Case, Deed, Way};
pub use guide_page::{Chapter, GuidePage};
pub use help_page::HelpPage;
pub use move_words::{Heading, Word};
pub use now::Now;
pub use piece::{PieceQuery, Whose};
pub use spoken::{Described, Spoken};
pub use topic::Topic;
pub use words::{OPEN_QUESTION, holds, is_question, words};
