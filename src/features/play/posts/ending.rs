//! Who won and why.

use super::board::latest_plies;
use crate::bot::prelude::*;
use crate::command::args::{RecordFormat, RecordRequest};
use crate::table::Play;

impl Audience {
    /// The post that ends a game: the final board, the result and its reason.
    pub fn ending(&self, finished: &Finished) -> Post {
        let lang = self.lang;
        let game = &finished.game;
        let headline = match finished.outcome.map(|outcome| outcome.winner) {
            Some(Some(side)) => say!(lang, "won", side = side, who = self.who(finished.players[side])),
            Some(None) => say!(lang, "drawn"),
            None => say!(lang, "cancelled-kept"),
        };
        let why = finished.outcome.map(|outcome| self.why(finished, outcome)).unwrap_or_default();
        let text = Html::lines([self.plies(game, latest_plies(game, finished.players)), headline, why]);
        let game = GameRef::Played(finished.id);
        let record = RecordRequest::One(Some(game), RecordFormat::default());
        let rematch = Command::Rematch.tap().stamped(Stamp::of_game(finished.id));
        let winner = finished.outcome.and_then(|outcome| outcome.winner);
        let why_lost = winner
            .and_then(|side| finished.players[side].level())
            .map(|_| button(label!(lang, "button-why"), Command::Why(ReviewRequest(Some(game))).tap()));
        Post::picture(Scene::Board(self.last_scene(finished)), text)
            .with_row([
                button(label!(lang, "button-replay"), Command::Replay(ReplayRequest::of(game, None)).tap()),
                button(label!(lang, "button-review"), Command::Review(ReviewRequest(Some(game))).tap()),
                button(label!(lang, "button-record"), Command::Record(record).tap()),
            ])
            .with_row([button(label!(lang, "button-rematch"), rematch)].into_iter().chain(why_lost))
    }

    /// Explains why the game ended, and quotes the house rules that led to it.
    pub fn why(&self, finished: &Finished, outcome: Outcome) -> Html {
        let lang = self.lang;
        let game = &finished.game;
        // Someone who plays both sides is both winner and loser, so name the side instead.
        let is_solo = finished.players.cho == finished.players.han;
        let name = |side: Side| if is_solo { Html::text(&lang.name(side)) } else { self.who(finished.players[side]) };
        let loser = outcome.winner.map(|side| name(!side)).unwrap_or_default();
        let cause = say!(
            lang,
            match outcome.reason {
                Reason::Checkmate => "ended-checkmate",
                Reason::Bikjang => "ended-bikjang",
                Reason::DoublePass => "ended-double-pass",
                Reason::Repetition => "ended-repetition",
                Reason::MoveLimit => "ended-move-limit",
                Reason::NoMove => "ended-no-move",
                Reason::Floor => "ended-floor",
                Reason::Resignation => "ended-resignation",
                Reason::Agreement => "ended-agreement",
                Reason::Time => "ended-time",
                Reason::Abandonment => "ended-abandonment",
                Reason::Elsewhere => "reason-elsewhere",
            },
            loser = loser,
            plies = game.plies().len()
        );
        let is_on_points = outcome.reason.is_decision() && outcome.winner.is_some();
        let on_points = is_on_points.then(|| say!(lang, "ended-on-points"));
        let mut lines = vec![Html::join([cause].into_iter().chain(on_points), " ")];
        if outcome.reason.is_decision() {
            let scores = game.position().scores();
            lines.push(say!(lang, "final-scores", cho = scores.cho, han = scores.han));
        }
        lines.push(match outcome.reason {
            Reason::Checkmate => explain::why_mate(lang, game),
            Reason::Bikjang => lang.quote(Key::Bikjang, game.rules()),
            Reason::DoublePass | Reason::NoMove => lang.quote(Key::Pass, game.rules()),
            Reason::Repetition => lang.quote(Key::Repetition, game.rules()),
            Reason::MoveLimit if game.rules().limit.is_none() => say!(lang, "longest-game", plies = Play::LONGEST),
            Reason::MoveLimit => lang.quote(Key::Limit, game.rules()),
            Reason::Floor => lang.quote(Key::Floor, game.rules()),
            Reason::Time => lang.quote(Key::Clock, game.rules()),
            _ => Html::default(),
        });
        let has_settled =
            matches!(outcome.reason, Reason::Floor | Reason::MoveLimit) && game.rules().shows(Key::Settle);
        lines.extend(has_settled.then(|| lang.quote(Key::Settle, game.rules())));
        lines.extend(outcome.reason.is_decision().then(|| lang.quote(Key::Finish, game.rules())));
        Html::lines(lines)
    }
}
