//! Which move to try next.

use super::{Search, score::MAX_PLY};
use crate::engine::{
    board::{Cell, CellSet, Grid},
    eval::Evaluator,
};

const KILLER_BONUS: i32 = 64;
const MAX_HISTORY: i32 = 1 << 12;
/// History is worth at most `MAX_HISTORY / HISTORY_PER_PROMISE` of promise.
const HISTORY_PER_PROMISE: i32 = 20;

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
        let bonus = (32 + 48 * plies_left).min(MAX_HISTORY / 4);
        let mut adjust = |cell: Cell, change: i32| {
            let history = &mut self.history[grid.turn() as usize][cell.index()];
            *history += (change - i32::from(*history) * bonus / MAX_HISTORY) as i16;
        };
        adjust(best, bonus);
        tried.iter().for_each(|&cell| adjust(cell, -bonus));
    }

    fn rank(&mut self, grid: &Grid, evaluator: &mut Evaluator, ply: usize, cells: &CellSet) {
        let (history, killer) = (&self.history[grid.turn() as usize], self.killers[ply]);
        let waiting = &mut self.waiting[ply];
        waiting.clear();
        evaluator.promises(grid, cells, |cell, promise| {
            let rank = promise
                + i32::from(history[cell.index()]) / HISTORY_PER_PROMISE
                + KILLER_BONUS * i32::from(cell == killer);
            waiting.push(rank * Cell::COUNT as i32 + cell.index() as i32);
        });
    }

    /// Most nodes try only a few moves, so picking the largest each time beats sorting.
    fn take_best(&mut self, ply: usize) -> Option<(Cell, i32)> {
        let waiting = &mut self.waiting[ply];
        let best = waiting.iter().copied().max()?;
        waiting.swap_remove(waiting.iter().position(|&other| other == best)?);
        Some((Cell::from_index(best as usize), best.div_euclid(Cell::COUNT as i32)))
    }
}

/// Deals out one node's moves: first the table's, which often saves ranking the others.
pub(super) struct Picker {
    cells: CellSet,
    first: Option<Cell>,
    ranked: bool,
    top_rank: Option<i32>,
}

impl Picker {
    #[inline]
    pub fn new(mut cells: CellSet, remembered: Cell) -> Self {
        let first = cells.contains(remembered).then_some(remembered);
        cells.remove(remembered);
        Self { cells, first, ranked: false, top_rank: None }
    }

    /// The next move, and how far its rank falls short of the best.
    pub fn next(&mut self, search: &mut Search, ply: usize) -> Option<(Cell, i32)> {
        if let Some(cell) = self.first.take() {
            return Some((cell, 0));
        }
        if !self.ranked {
            search.ordering.rank(&search.grid, &mut search.evaluator, ply, &self.cells);
            self.ranked = true;
        }
        let (cell, rank) = search.ordering.take_best(ply)?;
        Some((cell, *self.top_rank.get_or_insert(rank) - rank))
    }
}
