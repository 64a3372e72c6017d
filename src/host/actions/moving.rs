//! Moves, however they come.

use crate::chat::{Html, Timestamp, UserId};
use crate::host::command::{Command, Stamp};
use crate::host::exchange::{Done, Exchange, Stop, Weight};
use crate::host::outbox::{BoardPost, Outgoing, Slot};
use crate::host::views::{View, button};
use crate::host::{Button, Post};
use crate::janggi::{Game, Move, Point, ReadError, Written, fold};
use crate::lesson::{self, Refused};
use crate::table::{Objection, Play, Table};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    /// Plays a move, or picks the piece if the text is one point.
    pub(super) async fn make_move(&mut self, text: &str) -> Done {
        self.require(self.board_stamp())?;
        let (user, lang, table): (UserId, Lang, &Table) = (self.user()?, self.lang(), self.open()?);
        let play: &Play = match table.on_turn(user) {
            Err(objection @ Objection::OtherTurn(_)) => return Err(self.out_of_turn(objection, text).await?),
            other => other?,
        };
        let stamp: Stamp = super::board_stamp(table);
        if let Some(from) = picked_piece(&play.game, text) {
            return self.pick(from, stamp).await;
        }
        let chosen: Move =
            lesson::judge(lang, &play.game, Written::read(text), text).map_err(|Refused { text, piece }| {
                Post::from(text).with_rows([piece.map(|from| moves_button(lang, from, stamp)).into_iter().collect()])
            })?;
        self.moved = true;
        self.play(chosen).await
    }

    pub(super) async fn play(&mut self, chosen: Move) -> Done {
        let at: Timestamp = self.moment.at;
        match self.open_mut()?.make_move(chosen, at)? {
            Some(outcome) => self.close(Some(outcome)).await,
            None => self.proceed(None).await,
        }
    }

    async fn pick(&mut self, from: Point, stamp: Stamp) -> Done {
        let view: View = self.table_view().await?;
        let post: Post = view.picked(self.open()?.play()?, stamp, from, self.moment.now);
        self.weight = Weight::Play;
        if self.tap().is_some() {
            // The tap shows that the board is there, even if the service never said so.
            let at = self.moment.at;
            self.open_mut()?.board_arrived(stamp.version, at);
            self.show_as(post, Some(Slot::Board));
        } else {
            let timed: bool = self.open()?.play()?.clocks.is_some();
            self.queue(Outgoing::Board(BoardPost { timed, ..self.board_post(post, stamp) }));
        }
        Ok(())
    }

    /// Says whose turn it is, and where the piece that was meant could go.
    async fn out_of_turn(&mut self, objection: Objection, text: &str) -> Done<Stop> {
        let mut post: Post = self.explain(objection).await?;
        let game: &Game = &self.open()?.play()?.game;
        if let Ok(Written::Step { from, .. }) = Written::read(text)
            && game.position().board().side(!game.position().turn()).has(from)
        {
            post.text = Html::lines([post.text, lesson::reach(self.lang(), game, from)]);
            post = post.with_rows([vec![moves_button(self.lang(), from, super::board_stamp(self.open()?))]]);
        }
        Ok(post.into())
    }

    pub(super) async fn interpret(&mut self, text: &str) -> Done {
        let (user, table): (UserId, &Table) = self.user().ok().zip(self.table.as_ref()).ok_or(Stop::Silence)?;
        match (table.may_choose(user), table.on_turn(user)) {
            (Ok(_), _) => self.choose_setup(text).await,
            (_, Ok(play)) if fold(text) == "빅장" && !play.game.is_bikjang() => Err(Stop::Silence),
            (_, Ok(_)) if fold(text) == "빅장" => Err(say!(self.lang(), "bikjang-how").into()),
            (_, Ok(_)) => self.make_move(text).await,
            _ => Err(Stop::Silence),
        }
    }

    /// Bare text counts only where it can hardly be anything but a move.
    pub(super) async fn overhear(&mut self, written: Written, text: &str) -> Done {
        let user: UserId = self.user().map_err(|_| Stop::Silence)?;
        match self.table.as_ref().filter(|table| table.is_full()).map(|table| table.on_turn(user)) {
            Some(turn)
                if self.place.chat.is_private() || turn.is_ok_and(|play| is_meant(&play.game, written, text)) =>
            {
                self.make_move(text).await
            }
            Some(_) => Err(Stop::Silence),
            None => self.overhear_answer(user, written, text).await,
        }
    }
}

/// The button to the picture of where a piece can go.
fn moves_button(lang: Lang, from: Point, stamp: Stamp) -> Button {
    button(label!(lang, "button-moves", from = from), Command::Moves.tap(from).stamped(stamp))
}

/// The point that a text names, if a piece there can move.
pub(super) fn picked_piece(game: &Game, text: &str) -> Option<Point> {
    Written::point(text).filter(|&from| !game.legal_targets(from).is_empty())
}

/// Whether bare text takes a piece of the side on turn to another point, or is exactly a pass or an acceptance.
pub(super) fn is_meant(game: &Game, written: Written, text: &str) -> bool {
    match written {
        Written::Step { from, to, .. } => from != to && game.position().board().side(game.position().turn()).has(from),
        Written::Target { .. } => !matches!(game.resolve(written), Err(ReadError::NoneFits { .. })),
        Written::Pass | Written::AcceptBikjang => {
            ["한수쉼", "빅장받기"].contains(&fold(text).replace(' ', "").as_str())
        }
    }
}
