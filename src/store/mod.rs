//! The database, and the SQL that features share. There is one connection, so updates are decided one after another.

mod access;
mod boards;
mod chats;
mod columns;
mod disk;
mod files;
mod games;
mod housekeeping;
mod members;
mod memos;
mod migrations;
mod operator;
mod people;
mod pushes;
mod questions;
mod queues;
mod room_erasure;
mod room_messages;
mod room_passes;
mod rooms;
mod tables;
#[cfg(test)]
pub mod tests;
mod transcript;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::migrate::MigrateError;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Executor, Sqlite, SqliteConnection};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard};

pub use access::Standing;
pub use boards::{Board, Find, Sitting};
pub use chats::place;
pub use disk::room_for;
pub use games::{counted, player, read_game};
pub use members::{Guest, MEMBERS_KEPT};
pub use memos::Memo;
pub use operator::{admissions, backup, examine, issue_owner_key, reports, room_address};
pub use pushes::{Push, Subscription};
pub use questions::{Answerer, Question};
pub use queues::{Payload, Queue, Queued, Writes};
pub use room_messages::{NO_CONTENT, RoomMessage, Span};
pub use room_passes::{PERSONAL_LINK_LASTS, RoomCookie};
pub use rooms::{FindRoom, Room, RoomMember};

/// How long a statement waits for another program to let go of the database.
const USUAL_BUSY_TIMEOUT: &str = "PRAGMA busy_timeout = 2000";
const NEWER_RELEASE: &str =
    "a newer release of janggi-bot wrote it: install that release again, or restore a backup from before it";

/// The database of one running bot.
#[derive(Clone)]
pub struct Store {
    link: Arc<Mutex<Link>>,
    path: Arc<Path>,
    pushed: Arc<Notify>,
}

struct Link {
    connection: SqliteConnection,
    /// Whether a transaction was begun and not committed. The next user rolls it back.
    unfinished: bool,
    /// The lock file that keeps a second bot out. The system releases the lock when the process dies, however it dies.
    claim: File,
    /// Wakes the task that sends pushes.
    pushed: Arc<Notify>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// On disk before the commit returns.
    Synced,
    /// Survives a kill. A power cut may undo it, so it is for work that can be done again.
    Lazy,
}

/// Sole use of the database. A transaction that is dropped before [`Db::commit`] is rolled back.
pub struct Db(OwnedMutexGuard<Link>);

impl Store {
    /// Opens the database, creating and migrating it as needed. A second bot on the same file is refused.
    pub async fn open(path: &Path) -> Result<Store> {
        let opening = async {
            let claim = claim(path)?;
            make_private(path)?;
            let options = options(path)
                .create_if_missing(true)
                .journal_mode(SqliteJournalMode::Wal)
                .synchronous(SqliteSynchronous::Full)
                // What `/forget` erases must not linger in free pages.
                .pragma("secure_delete", "on")
                .pragma("journal_size_limit", "8000000")
                .pragma("temp_store", "memory");
            let mut connection = options.connect().await.map_err(flat)?;
            migrations::migrator().run(&mut connection).await.map_err(|error| match error {
                MigrateError::VersionMissing(_) => anyhow!(NEWER_RELEASE),
                error => flat(error),
            })?;
            let pushed = Arc::new(Notify::new());
            let link = Link { connection, unfinished: false, claim, pushed: pushed.clone() };
            let store = Store { link: Arc::new(Mutex::new(link)), path: path.into(), pushed };
            // A read-only file opens without complaint, and would fail only at the first move.
            let mut db = store.begin(Durability::Synced).await.map_err(flat)?;
            db.run("DELETE FROM uptime WHERE false").await.map_err(flat)?;
            db.commit().await?;
            anyhow::Ok(store)
        };
        opening.await.with_context(|| format!("cannot use the database {}", path.display()))
    }

    /// The database outside a transaction, for reading or a single statement.
    pub async fn lock(&self) -> Db {
        let mut db = Db(self.link.clone().lock_owned().await);
        if db.0.unfinished {
            // It fails only where SQLite has rolled back by itself, as it may when the disk is full.
            db.run("ROLLBACK").await.ok();
            db.0.unfinished = false;
        }
        db
    }

    pub async fn begin(&self, durability: Durability) -> Result<Db> {
        let mut db = self.lock().await;
        db.0.unfinished = true;
        db.run(match durability {
            Durability::Synced => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            Durability::Lazy => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
        })
        .await?;
        Ok(db)
    }

    /// How many more bytes the database may grow by, where the system tells.
    pub fn room(&self) -> Option<u64> {
        room_for(&self.path)
    }

    /// Checkpoints the write-ahead log, so that the database file is complete by itself, and releases the lock file.
    pub async fn close(&self) -> Result<()> {
        let mut db = self.lock().await;
        db.empty_log().await?;
        Ok(db.0.claim.unlock()?)
    }
}

impl Db {
    pub async fn commit(&mut self) -> Result<()> {
        self.commit_with(Writes::default()).await
    }

    /// Runs a transaction's last writes and commits it, in one visit to SQLite's thread.
    pub async fn commit_with(&mut self, writes: Writes) -> Result<()> {
        // Reset the sync mode, so that only transactions that ask for `Synced` wait for the disk.
        writes.run(self.sql(), ["", "COMMIT; PRAGMA synchronous = NORMAL"]).await?;
        self.0.unfinished = false;
        Ok(())
    }

    /// Runs the writes in the open transaction, or else in a lazy one of their own. Returns the last inserted row id.
    pub async fn write(&mut self, writes: Writes) -> Result<i64> {
        let is_open = std::mem::replace(&mut self.0.unfinished, true);
        let id = writes.run(self.sql(), if is_open { ["", ""] } else { ["BEGIN IMMEDIATE;", "COMMIT"] }).await?;
        self.0.unfinished = is_open;
        Ok(id)
    }

    /// Rolls back and begins a new transaction. SQLite refuses writes in one that has hit a damaged page.
    pub async fn start_over(&mut self) -> Result<()> {
        // It fails only where SQLite has rolled back by itself.
        self.run("ROLLBACK").await.ok();
        self.run("BEGIN IMMEDIATE").await
    }

    /// Marks the point that [`Db::back_to_mark`] returns to.
    pub async fn mark(&mut self) -> Result<()> {
        self.run("SAVEPOINT event").await
    }

    pub async fn back_to_mark(&mut self) -> Result<()> {
        self.run("ROLLBACK TO event").await
    }

    /// Runs a statement that returns nothing.
    pub async fn execute(&mut self, query: Query<'_, Sqlite, SqliteArguments>) -> Result<()> {
        Ok(query.execute(self.sql()).await.map(drop)?)
    }

    async fn run(&mut self, statements: &'static str) -> Result<()> {
        self.sql().execute(sqlx::raw_sql(statements)).await?;
        Ok(())
    }

    pub fn sql(&mut self) -> &mut SqliteConnection {
        &mut self.0.connection
    }
}

/// Whether an error means that the database is unavailable (full, locked, unwritable). Such an error is not the current
/// event's fault, and may be temporary.
pub fn is_outage(error: &anyhow::Error) -> bool {
    const BAD_STATEMENT: i32 = 1;
    const TOO_BIG: i32 = 18;
    const CONSTRAINT: i32 = 19;
    let is_cut_off = matches!(error.downcast_ref(), Some(sqlx::Error::Io(_) | sqlx::Error::WorkerCrashed));
    is_cut_off || result_code(error).is_some_and(|code| !matches!(code, BAD_STATEMENT | CORRUPT | TOO_BIG | CONSTRAINT))
}

/// Whether an error says that a write found no room.
pub fn is_full(error: &anyhow::Error) -> bool {
    const IO_ERROR: i32 = 10;
    const FULL: i32 = 13;
    matches!(result_code(error), Some(IO_ERROR | FULL))
}

/// Whether an error comes of a damaged page. Only what needs that page fails, but it fails every time.
pub fn is_damage(error: &anyhow::Error) -> bool {
    result_code(error) == Some(CORRUPT)
}

const CORRUPT: i32 = 11;

fn result_code(error: &anyhow::Error) -> Option<i32> {
    let extended: i32 = error.downcast_ref::<sqlx::Error>()?.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(std::time::Duration::from_secs(2))
        .disable_statement_logging()
}

fn claim(database: &Path) -> Result<File> {
    anyhow::ensure!(!database.is_dir(), "it is a folder");
    if let Some(folder) = database.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        std::fs::create_dir_all(folder)?;
    }
    let file = disk::file().create(true).append(true).open(beside(database, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(anyhow!("another janggi-bot is already running on it")),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Creates the database file if needed, and makes it and its side files private. SQLite gives new ones the same mode.
fn make_private(database: &Path) -> Result<()> {
    if !database.exists() {
        disk::file().create(true).append(true).open(database)?;
    }
    ["", "-wal", "-shm", ".lock"].iter().for_each(|suffix| disk::restrict(&beside(database, suffix)));
    Ok(())
}

/// The file whose name is the database's with a suffix.
fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.canonicalize().unwrap_or_else(|_| database.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Flattens an error to its text. sqlx's errors include their cause in their text, so a chain would print it twice.
fn flat(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{error}")
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// The error leaves out serde's own text, which can quote what people wrote.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let unreadable = |error: serde_json::Error| {
        anyhow!("a stored {} is unreadable at byte {}", std::any::type_name::<T>(), error.column())
    };
    serde_json::from_str(text).map_err(unreadable)
}
