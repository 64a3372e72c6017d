//! The first course: how each piece moves. Progress is stored by index, so the order must not change.

use super::task::{Goal, Task};
use crate::janggi::Role;
use crate::text::message;

pub(super) const TASKS: [Task; 12] = [
    Task {
        pieces: "K95 k14 R82",
        goal: Goal::Arrive(Role::Chariot, 42),
        title: message!("exercise-chariot-title"),
        instruction: message!("exercise-chariot-task"),
        nudge: Some(message!("exercise-chariot-nudge")),
        praise: message!("exercise-chariot-praise"),
    },
    Task {
        pieces: "K95 k14 P53 b54 n63",
        goal: Goal::Capture(Role::Soldier),
        title: message!("exercise-soldier-title"),
        instruction: message!("exercise-soldier-task"),
        nudge: Some(message!("exercise-soldier-nudge")),
        praise: message!("exercise-soldier-praise"),
    },
    Task {
        pieces: "K95 k14 C82 P62 r32",
        goal: Goal::Capture(Role::Cannon),
        title: message!("exercise-cannon-title"),
        instruction: message!("exercise-cannon-task"),
        nudge: Some(message!("exercise-cannon-nudge")),
        praise: message!("exercise-cannon-praise"),
    },
    Task {
        pieces: "K95 k14 C63 c66 r68 P53 n33",
        goal: Goal::Capture(Role::Cannon),
        title: message!("exercise-cannons-title"),
        instruction: message!("exercise-cannons-task"),
        nudge: Some(message!("exercise-cannons-nudge")),
        praise: message!("exercise-cannons-praise"),
    },
    Task {
        pieces: "K95 k14 N73 r54 p62",
        goal: Goal::Capture(Role::Horse),
        title: message!("exercise-horse-title"),
        instruction: message!("exercise-horse-task"),
        nudge: Some(message!("exercise-horse-nudge")),
        praise: message!("exercise-horse-praise"),
    },
    Task {
        pieces: "K95 k14 N65 P55 r44 p57",
        goal: Goal::Capture(Role::Horse),
        title: message!("exercise-block-title"),
        instruction: message!("exercise-block-task"),
        nudge: Some(message!("exercise-block-nudge")),
        praise: message!("exercise-block-praise"),
    },
    Task {
        pieces: "K95 k14 B73 n45 p52",
        goal: Goal::Capture(Role::Elephant),
        title: message!("exercise-elephant-title"),
        instruction: message!("exercise-elephant-task"),
        nudge: Some(message!("exercise-elephant-nudge")),
        praise: message!("exercise-elephant-praise"),
    },
    Task {
        pieces: "K05 k25 p45 R84 n06",
        goal: Goal::Capture(Role::Chariot),
        title: message!("exercise-diagonal-title"),
        instruction: message!("exercise-diagonal-task"),
        nudge: Some(message!("exercise-diagonal-nudge")),
        praise: message!("exercise-diagonal-praise"),
    },
    Task {
        pieces: "K06 k25 a14 a16 R72",
        goal: Goal::Check,
        title: message!("exercise-check-title"),
        instruction: message!("exercise-check-task"),
        nudge: Some(message!("exercise-check-nudge")),
        praise: message!("exercise-check-praise"),
    },
    Task {
        pieces: "K95 k14 A84 R87 r45",
        goal: Goal::Shield,
        title: message!("exercise-shield-title"),
        instruction: message!("exercise-shield-task"),
        nudge: Some(message!("exercise-shield-nudge")),
        praise: message!("exercise-shield-praise"),
    },
    Task {
        pieces: "K95 k25 A04 P64 r32",
        goal: Goal::EndBikjang,
        title: message!("exercise-bikjang-title"),
        instruction: message!("exercise-bikjang-task"),
        nudge: Some(message!("exercise-bikjang-nudge")),
        praise: message!("exercise-bikjang-praise"),
    },
    Task {
        pieces: "K06 k15 R28 R62",
        goal: Goal::Mate,
        title: message!("exercise-mate-title"),
        instruction: message!("exercise-mate-task"),
        nudge: Some(message!("exercise-mate-nudge")),
        praise: message!("exercise-mate-praise"),
    },
];
