//! The schema's steps. They are listed here because `sqlx::migrate!` would have much of sqlx compiled twice.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// The files of `migrations`, in order.
const STEPS: &[(&str, &str)] = &[
    ("initial", include_str!("../../migrations/0001_initial.sql")),
    ("queues and files", include_str!("../../migrations/0002_queues_and_files.sql")),
    ("tables and doors", include_str!("../../migrations/0003_tables_and_doors.sql")),
    ("boards and guests", include_str!("../../migrations/0004_boards_and_guests.sql")),
    ("club", include_str!("../../migrations/0005_club.sql")),
    ("study", include_str!("../../migrations/0006_study.sql")),
    ("questions", include_str!("../../migrations/0007_questions.sql")),
    ("transfers and rematches", include_str!("../../migrations/0008_transfers_and_rematches.sql")),
    ("counted results", include_str!("../../migrations/0009_counted_results.sql")),
    ("people at tables", include_str!("../../migrations/0010_people_at_tables.sql")),
];

pub const LATEST: i64 = STEPS.len() as i64;

pub fn migrator() -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(STEPS).map(migration).collect())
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
