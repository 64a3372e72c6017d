//! Where a piece can go, in words.

use super::marks::{Prospects, is_waiting};
use super::{listed, piece_on};
use crate::chat::Html;
use crate::janggi::{Game, Point, Role};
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
