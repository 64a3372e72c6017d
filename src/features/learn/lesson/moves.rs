//! Where a piece of a running game can go.

use crate::chat::Html;
use crate::explain::{Prospects, Sight, cause, house_rule, marks, merged, reach};
use crate::janggi::{Game, Point, Refusal, Role, Written, fold};
use crate::render::Mark;
use crate::text::{Lang, say};
use crate::words::{Pieces, Question};

/// The most forbidden moves (crosses in the picture) that are also explained in words.
const REASONS: usize = 3;

/// An answer to draw on the game's board.
#[derive(Clone, Debug)]
pub struct Marked {
    pub text: Html,
    pub marks: Vec<Mark>,
}

/// The parsed argument of `/moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceQuery {
    Pieces(Pieces),
    /// Two digits that name no point on the board.
    OffBoard(String),
    Unclear,
}

impl PieceQuery {
    /// Returns `None` if the text is not understood.
    pub fn read(text: &str) -> Option<PieceQuery> {
        let text = fold(text);
        let bare = Pieces { point: Written::point(&text), role: Role::from_word(&text), ..Pieces::default() };
        let asked = || if let Question::Reach(pieces) = Question::read(&text)? { Some(pieces) } else { None };
        let pieces = Pieces::read(&text).or_else(asked).or((bare != Pieces::default()).then_some(bare));
        let is_number = text.len() == 2 && text.bytes().all(|digit| digit.is_ascii_digit());
        pieces.map(PieceQuery::Pieces).or(is_number.then_some(PieceQuery::OffBoard(text)))
    }
}

/// Answers `/moves 82` or `/moves 마`, or says what is wrong with the question.
pub fn moves(lang: Lang, sight: Sight, query: &PieceQuery) -> Result<Marked, Html> {
    let game = sight.game;
    let subjects = match query {
        _ if game.outcome().is_some() => return Err(say!(lang, "refusal-game-over")),
        PieceQuery::Pieces(pieces) => subjects(lang, sight, pieces)?.0,
        PieceQuery::OffBoard(digits) => return Err(say!(lang, "refusal-off-board", point = digits)),
        PieceQuery::Unclear => return Err(say!(lang, "moves-usage")),
    };
    let mut lines: Vec<Html> = subjects.iter().map(|&from| reach(lang, game, from)).collect();
    let marks: Vec<Mark> = merged(subjects.iter().flat_map(|&from| marks(game, from)).collect());
    lines.extend(reasons(lang, game, &subjects, &marks));
    Ok(Marked { text: Html::lines(lines), marks })
}

/// The points of the pieces that a question is about, and whether its description (such as "left") could be applied. If
/// it could not, all pieces of that kind are returned.
pub(super) fn subjects(lang: Lang, sight: Sight, pieces: &Pieces) -> Result<(Vec<Point>, bool), Html> {
    let side = pieces.side(sight.own);
    if let Some(point) = pieces.point {
        let found = sight.game.position().piece_at(point).ok_or_else(|| say!(lang, "moves-empty", point = point))?;
        if pieces.role.is_some_and(|role| role != found.role) || (pieces.owner.is_some() && found.side != side) {
            return Err(say!(lang, "moves-other-piece", point = point, side = found.side, piece = found));
        }
        return Ok((vec![point], true));
    }
    match (sight.pieces(side, pieces), pieces.role) {
        ((points, _), Some(role)) if points.is_empty() => {
            Err(say!(lang, "refusal-none-left", side = side, piece = role.of(side)))
        }
        (found, _) => Ok(found),
    }
}

/// One line for each distinct reason why a crossed-out move is forbidden, then the house rules involved.
fn reasons(lang: Lang, game: &Game, subjects: &[Point], drawn: &[Mark]) -> Vec<Html> {
    let mut crosses: Vec<(Point, Point, Refusal)> = Vec::new();
    for &from in subjects {
        for (to, refusal) in Prospects::of(game, from).barred {
            if drawn.contains(&Mark::Barred(to)) && crosses.iter().all(|cross| cross.2 != refusal) {
                crosses.push((from, to, refusal));
            }
        }
    }
    // Reasons that cannot be seen in the picture come first.
    crosses.sort_by_key(|cross| (cross.2 == Refusal::OwnPiece, cross.2.blocker().is_some()));
    crosses.truncate(REASONS);
    let causes = crosses.iter().map(|&(from, to, refusal)| {
        say!(lang, "moves-barred", cause = cause(lang, game.position(), from, to, refusal))
    });
    causes.chain(crosses.iter().map(|cross| house_rule(lang, game, cross.2))).collect()
}
