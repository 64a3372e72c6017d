//! Why a typed move is not played: the cause first, then the house rule behind it, then what can be done instead.

use super::cause::{cause, house_rule, way};
use super::marks::verdict;
use super::reach::reach;
use super::{listed, piece_on};
use crate::chat::Html;
use crate::janggi::{Game, Move, Piece, Point, ReadError, Refusal, Written};
use crate::text::{Lang, say};

/// Judges a typed move. `written` is `text` as parsed. `text` itself is used only if it names a point but no move.
pub fn judge(lang: Lang, game: &Game, written: Result<Written, ReadError>, text: &str) -> Result<Move, MoveRefusal> {
    if game.outcome().is_some() {
        return Err(say!(lang, "refusal-game-over").into());
    }
    let resolved = written.and_then(|written| game.resolve(written));
    let chosen = resolved.map_err(|error| unread(lang, game, text, error))?;
    match (game.judge(chosen), chosen.ends()) {
        (Ok(()), _) => Ok(chosen),
        (Err(refusal), Some((from, to))) => Err(refused_step(lang, game, from, to, refusal)),
        (Err(refusal), None) => Err(refused_without_step(lang, game, refusal)),
    }
}

/// A refusal in words.
#[derive(Clone, Debug)]
pub struct MoveRefusal {
    /// The explanation. Its first line gives the cause and can be shown alone.
    pub text: Html,
    /// The point of the piece whose possible moves would be helpful to show in a picture.
    pub piece: Option<Point>,
}

impl From<Html> for MoveRefusal {
    fn from(text: Html) -> MoveRefusal {
        MoveRefusal { text, piece: None }
    }
}

fn refused_step(lang: Lang, game: &Game, from: Point, to: Point, refusal: Refusal) -> MoveRefusal {
    let cause = cause(lang, game.position(), from, to, refusal);
    if matches!(refusal, Refusal::EmptyPoint { .. } | Refusal::OpponentsPiece { .. }) {
        return cause.into();
    }
    let lines = [cause, house_rule(lang, game, refusal), reach(lang, game, from), answers(lang, game)];
    MoveRefusal { text: Html::lines(lines), piece: Some(from) }
}

/// A refused pass, or a refused acceptance of bikjang.
fn refused_without_step(lang: Lang, game: &Game, refusal: Refusal) -> MoveRefusal {
    let position = game.position();
    let cause = match refusal {
        Refusal::PassInCheck { attacker } => {
            say!(lang, "refusal-pass-in-check", other = piece_on(lang, position, attacker))
        }
        Refusal::BikjangStands => say!(lang, "refusal-pass-in-bikjang"),
        Refusal::NoBikjang if position.generals_face() => say!(lang, "refusal-facing-only"),
        Refusal::NoBikjang => say!(lang, "refusal-no-bikjang"),
        _ => say!(lang, "refusal-pass-barred"),
    };
    Html::lines([cause, house_rule(lang, game, refusal), answers(lang, game)]).into()
}

/// Lists the pieces that can move in check or under bikjang, when few can. In other positions it is empty.
fn answers(lang: Lang, game: &Game) -> Html {
    let position = game.position();
    if !position.in_check() && !game.is_bikjang() {
        return Html::default();
    }
    let mut movers: Vec<Point> = game.legal_moves().into_iter().filter_map(Move::ends).map(|ends| ends.0).collect();
    movers.sort();
    movers.dedup();
    let pieces = Html::join(movers.iter().map(|&from| piece_on(lang, position, from)), ", ");
    Html::lines([
        if movers.is_empty() { Html::default() } else { say!(lang, "refusal-answers", pieces = pieces) },
        if game.is_bikjang() { say!(lang, "refusal-may-accept") } else { Html::default() },
    ])
}

fn unread(lang: Lang, game: &Game, text: &str, error: ReadError) -> MoveRefusal {
    let position = game.position();
    let with_reach = |cause: Html, from: Point| {
        if position.board().side(position.turn()).has(from) {
            MoveRefusal { text: Html::lines([cause, reach(lang, game, from)]), piece: Some(from) }
        } else {
            cause.into()
        }
    };
    match error {
        ReadError::NotAMove => match Written::point(text) {
            Some(from) => with_reach(say!(lang, "refusal-one-point", point = from), from),
            None => say!(lang, "refusal-not-a-move").into(),
        },
        ReadError::OffBoard(point) => say!(lang, "refusal-off-board", point = point).into(),
        ReadError::WrongPiece { from, found } => {
            with_reach(say!(lang, "refusal-wrong-piece", point = from, side = found.side, piece = found), from)
        }
        ReadError::NoneFits { role, to } => none_fits(lang, game, role.of(position.turn()), to),
        ReadError::SeveralFit { role, from, to } => {
            // The moves are shown without `/m`, which would send an exercise's or a puzzle's answer to the running
            // game.
            let typed = Html::lines(from.iter().map(|from| Html::code(&format!("{from} {to}"))));
            let piece = role.of(position.turn());
            say!(lang, "refusal-several", piece = piece, points = listed(from), to = to, moves = typed).into()
        }
    }
}

/// Explains why no piece can play a move like `마55`: for the likeliest piece, or for all if none comes close.
fn none_fits(lang: Lang, game: &Game, piece: Piece, to: Point) -> MoveRefusal {
    let distance = |from: Point| from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()));
    let refused = |from: Point| Some((from, verdict(game, from, to).err()?));
    let tried: Vec<(Point, Refusal)> = game.position().board().all(piece).filter_map(refused).collect();
    let is_misshapen = |refusal: Refusal| {
        matches!(refusal, Refusal::WrongShape | Refusal::NoDiagonal | Refusal::SoldierBackward | Refusal::StandsStill)
    };
    let likeliest = tried.iter().min_by_key(|&&(from, refusal)| (is_misshapen(refusal), distance(from)));
    match likeliest {
        None => say!(lang, "refusal-none-left", side = piece.side, piece = piece).into(),
        Some(&(from, refusal))
            if tried.len() == 1
                || !is_misshapen(refusal)
                || (distance(from) <= 1 && refusal != Refusal::WrongShape) =>
        {
            refused_step(lang, game, from, to, refusal)
        }
        Some(&(nearest, _)) => {
            let cause = say!(lang, "refusal-none-fits", piece = piece, to = to, way = way(lang, piece.role));
            let reaches = tried.iter().map(|&(from, _)| reach(lang, game, from));
            MoveRefusal { text: Html::lines([cause].into_iter().chain(reaches)), piece: Some(nearest) }
        }
    }
}
