//! What a person asks a lesson for, read from words and written back to a button.
//!
//! Commands hold these values and the fuzzer includes this folder by its path, so it imports nothing but `janggi`.

mod classifier;
mod features;
mod grammar;
mod guide_page;
mod help_page;
mod topic;
mod words;

pub use guide_page::{Chapter, GuidePage};
pub use help_page::HelpPage;
pub use topic::Topic;
pub use words::words;
