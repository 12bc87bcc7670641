//! Reading what has been stored.

use std::{path::Path, sync::Arc, time::SystemTime};

use rusqlite::{Connection, Params};
use serde::de::DeserializeOwned;
use tokio::{sync::Mutex, task::spawn_blocking};

use super::{ROOM_CHANGED_AT, StoreError, expiry_line};
use crate::{
    clock::Uptime, error::Error, protocol::EarlierGame, room::Room, secret::Key, tournament::Tournament,
};

/// The questions that the database answers.
pub struct Reader {
    pub(super) database: Connection,
}

impl Reader {
    /// The uptime at the last save.
    pub fn uptime(&self) -> Result<Uptime, StoreError> {
        Ok(self.database.query_row("SELECT uptime_ms FROM server", [], |row| row.get::<_, i64>(0))? as Uptime)
    }

    /// How many rooms and tournaments there are.
    pub fn count(&self) -> Result<usize, StoreError> {
        let sql = "SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM clubs)";
        Ok(self.database.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// The room with this id, unless it has expired.
    pub fn room(&self, id: &str, date: SystemTime) -> Result<Option<Room>, StoreError> {
        let sql = format!("SELECT room FROM rooms WHERE id = ? AND {ROOM_CHANGED_AT} > ?");
        Ok(self.rows(&sql, (id, expiry_line(date)))?.pop())
    }

    /// The tournament with this id, unless it has expired.
    pub fn tournament(&self, id: &str, date: SystemTime) -> Result<Option<Tournament>, StoreError> {
        Ok(self
            .rows("SELECT club FROM clubs WHERE id = ? AND changed_at > ?", (id, expiry_line(date)))?
            .pop())
    }

    /// A room's earlier games, oldest first.
    pub fn games(&self, room: &str) -> Result<Vec<EarlierGame>, StoreError> {
        self.rows("SELECT game FROM games WHERE room = ? ORDER BY round", [room])
    }

    /// The day of a time in seconds since 1970, as SGF writes it.
    pub fn day(&self, seconds: i64) -> Result<String, StoreError> {
        Ok(self.texts("SELECT date(?, 'unixepoch')", [seconds])?.concat())
    }

    /// The room that the lobby found for a token.
    pub fn meeting(&self, token: &Key) -> Result<Option<String>, StoreError> {
        Ok(self.texts("SELECT room FROM meetings WHERE token = ?", [token.as_str()])?.pop())
    }

    /// The rooms whose deadline has come, earliest first; only a few, so that other work goes on.
    pub fn rooms_due(&self, now: Uptime) -> Result<Vec<String>, StoreError> {
        self.texts("SELECT id FROM rooms WHERE due <= ? ORDER BY due LIMIT 100", [now.cast_signed()])
    }

    /// The same for tournaments.
    pub fn tournaments_due(&self, now: Uptime) -> Result<Vec<String>, StoreError> {
        self.texts("SELECT id FROM clubs WHERE due <= ? ORDER BY due LIMIT 2", [now.cast_signed()])
    }

    pub(super) fn texts(&self, sql: &str, params: impl Params) -> Result<Vec<String>, StoreError> {
        Ok(self
            .database
            .prepare_cached(sql)?
            .query_map(params, |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    fn rows<T: DeserializeOwned>(&self, sql: &str, params: impl Params) -> Result<Vec<T>, StoreError> {
        self.texts(sql, params)?.iter().map(|json| Ok(serde_json::from_str(json)?)).collect()
    }
}

/// A second connection, for lists and exports. They take turns on it, and hold up no game.
#[derive(Clone)]
pub struct SharedReader(Arc<Mutex<Reader>>);

impl SharedReader {
    pub(super) fn open(path: &Path) -> Result<Self, StoreError> {
        let database = Connection::open(path)?;
        database.pragma_update(None, "query_only", true)?;
        Ok(Self(Arc::new(Mutex::new(Reader { database }))))
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Reader) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Error> {
        let reader = self.0.clone().lock_owned().await;
        Ok(spawn_blocking(move || job(&reader)).await.map_err(|_| Error::Unavailable)??)
    }
}
