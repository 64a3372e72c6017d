//! A game to look at: running, finished or imported.

use std::fmt;
use std::time::Duration;

use crate::chat::{GameId, Html};
use crate::host::command::{Command, first_word};
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::jobs::Imported;
use crate::host::views::{View, pairing};
use crate::janggi::{BySide, Game};
use crate::store::Memo;
use crate::table::{Finished, Play};
use crate::text::Lang;
use crate::text::say;

/// How long "the game" means the one that was last viewed.
const VIEWED: Duration = Duration::from_hours(1);

/// How commands name a game: `g12` is one of this chat's, `f3.7` the seventh of a file that was sent to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Played(GameId),
    Imported { file: i64, number: u32 },
}

pub struct Study {
    pub source: Source,
    pub view: View,
    pub game: Game,
    pub names: BySide<String>,
    pub origin: Origin,
}

pub enum Origin {
    Running { notes: Vec<String> },
    Finished(Box<Finished>),
    Imported(Box<Imported>),
}

impl Source {
    pub fn read(word: &str) -> Option<Source> {
        match word.strip_prefix('f').and_then(|rest| rest.split_once('.')) {
            Some((file, number)) => Some(Source::Imported { file: file.parse().ok()?, number: number.parse().ok()? }),
            None => Some(Source::Played(GameId(word.strip_prefix('g')?.parse().ok()?))),
        }
    }

    /// Reads a whole file's name, such as `f3`.
    pub fn file(word: &str) -> Option<i64> {
        word.strip_prefix('f')?.parse().ok()
    }

    /// Reads a position of a game: `g12:37` is the one after 37 plies.
    pub fn with_ply(word: &str) -> Option<(Source, usize)> {
        let (source, plies): (&str, &str) = word.split_once(':')?;
        Some((Source::read(source)?, plies.parse().ok()?))
    }

    /// Its place in its file.
    pub fn number(self) -> usize {
        if let Source::Imported { number, .. } = self { number as usize } else { 1 }
    }

    /// The source that some arguments start with, and the rest of them.
    pub fn leading(args: &str) -> (Option<Source>, &str) {
        let (word, rest): (String, &str) = first_word(args);
        Source::read(&word).map_or((None, args), |source| (Some(source), rest))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Played(id) => write!(f, "g{id}"),
            Source::Imported { file, number } => write!(f, "f{file}.{number}"),
        }
    }
}

impl Study {
    pub fn pairing(&self) -> Html {
        pairing(self.view.lang, &self.names)
    }
}

impl Exchange<'_> {
    /// The running game, or else the last one.
    pub(super) async fn current(&mut self) -> Done<Study> {
        if let Some(table) = self.table.as_ref().filter(|table| table.play().is_ok()) {
            return self.study(Source::Played(table.id)).await;
        }
        match (self.db.last_game(self.place).await?, &self.table) {
            (Some(last), _) => self.study_finished(last).await,
            (None, Some(table)) => Err(table.play().err().map_or(Stop::Silence, Stop::from)),
            (None, None) => Err(self.no_past_game()),
        }
    }

    /// The named game, or else the one that was viewed a moment ago, or else the current one.
    pub(super) async fn meant(&mut self, named: Option<Source>) -> Done<Study> {
        match named.or(self.last_viewed().await?) {
            Some(source) => self.study(source).await,
            None => self.current().await,
        }
    }

    pub(super) async fn last_viewed(&mut self) -> Done<Option<Source>> {
        let viewed: Option<String> = self.db.recall(&self.viewed(), self.moment.wall).await?;
        Ok(viewed.as_deref().and_then(Source::read))
    }

    pub(super) async fn note_viewed(&mut self, source: Source) -> Done {
        Ok(self.db.remember(&self.viewed(), &source.to_string(), self.moment.wall + VIEWED).await?)
    }

    pub(super) fn viewed(&self) -> Memo {
        self.memo(None, "viewed")
    }

    pub(super) async fn study(&mut self, source: Source) -> Done<Study> {
        let lang: Lang = self.lang();
        match source {
            Source::Played(id) if self.table.as_ref().is_some_and(|table| table.id == id) => {
                let view: View = self.table_view().await?;
                let (play, notes): (&Play, Vec<String>) = (self.open()?.play()?, self.card().notes.clone());
                Ok(Study {
                    source,
                    names: view.names(play.players),
                    view,
                    game: play.game.clone(),
                    origin: Origin::Running { notes },
                })
            }
            Source::Played(id) => {
                let finished: Finished =
                    self.db.game(self.place.chat, id).await?.ok_or_else(|| say!(lang, "game-unknown"))?;
                self.study_finished(finished).await
            }
            Source::Imported { file, number } => {
                let found: Option<Imported> = self.db.file_games(self.place.chat, file, number, 1).await?.pop();
                let imported: Imported = found.filter(|_| number > 0).ok_or_else(|| say!(lang, "file-game-unknown"))?;
                let names: BySide<String> = imported.names(lang);
                let (view, game): (View, Game) = (self.view(&[]).await?, imported.game.clone());
                Ok(Study { source, view, game, names, origin: Origin::Imported(Box::new(imported)) })
            }
        }
    }

    async fn study_finished(&mut self, finished: Finished) -> Done<Study> {
        let view: View = self.view(&[finished.players.cho, finished.players.han]).await?;
        let (source, names, game): (Source, BySide<String>, Game) =
            (Source::Played(finished.id), view.names(finished.players), finished.game.clone());
        Ok(Study { source, view, game, names, origin: Origin::Finished(Box::new(finished)) })
    }

    pub(super) fn no_past_game(&self) -> Stop {
        self.offering(say!(self.lang(), "no-past-game"), &[Command::New]).into()
    }
}
