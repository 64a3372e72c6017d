//! Fetching, parsing and storing a file of game records. Chats take turns at each step.

use anyhow::Result;

use crate::bot::prelude::*;
use crate::bot::{Flaw, Imported};
use crate::chat::{FileId, ImportId};
use crate::record::{self, FileError};
use crate::shares::{Chore, Slices};
use crate::store::{self, Durability};

/// About this many bytes are written in one transaction.
const PART_BYTES: usize = 128 << 10;
/// The most database space that all chats' imports may take together.
const ALL_BYTES: u64 = 100_000_000;
/// The most space that one chat's imports may take. The largest file of real games takes about half of this.
const CHAT_BYTES: u64 = 25_000_000;
/// A file up to this size is accepted however little of the disk is free.
const FEW_GAMES_BYTES: u64 = 100_000;
/// An import leaves this much of the disk for games.
const SPARE_DISK: u64 = 8_000_000;

/// A file's games as JSON arrays of [`Imported`].
#[derive(Default)]
struct Parts {
    parts: Vec<String>,
    count: usize,
    flaws: Vec<(usize, Flaw)>,
}

pub async fn download(
    workshop: &dyn Workshop,
    file: &FileId,
    stated_bytes: u64,
) -> Result<Result<Import, ImportError>> {
    let (turns, limit) = match stated_bytes {
        1..=Import::SMALL_BYTES => (&workshop.shares().small_imports, Import::SMALL_BYTES as usize),
        _ => (&workshop.shares().large_imports, record::LARGEST_FILE),
    };
    let _turn = turns.take(workshop.chat()).await;
    match workshop.download(file, limit).await {
        Some(bytes) => take_in(workshop, bytes).await,
        None => Ok(Err(ImportError::Download)),
    }
}

pub async fn take_in(workshop: &dyn Workshop, bytes: Vec<u8>) -> Result<Result<Import, ImportError>> {
    let parts = match workshop
        .shares()
        .background
        .in_slices(Chore::Records, workshop.chat(), move |slices| read(&bytes, slices))
        .await?
    {
        Ok(parts) => parts,
        Err(error) => return Ok(Err(error)),
    };
    match store_parts(workshop, &parts.parts).await {
        Ok(Some(file)) => Ok(Ok(Import { file, count: parts.count, flaws: parts.flaws })),
        Ok(None) => Ok(Err(ImportError::NoRoom)),
        Err(error) if store::is_full(&error) => {
            tracing::warn!("an import does not fit the disk: {error}");
            Ok(Err(ImportError::NoRoom))
        }
        Err(error) => Err(error),
    }
}

fn read(bytes: &[u8], slices: &mut Slices) -> Result<Parts, ImportError> {
    let mut read = Parts::default();
    for record in record::read(bytes).map_err(ImportError::File)? {
        slices.pause();
        read.count += 1;
        if read.count > Import::MOST_GAMES {
            return Err(ImportError::TooManyGames);
        }
        let game = Imported::from(record);
        read.flaws.extend(game.flaw.clone().map(|flaw| (read.count, flaw)));
        let json = serde_json::to_string(&game).map_err(|_| ImportError::File(FileError::NoGames))?;
        match read.parts.last_mut().filter(|part| part.len() < PART_BYTES) {
            Some(part) => part.extend([",", &json]),
            None => read.parts.push(format!("[{json}")),
        }
    }
    read.parts.iter_mut().for_each(|part| part.push(']'));
    if read.count == 0 { Err(ImportError::File(FileError::NoGames)) } else { Ok(read) }
}

/// Returns the file's id, unless there is no room for it.
async fn store_parts(workshop: &dyn Workshop, parts: &[String]) -> Result<Option<ImportId>> {
    let (store, chat) = (workshop.store(), workshop.chat());
    let bytes: u64 = parts.iter().map(|part| part.len() as u64).sum();
    let mut db = store.begin(Durability::Lazy).await?;
    // Rows take more room than their text, and other files may be on their way in.
    let needed = 2 * (bytes + db.bytes_being_filled().await?) + SPARE_DISK;
    let is_disk_short = bytes > FEW_GAMES_BYTES && store.room().is_some_and(|room| room < needed);
    if is_disk_short || !make_room(&mut db, chat, bytes).await? {
        // Returning without a commit rolls back any files that were dropped to make room.
        return Ok(None);
    }
    let file = db.begin_file(chat, bytes, workshop.wall()).await?;
    db.commit().await?;
    drop(db);
    let filling = async {
        for part in parts {
            let _slice = workshop.shares().background.take(Chore::Records, chat).await;
            let mut db = store.begin(Durability::Lazy).await?;
            db.fill_file(file, part).await?;
            db.commit().await?;
        }
        Ok(Some(file))
    };
    let filled = filling.await;
    if filled.is_err() {
        // Drop the partly stored file. If this fails too, it is dropped when the bot next starts.
        let mut db = store.lock().await;
        db.empty_log().await.ok();
        db.drop_file(file).await.ok();
    }
    filled
}

/// Drops old files until a chat's new one fits, and says whether it does. A chat over its limit loses its own. When the
/// shared space is full, the chat that would hold the most loses a file.
async fn make_room(db: &mut Db, chat: ChatId, bytes: u64) -> Result<bool> {
    loop {
        let wanted = db.file_bytes(Some(chat)).await? + bytes;
        let giver = if wanted > CHAT_BYTES {
            chat
        } else if db.file_bytes(None).await? + bytes > ALL_BYTES {
            db.chat_with_most_file_bytes().await?.filter(|&(_, held)| held > wanted).map_or(chat, |most| most.0)
        } else {
            return Ok(true);
        };
        if !db.drop_oldest_file(giver).await? {
            return Ok(false);
        }
    }
}

/// A file that has been stored, and is yet to be shown.
#[derive(Clone)]
pub struct Import {
    pub file: ImportId,
    pub count: usize,
    /// The damaged games, by their numbers from 1.
    pub flaws: Vec<(usize, Flaw)>,
}

#[derive(Clone, Copy)]
pub enum ImportError {
    File(FileError),
    TooManyGames,
    Download,
    NoRoom,
}

impl Import {
    /// The most games in one file. Ten megabytes of real records hold about half as many.
    pub const MOST_GAMES: usize = 20_000;
    pub const SMALL_BYTES: u64 = 1 << 20;
    pub const KEPT_PER_CHAT: u32 = 5;
}
