//! What the preview of a "your move" link shows.

use crate::bot::prelude::*;
use crate::bot::{numbered, pairing};
use crate::janggi::Setup;
use crate::render::{TurnScene, name_or};
use crate::table::Stage;

impl Audience {
    /// `None` while a seat is free, since nobody is to move yet.
    pub fn turn_preview(&self, table: &Table) -> Option<TurnScene> {
        let (players, side) = table.players().zip(table.turn())?;
        let name = name_or(&self.who(players[side]).plain(), &self.lang.name(side)).to_owned();
        let (call, scene) = match table.stage() {
            Stage::Playing(play) => {
                let is_check = play.game.position().in_check();
                let call = label!(self.lang, if is_check { "turn-preview-check" } else { "turn-preview-move" });
                (call, self.small_board(&play.game, players))
            }
            stage => {
                let han = if let Stage::Choosing { han: Some(han), .. } = stage { *han } else { Setup::default() };
                let rules = table.card().rules;
                let start = Position::start(BySide { han, ..BySide::default() }, rules.handicap);
                (label!(self.lang, "turn-preview-setup"), self.small_board(&Game::new(start, rules), players))
            }
        };
        Some(TurnScene { side: Some(side), name, call, ..scene })
    }

    /// The preview of a link that is first fetched when its game is over.
    pub fn result_preview(&self, finished: &Finished) -> TurnScene {
        let call = self.last_scene(finished).banner.map(|banner| banner.title).unwrap_or_default();
        TurnScene {
            name: label!(self.lang, "turn-preview-over"),
            call,
            ..self.small_board(&finished.game, finished.players)
        }
    }

    fn small_board(&self, game: &Game, players: BySide<Player>) -> TurnScene {
        let lang = self.lang;
        let names = BySide::from_fn(|side| name_or(&self.name(players[side]), &lang.name(side)).to_owned());
        let last = game.plies().len().checked_sub(1).map(|index| numbered(lang, game, index));
        TurnScene {
            position: *game.position(),
            faces: self.faces,
            last_move: game.plies().last().and_then(|ply| ply.played.ends()),
            side: None,
            name: String::new(),
            call: String::new(),
            lines: last.into_iter().chain([pairing(lang, &names).plain()]).collect(),
            footer: label!(lang, "turn-preview-open"),
        }
    }
}
