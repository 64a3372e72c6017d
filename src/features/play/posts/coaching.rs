//! What a learner is told during a game against the computer.

use crate::bot::prelude::*;
use crate::engine::Formation;
use crate::table::Play;

impl Audience {
    /// At the lowest levels, a remark that the computer has just captured a piece for little or nothing. A player who
    /// has followed a hint gets none.
    pub fn slip(&self, play: &Play) -> Option<Html> {
        let (at, piece) = explain::lost_for_nothing(coached(play)?)?;
        let own = Some(play.game.plies().len() - 2).filter(|&own| play.followed_hint != Some(own))?;
        let has_something = play.game.plies()[own].captured.is_some();
        let remark = say!(self.lang, if has_something { "slip-cheap" } else { "slip" }, at = at, piece = piece);
        let offer = play.check_undo(play.turn()).is_ok().then(|| say!(self.lang, "slip-undo"));
        Some(Html::join([remark].into_iter().chain(offer), " "))
    }

    /// The warnings of the lowest levels, and the next step of a formation that is being practised.
    pub fn coaching(&self, table: &Table, play: &Play) -> Html {
        let warnings = coached(play).into_iter().flat_map(|game| [self.mate_warning(game), self.end_warning(game)]);
        Html::lines(warnings.chain([self.practice(table, &play.game)]).flatten())
    }

    fn mate_warning(&self, game: &Game) -> Option<Html> {
        if game.position().in_check() {
            let is_risky = game.legal_moves().into_iter().any(|answer| explain::allows_mate(game, answer));
            return is_risky.then(|| say!(self.lang, "coach-mate-follows"));
        }
        let (from, to) = explain::threatened_mate(game)?.ends()?;
        Some(say!(self.lang, "coach-mate", piece = explain::piece_on(self.lang, game.position(), from), to = to))
    }

    /// A gentle level accepts bikjang or answers a pass only when it has no other move. This names the moves after
    /// which it would have none.
    fn end_warning(&self, game: &Game) -> Option<Html> {
        let forcing = |chosen: Move| {
            let mut next = game.clone();
            let ply = next.play(chosen).ok()?;
            let replies = next.legal_moves();
            let ends = |&reply: &Move| reply == Move::AcceptBikjang || (reply == Move::Pass && chosen == Move::Pass);
            next.play(*replies.first().filter(|_| replies.iter().all(ends))?).ok()?;
            Some(format!("{} → {}", self.lang.ply(&ply), self.result(next.outcome())))
        };
        let may_force = |&chosen: &Move| chosen == Move::Pass || game.position().after(chosen).generals_face();
        let moves = Vec::from_iter(game.legal_moves().into_iter().filter(may_force).filter_map(forcing));
        (!moves.is_empty()).then(|| say!(self.lang, "coach-ending", moves = moves.join(", ")))
    }

    fn practice(&self, table: &Table, game: &Game) -> Option<Html> {
        let (lang, side) = (self.lang, game.position().turn());
        let formation = table.formation_of(side).filter(|_| table.seats()[side].and_then(Player::level).is_none())?;
        let name = lang.pick(formation.names());
        if let Some(step) = practice_step(table, game) {
            return Some(say!(lang, "practice-next", name = name, next = lang.ply(&game.clone().play(step).ok()?)));
        }
        if !formation.next_moves(game).is_empty() || game.position().in_check() {
            return (!formation.remaining(game, side).is_empty()).then(|| say!(lang, "practice-waits", name = name));
        }
        // The practice is closed once, on the first board that has no step left.
        let had_step = !formation.next_moves(&game.rewound(game.plies().len().checked_sub(2)?)).is_empty();
        let is_built = Formation::of(game, side) == Some(formation)
            || Formation::standing(game.position(), side) == Some(formation);
        had_step.then(|| say!(lang, if is_built { "practice-done" } else { "practice-over" }, name = name))
    }
}

/// The next move of the formation that the person on turn is practising, if it gives nothing away.
pub fn practice_step(table: &Table, game: &Game) -> Option<Move> {
    let side = game.position().turn();
    let formation = table.formation_of(side).filter(|_| table.seats()[side].and_then(Player::level).is_none())?;
    let is_safe = |&step: &Move| explain::search::outlook(&game.position().after(step)).0 >= 0;
    formation.next_moves(game).into_iter().find(is_safe)
}

/// The game, if the side on turn plays against one of the lowest levels.
fn coached(play: &Play) -> Option<&Game> {
    play.players[!play.turn()].level().filter(|level| level.is_gentle()).map(|_| &play.game)
}
