//! Writing a record in the format that is asked for.

use super::{
    formats::{link, moves, psq, renlib, sgf, study_link},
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
            Format::Lib => Err(Error::Unrepresentable("text, since it is binary")),
            Format::StudyLink if cfg!(feature = "study-links") => {
                study_link::pack(study_link::STUDY, &self.write(Format::Sgf)?)
            }
            _ => Err(Error::Unrepresentable("a new record, since it can only be read")),
        }
    }

    /// The record as SGF, handed over a part at a time.
    ///
    /// # Errors
    ///
    /// As [`write`](Self::write).
    pub fn write_sgf_parts(&self, take: &mut dyn FnMut(&str)) -> Result<(), Error> {
        self.check_size().map(|()| sgf::write_parts(self, take))
    }

    /// The record as a RenLib library, with its variations, comments and labels. Its text is in UTF-8.
    ///
    /// ```
    /// # use gomoku::{record::{self, GameRecord, Hints}, rules::{Game, Setup}};
    /// let bytes = GameRecord::new(&Game::from_notation(Setup::default(), "h8 i9")?).write_lib()?;
    /// assert_eq!(record::read(&bytes, &Hints::default())?[0].main_line().notation(), "h8 i9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unrepresentable`] unless the game starts on an empty board of 15×15, with Black to move.
    pub fn write_lib(&self) -> Result<Vec<u8>, Error> {
        renlib::write(self)
    }
}
