//! One pass of one reader over a file.

use super::{Collection, excerpt::Marks};
use crate::record::tree::{
    Answers, Draft, Error, GameRecord, Hints, MAX_GAMES, MAX_IN_FILE, MAX_NODES, MAX_NOTES, Reading, Source,
};

/// What a reader reads, and where its games go. Each is packed as it comes, so that few are whole at once.
pub struct Job<'a> {
    pub source: Source<'a>,
    pub hints: &'a Hints<'a>,
    pub budget: Budget,
    pub answers: Answers,
    pub marks: Marks,
    offered: Vec<Reading>,
    games: Collection,
    progress: &'a mut dyn FnMut(f64),
    reported: f64,
}

impl<'a> Job<'a> {
    pub fn new(
        source: Source<'a>,
        hints: &'a Hints<'a>,
        answers: Answers,
        progress: &'a mut dyn FnMut(f64),
    ) -> Self {
        Self {
            source,
            hints,
            budget: Budget::default(),
            answers,
            marks: Marks::default(),
            offered: Vec::new(),
            games: Collection::default(),
            progress,
            reported: 0.0,
        }
    }

    /// Runs a reader that offers no readings, for the first game that it finds.
    pub fn first_game(
        text: &str,
        hints: &Hints,
        read: fn(&mut Job) -> Result<(), Error>,
    ) -> Result<GameRecord, Error> {
        let mut unheard = |_| {};
        let mut job = Job::new(Source(text), hints, Answers::default(), &mut unheard);
        read(&mut job)?;
        job.games.into_iter().next().ok_or(Error::NotARecord)
    }

    /// Offers the readings that the content allows, the usual one first, and gives the one for this pass.
    pub fn either(&mut self, readings: &[Reading]) -> Reading {
        self.offered = readings.to_vec();
        self.answers.reading.unwrap_or(readings[0])
    }

    pub const fn has_offered(&self) -> bool {
        !self.offered.is_empty()
    }

    pub fn add(&mut self, mut draft: Draft) -> Result<(), Error> {
        if self.games.len() >= MAX_GAMES {
            return Err(Error::TooLarge);
        }
        let keywords = std::mem::take(&mut draft.keywords);
        let (record, result) = draft.finish(self.hints)?;
        record.check_size()?;
        self.games.pack(record, &result, &keywords);
        self.budget.next_game();
        Ok(())
    }

    /// Reports, once for each hundredth, that the text is read up to this offset.
    pub fn reached(&mut self, offset: usize) {
        let done = offset as f64 / self.source.0.len() as f64;
        if done >= self.reported + 0.01 {
            self.reported = done;
            (self.progress)(done);
        }
    }

    pub fn finish(self) -> (Collection, Vec<Reading>) {
        (Collection { excerpt: self.marks.excerpt(self.source.0), ..self.games }, self.offered)
    }
}

/// Counts what a reader makes, to stop at the limits before it is all in memory.
#[derive(Default)]
pub struct Budget {
    nodes: usize,
    notes: usize,
    in_file: usize,
}

impl Budget {
    /// Starts the count for one game afresh. That for the file goes on.
    pub fn next_game(&mut self) {
        *self = Self { in_file: self.in_file, ..Self::default() };
    }

    pub fn node(&mut self) -> Result<(), Error> {
        self.nodes += 1;
        self.spend()
    }

    /// Counts a label, or a value of a property.
    pub fn note(&mut self) -> Result<(), Error> {
        self.notes += 1;
        self.spend()
    }

    fn spend(&mut self) -> Result<(), Error> {
        self.in_file += 1;
        let fits = self.nodes <= MAX_NODES && self.notes <= MAX_NOTES && self.in_file <= MAX_IN_FILE;
        if fits { Ok(()) } else { Err(Error::TooLarge) }
    }
}
