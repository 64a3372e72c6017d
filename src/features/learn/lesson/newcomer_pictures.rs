//! The positions that the pages for newcomers show: other games' rules, capturing, and players' words.

use super::diagram::View;
use crate::bot::prelude::*;

pub(super) fn river() -> Vec<View> {
    vec![
        View::placed("B65").window(33, 77).tries(65, &[37]).label(message!("legend-view-crosses-middle")),
        View::start().window(61, 5).reach(73).label(message!("legend-view-sideways-at-home")),
    ]
}

pub(super) fn promotion() -> Vec<View> {
    vec![View::placed("P12 k25").window(11, 36).reach(12).tries(12, &[22]).label(message!("legend-view-last-row"))]
}

pub(super) fn shelter() -> Vec<View> {
    vec![
        View::start().window(73, 7).tries(95, &[5]).label(message!("legend-view-general-down")),
        View::placed("K05 A95 A04 C85")
            .window(73, 7)
            .subjects(&[95, 85])
            .label(message!("legend-view-general-sheltered")),
    ]
}

pub(super) fn capture() -> Vec<View> {
    let before = View::placed("R55 n35").window(33, 77);
    vec![
        before.clone().tries(55, &[35]).label(message!("legend-view-takes-horse")),
        before.after("5535").subjects(&[35]).label(message!("legend-view-horse-is-gone")),
    ]
}

pub(super) fn small_takes_large() -> View {
    View::placed("P55 r45").window(33, 77).tries(55, &[45]).label(message!("legend-view-soldier-takes-chariot"))
}

pub(super) fn exchanges() -> Vec<View> {
    let trade = |pieces: &str, target: u8, defender: u8| {
        View::placed(pieces).window(33, 77).tries(65, &[target]).threat(defender, target)
    };
    vec![
        trade("N65 r44 p43", 44, 43).label(message!("legend-view-good-trade")),
        trade("R65 p45 p44", 45, 44).label(message!("legend-view-bad-trade")),
    ]
}

pub(super) fn supported_mate() -> Vec<View> {
    let before = View::placed("k15 P35 R27").window(13, 47);
    vec![
        before.clone().tries(27, &[25]).label(message!("legend-view-soldier-supports")),
        before.after("2725").situation().label(message!("legend-view-chariot-mates")),
    ]
}

pub(super) fn run_of_checks() -> Vec<View> {
    let checked = View::placed("k25 R33 R57").window(13, 57).after("5727");
    let fled = checked.clone().after("2515");
    vec![
        checked.clone().situation().label(message!("legend-view-first-check")),
        checked.tries(25, &[15]).label(message!("legend-view-general-flees")),
        fled.clone().tries(33, &[13]).label(message!("legend-view-second-check")),
        fled.after("3313").situation().label(message!("legend-view-run-ends")),
    ]
}

pub(super) fn swinging_cannon() -> Vec<View> {
    let before = View::placed("C77 N75 P63 P67 r33").window(33, 77);
    vec![
        before.clone().tries(77, &[73]).threat(73, 33).label(message!("legend-view-cannon-swings")),
        before.after("7773 3337").tries(73, &[77]).threat(77, 37).label(message!("legend-view-cannon-swings-back")),
    ]
}

pub(super) fn terms() -> Vec<View> {
    vec![
        View::start().window(61, 5).tries(71, &[72]).label(message!("legend-view-joined-soldiers")),
        View::placed("K95 N65 P74 P76").window(63, 7).subjects(&[65]).label(message!("legend-view-high-horse")),
        View::placed("K95 C84").window(63, 7).subjects(&[84]).label(message!("legend-view-corner-cannon")),
        View::placed("R56 k15").window(13, 57).tries(56, &[36]).label(message!("legend-view-enters-palace")),
    ]
}
