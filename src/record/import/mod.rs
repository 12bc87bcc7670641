//! From a file's bytes to its games.

mod detect;
mod picture;
mod request;
mod sites;
mod zip;

use detect::read_content;
use request::Request;
pub use zip::{ZipError, is_zip, zip};

use super::{
    collection::Collection,
    tree::{Answers, Error, GameRecord, Hints, MAX_BYTES, Reading},
};
use crate::rules::{Position, Rule, Setup};

/// Reads every game in a file, in its likeliest reading; there is at least one.
/// [`Collection`] holds many games in less memory, and gives the other readings.
///
/// ```
/// # use gomoku::{record::{self, Format, Hints}, rules::Rule};
/// let hints = Hints { rule: Some(Rule::Renju), ..Hints::default() };
/// let records = record::read(b"1. h8 i9 2. j10", &hints)?;
/// assert_eq!(records[0].format(), Some(Format::Moves));
/// assert_eq!(records[0].setup().rule, Rule::Renju);
/// assert_eq!(records[0].main_line().notation(), "h8 i9 j10");
/// # Ok::<(), gomoku::record::Error>(())
/// ```
///
/// # Errors
///
/// If the file is no record, is cut off or malformed, names a point that no board has,
/// or is past the limits. An illegal move is no error, but a [warning](GameRecord::warnings).
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Vec<GameRecord>, Error> {
    Ok(Collection::read(bytes, hints, None, |_| {})?.into_iter().collect())
}

impl Collection {
    /// Reads a file in the given reading, if it has that one, or else in the likeliest.
    /// `progress` hears the share that is done, about a hundred times in a file of many games.
    ///
    /// # Errors
    ///
    /// As [`read`].
    pub fn read(
        bytes: &[u8],
        hints: &Hints,
        reading: Option<Reading>,
        progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        Self::read_with(bytes, hints, Answers { reading, ..Answers::default() }, progress)
    }

    /// As [`read`](Self::read), with all that a person has settled.
    ///
    /// ```
    /// # use gomoku::{record::{Answers, Collection, Hints}, rules::Stone};
    /// let mut answers = Answers::default();
    /// answers.turn = Some(Stone::Black);
    /// let games = Collection::read_with(b"H8,J9/I9", &Hints::default(), answers, |_| {})?;
    /// assert_eq!(games.games()[0].setup().turn, Stone::Black);
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`read`].
    pub fn read_with(
        bytes: &[u8],
        hints: &Hints,
        answers: Answers,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        if picture::is_picture(bytes) {
            return Err(Error::Picture);
        }
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if let Some(size) = hints.size {
            Position::new(&Setup::new(size, Rule::default()))?;
        }
        read_content(&mut Request { hints, answers, progress: &mut progress }, bytes)
    }
}
