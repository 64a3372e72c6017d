//! Where a piece can go and why a checkmate is one, in words.

use std::collections::BTreeMap;

use super::marks::{Prospects, escapes, is_waiting};
use super::{listed, piece_on};
use crate::chat::Html;
use crate::janggi::{Game, Point, Position, Role};
use crate::text::{Lang, say};

/// One line that lists where the piece on a point can go.
pub fn reach(lang: Lang, game: &Game, from: Point) -> Html {
    let position = game.position();
    let Some(role) = position.board().role_at(from) else { return say!(lang, "moves-empty", point = from) };
    let Prospects { free, captures, barred } = Prospects::of(game, from);
    let piece = piece_on(lang, position, from);
    if free.is_empty() && captures.is_empty() {
        let has_no_screen = role == Role::Cannon && barred.is_empty() && game.outcome().is_none();
        return say!(lang, if has_no_screen { "moves-no-screen" } else { "moves-none" }, piece = piece);
    }
    let capture = |to: Point| {
        position.piece_at(to).map(|victim| say!(lang, "moves-capture", point = to, victim = victim)).unwrap_or_default()
    };
    let targets = Html::join([listed(free)].into_iter().chain(captures.into_iter().map(capture)), ", ");
    let waiting = is_waiting(position, from);
    say!(lang, if waiting { "moves-reach-waiting" } else { "moves-reach" }, piece = piece, targets = targets)
}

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
