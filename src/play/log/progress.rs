//! Progress in the puzzles and the lesson.

use serde::Serialize;

use super::Log;
use crate::{
    play::{
        GameInPlay,
        fields::{Fields, escape},
    },
    rules::Setup,
};

const PUZZLE: &str = "puzzle";
const DAY: &str = "day";
const MISSED: &str = "missed";
const LESSON: &str = "lesson";

/// How one puzzle went, until it was first solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Attempt {
    /// When it was solved, or else last tried, in milliseconds since 1970.
    pub at: u64,
    /// Whether it has been.
    pub solved: bool,
    /// Wrong moves.
    pub slips: u64,
    /// Hints taken.
    pub hints: u64,
}

/// A win that the player missed in a game of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MissedWin<'a> {
    /// As a puzzle.
    pub id: &'a str,
    /// How the game started.
    pub setup: Setup,
    /// The game up to the miss.
    pub moves: String,
    /// The moves that the win takes.
    pub wins_in: u64,
}

/// How the player has done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Progress<'a> {
    /// By a puzzle's id, among them any that this release does not know.
    pub results: Vec<(&'a str, Attempt)>,
    /// The daily puzzle's, by its date, such as 2027-01-31.
    pub days: Vec<(&'a str, Attempt)>,
    /// Solved or not.
    pub missed: Vec<MissedWin<'a>>,
    /// The lesson's tasks that are solved, from 0.
    pub lesson: Vec<u8>,
}

impl Log {
    /// Notes more work on a puzzle, which may be that of a `day`. The slips and hints are those since the last note.
    pub fn note_attempt(&mut self, id: &str, day: Option<&str>, news: Attempt) {
        for (kind, id) in [(PUZZLE, Some(id)), (DAY, day)] {
            let Some(id) = id.map(escape) else { continue };
            let earlier = self.entries().filter(|entry| (entry.0, entry.1) == (kind, &id));
            let known =
                earlier.filter_map(|entry| Attempt::read(entry.2)).fold(Attempt::default(), Attempt::join);
            if !known.solved {
                let slips = known.slips + news.slips;
                let hints = known.hints + news.hints;
                self.add(&format!("{kind}\t{id}\t{}\t{}\t{slips}\t{hints}", news.at, u8::from(news.solved)));
            }
        }
    }

    /// Notes a win that was missed where `in_play` stands. Returns whether that is news.
    pub fn note_missed_win(&mut self, id: &str, in_play: &GameInPlay, wins_in: u16) -> bool {
        self.add(&format!("{MISSED}\t{}\t{wins_in}\t{}", escape(id), in_play.text()))
    }

    /// Notes that one of the lesson's tasks is solved. Returns whether that is news.
    pub fn solve_task(&mut self, task: u8) -> bool {
        self.add(&format!("{LESSON}\t{task}"))
    }

    /// How the player has done.
    pub fn progress(&self) -> Progress<'_> {
        let mut progress = Progress::default();
        for (kind, id, fields) in self.entries() {
            progress.take(kind, id, fields);
        }
        progress
    }
}

impl<'a> Progress<'a> {
    /// Adds a line of the log. None if it is not a sound line of progress.
    pub(super) fn take(&mut self, kind: &str, id: &'a str, mut fields: Fields) -> Option<()> {
        match kind {
            PUZZLE | DAY => {
                let attempt = Attempt::read(fields)?;
                let attempts = if kind == DAY { &mut self.days } else { &mut self.results };
                match attempts.last_mut() {
                    Some(known) if known.0 == id => known.1 = known.1.join(attempt),
                    _ => attempts.push((id, attempt)),
                }
            }
            MISSED => {
                let wins_in = fields.number()?;
                let in_play =
                    GameInPlay::read(fields.rest()).filter(|in_play| in_play.game().check_win().is_none())?;
                if self.missed.last().is_none_or(|known| known.id != id) {
                    let setup = in_play.game().setup().clone();
                    let moves = in_play.game().notation();
                    self.missed.push(MissedWin { id, setup, moves, wins_in });
                }
            }
            LESSON => self.lesson.push(id.parse().ok()?),
            _ => return None,
        }
        Some(())
    }
}

impl Attempt {
    fn read(mut fields: Fields) -> Option<Self> {
        Some(Self {
            at: fields.number()?,
            solved: fields.number()? > 0,
            slips: fields.number()?,
            hints: fields.number()?,
        })
    }

    /// The first solution stands, so solving a puzzle again neither mends nor spoils it.
    fn join(self, other: Self) -> Self {
        match (self.solved, other.solved) {
            (true, true) if other.at < self.at => other,
            (true, _) => self,
            (false, true) => other,
            (false, false) => Self {
                at: self.at.max(other.at),
                solved: false,
                slips: self.slips.max(other.slips),
                hints: self.hints.max(other.hints),
            },
        }
    }
}
