//! What a person asks a lesson for, read from words and written back to a button.
//!
//! Commands hold these values and the fuzzer includes this folder by its path, so it imports nothing but `janggi`.

mod choice;
mod classifier;
mod grammar;
mod guide_page;
mod help_page;
mod term;
mod topic;
mod words;

pub use choice::Choice;
#[cfg(feature = "lab")]
pub use classifier::fit::fitted;
pub use guide_page::{Chapter, GuidePage};
pub use help_page::HelpPage;
pub use topic::Topic;
pub use words::{LONGEST_QUESTION, is_too_long, words};
