//! Who won and why.

use super::audience::Audience;
use super::board::latest_plies;
use super::buttons::button;
use crate::chat::Html;
use crate::club::Counted;
use crate::command::args::{GameRef, RecordFormat, RecordRequest, ReplayRequest, ReviewRequest};
use crate::command::{Command, Stamp};
use crate::janggi::{BySide, Game, Key, Outcome, Reason, Side};
use crate::lesson;
use crate::post::Post;
use crate::render::{Banner, BoardScene, Mark, Scene, name_or};
use crate::table::{Finished, Play};
use crate::text::{label, say};

impl Audience {
    /// A game's last picture.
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

    pub fn last_scene(&self, finished: &Finished) -> BoardScene {
        let mut scene = self.scene_with_result(&finished.game, self.names(finished.players), finished.outcome);
        if finished.outcome.is_none() {
            scene.banner = Some(Banner { title: label!(self.lang, "result-cancelled"), detail: String::new() });
            scene.bars[finished.game.position().turn()].badge.clear();
            scene.lit = None;
        }
        scene
    }

    pub fn scene_with_result(&self, game: &Game, names: BySide<String>, outcome: Option<Outcome>) -> BoardScene {
        let mut scene = self.scene(game, names);
        let Some(outcome) = outcome else { return scene };
        // The caption says why each escape fails, so the picture shows the check alone.
        let general = game.position().general(game.position().turn());
        scene.marks.retain(|mark| match *mark {
            Mark::Threat(_, to) => to == general,
            Mark::Barred(_) | Mark::Blocker(_) => false,
            _ => true,
        });
        for side in Side::ALL {
            scene.bars[side].badge =
                if outcome.winner == Some(side) { label!(self.lang, "badge-winner") } else { String::new() };
        }
        let reason = self.reason(outcome.reason);
        let scores = game.position().scores();
        let detail = match outcome.winner {
            Some(side) if outcome.reason.is_decision() => format!("{reason} · {} : {}", scores[side], scores[!side]),
            _ => reason,
        };
        let title = self.heading(&scene, outcome);
        BoardScene { lit: outcome.winner, banner: Some(Banner { title, detail }), ..scene }
    }

    /// A win is headed by the winner's name, or by the side's if that name cannot be drawn or is the loser's too.
    fn heading(&self, scene: &BoardScene, outcome: Outcome) -> String {
        let name = |side: Side| name_or(&scene.bars[side].name, "");
        match outcome.winner.filter(|&side| !name(side).is_empty() && name(side) != name(!side)) {
            Some(side) => label!(self.lang, "picture-winner", name = name(side)),
            None => self.winner(outcome),
        }
    }

    /// A result in a few words.
    pub fn result(&self, outcome: Option<Outcome>) -> String {
        match outcome {
            Some(outcome) => format!("{} ({})", self.winner(outcome), self.reason(outcome.reason)),
            None => label!(self.lang, "result-cancelled"),
        }
    }

    /// A stored game's result, or what a ruling has it count as instead.
    pub fn counted_result(&self, game: &Finished, ruling: Option<Counted>) -> String {
        let won = |side| label!(self.lang, "result-won", name = self.name(game.players[side]));
        let corrected = |result: String| label!(self.lang, "game-corrected", result = result);
        match (ruling, game.outcome.and_then(|outcome| outcome.winner)) {
            (Some(Counted::Void), _) => label!(self.lang, "game-void"),
            (Some(Counted::Won(side)), _) => corrected(won(side)),
            (Some(Counted::Drawn), _) => corrected(label!(self.lang, "result-draw")),
            (None, Some(side)) if game.is_result_only() => won(side),
            (None, _) => self.result(game.outcome),
        }
    }

    fn winner(&self, outcome: Outcome) -> String {
        outcome
            .winner
            .map_or_else(|| label!(self.lang, "result-draw"), |side| label!(self.lang, "result-win", side = side))
    }

    fn reason(&self, reason: Reason) -> String {
        label!(
            self.lang,
            match reason {
                Reason::Checkmate => "reason-checkmate",
                Reason::Bikjang => "reason-bikjang",
                Reason::DoublePass => "reason-double-pass",
                Reason::Repetition => "reason-repetition",
                Reason::MoveLimit => "reason-move-limit",
                Reason::NoMove => "reason-no-move",
                Reason::Floor => "reason-floor",
                Reason::Resignation => "reason-resignation",
                Reason::Agreement => "reason-agreement",
                Reason::Time => "reason-time",
                Reason::Abandonment => "reason-abandonment",
                Reason::Elsewhere => "reason-elsewhere",
            }
        )
    }

    /// The reason in a sentence, with the card's lines that brought it about.
    pub fn why(&self, finished: &Finished, outcome: Outcome) -> Html {
        let lang = self.lang;
        let game = &finished.game;
        // Someone who plays both sides is also the winner.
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
            Reason::Checkmate => lesson::why_mate(lang, game),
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
