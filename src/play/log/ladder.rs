//! How the player stands against the computer's levels.

use serde::Serialize;

use super::Log;
use crate::play::{
    Opponent, SavedGame, Score,
    fields::{Fields, escape},
    opponent::LEVELS,
};

pub const GAME: &str = "game";
const LOSING_RUN: usize = 3;

/// How a whole game against one level first ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LadderResult {
    /// In milliseconds since 1970.
    pub ended: u64,
    /// From 1 to 8.
    pub level: u8,
    /// For the player.
    pub score: Score,
    /// Whether they had a hint, an analysis or an Undo before the end.
    pub helped: bool,
}

/// The games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LevelTally {
    /// With or without help.
    pub won: u32,
    /// Those of the wins that had help.
    pub helped: u32,
    /// Losses.
    pub lost: u32,
    /// Draws.
    pub drawn: u32,
}

/// The player's record against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Ladder {
    /// The earliest first.
    pub results: Vec<LadderResult>,
    /// From level 1.
    pub levels: Vec<LevelTally>,
    /// The highest level beaten without help; 0 if none is.
    pub best: u8,
    /// The level to which the latest three games were all lost.
    pub losing_to: Option<u8>,
}

impl LadderResult {
    pub(super) fn read(mut fields: Fields) -> Option<Self> {
        Some(Self {
            ended: fields.number()?,
            level: fields.parse().filter(|level| (1..=LEVELS).contains(level))?,
            score: fields.parse()?,
            helped: fields.number()? > 0,
        })
    }
}

impl SavedGame {
    /// The [text of a log](Log::text) with this game's result in it, if that is news: if it is a whole game
    /// against the computer, is over, and has none there yet. So the first result stands, whatever is undone.
    pub fn log_result(&self, log: &str) -> Option<String> {
        let game = self.summary();
        let (Opponent::Computer { level, .. }, Some(score), true) = (game.opponent, game.score, game.whole)
        else {
            return None;
        };
        let start = format!("{GAME}\t{}\t", escape(game.id));
        let is_known = Fields::new(log, '\n').any(|line| line.starts_with(&start));
        (!is_known)
            .then(|| format!("{start}{}\t{level}\t{score}\t{}\n{log}", game.updated, u8::from(game.helped)))
    }
}

impl Log {
    /// The player's record against the computer.
    pub fn ladder(&self) -> Ladder {
        // Two browsers may each have seen one game end.
        let mut firsts: Vec<(&str, LadderResult)> = Vec::new();
        for (_, id, fields) in self.entries().filter(|entry| entry.0 == GAME) {
            let Some(result) = LadderResult::read(fields) else { continue };
            match firsts.last_mut() {
                Some((known, first)) if *known == id && result.ended < first.ended => *first = result,
                Some((known, _)) if *known == id => {}
                _ => firsts.push((id, result)),
            }
        }
        let mut ladder = Ladder { levels: vec![LevelTally::default(); LEVELS.into()], ..Ladder::default() };
        for (_, result) in firsts {
            ladder.count(result);
        }
        let latest = ladder.results.last_chunk::<LOSING_RUN>();
        let run = latest
            .filter(|run| run.iter().all(|game| game.score == Score::Lost && game.level == run[0].level));
        ladder.losing_to = run.map(|run| run[0].level);
        ladder
    }
}

impl Ladder {
    fn count(&mut self, result: LadderResult) {
        self.results.insert(self.results.partition_point(|known| known.ended <= result.ended), result);
        let tally = &mut self.levels[usize::from(result.level - 1)];
        match result.score {
            Score::Won => tally.won += 1,
            Score::Lost => tally.lost += 1,
            Score::Drawn => tally.drawn += 1,
        }
        match (result.score, result.helped) {
            (Score::Won, true) => tally.helped += 1,
            (Score::Won, false) => self.best = self.best.max(result.level),
            _ => {}
        }
    }
}
