//! What a door can take. Each states its own figures, and the runtime keeps to them.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// This length and the next two are in UTF-16 units.
    pub longest_text: usize,
    pub longest_caption: usize,
    pub longest_toast: usize,
    /// Whether the door needs pictures rendered to files, because it cannot keep the scene itself.
    pub needs_files: bool,
    /// `None` if the door has no rate limits.
    pub pace: Option<Pace>,
}

/// How fast messages may be sent.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The least time between two messages.
    pub overall: Duration,
    /// The least time between two messages to one chat.
    pub in_a_chat: Duration,
    pub group_window: Duration,
    /// The most messages to a group within any such window.
    pub in_a_group_window: usize,
    pub quotas: Quotas,
}

/// Limits on replies that advance no game, by situation. Every quota in the list that applies must be met.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    pub private: &'static [Quota],
    pub idle_group: &'static [Quota],
    /// For people without a seat, in a group where a game is being played.
    pub spectator: &'static [Quota],
    pub player: &'static [Quota],
}

/// The most replies within a span of at most a minute.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub span: Duration,
    pub each_person: usize,
    pub whole_chat: usize,
    /// Replaces `whole_chat` for a person who has had no reply in the last minute.
    pub for_first_request: usize,
}
