//! Records that people send: a file or a pasted list, and the choice among a file's games.

use super::study::{Source, Study};
use crate::chat::Html;
use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange};
use crate::host::jobs::{Flaw, Import, ImportError, Imported, Task};
use crate::host::views::{Listed, Page};
use crate::host::{Attachment, Post};
use crate::janggi::fold;
use crate::record::{FileError, LARGEST_FILE};
use crate::text::{Lang, say};

/// How many of a file's damaged games are named at once. The rest say so when they are opened.
const FLAWS_NAMED: usize = 5;

impl Exchange<'_> {
    pub(super) fn import_file(&mut self, file: Attachment) -> Done {
        if file.bytes > LARGEST_FILE as u64 {
            return Err(say!(self.lang(), "file-too-large").into());
        }
        let is_small = (1..=Import::SMALL_BYTES).contains(&file.bytes);
        self.start(if is_small { Task::SmallDownload(file.file) } else { Task::Download(file.file) });
        Ok(())
    }

    pub(super) fn import_text(&mut self, text: &str) -> Done {
        self.require(None)?;
        self.start(Task::Paste(text.to_owned()));
        Ok(())
    }

    pub(super) async fn imported(&mut self, import: Result<Import, ImportError>) -> Done {
        let lang: Lang = self.lang();
        let import: Import = import.map_err(|error| match error {
            ImportError::File(FileError::TooLarge) => say!(lang, "file-too-large"),
            ImportError::File(FileError::Go) => say!(lang, "file-is-go"),
            ImportError::File(FileError::NoGames) => say!(lang, "file-no-games"),
            ImportError::TooManyGames => say!(lang, "file-too-many", most = Import::MOST_GAMES),
            ImportError::Download => say!(lang, "file-not-fetched"),
            ImportError::NoRoom => say!(lang, "file-no-room"),
        })?;
        let file = import.file;
        self.db.keep_file(self.place.chat, file, Import::KEPT_PER_CHAT).await?;
        if import.count == 1 {
            return self.pick_from_file(file, "1").await;
        }
        let mut post: Post = self.file_page(file, 1).await?;
        let named = import.flaws.iter().take(FLAWS_NAMED).map(|(number, it)| flaw(lang, *number, it));
        let more: Option<Html> = (import.flaws.len() > FLAWS_NAMED)
            .then(|| say!(lang, "flaws-more", count = import.flaws.len() - FLAWS_NAMED));
        post.text = Html::lines([post.text].into_iter().chain(named).chain(more));
        self.tell(post);
        Ok(())
    }

    pub(super) async fn pick_from_file(&mut self, file: i64, number: &str) -> Done {
        match fold(number).trim_end_matches('번').parse() {
            Ok(number) => {
                let study: Study = self.study(Source::Imported { file, number }).await?;
                self.show_ply(&study, 0).await
            }
            Err(_) => self.file_page(file, 1).await.map(|post| self.show(post)),
        }
    }

    pub(super) async fn file_page(&mut self, file: i64, page: u32) -> Done<Post> {
        let (lang, count): (Lang, u32) = (self.lang(), self.db.count_file_games(self.place.chat, file).await?);
        if count == 0 {
            return Err(say!(lang, "file-game-unknown").into());
        }
        let page: Page = Page::new(page, count);
        let games: Vec<Imported> = self.db.file_games(self.place.chat, file, page.skipped() + 1, Page::LENGTH).await?;
        let listed = |(number, it): (u32, Imported)| Listed {
            number,
            names: it.names(lang),
            plies: it.game.plies().len(),
            remark: Html::join([it.result(), Html::text(if it.flaw.is_some() { "⚠️" } else { "" })], " "),
            opener: Command::Replay.tap(Source::Imported { file, number }).about(format!("f{file}")),
        };
        let games: Vec<Listed> = (page.skipped() + 1..).zip(games).map(listed).collect();
        Ok(page.post(lang, say!(lang, "file-heading", count = count), games, |to| {
            Command::Games.tap(format!("f{file} {to}"))
        }))
    }
}

/// A damaged game's number, ply and cause.
pub(super) fn flaw(lang: Lang, number: usize, flaw: &Flaw) -> Html {
    say!(
        lang,
        "flaw",
        number = number,
        ply = flaw.ply,
        text = flaw.text,
        cause = say!(lang, format!("flaw-{}", flaw.cause))
    )
}
