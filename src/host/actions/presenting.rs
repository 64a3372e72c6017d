//! Posting the table as it stands, and closing it.

use super::board_stamp;
use crate::chat::{GameId, Html};
use crate::engine::Level;
use crate::host::Post;
use crate::host::command::{Command, Stamp};
use crate::host::exchange::{Done, Exchange, Weight};
use crate::host::jobs::{Purpose, Task};
use crate::host::outbox::{BoardPost, Outgoing, Slot};
use crate::host::views::{View, latest_plies, numbered};
use crate::janggi::{BySide, Game, Outcome};
use crate::table::{Finished, Player, Stage, Table};
use crate::text::say;

impl Exchange<'_> {
    /// Goes on after a change: the computer thinks if it is on turn, and otherwise the chat sees the board.
    pub(super) async fn proceed(&mut self, news: Option<Html>) -> Done {
        self.weight = Weight::Play;
        if !self.rouse_computer() {
            self.post_board(news).await?;
            self.aloud();
        }
        Ok(())
    }

    /// Asks for the computer's move, if it owes one.
    pub(super) fn rouse_computer(&mut self) -> bool {
        let level: Option<Level> = self.table.as_ref().and_then(|table| table.play().ok()?.computer_to_move());
        level.is_some_and(|level| self.think(Purpose::Move(level)).is_ok())
    }

    pub(super) fn think(&mut self, purpose: Purpose) -> Done {
        let table: &Table = self.open()?;
        self.start(Task::Think {
            purpose,
            table: table.id,
            versions: table.versions(),
            game: table.play()?.game.clone(),
        });
        Ok(())
    }

    /// Posts the setups or the board in place of the one before, or the card while a seat is free.
    pub(super) async fn post_board(&mut self, news: Option<Html>) -> Done {
        let view: View = self.table_view().await?;
        let (table, stamp): (&Table, Stamp) = self.open().map(|table| (table, board_stamp(table)))?;
        let board: BoardPost = match table.stage() {
            Stage::Waiting { .. } => return self.post_card().await,
            Stage::Choosing { players, han } => self.board_post(view.setups(*players, *han, stamp), stamp),
            Stage::Playing(play) => BoardPost {
                moves: news
                    .as_ref()
                    .map_or_else(|| self.named_moves(&play.game, play.players), |news| vec![news.plain()]),
                timed: play.clocks.is_some(),
                ..self.board_post(view.board(play, stamp, news, self.moment.now), stamp)
            },
        };
        self.queue(Outgoing::Board(board));
        Ok(())
    }

    /// Ends the game, or cancels it if there is no outcome, and posts its last picture.
    pub(super) async fn close(&mut self, outcome: Option<Outcome>) -> Done {
        let (view, stamp): (View, Stamp) = (self.table_view().await?, board_stamp(self.open()?));
        match self.clear(outcome).await? {
            Some(finished) => {
                let moves: Vec<String> = self.named_moves(&finished.game, finished.players);
                self.queue(Outgoing::Board(BoardPost {
                    moves,
                    last: true,
                    ..self.board_post(view.ending(&finished), stamp)
                }));
                self.aloud();
                self.weight = Weight::Play;
            }
            None => self.tell(self.offering(say!(self.lang(), "cancelled"), &[Command::New])),
        }
        Ok(())
    }

    /// Takes the table away, if there is one, and keeps its game if it had one.
    pub(super) async fn clear(&mut self, outcome: Option<Outcome>) -> Done<Option<Finished>> {
        let Some(table) = self.table.take() else { return Ok(None) };
        let id: GameId = table.id;
        self.db.remove_table(id).await?;
        if table.is_full() {
            self.queue(Outgoing::Unpin);
        }
        let finished: Option<Finished> = table.finish(outcome, self.moment.wall);
        match &finished {
            Some(finished) => self.db.add_game(self.place, finished).await?,
            None => self.queue(Outgoing::Remove(Slot::Board)),
        }
        self.db.drop_memo(&self.viewed()).await?;
        Ok(finished)
    }

    pub(super) fn board_post(&self, post: Post, stamp: Stamp) -> BoardPost {
        BoardPost {
            post,
            table: stamp.of,
            version: stamp.version,
            moves: Vec::new(),
            earlier: Vec::new(),
            timed: false,
            keep_previous: self.settings.keep_boards,
            last: false,
        }
    }

    fn named_moves(&self, game: &Game, players: BySide<Player>) -> Vec<String> {
        latest_plies(game, players).map(|index| numbered(self.lang(), game, index)).collect()
    }
}
