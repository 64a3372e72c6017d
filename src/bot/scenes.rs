//! Any game as a picture and in words: its position, its moves and its result.

use super::prelude::*;
use crate::janggi::Ply;
use crate::render::{Banner, Bar, name_or};
use crate::table::{Bank, Clocks, Counted, Play};

impl Audience {
    /// The picture of any game's current position.
    pub fn scene(&self, game: &Game, names: BySide<String>) -> BoardScene {
        let lang = self.lang;
        let turn = game.position().turn();
        let plies = game.plies().len();
        let badge = match (game.position().in_check(), game.is_bikjang()) {
            (true, _) => label!(lang, "badge-check"),
            (_, true) => label!(lang, "badge-bikjang"),
            _ => label!(lang, "badge-turn"),
        };
        let bar = |side: Side| Bar {
            name: names[side].clone(),
            fallback: lang.name(side),
            badge: if side == turn { badge.clone() } else { String::new() },
            clock: String::new(),
        };
        BoardScene {
            position: *game.position(),
            faces: self.faces,
            bars: BySide::from_fn(bar),
            lit: Some(turn),
            counter: match game.rules().limit {
                Some(limit) => label!(lang, "counter-of", plies = plies, total = limit),
                None => label!(lang, "counter", plies = plies),
            },
            last_move: game.plies().last().and_then(|ply| ply.played.ends()),
            marks: explain::situation(game),
            banner: None,
            flipped: self.flipped,
        }
    }

    pub fn play_scene(&self, play: &Play, now: Timestamp) -> BoardScene {
        let mut scene = self.scene(&play.game, self.names(play.players));
        for (side, clocks) in Side::ALL.into_iter().filter_map(|side| Some((side, play.clocks.as_ref()?))) {
            let bank = if side == play.turn() { clocks.bank(side, now) } else { clocks.banks[side] };
            scene.bars[side].clock = self.time_left(clocks, bank);
        }
        scene
    }

    fn time_left(&self, clocks: &Clocks, bank: Bank) -> String {
        match bank.main.as_millis().div_ceil(1000) {
            0 if clocks.period >= Duration::from_hours(1) => span(self.lang, clocks.period).plain(),
            0 if bank.periods > 0 => {
                label!(self.lang, "byoyomi", seconds = clocks.period.as_secs(), periods = bank.periods)
            }
            seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
        }
    }

    /// A line for each of these plies, which are counted from 0.
    pub fn plies(&self, game: &Game, indices: impl IntoIterator<Item = usize>) -> Html {
        Html::lines(indices.into_iter().filter_map(|index| {
            let ply = game.plies().get(index)?;
            let answered = index > 0 && game.plies()[index - 1].check && ply.played.ends().is_some();
            let remarks = [
                ply.captured.map(|role| {
                    say!(self.lang, "captured", side = ply.side, owner = !ply.side, piece = role.of(!ply.side))
                }),
                answered.then(|| say!(self.lang, "call-answer")),
                ply.check.then(|| say!(self.lang, "call-check")),
            ];
            // Leave out the check sign, because the remark already announces the check.
            let written = self.lang.ply(&Ply { check: false, ..*ply });
            let written = Html::text(&format!("{}. {written}", index + 1)).tagged("b");
            let line = [Html::text(sign(ply.side)), written].into_iter().chain(remarks.into_iter().flatten());
            Some(Html::join(line, " "))
        }))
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

    /// A stored game's result in words, or the corrected result if a ruling has changed or voided it.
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
}

/// The ply with this index, as `12. 32포35`.
pub fn numbered(lang: Lang, game: &Game, index: usize) -> String {
    game.plies().get(index).map(|ply| format!("{}. {}", index + 1, lang.ply(ply))).unwrap_or_default()
}

/// A game's present position, with no players.
pub fn position_picture(game: &Game) -> Scene {
    Scene::Board(Audience::nobody(Lang::default()).scene_with_result(game, BySide::default(), game.outcome()))
}

/// Who played whom.
pub fn pairing(lang: Lang, names: &BySide<String>) -> Html {
    say!(lang, "pairing", cho = names.cho, han = names.han)
}
