//! Reading the formats that the game writes for itself, without the importers.

use super::{
    collection::Job,
    formats::{link, sgf, study_link},
    tree::{Answers, Error, GameRecord, Hints, Source, with_unix_lines},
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
        Ok(Self::read_all_own(text, hints)?.swap_remove(0))
    }

    /// There is at least one.
    pub(super) fn read_all_own(text: &str, hints: &Hints) -> Result<Vec<Self>, Error> {
        let mut text = with_unix_lines(text.into());
        let mut read: fn(&mut Job) -> Result<(), Error> = sgf::read;
        if !text.trim_start().starts_with('(') {
            match study_link::unpack(Source(&text)) {
                Err(Error::NotARecord) => read = link::read,
                unpacked => text = unpacked?.into(),
            }
        }
        let mut unheard = |_| {};
        let mut job = Job::new(Source(&text), hints, Answers::default(), &mut unheard);
        read(&mut job)?;
        let (games, _) = job.finish();
        if games.is_empty() { Err(Error::NotARecord) } else { Ok(games.into_iter().collect()) }
    }
}
