//! What a learner is told during a game against the computer.

use crate::bot::prelude::*;
use crate::engine::Formation;
use crate::table::Play;

impl Audience {
    /// At the lowest levels, a remark that the computer has just captured a piece for nothing.
    pub fn slip(&self, play: &Play) -> Option<Html> {
        let (at, piece) = explain::lost_for_nothing(coached(play)?)?;
        let offer = play.check_undo(play.turn()).is_ok().then(|| say!(self.lang, "slip-undo"));
        Some(Html::join([say!(self.lang, "slip", at = at, piece = piece)].into_iter().chain(offer), " "))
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
            (!replies.is_empty() && replies.iter().all(ends)).then(|| self.lang.ply(&ply))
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
        let before = game.rewound(game.plies().len().checked_sub(2)?);
        let is_done = formation.next_moves(&before).contains(&game.plies()[before.plies().len()].played);
        (is_done && Formation::of(game, side) == Some(formation)).then(|| say!(lang, "practice-done", name = name))
    }
}

/// The next move of the formation that the person on turn is practising, if it gives nothing away.
pub fn practice_step(table: &Table, game: &Game) -> Option<Move> {
    let side = game.position().turn();
    let formation = table.formation_of(side).filter(|_| table.seats()[side].and_then(Player::level).is_none())?;
    let is_safe = |&step: &Move| {
        explain::search::by_captures(&game.position().after(step)) <= 0 && !explain::allows_mate(game, step)
    };
    formation.next_moves(game).into_iter().find(is_safe)
}

/// The game, if the side on turn plays against one of the lowest levels.
fn coached(play: &Play) -> Option<&Game> {
    play.players[!play.turn()].level().filter(|level| level.is_gentle()).map(|_| &play.game)
}
