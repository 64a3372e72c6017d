//! The house-rules card: how it looks, and how people change it. `janggi::Key` describes the rules themselves.

pub mod changing;
pub mod odds;
pub mod picture;
pub mod posts;
pub mod preview;
pub mod sharing;
pub mod signing;
pub mod snapshots;
pub mod suggestions;
#[cfg(test)]
mod tests;
pub mod wording;
