//! Several writes in one call. The database works on a thread of its own, and the way there and back costs more than a
//! small statement does.

use anyhow::{Result, anyhow};
use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, Type};

#[derive(Default)]
pub struct Writes {
    statements: String,
    arguments: SqliteArguments,
}

impl Writes {
    /// Appends a statement. Its parameters must be plain `?`, and must be bound before the next is added.
    pub(super) fn add(&mut self, statement: &str) -> &mut Writes {
        self.statements.extend([statement, ";"]);
        self
    }

    pub(super) fn bind<'a>(&mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> Result<&mut Writes> {
        self.arguments.add(value).map_err(|error| anyhow!(error))?;
        Ok(self)
    }

    /// Runs the statements between `first` and `last`, and returns the id of the last row that was inserted.
    pub(super) async fn run(self, connection: &mut sqlx::SqliteConnection, [first, last]: [&str; 2]) -> Result<i64> {
        let query = sqlx::query_with(AssertSqlSafe([first, &self.statements, last].concat()), self.arguments);
        Ok(query.execute(connection).await?.last_insert_rowid())
    }
}
