//! The files of `migrations`. `sqlx::migrate!` is not used, because it would have sqlx and SQLite compiled twice.

use include_dir::{Dir, File, include_dir};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

pub fn migrator() -> Migrator {
    let migration = |file: &'static File| {
        let (version, name) = file.path().to_str()?.strip_suffix(".sql")?.split_once('_')?;
        let (name, sql) = (name.replace('_', " "), file.contents_utf8()?.into_sql_str());
        Some(Migration::new(version.parse().ok()?, name.into(), MigrationType::Simple, sql, false))
    };
    Migrator::with_migrations(FOLDER.files().filter_map(migration).collect())
}

pub fn latest() -> i64 {
    migrator().iter().map(|migration| migration.version).max().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn the_list_is_what_sqlx_reads_from_the_folder() {
        let folder = Migrator::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations")).await.unwrap();
        let steps = |all: &Migrator| {
            Vec::from_iter(all.iter().map(|it| (it.version, it.description.clone(), it.checksum.clone())))
        };
        assert_eq!(steps(&migrator()), steps(&folder));
    }
}
