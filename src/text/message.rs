//! A message as a value.

/// The key of a message that has no variables, to keep in a table or pass on. `message!("key")` makes one, and
/// `say!(lang, message)` words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    /// Only for `message!`, which has checked the key.
    pub const fn unchecked(key: &'static str) -> Message {
        Message(key)
    }
}

impl AsRef<str> for Message {
    fn as_ref(&self) -> &str {
        self.0
    }
}
