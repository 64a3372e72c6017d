//! Learning the game: help pages, the guide, exercises, and answers to questions about moves.

pub mod exercises;
pub mod inquiries;
pub mod lesson;
pub mod pages;
pub mod suggestions;
#[cfg(test)]
mod tests;
