//! `/board`, `/score`, `/fen` and `/moves`: the running game, or else the last one.

use super::board_stamp;
use super::study::Study;
use crate::chat::Html;
use crate::host::Post;
use crate::host::exchange::{Done, Exchange, Weight};
use crate::host::outbox::Slot;
use crate::host::views::View;
use crate::janggi::{Game, Position, Written};
use crate::lesson::{self, Marked, PieceQuery};
use crate::render::{BoardScene, Scene};
use crate::table::{Finished, Play, Table};

impl Exchange<'_> {
    pub(super) async fn look_at_board(&mut self) -> Done {
        if self.tap().is_some_and(|tap| tap.in_place) {
            return self.put_piece_down().await;
        }
        if self.table.is_some() {
            // A search that failed is asked for again. One that is still running makes this one stale.
            self.rouse_computer();
            return self.post_board(None).await;
        }
        let last: Finished = self.db.last_game(self.place).await?.ok_or_else(|| self.no_game())?;
        let view: View = self.view(&[last.players.cho, last.players.han]).await?;
        self.tell(view.ending(&last));
        Ok(())
    }

    /// Goes back from a picked piece's targets to all pieces.
    async fn put_piece_down(&mut self) -> Done {
        self.require(self.board_stamp())?;
        let view: View = self.table_view().await?;
        let table: &Table = self.open()?;
        let post: Post = view.board(table.on_turn(self.user()?)?, board_stamp(table), None, self.moment.now);
        self.weight = Weight::Play;
        self.show_as(post, Some(Slot::Board));
        Ok(())
    }

    pub(super) async fn score(&mut self) -> Done {
        let study: Study = self.current().await?;
        self.tell(study.view.score_sheet(&study.game, study.names));
        Ok(())
    }

    pub(super) async fn fen(&mut self) -> Done {
        let game: Game = self.current().await?.game;
        let position: &Position = game.position();
        self.tell(Html::code(&format!("{position} - - 0 {}", game.plies().len() / 2 + 1)));
        Ok(())
    }

    pub(super) async fn moves(&mut self, args: &str) -> Done {
        self.require(self.board_stamp())?;
        if self.table.as_ref().is_none_or(|table| table.play().is_err()) && Written::point(args).is_none() {
            return self.help(args).await;
        }
        let view: View = self.table_view().await?;
        let play: &Play = self.open()?.play()?;
        let marked: Marked = lesson::moves(view.reader(*play.game.rules()), &play.game, &PieceQuery::read(args))?;
        let mut scene: BoardScene = view.play_scene(play, self.moment.now);
        scene.marks.extend(marked.marks);
        self.tell(Post::picture(Scene::Board(scene), marked.text));
        Ok(())
    }
}
