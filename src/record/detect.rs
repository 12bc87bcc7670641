//! Telling a file's format from its content, and choosing among its readings.
//!
//! Each reader looks for its own marks, and answers [`Error::NotARecord`] where it finds none. One that
//! cannot tell what the content means [offers readings](Job::either), and is run once for each.

use super::{
    Alternative, Collection, Entry, Error, GameRecord, Hints, MAX_BYTES, MAX_NODES, Reading, c5, diagram,
    error::Source, hex, job::Job, link, moves, numbers, playok, protocol, psq, renjunet, renlib, sgf,
    split_points, stated::Stated, stones, text, yixin,
};
use crate::rules::{Action, Point, Position, Rule, Setup};

/// The longest text for the readers that look at each line several times.
const MAX_TYPED_BYTES: usize = 16 << 20;

/// Reads every game in a file, in its likeliest reading; there is at least one.
/// [`Collection`] holds many games in less memory, and gives the other readings.
///
/// # Errors
///
/// If the file is no record, is cut off or malformed, names a point that no board has,
/// or is past the limits. An illegal move is no error, but a [warning](GameRecord::warnings).
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Vec<GameRecord>, Error> {
    Ok(Collection::read(bytes, hints, None, |_| {})?.into_iter().collect())
}

/// The first game of an SGF text, without the code for other formats and encodings.
pub(super) fn read_sgf(text: &str, hints: &Hints) -> Result<GameRecord, Error> {
    let games = Request { hints, wanted: None, progress: &mut |_| {} }.run(text, &sgf::read)?;
    Ok(games.games()[0].record())
}

pub(super) struct Request<'a> {
    pub hints: &'a Hints<'a>,
    pub wanted: Option<Reading>,
    pub progress: &'a mut dyn FnMut(f64),
}

type Reader<'r> = &'r dyn Fn(&mut Job) -> Result<(), Error>;

impl Request<'_> {
    pub fn read(&mut self, bytes: &[u8]) -> Result<Collection, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if let Some(size) = self.hints.size {
            Position::new(&Setup::new(size, Rule::default()))?;
        }
        if renlib::has_header(bytes) {
            return self.run("", &|job| renlib::read_library(bytes, job));
        }
        // The other binary formats have no signature, so text has the first claim.
        self.read_text(bytes).or_else(|error| {
            let read = self.run("", &|job| renlib::read_unmarked(bytes, job));
            read.map_err(|other| if other == Error::NotARecord { error } else { other })
        })
    }

    /// The formats with the plainest marks come first. The text is tidied no more than each needs.
    fn read_text(&mut self, bytes: &[u8]) -> Result<Collection, Error> {
        let text = text::decode_file(bytes);
        if let Some(read) = self.first_of(&text, &[&renjunet::read]) {
            return read;
        }
        let text = text::with_unix_lines(text);
        if let Some(read) = self.first_of(&text, &[&sgf::read]) {
            return read;
        }
        if text.bytes().any(|byte| byte.is_ascii_control() && !char::from(byte).is_whitespace()) {
            return Err(Error::NotARecord);
        }
        let text = text::narrow(text);
        if let Some(read) = self.first_of(&text, &[&link::read, &playok::read]) {
            return read;
        }
        if text.len() > MAX_TYPED_BYTES || text.bytes().filter(|&byte| byte == b'\n').count() > MAX_NODES {
            return Err(Error::TooLarge);
        }
        if let Some(read) = self.first_of(&text, &[&psq::read, &c5::read, &protocol::read, &yixin::read]) {
            return read;
        }
        match self.read_typed(&text) {
            Err(Error::NotARecord) => self.read_typed(&split_points::joined(&text).ok_or(Error::NotARecord)?),
            read => read,
        }
    }

    /// The formats that have no place of their own for a size, a rule, a name or a result.
    fn read_typed(&mut self, text: &str) -> Result<Collection, Error> {
        let (stated, text) = Stated::take_from(text)?;
        let typed = [diagram::read, stones::read, numbers::read, hex::read, moves::read].map(|read| {
            let stated = &stated;
            move |job: &mut Job| {
                job.stated = stated.clone();
                read(job)
            }
        });
        self.first_of(&text, &typed.each_ref().map(|read| read as Reader)).unwrap_or(Err(Error::NotARecord))
    }

    fn first_of(&mut self, text: &str, readers: &[Reader]) -> Option<Result<Collection, Error>> {
        readers
            .iter()
            .map(|reader| self.run(text, reader))
            .find(|read| !matches!(read, Err(Error::NotARecord)))
    }

    /// Runs a reader for each reading that it offers, and keeps the one that is wanted, or the likeliest.
    fn run(&mut self, text: &str, reader: Reader) -> Result<Collection, Error> {
        let (first, offered) = self.attempt(text, reader, None);
        let [usual, others @ ..] = &offered[..] else { return first };
        let mut attempts = vec![(*usual, first)];
        attempts.extend(others.iter().map(|&other| (other, self.attempt(text, reader, Some(other)).0)));

        let (mut sound, mut fault) = (Vec::<(Reading, Collection)>::new(), None);
        for (reading, attempt) in attempts {
            let is_wanted = Some(reading) == self.wanted;
            match attempt {
                Err(error) if is_wanted => return Err(error),
                Err(error) => fault = fault.or(Some(error)),
                Ok(games) if !is_wanted && sound.iter().any(|(_, known)| known.plays_as(&games)) => {}
                Ok(games) => {
                    let place = sound.partition_point(|(_, known)| doubts(known) <= doubts(&games));
                    sound.insert(place, (reading, games));
                }
            }
        }
        if sound.len() < 2 {
            return sound.pop().map(|(_, games)| games).ok_or(fault.unwrap_or(Error::NotARecord));
        }
        let alternatives = sound.iter().map(|(reading, games)| Alternative::new(*reading, games)).collect();
        let picked = sound.iter().position(|(reading, _)| Some(*reading) == self.wanted);
        let (reading, games) = sound.swap_remove(picked.unwrap_or(0));
        Ok(games.among(alternatives, reading, picked.is_none()))
    }

    fn attempt(
        &mut self,
        text: &str,
        reader: Reader,
        reading: Option<Reading>,
    ) -> (Result<Collection, Error>, Vec<Reading>) {
        let mut job = Job::new(Source(text), self.hints, reading, self.progress);
        let done = reader(&mut job);
        let (games, offered) = job.finish();
        (done.and_then(|()| if games.is_empty() { Err(Error::NotARecord) } else { Ok(games) }), offered)
    }
}

/// What speaks against a reading, the gravest first: games with an illegal move, a board of an unusual
/// size, more white stones than black, and a first move off the centre.
fn doubts(games: &Collection) -> (usize, u8, bool, bool) {
    let is_cut = |game: &&Entry| game.warnings().iter().any(|warning| warning.after.is_some());
    let first = &games.games()[0];
    let Setup { size, black, white, .. } = first.setup();
    (
        games.games().iter().filter(is_cut).count(),
        *size,
        white.len() > black.len(),
        first.main_line().first() != Some(&Action::Place { point: Point::center(*size) }),
    )
}
