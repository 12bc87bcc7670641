//! The database: a row for each room and each tournament.

#![allow(clippy::missing_errors_doc, reason = "every method fails only as `StoreError` says")]

mod reader;
mod schema;

use std::{
    fs::{File, TryLockError},
    io::ErrorKind,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use rusqlite::{Connection, ErrorCode};

pub use self::reader::{Reader, SharedReader};
use crate::{
    clock::Uptime,
    error::Error,
    limits::{EARLIER_GAMES, IDLE_DAYS},
    protocol::EarlierGame,
    room::Room,
    secret::Key,
    tournament::Tournament,
};

/// When a row of `rooms` last changed. A tournament's games last as long as the tournament.
const ROOM_CHANGED_AT: &str = "coalesce((SELECT changed_at FROM clubs WHERE id = rooms.club), changed_at)";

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
    #[error("a stored row is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl StoreError {
    /// Whether room on the disk might mend it. SQLite reports most failures to grow a file as I/O errors.
    pub fn may_be_full(&self) -> bool {
        match self {
            Self::Sqlite(error) => {
                matches!(error.sqlite_error_code(), Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure))
            }
            Self::Io(error) => matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded),
            _ => false,
        }
    }
}

impl From<StoreError> for Error {
    /// The cause is for the log, not for the client.
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "storage failed");
        Self::Unavailable
    }
}

/// What is written at once, all or nothing. Each row comes with the id of its room or tournament.
#[derive(Default)]
pub struct Batch<'a> {
    /// New or changed rooms.
    pub rooms: Vec<(&'a str, &'a Room)>,
    /// New or changed tournaments.
    pub tournaments: Vec<(&'a str, &'a Tournament)>,
    /// Games that a rematch has followed.
    pub games: &'a [(String, EarlierGame)],
    /// Tokens that the lobby has paired.
    pub meetings: &'a [(String, Key)],
    /// Also writes 256 KiB of nothing, since a disk that is as good as full still takes a small write.
    pub probe: bool,
}

/// An open database.
pub struct Store {
    reader: Reader,
    shared: SharedReader,
    /// Keeps a second server out. SQLite's own exclusive mode would keep backups out too.
    _lock: File,
}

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
        // Each commit waits for the disk, so that even a power cut loses no acknowledged move.
        // On macOS only a full fsync empties the drive's own cache.
        database
            .execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")?;
        schema::migrate(&mut database)?;
        database.execute_batch("PRAGMA journal_mode = WAL")?;
        Ok(Self { reader: Reader { database }, shared: SharedReader::open(path)?, _lock: lock })
    }

    /// Reads on this thread.
    pub const fn read(&self) -> &Reader {
        &self.reader
    }

    /// Reads on others.
    pub fn shared_reader(&self) -> SharedReader {
        self.shared.clone()
    }

    /// Writes the batch and the uptime, and returns once they are on disk.
    pub fn save(&mut self, batch: &Batch, uptime: Uptime, date: SystemTime) -> Result<(), StoreError> {
        let transaction = self.reader.database.transaction()?;
        let date = unix_seconds(date);
        let signed = |due: Option<Uptime>| due.map(Uptime::cast_signed);
        for (id, room) in &batch.rooms {
            transaction
                .prepare_cached(
                    "INSERT INTO rooms (id, changed_at, due, room, club) VALUES (?1, ?2, ?3, ?4, ?5)
                     ON CONFLICT DO UPDATE SET changed_at = ?2, due = ?3, room = ?4",
                )?
                .execute((
                    id,
                    date,
                    signed(room.due(uptime)),
                    serde_json::to_string(room)?,
                    room.tournament(),
                ))?;
        }
        for (id, tournament) in &batch.tournaments {
            transaction.prepare_cached("REPLACE INTO clubs VALUES (?, ?, ?, ?)")?.execute((
                id,
                date,
                signed(tournament.due()),
                serde_json::to_string(tournament)?,
            ))?;
        }
        for (id, game) in batch.games {
            transaction.prepare_cached("REPLACE INTO games VALUES (?, ?, ?)")?.execute((
                id,
                game.round,
                serde_json::to_string(game)?,
            ))?;
            transaction
                .prepare_cached("DELETE FROM games WHERE room = ? AND round <= ?")?
                .execute((id, game.round.saturating_sub(EARLIER_GAMES)))?;
        }
        for (id, token) in batch.meetings {
            transaction
                .prepare_cached("REPLACE INTO meetings VALUES (?, ?)")?
                .execute((token.as_str(), id))?;
        }
        if batch.probe {
            transaction.execute("UPDATE probe SET bytes = randomblob(256 * 1024)", [])?;
        }
        transaction.prepare_cached("UPDATE server SET uptime_ms = ?")?.execute([uptime.cast_signed()])?;
        Ok(transaction.commit()?)
    }

    /// Takes a room or a tournament that cannot be loaded out of the queue of deadlines.
    pub fn drop_deadline(&self, id: &str) -> Result<(), StoreError> {
        for table in ["rooms", "clubs"] {
            self.reader.database.execute(&format!("UPDATE {table} SET due = NULL WHERE id = ?"), [id])?;
        }
        Ok(())
    }

    /// Deletes the rooms and tournaments that have been idle too long, and returns their ids.
    pub fn expire(&mut self, date: SystemTime) -> Result<Vec<String>, StoreError> {
        let line = [expiry_line(date)];
        let rooms = self
            .reader
            .texts(&format!("DELETE FROM rooms WHERE {ROOM_CHANGED_AT} <= ? RETURNING id"), line)?;
        Ok([rooms, self.reader.texts("DELETE FROM clubs WHERE changed_at <= ? RETURNING id", line)?].concat())
    }
}

impl Drop for Store {
    /// Leaves everything in the one file, even if the shared reader is never closed.
    fn drop(&mut self) {
        let _ = self.reader.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

fn unix_seconds(date: SystemTime) -> i64 {
    date.duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_secs() as i64)
}

/// What last changed at or before this has expired.
fn expiry_line(date: SystemTime) -> i64 {
    unix_seconds(date) - IDLE_DAYS * 86_400
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_drive_itself() {
        let folder = std::env::temp_dir().join(format!("gomoku-server-{}", crate::secret::random_id()));
        std::fs::create_dir(&folder).unwrap();
        let store = Store::open(&folder.join("rooms.db")).unwrap();
        let read = |name| store.reader.database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        assert_eq!(["synchronous", "fullfsync"].map(|name| read(name).unwrap()), [2, 1]);
        drop(store);
        std::fs::remove_dir_all(folder).unwrap();
    }
}
