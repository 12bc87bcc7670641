//! What happened: results against the computer, and progress in the puzzles and the course.

mod cards;
mod daily;
mod ladder;
mod practice;
mod progress;
mod report;

pub use cards::{Card, Practised, Recall};
pub use daily::Daily;
pub use ladder::{Ladder, LadderResult, LevelTally};
pub use practice::{Standing, ThemeTally};
pub use progress::{Attempt, Mistake, Progress};

use super::{Damaged, fields::Fields};

/// A set of lines that only grows, so that Undo, deletion and browsing rewrite nothing, and merging is a union.
///
/// ```
/// # use gomoku::play::Log;
/// let (mut phone, mut laptop) = (Log::default(), Log::default());
/// phone.solve_task(0);
/// laptop.solve_task(2);
/// phone.merge(&laptop);
/// assert_eq!(phone.progress().lesson, [0, 2]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Sorted. Each is a kind, an id and that kind's fields, between tabs.
    lines: Vec<String>,
}

impl Log {
    /// Reads what [`text`](Self::text) wrote.
    ///
    /// # Errors
    ///
    /// If a line is damaged.
    pub fn read(text: &str) -> Result<Self, Damaged> {
        let mut log = Self::default();
        for line in Fields::new(text, '\n').filter(|line| !line.is_empty()) {
            let mut fields = Fields::new(line, '\t');
            let kind = fields.text();
            let id = fields.text();
            let is_sound = match kind {
                ladder::GAME => LadderResult::read(fields).is_some(),
                _ => Progress::default().take(kind, id, fields).is_some(),
            };
            if !is_sound {
                return Err(Damaged("log"));
            }
            log.add(line);
        }
        Ok(log)
    }

    /// All of it, to be stored or sent.
    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// Takes in another log. Returns whether that had news.
    pub fn merge(&mut self, theirs: &Self) -> bool {
        theirs.lines.iter().filter(|line| self.add(line)).count() > 0
    }

    fn add(&mut self, line: &str) -> bool {
        let place = self.lines.partition_point(|known| known.as_str() < line);
        let is_new = self.lines.get(place).is_none_or(|known| known != line);
        if is_new {
            self.lines.insert(place, line.to_owned());
        }
        is_new
    }

    /// Each line's kind, id and further fields. The lines of one id come together.
    fn entries(&self) -> impl Iterator<Item = (&str, &str, Fields<'_>)> {
        self.lines.iter().map(|line| {
            let mut fields = Fields::new(line, '\t');
            (fields.text(), fields.text(), fields)
        })
    }
}
