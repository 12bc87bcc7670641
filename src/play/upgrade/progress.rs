//! Progress in the puzzles and the lesson, from before the log.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::game::Play;
use crate::{
    play::{Damaged, Log},
    rules::Setup,
};

/// The local key `puzzles`, or the same part of an export.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct OldProgress {
    /// All that version 1 knew.
    solved: Vec<String>,
    results: BTreeMap<String, Attempt>,
    days: BTreeMap<String, Attempt>,
    missed: Vec<Missed>,
    /// How many of the tasks were solved, which went in order.
    lesson: u32,
}

#[derive(Debug, Deserialize)]
struct Attempt {
    at: u64,
    solved: bool,
    slips: u64,
    hints: u64,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Missed {
    id: String,
    setup: Setup,
    moves: String,
    wins_in: u16,
}

impl OldProgress {
    /// The same, as a log.
    ///
    /// # Errors
    ///
    /// If any of it is damaged.
    pub fn upgrade(self) -> Result<Log, Damaged> {
        let mut lines: Vec<_> = self.solved.iter().map(|id| format!("puzzle\t{id}\t0\t1\t0\t0")).collect();
        for (kind, attempts) in [("puzzle", self.results), ("day", self.days)] {
            for (id, Attempt { at, solved, slips, hints }) in attempts {
                lines.push(format!("{kind}\t{id}\t{at}\t{}\t{slips}\t{hints}", u8::from(solved)));
            }
        }
        for Missed { id, setup, moves, wins_in } in self.missed {
            let game = Play { moves, ..Play::default() }.text(&setup).ok_or(Damaged("progress"))?;
            lines.push(format!("missed\t{id}\t{wins_in}\t{game}"));
        }
        lines.extend((0..self.lesson.min(255)).map(|task| format!("lesson\t{task}")));
        Log::read(&lines.join("\n"))
    }
}
