//! Where a piece of a running game can go.

use super::cause::{cause, house_rule};
use super::marks::{Prospects, marks, merged};
use super::reach::reach;
use super::{PieceQuery, Reader, Whose};
use crate::chat::Html;
use crate::janggi::{Game, Point, Position, Refusal, Side};
use crate::render::Mark;
use crate::text::{Lang, say};

/// How many crosses are explained in words.
const REASONS: usize = 3;

/// An answer to draw on the game's board.
#[derive(Clone, Debug)]
pub struct Marked {
    pub text: Html,
    pub marks: Vec<Mark>,
}

/// Answers `/moves 82` or `/moves 마`, or says what is wrong with the question.
pub fn moves(reader: Reader, game: &Game, query: &PieceQuery, asker: Option<Side>) -> Result<Marked, Html> {
    let lang = reader.lang;
    if game.outcome().is_some() {
        return Err(say!(lang, "refusal-game-over"));
    }
    let subjects: Vec<Point> = subjects(lang, game.position(), query, asker.unwrap_or(game.position().turn()))?;
    let mut lines: Vec<Html> = subjects.iter().map(|&from| reach(lang, game, from)).collect();
    let marks: Vec<Mark> = merged(subjects.iter().flat_map(|&from| marks(game, from)).collect());
    lines.extend(reasons(lang, game, &subjects, &marks));
    Ok(Marked { text: Html::lines(lines), marks })
}

/// The points of the pieces that a query asks about.
fn subjects(lang: Lang, position: &Position, query: &PieceQuery, own: Side) -> Result<Vec<Point>, Html> {
    match *query {
        PieceQuery::At(point) if position.piece_at(point).is_some() => Ok(vec![point]),
        PieceQuery::At(point) => Err(say!(lang, "moves-empty", point = point)),
        PieceQuery::Kind { role, whose } => {
            let piece = role.of(match whose {
                Whose::Own => own,
                Whose::Opponents => !own,
                Whose::Of(side) => side,
            });
            let points: Vec<Point> = position.board().all(piece).collect();
            if points.is_empty() {
                return Err(say!(lang, "refusal-none-left", side = piece.side, piece = piece));
            }
            Ok(points)
        }
        PieceQuery::OffBoard(ref digits) => Err(say!(lang, "refusal-off-board", point = digits)),
        PieceQuery::Unclear => Err(say!(lang, "moves-usage")),
    }
}

/// A line for each different cause of the crosses that are drawn, then the house rules among those causes.
fn reasons(lang: Lang, game: &Game, subjects: &[Point], drawn: &[Mark]) -> Vec<Html> {
    let mut crosses: Vec<(Point, Point, Refusal)> = Vec::new();
    for &from in subjects {
        for (to, refusal) in Prospects::of(game, from).barred {
            if drawn.contains(&Mark::Barred(to)) && crosses.iter().all(|cross| cross.2 != refusal) {
                crosses.push((from, to, refusal));
            }
        }
    }
    // What the picture cannot show comes first.
    crosses.sort_by_key(|cross| (cross.2 == Refusal::OwnPiece, cross.2.blocker().is_some()));
    crosses.truncate(REASONS);
    let causes = crosses.iter().map(|&(from, to, refusal)| {
        say!(lang, "moves-barred", cause = cause(lang, game.position(), from, to, refusal))
    });
    causes.chain(crosses.iter().map(|cross| house_rule(lang, game, cross.2))).collect()
}
