//! Who won and why, and the score's arithmetic.

use super::{SCORING, View, button, latest_plies, sign};
use crate::chat::Html;
use crate::host::Post;
use crate::host::command::{Command, Stamp, Tap};
use crate::janggi::{BySide, Game, Key, Outcome, Position, Reason, Role, Score, Side};
use crate::lesson;
use crate::render::{Banner, BoardScene, Scene};
use crate::table::{Finished, Play};
use crate::text::{Lang, label, say};

impl View {
    /// A game's last picture.
    pub fn ending(&self, finished: &Finished) -> Post {
        let (lang, game): (Lang, &Game) = (self.lang, &finished.game);
        let headline: Html = match finished.outcome.map(|outcome| outcome.winner) {
            Some(Some(side)) => say!(lang, "won", side = side, who = self.who(finished.players[side])),
            Some(None) => say!(lang, "drawn"),
            None => say!(lang, "cancelled-kept"),
        };
        let why: Html = finished.outcome.map(|outcome| self.why(finished, outcome)).unwrap_or_default();
        let text: Html = Html::lines([self.plies(game, latest_plies(game, finished.players)), headline, why]);
        let open = |command: Command| {
            button(label!(lang, format!("button-{}", command.name())), command.tap(format!("g{}", finished.id)))
        };
        let again: Tap = Command::Rematch.tap("").stamped(Stamp { of: finished.id, version: 0 });
        Post::picture(Scene::Board(self.last_scene(finished)), text).with_rows([
            vec![open(Command::Replay), open(Command::Review), open(Command::Record)],
            vec![button(label!(lang, "button-rematch"), again)],
        ])
    }

    pub fn last_scene(&self, finished: &Finished) -> BoardScene {
        let mut scene: BoardScene =
            self.scene_with_result(&finished.game, self.names(finished.players), finished.outcome);
        if finished.outcome.is_none() {
            scene.banner = Some(Banner { title: label!(self.lang, "result-cancelled"), detail: String::new() });
            scene.bars[finished.game.position().turn()].badge.clear();
            scene.lit = None;
        }
        scene
    }

    pub fn scene_with_result(&self, game: &Game, names: BySide<String>, outcome: Option<Outcome>) -> BoardScene {
        let mut scene: BoardScene = self.scene(game, names);
        let Some(outcome) = outcome else { return scene };
        for side in Side::ALL {
            scene.bars[side].badge =
                if outcome.winner == Some(side) { label!(self.lang, "badge-winner") } else { String::new() };
        }
        let (reason, scores): (String, BySide<Score>) = (self.reason(outcome.reason), game.position().scores());
        let detail: String = match outcome.winner {
            Some(side) if outcome.reason.is_decision() => format!("{reason} · {} : {}", scores[side], scores[!side]),
            _ => reason,
        };
        BoardScene { lit: outcome.winner, banner: Some(Banner { title: self.winner(outcome), detail }), ..scene }
    }

    /// A result in a few words.
    pub fn result(&self, outcome: Option<Outcome>) -> String {
        match outcome {
            Some(outcome) => format!("{} ({})", self.winner(outcome), self.reason(outcome.reason)),
            None => label!(self.lang, "result-cancelled"),
        }
    }

    fn winner(&self, outcome: Outcome) -> String {
        outcome
            .winner
            .map_or_else(|| label!(self.lang, "result-draw"), |side| label!(self.lang, "result-win", side = side))
    }

    fn reason(&self, reason: Reason) -> String {
        label!(self.lang, format!("reason-{}", reason.name()))
    }

    /// The reason in a sentence, with the card's lines that brought it about.
    fn why(&self, finished: &Finished, outcome: Outcome) -> Html {
        let (lang, game): (Lang, &Game) = (self.lang, &finished.game);
        let loser: Html = outcome.winner.map(|side| self.who(finished.players[!side])).unwrap_or_default();
        let mut lines: Vec<Html> =
            vec![say!(lang, format!("ended-{}", outcome.reason.name()), loser = loser, plies = game.plies().len())];
        if outcome.reason.is_decision() {
            let scores: BySide<Score> = game.position().scores();
            lines.push(say!(lang, "final-scores", cho = scores.cho, han = scores.han));
        }
        lines.push(match outcome.reason {
            Reason::Checkmate => lesson::why_mate(lang, game),
            Reason::Bikjang => lang.quote(Key::Bikjang, game.rules()),
            Reason::DoublePass | Reason::NoMove => lang.quote(Key::Pass, game.rules()),
            Reason::Repetition => lang.quote(Key::Repetition, game.rules()),
            Reason::MoveLimit if game.rules().limit.is_none() => say!(lang, "longest-game", plies = Play::LONGEST),
            Reason::MoveLimit => lang.quote(Key::Limit, game.rules()),
            Reason::Time => lang.quote(Key::Clock, game.rules()),
            _ => Html::default(),
        });
        lines.extend(outcome.reason.is_decision().then(|| lang.quote(Key::Finish, game.rules())));
        Html::lines(lines)
    }

    /// Each side's pieces, added up.
    pub fn score_sheet(&self, game: &Game, names: BySide<String>) -> Html {
        let (lang, position): (Lang, &Position) = (self.lang, game.position());
        let sheet = |side: Side| {
            let term = |role: Role| {
                let count: u32 = position.board().all(role.of(side)).len();
                (count > 0).then(|| format!("{} {}×{count}", lang.name(role.of(side)), role.value()))
            };
            let komi: Option<String> = (side == Side::Han).then(|| label!(lang, "score-komi", komi = Score::KOMI));
            let terms: Vec<String> = SCORING.into_iter().filter_map(term).chain(komi).collect();
            let sum: String = if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") };
            say!(
                lang,
                "score-side",
                sign = sign(side),
                side = side,
                name = names[side],
                sum = sum,
                score = position.scores()[side]
            )
        };
        let gap: Score = position.scores().cho.gap(position.scores().han);
        let lead: Html = say!(lang, "score-lead", side = position.leader(), gap = gap);
        Html::lines([sheet(Side::Cho), sheet(Side::Han), lead, lang.quote(Key::Finish, game.rules())])
    }
}
