//! Which move to try next.

use std::iter;

use super::{
    Search,
    score::MAX_PLY,
    surprise::{Surprise, spread},
};
use crate::engine::{
    board::{Cell, Duty, Grid},
    eval::Evaluator,
};

const KILLER_BONUS: i32 = 30;
const MAX_HISTORY: i32 = 1 << 12;
/// The promise that the best of histories is worth.
const HISTORY_WEIGHT: i32 = 110;
const REWARD_BASE: i32 = 32;
const REWARD_PER_PLY: i32 = 48;

/// What this search has learned about moves, and the moves that wait their turn at each ply.
pub(super) struct Ordering {
    /// By colour and cell: how often the move has been best of late.
    history: Box<[[i16; Cell::COUNT]; 2]>,
    /// By ply: the last move to refute a line.
    killers: [Cell; MAX_PLY],
    /// By ply: a rank and a cell in each number, so that the largest is the next move.
    waiting: Vec<Vec<i32>>,
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: Box::new([[0; Cell::COUNT]; 2]),
            killers: [Cell::NONE; MAX_PLY],
            waiting: vec![Vec::new(); MAX_PLY],
        }
    }

    /// Notes that `best` refuted a line after the `tried` moves had failed to.
    pub fn reward(&mut self, grid: &Grid, ply: usize, plies_left: i32, best: Cell, tried: &[Cell]) {
        self.killers[ply] = best;
        let bonus = (REWARD_BASE + REWARD_PER_PLY * plies_left.max(0)).min(MAX_HISTORY / 4);
        let mut adjust = |cell: Cell, change: i32| {
            let history = &mut self.history[grid.turn() as usize][cell.index()];
            *history += (change - i32::from(*history) * bonus / MAX_HISTORY) as i16;
        };
        adjust(best, bonus);
        tried.iter().for_each(|&cell| adjust(cell, -bonus));
    }

    /// Lines up the candidates, and gives the top rank and the spread.
    fn rank(&mut self, grid: &Grid, evaluator: &mut Evaluator, ply: usize) -> (i32, i32) {
        let (history, killer) = (&self.history[grid.turn() as usize], self.killers[ply]);
        let waiting = &mut self.waiting[ply];
        waiting.clear();
        evaluator.promises(grid, &grid.candidates(), |cell, promise| {
            let rank = promise
                + i32::from(history[cell.index()]) * HISTORY_WEIGHT / MAX_HISTORY
                + KILLER_BONUS * i32::from(cell == killer);
            waiting.push(rank * Cell::COUNT as i32 + cell.index() as i32);
        });
        let ranks = || waiting.iter().map(|entry| entry.div_euclid(Cell::COUNT as i32));
        let top = ranks().max().unwrap_or(0);
        (top, spread(ranks().map(|rank| top - rank)))
    }

    /// Most nodes try only a few moves, so picking the largest each time beats sorting.
    fn take_best(&mut self, ply: usize) -> Option<(Cell, i32)> {
        let waiting = &mut self.waiting[ply];
        let best = waiting.iter().copied().max()?;
        waiting.swap_remove(waiting.iter().position(|&other| other == best)?);
        Some((
            Cell::from_index(best.rem_euclid(Cell::COUNT as i32) as usize),
            best.div_euclid(Cell::COUNT as i32),
        ))
    }
}

/// Deals out one node's moves: first the table's, which often saves ranking the others.
pub(super) struct Picker {
    first: Cell,
    stage: Stage,
}

enum Stage {
    /// The first move is the only one.
    Forced,
    Remembered,
    Unranked,
    Ranked {
        top: i32,
        spread: i32,
    },
    Done,
}

impl Picker {
    #[inline]
    pub fn new(grid: &Grid, duty: Duty, remembered: Cell) -> Self {
        match (duty == Duty::Block).then(|| grid.only_block()).flatten() {
            Some(first) => Self { first, stage: Stage::Forced },
            None if grid.is_empty(remembered) => Self { first: remembered, stage: Stage::Remembered },
            None => Self { first: Cell::NONE, stage: Stage::Unranked },
        }
    }

    pub fn next(&mut self, search: &mut Search, ply: usize) -> Option<(Cell, Surprise)> {
        let Search { ordering, grid, evaluator, .. } = search;
        let (top, spread) = match self.stage {
            Stage::Done => return None,
            Stage::Forced | Stage::Remembered => {
                self.stage = if matches!(self.stage, Stage::Forced) { Stage::Done } else { Stage::Unranked };
                return Some((self.first, Surprise::default()));
            }
            Stage::Unranked => ordering.rank(grid, evaluator, ply),
            Stage::Ranked { top, spread } => (top, spread),
        };
        self.stage = Stage::Ranked { top, spread };
        let (cell, rank) = iter::from_fn(|| ordering.take_best(ply)).find(|&(cell, _)| cell != self.first)?;
        Some((cell, Surprise { shortfall: top - rank, spread }))
    }
}
