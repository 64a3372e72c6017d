//! Telegram's limits on a bot's messages, and how a group's few are shared out.

use std::time::Duration;

use crate::runtime::{Limits, Pace, Quota, Quotas};

const MINUTE: Duration = Duration::from_mins(1);

pub const LIMITS: Limits =
    Limits { longest_text: 4096, longest_caption: 1024, longest_toast: 200, needs_files: true, pace: Some(PACE) };

const PACE: Pace = Pace {
    // A little under 30 a second, since calls do not arrive as evenly as they leave.
    overall: Duration::from_millis(36),
    in_a_chat: Duration::from_secs(1),
    group_window: Duration::from_secs(61),
    in_a_group_window: 20,
    quotas: QUOTAS,
};

const QUOTAS: Quotas = Quotas {
    private: &[Quota { span: MINUTE, each_person: 45, whole_chat: 45, for_first_request: 45 }],
    idle_group: &[Quota { span: MINUTE, each_person: 14, whole_chat: 17, for_first_request: 19 }],
    // Of a group's twenty messages a minute, most stay free for the game, whose boards also go first.
    spectator: &[
        Quota { span: MINUTE, each_person: 6, whole_chat: 8, for_first_request: 12 },
        Quota { span: Duration::from_secs(8), each_person: 3, whole_chat: 4, for_first_request: 12 },
    ],
    // A learner makes many mistakes, and each should be explained.
    player: &[Quota { span: MINUTE, each_person: 13, whole_chat: 18, for_first_request: 18 }],
};
