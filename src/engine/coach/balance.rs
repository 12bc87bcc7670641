//! The most even move, or pair of moves, for an opening in which the other player chooses a colour.

use std::time::Duration;

use serde::Serialize;

use super::{Coach, chance};
use crate::{
    engine::{
        board::{Cell, Grid, Threat},
        eval::{Evaluator, Isa},
        search::Budget,
        solver::live_grid,
        sort::ShortSort,
    },
    rules::{Error, Point, Position},
};

/// How many candidates enter the first round, and how many are left after the last.
const ENTRANTS: usize = 256;
const FINALISTS: usize = 4;
/// The most pairs that begin with the same stone.
const PARTNERS: usize = 2;
/// What a millisecond buys in all, on a slow device. The rounds are planned by it, and cut short by the clock.
const NODES_PER_MS: f64 = 300.0;
const MIN_NODES: u64 = 50;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Balanced {
    /// In the order of play.
    pub points: Vec<Point>,
    /// For the side that lays the first of them, as is the chance.
    pub score: i32,
    pub chance: f32,
}

#[derive(Clone)]
struct Candidate {
    cells: Vec<Cell>,
    score: i32,
}

impl Coach<'_> {
    /// The next one or two stones that leave the most even game, most even first. Fails if a side has won.
    ///
    /// Each round searches the more even half of the last one's candidates, for twice as long.
    pub fn balance(
        &mut self,
        position: &Position,
        is_pair: bool,
        time: Duration,
    ) -> Result<Vec<Balanced>, Error> {
        let time_ms = time.as_secs_f64() * 1000.0;
        let deadline = Budget::new(self.0.clock, Some(time_ms), None);
        let grid = live_grid(position)?;
        let mut candidates = entrants(grid.clone(), is_pair, &deadline);
        let rounds = candidates.len().div_ceil(FINALISTS).next_power_of_two().ilog2().max(1);
        for _ in 0..rounds {
            let nodes = (time_ms * NODES_PER_MS / f64::from(rounds) / candidates.len() as f64) as u64;
            let budget = deadline.with_nodes(nodes.max(MIN_NODES));
            let searched =
                candidates.iter().map(|candidate| self.search_candidate(&grid, &candidate.cells, &budget));
            let Some(searched) = searched.collect() else { break };
            candidates = searched;
            keep_most_even(&mut candidates, |count| count.div_ceil(2).max(FINALISTS));
        }
        let balanced = |Candidate { cells, score }| Balanced {
            points: cells.into_iter().map(Cell::point).collect(),
            score,
            chance: chance(score),
        };
        Ok(candidates.into_iter().take(FINALISTS).map(balanced).collect())
    }

    /// None once time is up.
    fn search_candidate(&mut self, grid: &Grid, cells: &[Cell], budget: &Budget) -> Option<Candidate> {
        let mut after = grid.clone();
        cells.iter().for_each(|&cell| after.play(cell));
        let sign = if after.turn() == grid.turn() { 1 } else { -1 };
        let score = sign * self.0.stable_score(after, budget.clone());
        (!budget.is_late()).then(|| Candidate { cells: cells.to_vec(), score })
    }
}

/// The candidates that look most even without a search.
fn entrants(mut grid: Grid, is_pair: bool, deadline: &Budget) -> Vec<Candidate> {
    let mut evaluator = Evaluator::new(&grid, Isa::fastest());
    let mut candidates = singles(&mut grid, &mut evaluator);
    if is_pair {
        let mut pairs = Vec::new();
        for first in candidates.iter().map(|single| single.cells[0]) {
            evaluator.play(&mut grid, first);
            let seconds = singles(&mut grid, &mut evaluator).into_iter().take(PARTNERS);
            pairs.extend(seconds.map(|it| Candidate { cells: vec![first, it.cells[0]], score: -it.score }));
            evaluator.undo(&mut grid);
            if deadline.is_late() {
                break;
            }
        }
        candidates = pairs;
    }
    keep_most_even(&mut candidates, |_| ENTRANTS);
    candidates
}

/// Every move that does not end the game, most even first.
fn singles(grid: &mut Grid, evaluator: &mut Evaluator) -> Vec<Candidate> {
    let mut cells = grid.legal(grid.empty());
    cells.retain(|&cell| grid.threat(cell, grid.turn()) != Threat::Five);
    let single = |cell| {
        evaluator.play(grid, cell);
        let score = -evaluator.value(grid);
        evaluator.undo(grid);
        Candidate { cells: vec![cell], score }
    };
    let mut singles = cells.into_iter().map(single).collect();
    keep_most_even(&mut singles, |count| count);
    singles
}

fn keep_most_even(candidates: &mut Vec<Candidate>, count: impl Fn(usize) -> usize) {
    candidates.short_sort_by_key(|candidate| candidate.score.abs());
    candidates.truncate(count(candidates.len()));
}
