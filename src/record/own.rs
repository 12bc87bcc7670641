//! Reading the two formats that the game writes for itself, without the importers.

use super::{
    collection::Job,
    formats::{link, sgf},
    tree::{Error, GameRecord, Hints, with_unix_lines},
};

impl GameRecord {
    /// The first game of some SGF, or of a share link. Unlike a file, it may have any length.
    ///
    /// ```
    /// # use gomoku::record::{GameRecord, Hints};
    /// let record = GameRecord::read_own("#game=1&size=15&rule=renju&moves=h8i9&n=2", &Hints::default())?;
    /// assert_eq!(record.main_line().notation(), "h8 i9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`read`](super::read).
    pub fn read_own(text: &str, hints: &Hints) -> Result<Self, Error> {
        let text = with_unix_lines(text.into());
        Job::first_game(&text, hints, if text.trim_start().starts_with('(') { sgf::read } else { link::read })
    }
}
