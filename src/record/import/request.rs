//! Running a reader once for each reading that it [offers](Job::either), and choosing among them.

use crate::{
    record::{
        collection::{Alternative, Collection, Entry, Job},
        tree::{Answers, Error, Hints, Reading, Source},
    },
    rules::{Action, Point, Setup},
};

pub struct Request<'a> {
    pub hints: &'a Hints<'a>,
    pub answers: Answers,
    pub progress: &'a mut dyn FnMut(f64),
}

pub type Reader<'r> = &'r dyn Fn(&mut Job) -> Result<(), Error>;

impl Request<'_> {
    /// The outcome of the first reader that finds its marks.
    pub fn first_of(&mut self, text: &str, readers: &[Reader]) -> Option<Result<Collection, Error>> {
        readers
            .iter()
            .map(|reader| self.run(text, reader))
            .find(|read| !matches!(read, Err(Error::NotARecord)))
    }

    /// Runs a reader for each reading that it offers, and keeps the one that is wanted, or the likeliest.
    pub fn run(&mut self, text: &str, reader: Reader) -> Result<Collection, Error> {
        let (first, offered) = self.attempt(text, reader, None);
        let [usual, others @ ..] = &offered[..] else { return first };
        let mut attempts = vec![(*usual, first)];
        attempts.extend(others.iter().map(|&other| (other, self.attempt(text, reader, Some(other)).0)));

        let mut sound = Vec::<(Reading, Collection)>::new();
        let mut fault = None;
        for (reading, attempt) in attempts {
            let is_wanted = Some(reading) == self.answers.reading;
            match attempt {
                Err(error) if is_wanted => return Err(error),
                Err(error) => fault = fault.or(Some(error)),
                Ok(games) if !is_wanted && sound.iter().any(|(_, known)| known.plays_as(&games)) => {}
                Ok(games) => {
                    let place = sound.partition_point(|(_, known)| objections(known) <= objections(&games));
                    sound.insert(place, (reading, games));
                }
            }
        }
        if sound.len() < 2 {
            return sound.pop().map(|(_, games)| games).ok_or(fault.unwrap_or(Error::NotARecord));
        }
        let alternatives = sound.iter().map(|(reading, games)| Alternative::new(*reading, games)).collect();
        let picked = sound.iter().position(|(reading, _)| Some(*reading) == self.answers.reading);
        let (reading, games) = sound.swap_remove(picked.unwrap_or(0));
        Ok(games.among(alternatives, reading, picked.is_none()))
    }

    fn attempt(
        &mut self,
        text: &str,
        reader: Reader,
        reading: Option<Reading>,
    ) -> (Result<Collection, Error>, Vec<Reading>) {
        let mut job = Job::new(Source(text), self.hints, Answers { reading, ..self.answers }, self.progress);
        let done = reader(&mut job);
        let (games, offered) = job.finish();
        (done.and_then(|()| if games.is_empty() { Err(Error::NotARecord) } else { Ok(games) }), offered)
    }
}

/// What speaks against a reading, the gravest first: games with an illegal move, a board of an unusual
/// size, more white stones than black, and a first move off the centre.
fn objections(games: &Collection) -> (usize, u8, bool, bool) {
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
