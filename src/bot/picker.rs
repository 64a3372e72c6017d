//! A move in two taps: a piece, then its target.

use super::prelude::*;
use crate::post::Keyboard;

/// A button for each piece that can move. `tap` turns the piece's point into the button's data.
pub fn pieces(lang: Lang, game: &Game, tap: impl Fn(MoveText) -> Tap) -> Keyboard {
    movers(lang, game, &game.legal_moves(), |text| tap(text).in_place())
}

/// A button for each piece that makes one of these moves.
pub fn movers(lang: Lang, game: &Game, moves: &[Move], tap: impl Fn(MoveText) -> Tap) -> Keyboard {
    let movers = moves.iter().copied().filter_map(Move::ends);
    let mut movers: Vec<(Point, Piece)> =
        movers.filter_map(|(from, _)| Some((from, game.position().piece_at(from)?))).collect();
    movers.sort_by_key(|&(from, piece)| (std::cmp::Reverse(piece.role.value()), piece.role, from.column(), from));
    movers.dedup();
    let pick =
        |(from, piece): (Point, Piece)| button(format!("{} {from}", lang.name(piece)), tap(MoveText::point(from)));
    even_rows(movers.into_iter().map(pick).collect(), lang.pick([4, 5]))
}

/// A button for each point that one piece can go to.
pub fn targets(lang: Lang, game: &Game, from: Point, tap: impl Fn(MoveText) -> Tap) -> Keyboard {
    let go = |to: Point| {
        let label = match game.position().piece_at(to) {
            Some(victim) => format!("⚔{to} {}", lang.name(victim)),
            None => to.to_string(),
        };
        button(label, tap(MoveText::step(from, to)))
    };
    even_rows(game.legal_targets(from).into_iter().map(go).collect(), lang.pick([4, 5]))
}

/// A button for each of these moves.
pub fn moves(lang: Lang, game: &Game, moves: &[Move], tap: impl Fn(MoveText) -> Tap) -> Keyboard {
    let offer = |&chosen: &Move| {
        let ply = game.clone().play(chosen).ok()?;
        let label = match (chosen.ends(), ply.role) {
            (Some((from, to)), Some(role)) => format!("{} {from}→{to}", lang.name(role.of(ply.side))),
            _ => lang.ply(&ply),
        };
        Some(button(label, tap(chosen.into())))
    };
    even_rows(moves.iter().filter_map(offer).collect(), lang.pick([2, 3]))
}

fn even_rows(buttons: Vec<Button>, widest: usize) -> Keyboard {
    let count = buttons.len().max(1);
    rows(buttons, count.div_ceil(count.div_ceil(widest)))
}
