//! All wording, from the Fluent files in `locales`. A new file there needs no listing: `build.rs` finds it.

mod arg;
mod bundles;
pub mod catalogue;
mod lang;
pub mod macros;
mod terms;
#[cfg(test)]
mod tests;

pub use arg::Arg;
pub use catalogue::Message;
pub use lang::Lang;
pub(crate) use macros::{label, message, say};
