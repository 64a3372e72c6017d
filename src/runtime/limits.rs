//! What a door can take. Each states its own figures, and the runtime keeps to them.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// These three are in UTF-16 units.
    pub longest_text: usize,
    pub longest_caption: usize,
    pub longest_toast: usize,
    /// Whether it needs a post's picture as a file, and cannot keep the scene.
    pub needs_files: bool,
    /// Absent if it takes messages as fast as they come.
    pub pace: Option<Pace>,
}

/// How fast messages may be sent.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The least time between two messages.
    pub overall: Duration,
    /// The same within one chat.
    pub in_a_chat: Duration,
    pub group_window: Duration,
    /// The most messages to a group within any such window.
    pub in_a_group_window: usize,
    pub quotas: Quotas,
}

/// How many replies that advance no game people may have. Each quota of a list must hold.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    pub private: &'static [Quota],
    pub idle_group: &'static [Quota],
    /// In a group that is playing, for those who have no seat.
    pub spectator: &'static [Quota],
    pub player: &'static [Quota],
}

/// The most replies within a span of at most a minute.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub span: Duration,
    pub each_person: usize,
    pub whole_chat: usize,
    /// The whole chat's, for someone who has had none.
    pub for_first_request: usize,
}
