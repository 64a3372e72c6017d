//! The second course: from defending a piece to the standard mates. Progress is stored by index, so add at the end.

use super::task::{Goal, Task};
use crate::text::{Message, message};

/// The instruction and the praise that the exercises of one theme share.
type Theme = [Message; 2];

const DEFEND: Theme = [message!("tactics-defend-task"), message!("tactics-defend-praise")];
const TAKE: Theme = [message!("tactics-take-task"), message!("tactics-take-praise")];
const FORK: Theme = [message!("tactics-fork-task"), message!("tactics-fork-praise")];
const PIN: Theme = [message!("tactics-pin-task"), message!("tactics-pin-praise")];
const SCREEN: Theme = [message!("tactics-screen-task"), message!("tactics-screen-praise")];
const UNCOVER: Theme = [message!("tactics-uncover-task"), message!("tactics-uncover-praise")];
const DOUBLE: Theme = [message!("tactics-double-task"), message!("tactics-double-praise")];
const MATE: Theme = [message!("tactics-mate-task"), message!("tactics-mate-praise")];
const TWO: Theme = [message!("tactics-two-task"), message!("tactics-two-praise")];

pub(super) const TASKS: [Task; 25] = [
    task("K95 k14 N55 p45 A04", Goal::Gain(0), message!("tactics-flee"), DEFEND),
    task("K95 k14 C53 r23 P62", Goal::Gain(0), message!("tactics-protect"), DEFEND),
    task("K05 k14 C83 n64 P75", Goal::Gain(0), message!("tactics-leg"), DEFEND),
    task("K95 k14 R55 c52 p51 n58", Goal::Gain(5), message!("tactics-free"), TAKE),
    task("K95 k14 P53 R57 n54 p44", Goal::Gain(5), message!("tactics-cheap"), TAKE),
    task("K04 k25 r58 N67", Goal::Gain(5), message!("tactics-fork-general"), FORK),
    task("K05 A04 A06 B95 k14 r42 r46 N75", Goal::Gain(5), message!("tactics-fork-horse"), FORK),
    task("K04 k15 P64 c53 n55", Goal::Gain(5), message!("tactics-fork-soldier"), FORK),
    task("K04 k25 n75 R62", Goal::Gain(5), message!("tactics-fork-chariot"), FORK),
    task("K04 k25 r29 B74", Goal::Gain(5), message!("tactics-fork-elephant"), FORK),
    task("K04 k15 n45 R75 P56 p44", Goal::Gain(3), message!("tactics-pin-attack"), PIN),
    task("K04 k15 a16 R75 p45 n46 R49", Goal::Gain(3), message!("tactics-pin-guard"), PIN),
    task("K04 k25 r21 R68", Goal::Gain(3), message!("tactics-skewer"), PIN),
    task("K04 k15 C85 N76 r47", Goal::Gain(5), message!("tactics-screen-horse"), SCREEN),
    task("K04 k15 C85 P66 c64", Goal::Gain(5), message!("tactics-screen-soldier"), SCREEN),
    task("K04 k15 C85 P65 N55 r28", Goal::Gain(5), message!("tactics-screen-remove"), SCREEN),
    task("K04 k25 a35 C52 P53 p57 r59", Goal::Gain(5), message!("tactics-screen-fork"), SCREEN),
    task("K04 k15 R75 P55 c57", Goal::Gain(5), message!("tactics-uncover"), UNCOVER),
    task("K04 k15 R75 N55 r31", Goal::DoubleCheck, message!("tactics-double"), DOUBLE),
    task("K04 k15 a14 a16 R75 N55 r38", Goal::Mate, message!("tactics-mate-double"), MATE),
    task("K04 k15 P35 R28 r69", Goal::Mate, message!("tactics-mate-centre"), MATE),
    task("K05 k14 C19 P26 R22", Goal::Mate, message!("tactics-mate-cannon"), MATE),
    task("K05 k14 a15 R28 N54", Goal::Mate, message!("tactics-mate-horse"), MATE),
    task("K05 k14 P34 P35", Goal::Mate, message!("tactics-mate-soldiers"), MATE),
    task("K06 k25 R38 R61", Goal::MateInTwo, message!("tactics-mate-ladder"), TWO),
];

const fn task(pieces: &'static str, goal: Goal, title: Message, [instruction, praise]: Theme) -> Task {
    Task { pieces, goal, title, instruction, nudge: None, praise }
}
