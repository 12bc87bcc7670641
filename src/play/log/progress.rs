//! Progress in the puzzles, the course and the player's own mistakes.

use serde::{Serialize, Serializer};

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
const ALLOWED: &str = "allowed";
pub(super) const REPEAT: &str = "repeat";
const LESSON: &str = "lesson";

const DAY_MS: u64 = 86_400_000;
/// The days for which a mistake rests after each unaided solution in a row. After one more it is learned.
const RESTS: [u64; 4] = [1, 3, 7, 21];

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

/// A win that the player missed or allowed in a game of their own. It comes back at growing intervals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mistake<'a> {
    /// As a puzzle.
    pub id: &'a str,
    /// How the game started.
    pub setup: Setup,
    /// The game up to the mistake.
    pub moves: String,
    /// The moves that the win takes.
    pub wins_in: u64,
    /// Whether the win is the other side's.
    pub is_defence: bool,
    /// When it is to be posed again, in milliseconds since 1970; none once it is learned.
    pub due: Option<u64>,
    /// The unaided solutions in a row, each after its rest.
    pub streak: usize,
}

/// How the player has done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Progress<'a> {
    /// By a puzzle's id, among them any that this release does not know.
    #[serde(serialize_with = "by_name")]
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, Attempt>"))]
    pub results: Vec<(&'a str, Attempt)>,
    /// The daily puzzle's, by its date, such as 2027-01-31.
    #[serde(serialize_with = "by_name")]
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, Attempt>"))]
    pub days: Vec<(&'a str, Attempt)>,
    /// Learned or not.
    pub mistakes: Vec<Mistake<'a>>,
    /// The course's steps that are solved, each by the number that it keeps for life.
    pub lesson: Vec<u8>,
}

fn by_name<S: Serializer>(attempts: &[(&str, Attempt)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(attempts.iter().copied())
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

    /// Notes a win that was missed, or else allowed, where `in_play` stands. Returns whether that is news.
    pub fn note_mistake(&mut self, id: &str, in_play: &GameInPlay, wins_in: u16, is_defence: bool) -> bool {
        let kind = if is_defence { ALLOWED } else { MISSED };
        self.add(&format!("{kind}\t{}\t{wins_in}\t{}", escape(id), in_play.text()))
    }

    /// Notes a try at a mistake: a solution with no hint or wrong move, or anything less.
    pub fn note_repeat(&mut self, id: &str, at: u64, is_unaided: bool) {
        // Padded, so that the lines of one mistake sort by time.
        self.add(&format!("{REPEAT}\t{}\t{at:016}\t{}", escape(id), u8::from(is_unaided)));
    }

    /// Notes that one of the course's steps is solved. Returns whether that is news.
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
                // Before mistakes were repeated, one solution settled each.
                if let Some(mistake) = self.mistake(id).filter(|_| attempt.solved) {
                    mistake.due = None;
                }
                let attempts = if kind == DAY { &mut self.days } else { &mut self.results };
                match attempts.last_mut() {
                    Some(known) if known.0 == id => known.1 = known.1.join(attempt),
                    _ => attempts.push((id, attempt)),
                }
            }
            MISSED | ALLOWED => {
                let wins_in = fields.number()?;
                let in_play =
                    GameInPlay::read(fields.rest()).filter(|in_play| in_play.game().check_win().is_none())?;
                if self.mistake(id).is_none() {
                    let setup = in_play.game().setup().clone();
                    let moves = in_play.game().notation();
                    let is_defence = kind == ALLOWED;
                    self.mistakes.push(Mistake {
                        id,
                        setup,
                        moves,
                        wins_in,
                        is_defence,
                        due: Some(0),
                        streak: 0,
                    });
                }
            }
            REPEAT => {
                let at = fields.number()?;
                let is_unaided = fields.number()? > 0;
                if let Some(mistake) = self.mistake(id) {
                    reschedule(&mut mistake.due, &mut mistake.streak, at, is_unaided);
                }
            }
            LESSON => self.lesson.push(id.parse().ok()?),
            _ => return None,
        }
        Some(())
    }

    /// The log's order puts a mistake before all that is said of it.
    fn mistake(&mut self, id: &str) -> Option<&mut Mistake<'a>> {
        self.mistakes.iter_mut().find(|mistake| mistake.id == id)
    }
}

/// Follows a try at something that comes back. To solve it again while it rests shows nothing.
pub(super) fn reschedule(due: &mut Option<u64>, streak: &mut usize, at: u64, is_unaided: bool) {
    if !is_unaided {
        *streak = 0;
        *due = Some(at);
    } else if due.is_some_and(|due| due <= at) {
        *due = RESTS.get(*streak).map(|days| at + days * DAY_MS);
        *streak += 1;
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
