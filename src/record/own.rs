//! Reading the two formats that the game writes for itself, without the importers.

use super::{
    collection::Job,
    formats::{link, sgf},
    tree::{Error, GameRecord, Hints, with_unix_lines},
};

impl GameRecord {
    /// The first game of some SGF, or of a share link. Unlike a file, it may have any length.
    ///
    /// # Errors
    ///
    /// As [`read`](super::read).
    pub fn read_own(text: &str, hints: &Hints) -> Result<Self, Error> {
        let text = with_unix_lines(text.into());
        Job::first_game(&text, hints, if text.trim_start().starts_with('(') { sgf::read } else { link::read })
    }
}
