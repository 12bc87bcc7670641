//! Where a record or a collection came from. Large contents are stored beside it, and only named here.

use super::{OPPONENT, SavedGame, UPDATED};
use crate::{
    play::{GameInPlay, GameResult, Opponent},
    rules::Game,
};

/// The SGF that a study starts from.
pub const SOURCE: &str = "source";
/// Followed by the name of a source.
const ROWS: &str = "rows-";
/// The file itself.
pub const FILE: &str = "file";
pub const GAMES: &str = "games";
pub const HINTS: &str = "hints";
pub const DATE: &str = "date";
pub const ORIGIN: &str = "origin";

impl SavedGame {
    /// Says which file this is: the name of its content if that is kept, and how many games it has.
    pub fn set_file(&mut self, content: &str, games: u32) {
        self.give(FILE, content);
        self.give(GAMES, &games.to_string());
    }

    /// Keeps a record's own date, as it is written. If its `time` is known, lists go by that until it is changed.
    pub fn set_date(&mut self, date: &str, time: Option<u64>) {
        self.give(DATE, date);
        if let Some(time) = time {
            self.unset(UPDATED);
            self.give(UPDATED, &time.to_string());
        }
    }

    /// Keeps what the reader was told of the file, in whatever form the caller reads back.
    pub fn set_hints(&mut self, hints: &str) {
        self.replace(HINTS, hints);
    }

    /// Adds a name by which the same game is known when it is opened again.
    pub fn add_origin(&mut self, origin: &str) {
        self.give(ORIGIN, origin);
    }

    /// Names the SGF that its study starts from.
    pub fn name_source(&mut self, source: &str) {
        self.replace(SOURCE, source);
    }

    /// Takes another reading of a record's file, with the [rows](Self::rows), game and result that it gives.
    #[cfg_attr(feature = "wasm", allow(dead_code))]
    pub(crate) fn set_source(&mut self, source: &str, rows: i8, game: &Game, result: Option<GameResult>) {
        self.give(&format!("{ROWS}{source}"), &rows.to_string());
        self.name_source(source);
        self.set(OPPONENT, &Opponent::Record { result }.text());
        self.set_in_play(&GameInPlay::new(game.clone(), None));
    }

    /// The names of the SGF that its study starts from, the latest last. Only a merge leaves more than one.
    pub fn sources(&self) -> Vec<&str> {
        self.history.values(SOURCE)
    }

    /// How many rows higher the latest source names its points than the file's first reading did.
    #[cfg_attr(feature = "wasm", allow(dead_code))]
    pub(crate) fn rows(&self) -> i8 {
        let rows =
            self.history.latest(SOURCE).and_then(|source| self.history.latest(&format!("{ROWS}{source}")));
        rows.and_then(|rows| rows.parse().ok()).filter(|rows| (-50..50).contains(rows)).unwrap_or(0)
    }

    /// The first value comes with the file, and each later one is somebody's choice.
    pub(super) fn replace(&mut self, key: &str, value: &str) {
        if self.has(key) { self.set(key, value) } else { self.give(key, value) }
    }
}
