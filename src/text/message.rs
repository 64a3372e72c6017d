//! A message as a value.

use super::Lang;
use crate::chat::Html;

/// The key of a message that has no variables, to keep in a table or pass on. `message!("key")` makes one, and
/// `say!(lang, message)` words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    /// Only for `message!`, which has checked the key.
    pub const fn unchecked(key: &'static str) -> Message {
        Message(key)
    }

    pub fn format(self, lang: Lang) -> Html {
        lang.format_unchecked(self.0, &[])
    }
}
