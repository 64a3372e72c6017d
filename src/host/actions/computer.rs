//! What the engine's thoughts about a running game lead to: its move, its answer to a draw offer, a hint.

use super::board_stamp;
use crate::chat::{GameId, Html, Timestamp};
use crate::engine::Thought;
use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::jobs::Purpose;
use crate::host::views::{View, button};
use crate::host::{Button, Post};
use crate::janggi::{Game, Move, Ply, Side};
use crate::render::{BoardScene, Mark, Scene};
use crate::table::{Objection, Play, Ruling, Table, Versions};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    pub(super) fn hint(&mut self) -> Done {
        self.require(self.board_stamp())?;
        self.open()?.may_hint(self.user()?)?;
        self.whisper(say!(self.lang(), "thinking"));
        self.think(Purpose::Hint)
    }

    /// A thought that a move, an undo or the game's end has overtaken is dropped.
    pub(super) async fn thought(&mut self, purpose: Purpose, id: GameId, versions: Versions, thought: Thought) -> Done {
        let table: &Table = self
            .table
            .as_ref()
            .filter(|table| table.id == id && table.versions().board == versions.board)
            .ok_or(Stop::Silence)?;
        match purpose {
            Purpose::Move(_) => {
                // Its move would clear an offer that it has not answered yet.
                if table.question().is_some_and(|question| question.answerer() != question.asker) {
                    self.consider_draw(thought).await?;
                }
                if self.table.is_some() { self.play(thought.best).await } else { Ok(()) }
            }
            Purpose::Hint => self.show_hint(thought.best).await,
            Purpose::DrawOffer if table.question().is_some() && table.versions() == versions => {
                self.consider_draw(thought).await
            }
            Purpose::DrawOffer => Ok(()),
        }
    }

    /// The computer takes a draw when it stands worse, and in a long game also when it stands level.
    async fn consider_draw(&mut self, thought: Thought) -> Done {
        const LONG: usize = 80;
        let now: Timestamp = self.moment.now;
        let table: &mut Table = self.open_mut()?;
        let (play, side): (&Play, Side) = (table.play()?, table.question().ok_or(Stop::Silence)?.answerer());
        let chances: f32 = if play.turn() == side { thought.chances } else { 1.0 - thought.chances };
        let yes: bool = chances < if play.game.plies().len() >= LONG { 0.55 } else { 0.35 };
        let ruling: Ruling = table.answer(play.players[side], yes, now)?;
        self.enact(ruling).await
    }

    async fn show_hint(&mut self, best: Move) -> Done {
        let (lang, view): (Lang, View) = (self.lang(), self.table_view().await?);
        self.open_mut()?.note_hint()?;
        let table: &Table = self.open()?;
        let play: &Play = table.play()?;
        let mut after: Game = play.game.clone();
        let ply: Ply = after.play(best).map_err(Objection::Illegal)?;
        let mut scene: BoardScene = view.play_scene(play, self.moment.now);
        scene.marks.extend(best.ends().map(|(from, to)| Mark::Arrow(from, to)));
        let text: Html = say!(lang, "hint", who = view.who(play.players[play.turn()]), best = lang.ply(&ply));
        let take: Button =
            button(label!(lang, "button-take-hint"), Command::Move.tap(best).stamped(board_stamp(table)));
        self.tell(Post::picture(Scene::Board(scene), text).with_rows([vec![take]]));
        Ok(())
    }
}
