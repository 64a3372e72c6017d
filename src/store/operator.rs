//! What an operator takes out of the database, also while the bot runs.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{ConnectOptions, SqliteConnection};

use super::{Db, flat, options};
use crate::chat::Timestamp;

const REPORTS_KEPT: u32 = 10_000;

/// Writes a consistent copy of the database to a new file.
pub async fn backup(database: &Path, target: &Path) -> Result<()> {
    let mut connection: SqliteConnection = visit(database).await?;
    let writing = async {
        ensure!(!target.exists(), "the file exists; choose another name");
        // An absolute path cannot be taken for one of SQLite's special names.
        let name: String = std::path::absolute(target)?.to_str().context("its name is not UTF-8")?.to_owned();
        sqlx::query("VACUUM INTO ?").bind(name).execute(&mut connection).await.map_err(flat)?;
        Ok(File::options().write(true).open(target)?.sync_all()?)
    };
    writing.await.with_context(|| format!("cannot write the backup {}", target.display()))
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
        let id: i64 = query.execute(self.sql()).await?.last_insert_rowid();
        sqlx::query("DELETE FROM reports WHERE id <= ? - ?").bind(id).bind(REPORTS_KEPT).execute(self.sql()).await?;
        Ok(())
    }
}

async fn visit(database: &Path) -> Result<SqliteConnection> {
    ensure!(database.is_file(), "there is no database at {}", database.display());
    let connection: Result<SqliteConnection> = options(database).read_only(true).connect().await.map_err(flat);
    connection.with_context(|| format!("cannot read the database {}", database.display()))
}
