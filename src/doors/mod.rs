//! The ways in. Each turns what its service reports into updates, and the runtime's messages into its service's calls.

pub mod local;
pub mod room;
pub mod telegram;
