//! Interprets a move that is given in everyday words. It is played only if it has exactly one meaning.

use super::reach::reach;
use super::refusal::{MoveRefusal, judge};
use super::sight::Sight;
use crate::chat::Html;
use crate::janggi::{Game, Move, Point, Role, Side, Written};
use crate::text::{Lang, say};
use crate::words::{Heading, Owner, Pieces, Spoken};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Certain(Move),
    /// The words name a piece but no move.
    Piece(Point),
    /// Legal moves, of which the speaker must choose one.
    Unsure(Vec<Move>),
}

pub fn understand(lang: Lang, game: &Game, flipped: bool, spoken: &Spoken) -> Result<Meaning, MoveRefusal> {
    let sight = Sight { flipped, ..Sight::of(game) };
    let side = game.position().turn();
    let own = |point: &Point| game.position().board().side(side).has(*point);
    let from = spoken.from.or(spoken.point.filter(|point| own(point) || spoken.to.is_some()));
    let face = Point::new(if side == Side::Cho { 7 } else { 2 }, 4).filter(|_| spoken.is_to_face);
    let to = spoken.to.or(spoken.point.filter(|&point| Some(point) != from)).or(face);
    let is_of = |pieces: &Pieces, side: Side| pieces.owner.and_then(Owner::side).is_none_or(|its| its == side);
    if !is_of(&spoken.mover, side) || !spoken.victim.as_ref().is_none_or(|victim| is_of(victim, !side)) {
        return Err(say!(lang, "spoken-none").into());
    }
    let (mut movers, is_singled_out) = sight.pieces(side, &spoken.mover);
    movers.retain(|&mover| from.is_none_or(|from| from == mover));
    if let ([mover], None, false) = (&movers[..], to, spoken.is_directed())
        && !spoken.has_gaps
        && !game.legal_targets(*mover).is_empty()
    {
        return Ok(Meaning::Piece(*mover));
    }
    let victims = spoken.victim.as_ref().map(|victim| sight.pieces(!side, victim));
    let fitting = |is_strict: bool| {
        let steps = movers.iter().flat_map(|&from| game.legal_targets(from).into_iter().map(move |to| (from, to)));
        let fits = |&(start, end): &(Point, Point)| {
            to.is_none_or(|to| to == end)
                && victims.as_ref().is_none_or(|victims| victims.0.contains(&end))
                && (!spoken.checks || game.position().after(Move::Step { from: start, to: end }).in_check())
                && sight.goes(spoken, start, end, is_strict)
        };
        Vec::from_iter(steps.filter(fits).map(|(from, to)| Move::Step { from, to }))
    };
    // For the side at the top, "up" may mean up the picture or forward. A soldier cannot retreat, so it is clear.
    let says_height = spoken.headings.iter().any(|heading| matches!(heading, Heading::Up | Heading::Down));
    let is_two_ways = says_height && !sight.is_at_bottom(side) && spoken.mover.role != Some(Role::Soldier);
    let is_clear = is_singled_out && victims.as_ref().is_none_or(|it| it.1) && !is_two_ways;
    // 면포 also names a formation, so it is never taken as a certain move.
    let is_clear = is_clear && !spoken.has_gaps && !spoken.is_to_face;
    match (fitting(true), fitting(false)) {
        (exact, _) if exact.len() == 1 && is_clear => Ok(Meaning::Certain(exact[0])),
        (exact, _) if !exact.is_empty() => Ok(Meaning::Unsure(exact)),
        (_, near) if !near.is_empty() => Ok(Meaning::Unsure(near)),
        _ => Err(refusal(lang, sight, spoken, &movers, (from, to))),
    }
}

/// Explains why no legal move fits the words, with the referee's reason if they describe a single step.
fn refusal(
    lang: Lang,
    sight: Sight,
    spoken: &Spoken,
    movers: &[Point],
    ends: (Option<Point>, Option<Point>),
) -> MoveRefusal {
    let game = sight.game;
    let role = spoken.mover.role;
    let only = if let [only] = movers { Some(*only) } else { None };
    let straight_on = |from: Point| {
        let mut points =
            game.position().piece_at(from).filter(|piece| !leaps(piece.role)).into_iter().flat_map(|_| Point::all());
        let is_next = |to: Point| spoken.steps.is_some() || distance(from, to) == 1;
        points
            .find(|&to| to != from && !spoken.headings.is_empty() && is_next(to) && sight.goes(spoken, from, to, true))
    };
    let written = match (ends.0.or(only), ends.1, role) {
        (Some(from), to, _) => to.or_else(|| straight_on(from)).map(|to| Written::Step { from, to, role, side: None }),
        (None, Some(to), Some(role)) => Some(Written::Target { role, to }),
        _ => None,
    };
    written.and_then(|written| judge(lang, game, Ok(written), "").err()).unwrap_or_else(|| {
        let reaches = movers.iter().filter(|_| role.is_some() || only.is_some()).map(|&from| reach(lang, game, from));
        let check = game.position().in_check().then(|| say!(lang, "now-check", side = game.position().turn()));
        let lines = [say!(lang, "spoken-none")].into_iter().chain(check).chain(reaches);
        MoveRefusal { text: Html::lines(lines), piece: only }
    })
}

impl Sight<'_> {
    /// Whether a step fits the spoken directions and distance. With `is_strict`, a single direction means straight that
    /// way, except for horses and elephants, which never go straight.
    fn goes(self, spoken: &Spoken, from: Point, to: Point, is_strict: bool) -> bool {
        let gain = |heading: Heading| self.along(heading, to) - self.along(heading, from);
        let is_slanted = from.row() != to.row() && from.column() != to.column();
        let is_at_top = !self.is_at_bottom(self.game.position().turn());
        let follows = |heading: &Heading| match *heading {
            Heading::Sideways => gain(Heading::Sideways) != 0,
            Heading::Diagonal => is_slanted,
            Heading::Up if is_at_top => gain(Heading::Up) != 0,
            Heading::Down if is_at_top && spoken.mover.role != Some(Role::Soldier) => gain(Heading::Down) != 0,
            heading => gain(heading) > 0,
        };
        let is_leap = self.game.position().piece_at(from).is_some_and(|piece| leaps(piece.role));
        let is_one_way = spoken.headings.iter().all(|&it| it == spoken.headings[0] && it != Heading::Diagonal);
        let must_be_straight = is_strict && !is_leap && !spoken.headings.is_empty() && is_one_way;
        // For a horse or elephant, "two to the right" must not match the leap two forward and one to the right.
        let is_as_far = |steps: u8| match spoken.headings[..] {
            _ if !is_leap => steps == distance(from, to),
            [heading] if heading != Heading::Diagonal => !is_strict || gain(heading).unsigned_abs() == steps,
            _ => !is_strict,
        };
        spoken.headings.iter().all(follows) && !(must_be_straight && is_slanted) && spoken.steps.is_none_or(is_as_far)
    }
}

fn leaps(role: Role) -> bool {
    matches!(role, Role::Horse | Role::Elephant)
}

fn distance(from: Point, to: Point) -> u8 {
    from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()))
}
