//! Where a piece of a running game can go.

use super::marks::{Prospects, is_waiting, marks, merged};
use super::refusal::{cause, house_rule};
use super::topic::role_in;
use super::{Reader, listed, piece_on};
use crate::chat::Html;
use crate::janggi::{Game, Piece, Point, Position, Refusal, Role, Side, Written, fold};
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
pub fn moves(reader: Reader, game: &Game, query: &str) -> Result<Marked, Html> {
    let lang: Lang = reader.lang;
    if game.outcome().is_some() {
        return Err(say!(lang, "refusal-game-over"));
    }
    let subjects: Vec<Point> = subjects(lang, game.position(), query)?;
    let mut lines: Vec<Html> = subjects.iter().map(|&from| reach(lang, game, from)).collect();
    let marks: Vec<Mark> = merged(subjects.iter().flat_map(|&from| marks(game, from)).collect());
    lines.extend(reasons(lang, game, &subjects, &marks));
    Ok(Marked { text: Html::lines(lines), marks })
}

/// One line that lists where the piece on a point can go.
pub fn reach(lang: Lang, game: &Game, from: Point) -> Html {
    let position: &Position = game.position();
    let Some(role) = position.board().role_at(from) else { return say!(lang, "moves-empty", point = from) };
    let Prospects { free, captures, barred } = Prospects::of(game, from);
    let piece: Html = piece_on(lang, position, from);
    if free.is_empty() && captures.is_empty() {
        let has_no_screen: bool = role == Role::Cannon && barred.is_empty() && game.outcome().is_none();
        return say!(lang, if has_no_screen { "moves-no-screen" } else { "moves-none" }, piece = piece);
    }
    let capture = |to: Point| {
        position.piece_at(to).map(|victim| say!(lang, "moves-capture", point = to, victim = victim)).unwrap_or_default()
    };
    let targets: Html = Html::join([listed(free)].into_iter().chain(captures.into_iter().map(capture)), ", ");
    let key: &str = if is_waiting(position, from) { "moves-reach-waiting" } else { "moves-reach" };
    say!(lang, key, piece = piece, targets = targets)
}

/// The points of the pieces that a query asks about.
fn subjects(lang: Lang, position: &Position, query: &str) -> Result<Vec<Point>, Html> {
    let query: String = fold(query);
    let in_words = || query.split(|letter: char| !letter.is_ascii_alphanumeric()).find_map(Written::point);
    if let Some(point) = Written::point(&query).or_else(in_words) {
        return position.piece_at(point).map(|_| vec![point]).ok_or_else(|| say!(lang, "moves-empty", point = point));
    }
    if query.len() == 2 && query.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(say!(lang, "refusal-off-board", point = query));
    }
    let role: Role = role_in(&query).ok_or_else(|| say!(lang, "moves-usage"))?;
    let named = |side: &Side| query.split(' ').any(|word| word == side.name() || word == Lang::Ko.name(side));
    let piece: Piece = role.of(Side::ALL.into_iter().find(named).unwrap_or(position.turn()));
    match position.board().all(piece).collect::<Vec<Point>>() {
        points if points.is_empty() => Err(say!(lang, "refusal-none-left", side = piece.side, piece = piece)),
        points => Ok(points),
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
