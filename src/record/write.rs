//! Writing a record in the format that is asked for.

use super::{
    formats::{link, moves, psq, sgf, study_link},
    tree::{Error, Format, GameRecord},
};

impl GameRecord {
    /// The record as text. SGF and a study link hold all of it; the others hold the main line.
    ///
    /// ```
    /// # use gomoku::{record::{Format, GameRecord}, rules::{Game, Setup}};
    /// let record = GameRecord::new(&Game::from_notation(Setup::default(), "h8 i9")?);
    /// assert!(record.write(Format::Sgf)?.contains(";B[hh];W[ig]"));
    /// assert_eq!(record.write(Format::Link)?, "#game=1&size=15&rule=freestyle&moves=h8i9&n=2");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unrepresentable`] if the format would lose or change a stone, or can only be read.
    /// [`Error::TooLarge`] if the record has grown past what can be read again.
    pub fn write(&self, format: Format) -> Result<String, Error> {
        match format {
            Format::Sgf => self.check_size().map(|()| sgf::write(self)),
            Format::Psq => psq::write(self),
            Format::Moves => moves::write(&self.main_line()),
            Format::Link => Ok(link::write(&self.main_line())),
            Format::StudyLink => study_link::pack(study_link::STUDY, &self.write(Format::Sgf)?),
            _ => Err(Error::Unrepresentable("a new record, since it can only be read")),
        }
    }
}
