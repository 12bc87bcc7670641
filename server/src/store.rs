//! The database: a row for each room.

use std::{
    fs::{File, TryLockError},
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use rusqlite::{Connection, OptionalExtension};

use crate::{clock::Uptime, limits::IDLE_DAYS, room::Room};

/// Marks the file as ours: "GMKU".
const APPLICATION_ID: i32 = 0x474D_4B55;

/// The script at index `n` takes the schema from version `n` to `n + 1`. Add to the list; never edit it.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rooms (id TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, room TEXT NOT NULL) STRICT;
    CREATE TABLE server (uptime_ms INTEGER NOT NULL) STRICT;
    INSERT INTO server VALUES (0);
"];

/// Why the database could not be opened, read or written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum StoreError {
    #[error("another gomoku-server is using it")]
    InUse,
    #[error("it is another program's database")]
    Foreign,
    #[error("its schema, version {0}, needs a newer gomoku-server")]
    TooNew(u32),
    #[error("a stored room is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// An open database.
pub struct Store {
    database: Connection,
    /// Keeps a second server out. SQLite's own exclusive mode would keep backups out too.
    _lock: File,
}

#[allow(clippy::missing_errors_doc, reason = "every method fails only as `StoreError` says")]
impl Store {
    /// Opens or makes the database, and brings its schema up to date.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let mut lock_path = path.as_os_str().to_owned();
        lock_path.push("-lock");
        let lock = File::create(lock_path)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;

        let mut database = Connection::open(path)?;
        migrate(&mut database)?;
        // FULL waits for the disk at each commit, so that even a power cut loses no acknowledged move.
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        Ok(Self { database, _lock: lock })
    }

    /// The uptime at the last [`save`](Self::save).
    pub fn uptime(&self) -> Result<Uptime, StoreError> {
        Ok(self.database.query_row("SELECT uptime_ms FROM server", [], |row| row.get::<_, i64>(0))? as Uptime)
    }

    /// How many rooms there are.
    pub fn count(&self) -> Result<usize, StoreError> {
        Ok(self.database.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// The room with this id, unless it has expired.
    pub fn load(&self, id: &str, date: SystemTime) -> Result<Option<Room>, StoreError> {
        let mut select =
            self.database.prepare_cached("SELECT room FROM rooms WHERE id = ? AND changed_at > ?")?;
        let json: Option<String> = select.query_row((id, expiry_line(date)), |row| row.get(0)).optional()?;
        Ok(json.map(|json| serde_json::from_str(&json)).transpose()?)
    }

    /// Writes the rooms and the uptime, all or nothing, and returns once they are on disk.
    pub fn save<'a>(
        &mut self,
        rooms: impl IntoIterator<Item = (&'a str, &'a Room)>,
        uptime: Uptime,
        date: SystemTime,
    ) -> Result<(), StoreError> {
        let transaction = self.database.transaction()?;
        for (id, room) in rooms {
            transaction
                .prepare_cached(
                    "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET changed_at = ?2, room = ?3",
                )?
                .execute((id, unix_seconds(date), serde_json::to_string(room)?))?;
        }
        transaction.prepare_cached("UPDATE server SET uptime_ms = ?")?.execute([uptime as i64])?;
        Ok(transaction.commit()?)
    }

    /// Deletes the rooms that have been idle too long, and returns their ids.
    pub fn expire(&mut self, date: SystemTime) -> Result<Vec<String>, StoreError> {
        let mut delete = self.database.prepare("DELETE FROM rooms WHERE changed_at <= ? RETURNING id")?;
        Ok(delete.query_map([expiry_line(date)], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}

fn migrate(database: &mut Connection) -> Result<(), StoreError> {
    let transaction = database.transaction()?;
    let (owner, version, is_empty): (i32, u32, bool) = transaction.query_row(
        "SELECT application_id, user_version, NOT EXISTS (SELECT * FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if owner != APPLICATION_ID && !is_empty {
        return Err(StoreError::Foreign);
    }
    for script in MIGRATIONS.get(version as usize..).ok_or(StoreError::TooNew(version))? {
        transaction.execute_batch(script)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}

fn unix_seconds(date: SystemTime) -> i64 {
    date.duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_secs() as i64)
}

/// A room that last changed at or before this has expired.
fn expiry_line(date: SystemTime) -> i64 {
    unix_seconds(date) - IDLE_DAYS * 86_400
}
