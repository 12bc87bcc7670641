//! The tables, and the way to them from every released version.

use rusqlite::Connection;

use super::StoreError;

/// Marks the file as ours: "GMKU".
const APPLICATION_ID: i32 = 0x474D_4B55;

/// The script at index `n` takes the schema from version `n` to `n + 1`. Add to the list; never edit it.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE rooms (id TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, room TEXT NOT NULL) STRICT;
    CREATE TABLE server (uptime_ms INTEGER NOT NULL) STRICT;
    INSERT INTO server VALUES (0);
    ",
    // The two indexes on `due`, an uptime, are the queue of deadlines.
    "
    CREATE TABLE clubs (id TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, due INTEGER, club TEXT NOT NULL) STRICT;
    CREATE INDEX clubs_due ON clubs (due) WHERE due IS NOT NULL;

    ALTER TABLE rooms ADD club TEXT;
    ALTER TABLE rooms ADD due INTEGER;
    UPDATE rooms SET due = (room ->> '$.clock.since') + (room -> '$.clock.banked_ms' ->> (room ->> '$.clock.running'))
        WHERE json_valid(room) AND room ->> '$.clock.running' IS NOT NULL;
    CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL;

    CREATE TABLE games (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        round INTEGER NOT NULL,
        game TEXT NOT NULL,
        PRIMARY KEY (room, round)
    ) STRICT;

    CREATE TABLE meetings (token TEXT PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE) STRICT;
    CREATE INDEX meetings_room ON meetings (room);

    CREATE TABLE probe (bytes BLOB) STRICT;
    INSERT INTO probe VALUES (NULL);
    ",
    // Rooms gain a date, and a lobby's game of one move or none, unless that ended it, gets a minute to begin.
    "
    UPDATE rooms SET room = json_set(room, '$.date', changed_at) WHERE json_valid(room);
    UPDATE rooms SET due = (SELECT uptime_ms FROM server) + 60000,
        room = json_set(room, '$.lobby_game', json_object('call_off_at', (SELECT uptime_ms FROM server) + 60000))
        WHERE id IN (SELECT room FROM meetings) AND json_valid(room)
        AND room ->> '$.game.moves' NOT GLOB '* *' AND room ->> '$.game.moves' NOT GLOB '[dr][re]*';
    ",
];

pub fn migrate(database: &mut Connection) -> Result<(), StoreError> {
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
    // A file that is up to date is not written to, so it opens on a disk that is nearly full.
    if version as usize == MIGRATIONS.len() {
        return Ok(());
    }
    for script in MIGRATIONS.get(version as usize..).ok_or(StoreError::TooNew(version))? {
        transaction.execute_batch(script)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
