//! A file or a pasted list that has been read: its one game, or the choice among its games.

use super::context::Context;
use super::imported::{Import, ImportError};
use super::stop::Result;
use super::{replay, standings, study};
use crate::chat::Html;
use crate::command::args::GameRef;
use crate::record::FileError;
use crate::text::say;

/// How many of a file's damaged games are named at once. The rest say so when they are opened.
const FLAWS_NAMED: usize = 5;

pub async fn done(cx: &mut Context<'_>, import: std::result::Result<Import, ImportError>) -> Result {
    let lang = cx.lang();
    let Import { file, count, flaws } = import.map_err(|error| match error {
        ImportError::File(FileError::TooLarge) => say!(lang, "file-too-large"),
        ImportError::File(FileError::Go) => say!(lang, "file-is-go"),
        ImportError::File(FileError::NoGames) => say!(lang, "file-no-games"),
        ImportError::TooManyGames => say!(lang, "file-too-many", most = Import::MOST_GAMES),
        ImportError::Download => say!(lang, "file-not-fetched"),
        ImportError::NoRoom => say!(lang, "file-no-room"),
    })?;
    cx.db.keep_file(cx.chat.place.chat, file, Import::KEPT_PER_CHAT).await?;
    if count == 1 {
        let study = study::named(cx, GameRef::Imported { file, number: 1 }).await?;
        return replay::show_ply(cx, &study, 0).await;
    }
    let mut post = standings::file_page(cx, file, 1).await?;
    let named = flaws.iter().take(FLAWS_NAMED).map(|(number, flaw)| flaw.describe(lang, *number));
    let more = (flaws.len() > FLAWS_NAMED).then(|| say!(lang, "flaws-more", count = flaws.len() - FLAWS_NAMED));
    post.text = Html::lines([post.text].into_iter().chain(named).chain(more));
    cx.tell(post);
    Ok(())
}
