//! The best few moves of a position.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Coach, Suggestion};
use crate::{
    engine::{board::Grid, solver::live_grid},
    rules::{Error, Position},
};

const SUGGESTIONS: usize = 3;
/// The nodes for each search, round by round. The first round answers at once.
const ROUNDS: [u64; 3] = [5_000, 50_000, 400_000];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Analysis {
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    /// How much of the work is done, from 0 to 1.
    pub progress: f32,
}

impl Coach<'_> {
    /// Reports what it has after each round of deeper search. Fails if a side has won.
    pub fn analyse(
        &mut self,
        position: &Position,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Error> {
        let grid = live_grid(position)?;
        let mut analysis = Analysis::default();
        for (round, nodes) in ROUNDS.into_iter().enumerate() {
            let progress = (round + 1) as f32 / ROUNDS.len() as f32;
            analysis = Analysis { suggestions: self.suggestions(&grid, nodes), progress };
            report(&analysis);
        }
        Ok(analysis)
    }

    fn suggestions(&mut self, grid: &Grid, nodes: u64) -> Vec<Suggestion> {
        let (mut suggestions, mut others) = (Vec::new(), grid.candidates());
        let mut next = self.best_move(grid, nodes);
        while let Some(suggestion) = next {
            others.remove(suggestion.point.into());
            let wants_more = suggestions.len() + 1 < SUGGESTIONS && suggestion.wins_in != Some(1);
            suggestions.push(suggestion);
            next = if wants_more { self.sound_move(grid, others, nodes) } else { None };
        }
        suggestions.sort_by_key(|suggestion| Reverse(suggestion.score));
        suggestions
    }
}
