//! Why a checkmate is one.

use std::collections::BTreeMap;

use super::marks::escapes;
use super::{listed, piece_on};
use crate::chat::Html;
use crate::janggi::{Game, Point, Position};
use crate::text::{Lang, say};

/// The room that a result's caption has for this, in UTF-16 units.
const ROOM: usize = 299;

/// Who gives check and why each escape fails, in a few short lines. It is empty unless the game ended in checkmate.
pub fn why_mate(lang: Lang, game: &Game) -> Html {
    if !game.position().is_checkmate() {
        return Html::default();
    }
    let position: &Position = game.position();
    let mut by_cause: BTreeMap<Option<Point>, Vec<Point>> = BTreeMap::new();
    for (to, attacker) in escapes(position) {
        by_cause.entry(attacker).or_default().push(to);
    }
    let attackers: Html = Html::join(position.checkers().map(|point| piece_on(lang, position, point)), ", ");
    let failures = by_cause.into_iter().rev().map(|(attacker, points)| match attacker {
        Some(attacker) => {
            say!(lang, "lesson-mate-covered", points = listed(points), attacker = piece_on(lang, position, attacker))
        }
        None => say!(lang, "lesson-mate-own", points = listed(points)),
    });
    Html::lines([say!(lang, "lesson-mate-check", attackers = attackers)].into_iter().chain(failures)).clipped(ROOM)
}
