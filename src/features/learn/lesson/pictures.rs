//! The positions that the help and the guide show.

use super::diagram::{View, diagram, portraits};
use super::{Reader, newcomer_pictures, play_pictures};
use crate::janggi::{Handicap, Role, Setup, Side};
use crate::render::{Faces, Scene, SetupsScene};
use crate::text::{Lang, label, message};
use crate::words::pages::{Chapter, Topic};

pub(super) fn of_topic(reader: Reader, topic: Topic, title: String) -> Scene {
    let views: Vec<View> = match topic {
        Topic::Setup => return setups(reader, title),
        Topic::Commands
        | Topic::Computer
        | Topic::Ending
        | Topic::Index
        | Topic::Replay
        | Topic::Rules
        | Topic::New
        | Topic::Invite
        | Topic::Kakao
        | Topic::Club
        | Topic::Study
        | Topic::Undo
        | Topic::Hint
        | Topic::Draw
        | Topic::Clock
        | Topic::Flip
        | Topic::Groups
        | Topic::Language
        | Topic::Manners
        | Topic::Privacy
        | Topic::TouchMove
        | Topic::Stats => {
            return cover(reader);
        }
        Topic::Formations
        | Topic::Gwima
        | Topic::Wonangma
        | Topic::Myeonsang
        | Topic::Yanggwima
        | Topic::Yanggwisang
        | Topic::Myeonpo
        | Topic::DoubleCheck
        | Topic::Fork
        | Topic::Pin => play_pictures::views(topic),
        Topic::Handicap => vec![play_pictures::handicap(reader.rules.handicap)],
        Topic::Faces => return portraits(Reader { faces: Faces::Hanja, ..reader }, title),
        Topic::Marks => vec![
            middle("R55 n35 p53").reach(55).label(message!("legend-view-marks-moves")),
            horse_blocked().label(message!("legend-view-marks-blocked")),
            checked().label(message!("legend-view-check")),
            View::placed("K84 k34").window(33, 86).situation().label(message!("legend-view-bikjang")),
        ],
        Topic::Piece(role) => piece(role),
        Topic::Board | Topic::History | Topic::Layout => vec![View::start().label(message!("legend-view-sides"))],
        Topic::Advantage => vec![View::start().label(message!("legend-view-advantage"))],
        Topic::Pieces | Topic::Score | Topic::Wooden => return portraits(reader, title),
        Topic::Limit => vec![View::start().window(71, 9).label(message!("legend-view-limit"))],
        Topic::Notation => vec![View::start().tries(79, &[78]).label(message!("legend-view-notation"))],
        Topic::Check | Topic::Calling => check().into(),
        Topic::Checkmate => {
            vec![
                ladder("").reach(14).situation().label(message!("legend-view-only-check")),
                ladder(" R22").situation().label(message!("legend-view-checkmate")),
            ]
        }
        Topic::Block => vec![
            horse().legs(55, 36).label(message!("legend-view-horse-leg")),
            horse_blocked(),
            elephant("").tries(75, &[47]).legs(75, 47).label(message!("legend-view-elephant-legs")),
            elephant(" p56").label(message!("legend-view-elephant-blocked")),
        ],
        Topic::Diagonals => {
            let riders = [Role::Chariot, Role::Cannon, Role::Soldier].map(|role| in_palace(role).window(14, 36));
            riders.into_iter().chain([no_diagonal()]).collect()
        }
        Topic::Pass => {
            vec![
                View::placed("K06 k25 r65 r97").window(64, 7).reach(6).label(message!("legend-view-stuck")),
                checked().label(message!("legend-view-no-pass")),
            ]
        }
        Topic::Bikjang => vec![
            facing().situation().label(message!("legend-view-bikjang")),
            facing().situation().tries(95, &[96]).label(message!("legend-view-step-aside")),
            facing().situation().tries(84, &[85]).label(message!("legend-view-come-between")),
        ],
        Topic::Repetition => repetition(),
        Topic::First => first_pieces(),
        Topic::Tips => tips(),
        Topic::Chess => vec![
            horse_blocked(),
            cannon_jump(),
            soldier().label(message!("legend-view-soldier-cho")),
            palace_centre("K95").window(73, 7).label(message!("legend-view-general")),
        ],
        Topic::Xiangqi => vec![cannon_alone(), elephant("").tries(75, &[47]).label(message!("legend-view-elephant"))],
        Topic::River => newcomer_pictures::river(),
        Topic::Promotion => newcomer_pictures::promotion(),
        Topic::Castling => newcomer_pictures::shelter(),
        Topic::Drops => newcomer_pictures::capture(),
        Topic::Capturing => {
            let cannons = middle("C53 P55 c57").reach(53).label(message!("legend-view-cannon-takes-cannon"));
            newcomer_pictures::capture().into_iter().chain([newcomer_pictures::small_takes_large(), cannons]).collect()
        }
        Topic::Exchanges => newcomer_pictures::exchanges(),
        Topic::Endgame | Topic::Puzzles => newcomer_pictures::supported_mate(),
        Topic::Yeonjanggun => newcomer_pictures::run_of_checks(),
        Topic::Nongpo => newcomer_pictures::swinging_cannon(),
        Topic::Terms => newcomer_pictures::terms(),
    };
    diagram(reader, title, views)
}

pub(super) fn of_chapter(reader: Reader, chapter: Chapter, title: String) -> Scene {
    let views: Vec<View> = match chapter {
        Chapter::Goal => vec![ladder(" R22").situation().label(message!("legend-view-goal"))],
        Chapter::Setup => vec![View::start().label(message!("legend-view-sides"))],
        Chapter::FirstPieces => first_pieces(),
        Chapter::OtherPieces => vec![
            horse().label(message!("legend-view-horse")),
            elephant("").tries(75, &[47]).label(message!("legend-view-elephant")),
            palace_centre("K95").window(73, 7).label(message!("legend-view-general")),
            View::placed("A84").window(73, 7).reach(84).label(message!("legend-view-guard")),
        ],
        Chapter::Cannon => vec![
            cannon_jump(),
            cannon_alone(),
            middle("C53 c55").reach(53).tries(53, &[57]).label(message!("legend-view-cannon-over-cannon")),
            middle("C53 P55 c57").reach(53).tries(53, &[56]).label(message!("legend-view-cannon-takes-cannon")),
        ],
        Chapter::Check => vec![
            checked().window(13, 7).label(message!("legend-view-check")),
            facing().window(13, 7).situation().label(message!("legend-view-bikjang")),
        ],
    };
    diagram(reader, title, views)
}

/// A filler picture for pages that need none, because a message with a picture cannot be edited to have none.
pub(super) fn cover(reader: Reader) -> Scene {
    diagram(reader, label!(reader.lang, "lesson-cover"), vec![View::start().window(71, 9)])
}

fn setups(reader: Reader, title: String) -> Scene {
    let lang: Lang = reader.lang;
    let labels: [String; 4] = Setup::ALL.map(|setup| {
        let letters: String = setup.roles().iter().filter_map(|role| lang.name(role).chars().next()).collect();
        format!("{} · {letters}", lang.pick(setup.names(Side::Cho)))
    });
    let handicap = Handicap::None;
    Scene::Setups(SetupsScene {
        flipped: false,
        side: Side::Cho,
        faces: reader.faces,
        title,
        labels,
        opponent: None,
        handicap,
    })
}

fn piece(role: Role) -> Vec<View> {
    match role {
        Role::Chariot => vec![
            middle("R55").reach(55).label(message!("legend-view-chariot-lines")),
            middle("R55 n35 p53").reach(55).label(message!("legend-view-chariot-captures")),
            middle("R55 P45 P56").reach(55).label(message!("legend-view-chariot-blocked")),
            in_palace(role),
        ],
        Role::Cannon => vec![
            cannon_jump(),
            cannon_alone(),
            middle("C73 c53 P75 c77").reach(73).label(message!("legend-view-cannon-and-cannon")),
            in_palace(role),
        ],
        Role::Horse => vec![
            horse().label(message!("legend-view-horse-leap")),
            middle("N55 p47 r63").reach(55).tries(55, &[47, 63]).label(message!("legend-view-horse-captures")),
            horse_blocked(),
            in_palace(role),
        ],
        Role::Elephant => vec![
            View::placed("B55 p72")
                .window(22, 88)
                .reach(55)
                .tries(55, &[27])
                .label(message!("legend-view-elephant-leap")),
            elephant(" p65").window(45, 77).label(message!("legend-view-elephant-first-leg")),
            elephant(" p56").window(45, 77).label(message!("legend-view-elephant-second-leg")),
            in_palace(role),
        ],
        Role::Soldier => vec![
            soldier().label(message!("legend-view-soldier-cho")),
            middle("p55").reach(55).tries(55, &[45]).label(message!("legend-view-soldier-han")),
            middle("P55 p45 P56").reach(55).label(message!("legend-view-soldier-captures")),
            in_palace(role),
        ],
        Role::General => vec![
            palace_centre("K95").label(message!("legend-view-palace-centre")),
            no_diagonal(),
            View::placed("K84 k25")
                .window(73, 6)
                .reach(84)
                .tries(84, &[74, 83])
                .label(message!("legend-view-stays-inside")),
            View::placed("K95 r76").window(74, 6).reach(95).label(message!("legend-view-general-danger")),
        ],
        Role::Guard => vec![
            palace_centre("A95 K05").label(message!("legend-view-palace-centre")),
            View::placed("A85 K05")
                .window(84, 6)
                .reach(85)
                .tries(85, &[94, 96])
                .label(message!("legend-view-no-diagonal")),
            View::placed("A84 K05")
                .window(73, 6)
                .reach(84)
                .tries(84, &[74, 83])
                .label(message!("legend-view-stays-inside")),
            View::placed("A95 K05 p86").window(74, 6).reach(95).label(message!("legend-view-guard-captures")),
        ],
    }
}

/// A piece on a corner of Han's palace.
fn in_palace(role: Role) -> View {
    let corner = |pieces: &str| View::placed(pieces).window(13, 57).reach(36);
    match role {
        Role::Chariot => corner("R36 k15").tries(36, &[14]).label(message!("legend-view-chariot-palace")),
        Role::Cannon => corner("C36 k15 a25").tries(36, &[14]).label(message!("legend-view-cannon-palace")),
        Role::Horse => corner("N36").tries(36, &[15]).label(message!("legend-view-same-in-palace")),
        Role::Elephant => View::placed("B04 K06 k15")
            .window(74, 6)
            .reach(4)
            .tries(4, &[76])
            .label(message!("legend-view-same-in-palace")),
        _ => corner("P36").tries(36, &[25]).label(message!("legend-view-soldier-palace")),
    }
}

fn middle(pieces: &str) -> View {
    View::placed(pieces).window(33, 77)
}

fn palace_centre(pieces: &str) -> View {
    View::placed(pieces).window(84, 6).reach(95)
}

fn no_diagonal() -> View {
    View::placed("K85").window(84, 6).reach(85).tries(85, &[94, 96]).label(message!("legend-view-no-diagonal"))
}

fn cannon_jump() -> View {
    middle("C73 P63 p75 r77").reach(73).tries(73, &[53, 77]).label(message!("legend-view-cannon-jump"))
}

fn cannon_alone() -> View {
    middle("C55").tries(55, &[45, 54, 56, 65]).label(message!("legend-view-cannon-alone"))
}

fn horse() -> View {
    middle("N55").reach(55).tries(55, &[36])
}

fn horse_blocked() -> View {
    middle("N55 p45").reach(55).label(message!("legend-view-horse-blocked"))
}

/// An elephant's two forward leaps. A view of all eight is too wide for a phone to show two side by side.
fn elephant(others: &str) -> View {
    middle(&format!("B75{others}")).reach(75)
}

fn soldier() -> View {
    middle("P55").reach(55).tries(55, &[65])
}

fn first_pieces() -> Vec<View> {
    vec![
        middle("R55 n35").reach(55).label(message!("legend-view-chariot")),
        cannon_jump().label(message!("legend-view-cannon")),
        soldier().label(message!("legend-view-soldier-cho")),
        middle("p55").reach(55).tries(55, &[45]).label(message!("legend-view-soldier-han")),
    ]
}

/// Cho is in check, and can answer by stepping away, blocking or capturing.
fn checked() -> View {
    View::placed("K95 A84 R67 r65").window(64, 7).situation()
}

fn check() -> [View; 4] {
    [
        checked().label(message!("legend-view-check")),
        checked().tries(95, &[96]).label(message!("legend-view-step-away")),
        checked().tries(84, &[85]).label(message!("legend-view-block")),
        checked().tries(67, &[65]).label(message!("legend-view-capture")),
    ]
}

/// A chariot gives check along Han's back row.
fn ladder(helpers: &str) -> View {
    View::placed(&format!("R58{helpers}")).after("5818").window(12, 38)
}

fn facing() -> View {
    View::placed("K95 k25 A84").window(14, 6)
}

fn repetition() -> Vec<View> {
    let first: View = View::start().window(71, 4).after("0181 1121");
    let away: View = first.clone().after("8191 2111");
    let second: View = away.clone().after("9181 1121");
    let away_again: View = second.clone().after("8191 2111");
    vec![
        first.tries(81, &[91]).label(message!("legend-view-repeat-1")),
        away.tries(91, &[81]).label(message!("legend-view-repeat-2")),
        second.tries(81, &[91]).label(message!("legend-view-repeat-3")),
        away_again.tries(91, &[81]).label(message!("legend-view-repeat-4")),
    ]
}

fn tips() -> Vec<View> {
    let left = || View::start().window(61, 5);
    vec![
        left().tries(71, &[72]).label(message!("legend-view-tip-chariot")),
        left().tries(2, &[83]).label(message!("legend-view-tip-screen")),
        left().after("0283 4948").tries(82, &[85]).label(message!("legend-view-tip-cannon")),
        View::start().window(63, 7).tries(4, &[]).tries(6, &[]).label(message!("legend-view-tip-guards")),
    ]
}
