//! Warnings that a house rule is about to end the game or forbid a move.

use crate::bot::SCORING;
use crate::bot::prelude::*;

/// How many plies ahead the move limit is announced.
const LIMIT_NOTICE: usize = 10;

impl Audience {
    pub fn notices(&self, game: &Game) -> Html {
        let lang = self.lang;
        let verdict = self.verdict(game);
        let passed = game.plies().last().is_some_and(|ply| ply.played == Move::Pass);
        let shuttle = game.shuttle().filter(|&(from, to)| game.judge(Move::Step { from, to }).is_err());
        let mut notices = vec![
            game.is_bikjang().then(|| say!(lang, "notice-bikjang", verdict = verdict)),
            (passed && game.judge(Move::Pass).is_ok()).then(|| say!(lang, "notice-pass", verdict = verdict)),
            shuttle.map(|(from, to)| say!(lang, "notice-shuttle", from = from, to = to)),
        ];
        if game.course().reached(game.rules(), game.position()).is_some() {
            notices.push(game.outcome().is_none().then(|| say!(lang, "notice-settle", verdict = verdict)));
        } else {
            let left = game.rules().limit.map(|limit| usize::from(limit).saturating_sub(game.plies().len()));
            let left = left.filter(|&left| left <= LIMIT_NOTICE);
            notices.push(left.map(|left| say!(lang, "notice-limit", left = left, verdict = verdict)));
            notices.push(self.floor_notice(game));
        }
        Html::lines(notices.into_iter().flatten())
    }

    /// Warns a side that one capture could bring down to the score floor. If that fits both, it warns the lower.
    fn floor_notice(&self, game: &Game) -> Option<Html> {
        let (floor, scores) = (game.rules().floor?, game.position().scores());
        let is_near = |&side: &Side| {
            let dearest = SCORING.into_iter().find(|role| game.position().board().all(role.of(side)).any());
            scores[side].points() - dearest.map_or(0.0, |role| f32::from(role.value())) <= floor.points()
        };
        let side = Side::ALL.into_iter().filter(is_near).min_by_key(|&side| scores[side])?;
        Some(say!(self.lang, "notice-floor", side = side, floor = floor, score = scores[side]))
    }

    /// Says who leads, and what the result would be if the `finish` rule decided the game at this point.
    fn verdict(&self, game: &Game) -> Html {
        let scores = game.position().scores();
        let leader = game.position().leader();
        let is_won = game.rules().decision(game.position()).is_some();
        say!(
            self.lang,
            if is_won { "verdict-points" } else { "verdict-draw" },
            side = leader,
            high = scores[leader],
            low = scores[!leader]
        )
    }
}
