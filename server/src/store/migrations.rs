//! The steps from an empty database to today's. A released one never changes; add another.

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use sqlx::error::BoxDynError;
use sqlx::migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator};

#[derive(Debug)]
struct Steps {
    is_sqlite: bool,
}

impl MigrationSource<'static> for Steps {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let (clock, counting) = if self.is_sqlite {
            (include_str!("migrations/1-clock.sqlite.sql"), include_str!("migrations/4-counting.sqlite.sql"))
        } else {
            (include_str!("migrations/1-clock.postgres.sql"), include_str!("migrations/4-counting.postgres.sql"))
        };
        let steps = [
            (1, "clock", clock),
            (2, "rooms", include_str!("migrations/2-rooms.sql")),
            (3, "runs", include_str!("migrations/3-runs.sql")),
            (4, "counting", counting),
        ];
        let migrations = steps
            .map(|(version, name, sql)| Migration::new(version, name.into(), MigrationType::Simple, sql.into(), false));
        Box::pin(async { Ok(migrations.into()) })
    }
}

pub async fn migrate(connection: &mut AnyConnection) -> Result<(), BoxDynError> {
    let is_sqlite = connection.backend_name() == "SQLite";
    if is_sqlite {
        // So that reading never waits for a write.
        sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
    }
    match Migrator::new(Steps { is_sqlite }).await?.run(connection).await {
        Err(MigrateError::VersionMissing(_)) => {
            Err("a newer release has used it. Run that one, or restore a backup".into())
        }
        other => Ok(other?),
    }
}
