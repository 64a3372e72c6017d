//! Importing a file or a pasted list of moves, and showing its one game or the choice among its games.

use super::lists;
use super::reader::{self, Import, ImportError};
use crate::bot::prelude::*;
use crate::chat::{Attachment, FileId};
use crate::record::{FileError, LARGEST_FILE};

/// How many of a file's damaged games are named at once. The rest say so when they are opened.
const FLAWS_NAMED: usize = 5;

async fn show(cx: &mut Context<'_>, import: std::result::Result<Import, ImportError>) -> Result {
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
        cx.next = Some(Command::Replay(ReplayRequest::of(GameRef::Imported { file, number: 1 }, None)));
        return Ok(());
    }
    let mut post = lists::file_page(cx, file, 1).await?;
    let named = flaws.iter().take(FLAWS_NAMED).map(|(number, flaw)| flaw.describe(lang, *number));
    let more = (flaws.len() > FLAWS_NAMED).then(|| say!(lang, "flaws-more", count = flaws.len() - FLAWS_NAMED));
    post.text = Html::lines([post.text].into_iter().chain(named).chain(more));
    cx.tell(post);
    Ok(())
}

/// Imports the file attached to a command about a game, and says whether there was one. The command itself is not run,
/// since the imported game is shown with buttons.
pub fn open_attached(cx: &mut Context<'_>) -> Result<bool> {
    let Some(file) = cx.actor.attachment().cloned() else { return Ok(false) };
    cx.tell(say!(cx.lang(), "file-first"));
    fetch(cx, file).map(|()| true)
}

pub fn fetch(cx: &mut Context<'_>, file: Attachment) -> Result {
    if file.bytes > LARGEST_FILE as u64 {
        return Err(say!(cx.lang(), "file-too-large").into());
    }
    cx.start(ImportJob::Download { file: file.file, bytes: file.bytes });
    Ok(())
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImportJob {
    /// `bytes` is the size that the chat service has stated, or 0 if it has stated none.
    Download {
        file: FileId,
        bytes: u64,
    },
    Paste(String),
}

#[async_trait]
impl Job for ImportJob {
    const NAME: &'static str = "import";
    type Outcome = std::result::Result<Import, ImportError>;

    fn terms(&self) -> JobTerms {
        JobTerms { drops_files: true, ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        None
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<std::result::Result<Import, ImportError>> {
        match self {
            ImportJob::Download { file, bytes } => reader::download(workshop, file, *bytes).await,
            ImportJob::Paste(text) => reader::take_in(workshop, text.clone().into_bytes()).await,
        }
    }

    async fn done(&self, cx: &mut Context<'_>, import: &std::result::Result<Import, ImportError>) -> Result {
        show(cx, import.clone()).await
    }
}
