//! The referee's reason for refusing a step, in words.

use super::piece_on;
use crate::chat::Html;
use crate::janggi::{Game, Key, Piece, Point, Position, Refusal, Role, attacks};
use crate::text::{Lang, say};

/// Why a step is refused, in a sentence or two that name the piece and the point.
pub fn cause(lang: Lang, position: &Position, from: Point, to: Point, refusal: Refusal) -> Html {
    let Some(mover) = position.piece_at(from) else { return say!(lang, "refusal-empty", point = from) };
    let piece = piece_on(lang, position, from);
    match refusal {
        Refusal::OpponentsPiece { .. } => {
            say!(lang, "refusal-opponents", piece = piece, owner = mover.side, turn = position.turn())
        }
        Refusal::GeneralExposed { attacker } => say!(
            lang,
            match exposure(position, mover, from, attacker) {
                Exposure::IntoCheck => "refusal-into-check",
                Exposure::StillInCheck => "refusal-still-check",
                Exposure::Pinned => "refusal-pinned",
                Exposure::BecomesScreen => "refusal-becomes-screen",
            },
            piece = piece,
            other = piece_on(lang, position, attacker),
            to = to
        ),
        _ => say!(
            lang,
            match refusal {
                Refusal::StandsStill => "refusal-stands-still",
                Refusal::LeavesPalace => "refusal-leaves-palace",
                Refusal::NoDiagonal => "refusal-no-diagonal",
                Refusal::SoldierBackward => "refusal-backward",
                Refusal::LegBlocked { .. } => "refusal-leg",
                Refusal::PathBlocked { .. } => "refusal-path",
                Refusal::NoScreen => "refusal-no-screen",
                Refusal::ScreenIsCannon { .. } => "refusal-screen-is-cannon",
                Refusal::TwoScreens { .. } => "refusal-two-screens",
                Refusal::CannonTakesCannon => "refusal-cannon-takes-cannon",
                Refusal::OwnPiece => "refusal-own-piece",
                Refusal::BikjangStands => "refusal-bikjang-stands",
                Refusal::Repetition => "refusal-repetition",
                Refusal::Shuttle => "refusal-shuttle",
                _ => "refusal-shape",
            },
            piece = piece,
            other = piece_on(lang, position, refusal.blocker().unwrap_or(to)),
            from = from,
            to = to,
            way = way(lang, mover.role)
        ),
    }
}

/// Quotes the house rule that caused a refusal. The result is empty if no house rule caused it.
pub fn house_rule(lang: Lang, game: &Game, refusal: Refusal) -> Html {
    let key = match refusal {
        Refusal::BikjangStands => Key::Bikjang,
        Refusal::NoBikjang if game.position().generals_face() => Key::Bikjang,
        Refusal::Repetition => Key::Repetition,
        Refusal::Shuttle => Key::Shuttle,
        Refusal::PassBarred => Key::Pass,
        _ => return Html::default(),
    };
    lang.quote(key, game.rules())
}

/// How a kind of piece moves, in one sentence.
pub fn way(lang: Lang, role: Role) -> Html {
    say!(
        lang,
        match role {
            Role::General => "lesson-way-general",
            Role::Guard => "lesson-way-guard",
            Role::Chariot => "lesson-way-chariot",
            Role::Cannon => "lesson-way-cannon",
            Role::Horse => "lesson-way-horse",
            Role::Elephant => "lesson-way-elephant",
            Role::Soldier => "lesson-way-soldier",
        }
    )
}

/// How a step would leave the mover's own general under attack.
enum Exposure {
    IntoCheck,
    StillInCheck,
    Pinned,
    BecomesScreen,
}

fn exposure(position: &Position, mover: Piece, from: Point, attacker: Point) -> Exposure {
    let general = position.general(mover.side);
    if from == general {
        Exposure::IntoCheck
    } else if position.attackers(general, !mover.side).has(attacker) {
        Exposure::StillInCheck
    } else if attacks::way(attacker, general).has(from) {
        Exposure::Pinned
    } else {
        Exposure::BecomesScreen
    }
}
