//! What a move does and what a side threatens, as far as the referee can vouch for it.

use super::piece_on;
use super::search::by_captures;
use crate::chat::Html;
use crate::janggi::{Game, Move, Point, Position, Reason};
use crate::text::{Lang, say};

/// Says why a legal move is worth playing.
pub fn purpose(lang: Lang, game: &Game, chosen: Move) -> Html {
    let (before, mut next) = (game.position(), game.clone());
    let Ok(ply) = next.play(chosen) else { return Html::default() };
    let after = next.position();
    if let Some(outcome) = next.outcome() {
        return say!(
            lang,
            match outcome.winner {
                _ if outcome.reason == Reason::Checkmate => "purpose-mate",
                Some(side) if side == ply.side => "purpose-ends-won",
                Some(_) => "purpose-ends-lost",
                None => "purpose-ends-drawn",
            }
        );
    }
    if next.legal_moves().into_iter().all(|reply| allows_mate(&next, reply)) {
        return say!(lang, "purpose-mate-next");
    }
    let capture = ply.captured.zip(chosen.ends()).map(|(victim, (_, to))| {
        let (piece, cost) = (piece_on(lang, before, to), exchange(after, to));
        match i32::from(victim.value()) - cost {
            // The gain is named only if nothing more can be lost elsewhere.
            points @ 1.. if by_captures(after) <= cost => {
                say!(lang, "purpose-wins", piece = piece, points = points as u8)
            }
            0 => say!(lang, "purpose-trades", piece = piece),
            ..0 => say!(lang, "purpose-sacrifices", piece = piece, points = (cost - i32::from(victim.value())) as u8),
            _ => say!(lang, "purpose-takes", piece = piece),
        }
    });
    let stops_mate = threatened_mate(game).is_some() && mating_move(&next).is_none();
    let saves = saved(before, after, chosen).map(|at| say!(lang, "purpose-saves", piece = piece_on(lang, before, at)));
    let aim = match () {
        _ if ply.check => Some(say!(lang, "purpose-checks")),
        _ if threatened_mate(&next).is_some() => Some(say!(lang, "purpose-threatens-mate")),
        _ => attacked(before, after).map(|at| say!(lang, "purpose-attacks", piece = piece_on(lang, after, at))),
    };
    let reasons = [
        before.in_check().then(|| say!(lang, "purpose-answers-check")),
        (game.is_bikjang() && !next.is_bikjang()).then(|| say!(lang, "purpose-breaks-bikjang")),
        stops_mate.then(|| say!(lang, "purpose-stops-mate")),
        capture,
        saves,
        aim,
    ];
    // A move that leaves the moved piece to be won must say so, whatever else it does.
    let left = chosen.ends().map(|(_, to)| to).filter(|&to| ply.captured.is_none() && exchange(after, to) > 0);
    let offered = left.and_then(|to| after.piece_at(to)).map(|piece| say!(lang, "purpose-offers", piece = piece));
    match Vec::from_iter(reasons.into_iter().flatten().take(3).chain(offered)) {
        reasons if !reasons.is_empty() => Html::join(reasons, " "),
        _ if prey(after).is_empty() && by_captures(after) <= 0 => say!(lang, "purpose-safe"),
        _ => say!(lang, "purpose-far"),
    }
}

/// The move with which the other side would mate if the side on turn did nothing. There is none in check.
pub fn threatened_mate(game: &Game) -> Option<Move> {
    let position = Some(game.position()).filter(|position| !position.in_check())?;
    mating_move(&Game::new(position.after(Move::Pass), *game.rules()))
}

/// Whether the other side can mate at once after this legal move.
pub fn allows_mate(game: &Game, chosen: Move) -> bool {
    let mut next = game.clone();
    next.play(chosen).is_ok() && mating_move(&next).is_some()
}

/// A move that ends the game by checkmate under its rules.
fn mating_move(game: &Game) -> Option<Move> {
    let mates = |&step: &Move| {
        let mut next = game.clone();
        next.play(step).is_ok() && next.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate)
    };
    game.position().steps(false).into_iter().filter(|&step| game.position().after(step).is_checkmate()).find(mates)
}

/// The mover's dearest piece that could be won before the move, and cannot be won after it.
fn saved(before: &Position, after: &Position, chosen: Move) -> Option<Point> {
    // A check only puts captures off.
    if before.in_check() || after.in_check() {
        return None;
    }
    let now_at = |at: Point| chosen.ends().filter(|&(from, _)| from == at).map_or(at, |(_, to)| to);
    prey(&before.after(Move::Pass)).into_iter().find(|&at| exchange(after, now_at(at)) == 0)
}

/// The opponent's dearest piece that the move newly threatens to win, unless the opponent can win something first.
fn attacked(before: &Position, after: &Position) -> Option<Point> {
    let is_new = |&at: &Point| exchange(before, at) == 0;
    prey(after).is_empty().then(|| prey(&after.after(Move::Pass)).into_iter().find(is_new)).flatten()
}

/// The pieces that the side on turn can win, the greatest gain first.
fn prey(position: &Position) -> Vec<Point> {
    let others = position.pieces().filter(|(_, piece)| piece.side != position.turn());
    let mut gains = Vec::from_iter(others.map(|(at, _)| (-exchange(position, at), at)).filter(|gain| gain.0 < 0));
    gains.sort_by_key(|gain| gain.0);
    gains.into_iter().map(|(_, at)| at).collect()
}

/// What the side on turn gains by capturing on one point, if both sides go on capturing there for as long as it pays.
fn exchange(position: &Position, point: Point) -> i32 {
    let worth = position.piece_at(point).map_or(0, |piece| i32::from(piece.role.value()));
    let captures = position.steps(false).into_iter().filter(|step| step.ends().is_some_and(|(_, to)| to == point));
    captures.map(|step| worth - exchange(&position.after(step), point)).fold(0, i32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::janggi::tests::game;

    #[test]
    fn a_purpose_names_only_what_is_so() {
        for (fen, step, expected) in [
            ("3k5/R8/9/9/9/9/9/9/9/1R3K3 w", "b1b10", "This is checkmate."),
            ("3k5/9/9/p8/9/9/9/9/9/R4K3 w", "a1a7", "It takes the soldier on 41, and gains 2 points."),
            ("r2k5/9/9/r8/9/9/9/9/9/R4K3 w", "a1a7", "It trades for the chariot on 41."),
            ("3k5/9/9/9/9/p8/R8/9/9/5K3 w", "a4h4", "It saves the chariot on 71."),
            ("3k5/9/9/9/p8/9/1R7/9/9/5K3 w", "b4b6", "The chariot can then be taken."),
            ("3k5/9/9/9/9/p8/R8/9/9/5K3 w", "f1f2", "Its point lies several moves ahead, and I cannot put it briefly."),
            (
                "r2k5/9/9/p8/9/9/9/9/9/R4K3 w",
                "a1a7",
                "It takes the soldier on 41, but can be taken back at a loss of 11.",
            ),
            ("3k5/9/9/7n1/9/9/9/9/9/R4K3 w", "a1a7", "It threatens the horse on 48."),
            ("3k5/9/9/9/9/9/9/9/9/r4K2R w", "f1f2", "It gets out of check."),
            ("", "i4h4", "It is a quiet move that loses nothing at once."),
        ] {
            let said = purpose(Lang::En, &game(fen, "bikjang=off", ""), Move::from_uci(step).unwrap());
            assert_eq!(said.plain(), expected, "{fen} {step}");
        }
    }

    #[test]
    fn a_threatened_mate_is_found() {
        let threat = threatened_mate(&game("3k5/R8/9/9/9/9/9/9/9/1R3K3 b", "standard", ""));
        assert_eq!(threat, Move::from_uci("b1b10"));
        assert_eq!(threatened_mate(&game("", "standard", "")), None);
    }
}
