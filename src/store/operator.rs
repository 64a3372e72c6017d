//! What an operator does with the database, also while the bot runs.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::access::{self, Owner, Standing};
use super::{Db, NEWER_RELEASE, Store, disk, flat, migrations, options};
use crate::chat::{ChatId, Timestamp, one_line};

const REPORTS_KEPT: u32 = 10_000;

/// Writes a consistent copy of the database to a new file, which appears only once it is whole.
pub async fn backup(database: &Path, target: &Path) -> Result<()> {
    let mut connection = visit(database).await?;
    let writing = async {
        ensure!(!target.exists(), "the file exists; choose another name");
        // An absolute path cannot be taken for one of SQLite's special names.
        let target = std::path::absolute(target)?;
        let folder = target.parent().context("it is a folder")?;
        let scratch = Scratch(tempfile::Builder::new().prefix(".janggi-backup-").tempdir_in(folder)?.keep());
        let copy = scratch.0.join("unfinished");
        // Create the file first, as private. SQLite accepts an empty file as the target and keeps its mode.
        disk::file().write(true).create_new(true).open(&copy)?;
        let name = copy.to_str().context("its name is not UTF-8")?;
        sqlx::query("VACUUM INTO ?").bind(name).execute(&mut connection).await.map_err(flat)?;
        File::options().write(true).open(&copy)?.sync_all()?;
        Ok(std::fs::rename(copy, target)?)
    };
    writing.await.with_context(|| format!("cannot write the backup {}", target.display()))
}

/// A folder that goes with all that is in it when it is dropped.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        // SQLite's own thread may still be making files in it.
        for _ in 0..10 {
            if std::fs::remove_dir_all(&self.0).is_ok() {
                return;
            }
        }
    }
}

/// A summary of a database that has passed its check.
pub struct Condition {
    /// Whether the schema is older than this release's, so that the next start will migrate it.
    pub is_older: bool,
    pub open_tables: u32,
    pub waiting_replies: u32,
}

/// Checks a database without writing to it or taking it from a running bot.
pub async fn examine(database: &Path) -> Result<Condition> {
    const RESTORE: &str = "restore a backup, or set JANGGI_DATABASE to the right file";
    let unsound = |error: sqlx::Error| anyhow!("{error}: {RESTORE}");
    File::options()
        .append(true)
        .open(database)
        .context("it cannot be written: give it to the user that runs the bot")?;
    let mut connection = visit(database).await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await.map_err(unsound)?;
    ensure!(verdict == "ok", "it is damaged ({}): restore a backup", one_line(&verdict));
    let query = sqlx::query_as(
        "SELECT (SELECT max(version) FROM _sqlx_migrations), (SELECT count(*) FROM tables), (SELECT count(*) FROM outbox)",
    );
    let (version, open_tables, waiting_replies): (i64, u32, u32) =
        query.fetch_one(&mut connection).await.map_err(unsound)?;
    let ours = migrations::latest();
    ensure!(version <= ours, NEWER_RELEASE);
    Ok(Condition { is_older: version < ours, open_tables, waiting_replies })
}

/// Makes the key of an owner's link. A database that does not exist is refused, since a key in a new one would be
/// unknown to a bot that runs with other settings.
pub async fn issue_owner_key(database: &Path, now: Timestamp) -> Result<String> {
    ensure!(
        database.is_file(),
        "there is no database at {}: set JANGGI_DATABASE to the bot's, or start the bot, which prints the first link",
        database.display()
    );
    let writing = async {
        let mut connection = options(database).connect().await.map_err(flat)?;
        let query = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
        let version: i64 = query.fetch_one(&mut connection).await.map_err(flat)?;
        ensure!(version <= migrations::latest(), NEWER_RELEASE);
        if version < migrations::latest() {
            Store::open(database).await?.close().await?;
        }
        let key = access::new_owner_key(&mut connection, now).await.map_err(flat)?;
        connection.close().await.map_err(flat)?;
        Ok(key)
    };
    writing.await.with_context(|| format!("cannot write to the database {}", database.display()))
}

/// The address at which the last start that served rooms did so.
pub async fn room_address(database: &Path) -> Result<Option<String>> {
    let query = sqlx::query_scalar("SELECT address FROM room_address");
    query.fetch_optional(&mut visit(database).await?).await.map_err(flat)
}

/// Whom the bot serves at one door.
pub struct Admissions {
    pub owner: Option<Owner>,
    /// That of the chat that was asked about.
    pub standing: Standing,
    /// The titles of the chats that the owner has allowed, or their ids where they have none.
    pub served: Vec<String>,
    /// How many private chats are served because their people are in a served group.
    pub members: u32,
    pub waiting: u32,
    /// The titles of the open rooms.
    pub rooms: Vec<String>,
}

/// Whom the bot serves at this chat's door. The database must have this release's schema.
pub async fn admissions(database: &Path, chat: ChatId) -> Result<Admissions> {
    let sql = &mut visit(database).await?;
    let served = "SELECT coalesce(title, chat) FROM admissions WHERE standing = 'served' ORDER BY number";
    let count = |standing: &'static str| {
        sqlx::query_scalar("SELECT count(*) FROM admissions WHERE standing = ?").bind(standing)
    };
    Ok(Admissions {
        owner: access::owner_at(sql, chat.door).await?,
        standing: access::look_up(sql, chat).await?.2,
        served: sqlx::query_scalar(served).fetch_all(&mut *sql).await?,
        members: count("member").fetch_one(&mut *sql).await?,
        waiting: count("asked").fetch_one(&mut *sql).await?,
        rooms: sqlx::query_scalar("SELECT title FROM rooms WHERE key NOT NULL ORDER BY id").fetch_all(sql).await?,
    })
}

/// What people have reported, the oldest first, each with its day.
pub async fn reports(database: &Path) -> Result<Vec<(Timestamp, String)>> {
    let query = sqlx::query_as("SELECT day, text FROM reports ORDER BY id");
    let rows: Vec<(i64, String)> = query.fetch_all(&mut visit(database).await?).await.map_err(flat)?;
    Ok(rows.into_iter().map(|(day, text)| (Timestamp(day), text)).collect())
}

impl Db {
    /// Keeps a report with its day alone, since the exact time would point to its sender.
    pub async fn add_report(&mut self, text: &str, now: Timestamp) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO reports (day, text) VALUES (?1 - ?1 % 86400000, ?2)").bind(now.0).bind(text);
        let id = query.execute(self.sql()).await?.last_insert_rowid();
        self.execute(sqlx::query("DELETE FROM reports WHERE id <= ? - ?").bind(id).bind(REPORTS_KEPT)).await
    }
}

async fn visit(database: &Path) -> Result<SqliteConnection> {
    ensure!(database.is_file(), "there is no database at {}", database.display());
    let connection = options(database).read_only(true).connect().await.map_err(flat);
    connection.with_context(|| format!("cannot read the database {}", database.display()))
}
