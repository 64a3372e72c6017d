//! The analyses that each chat's analysis boards are waiting for. They are no jobs, since they end with their request.

use std::collections::HashMap;
use std::sync::Mutex;

use super::locked;
use crate::chat::ChatId;

#[derive(Default)]
pub struct Underway(Mutex<HashMap<ChatId, usize>>);

/// One analysis, which counts until this is dropped.
pub struct Running<'a> {
    underway: &'a Underway,
    chat: ChatId,
}

impl Underway {
    pub fn count(&self, chat: ChatId) -> usize {
        locked(&self.0).get(&chat).copied().unwrap_or_default()
    }

    pub fn add(&self, chat: ChatId) -> Running<'_> {
        *locked(&self.0).entry(chat).or_default() += 1;
        Running { underway: self, chat }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut counts = locked(&self.underway.0);
        if let Some(count) = counts.remove(&self.chat).filter(|&count| count > 1) {
            counts.insert(self.chat, count - 1);
        }
    }
}
