//! An alpha-beta search whose wins and losses are proofs, however much else it prunes.

mod budget;
mod corrections;
mod fours;
mod lines;
mod memo;
mod node;
mod ordering;
mod picker;
mod prefetch;
mod pruning;
mod ranking;
mod root;
pub mod score;
mod sharing;
mod surprise;
mod table;
mod tuning;

use std::ops::ControlFlow;

pub use budget::{Budget, Clock};
use memo::Memo;
pub use ordering::Ordering;
pub use ranking::Ranking;
pub use root::Root;
use serde::Serialize;
pub use table::Table;
pub use tuning::Tuning;

use super::{
    board::{Cell, Grid},
    eval::{Estimate, Evaluator, Isa},
};
use crate::rules::Point;

/// The best move found, and what the search knows of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Best {
    /// Where to play; none for a pass, when no point is legal.
    pub point: Option<Point>,
    /// For the side to move. From 29,000 up it is a proven win, in at most
    /// 30,000 minus the score moves by both sides; from -29,000 down, a proven loss.
    pub score: i32,
    /// How many iterations of the search were completed.
    pub depth: u32,
    /// How many moves the search made.
    pub nodes: u64,
    /// The play that the search expects, starting with the point. With a proven score it runs to the five.
    pub line: Vec<Point>,
}

impl Best {
    /// A pass leaves no entry.
    pub(super) fn set_line(&mut self, cells: &[Cell]) {
        self.line = cells.iter().filter(|&&cell| cell != Cell::NONE).map(|cell| cell.point()).collect();
        self.point = self.line.first().copied();
    }
}

/// Hears of the best move so far, and may stop the search.
pub type Progress<'a> = &'a mut dyn FnMut(&Best) -> ControlFlow<()>;

/// One search of one position.
pub struct Search<'a> {
    grid: Grid,
    evaluator: Evaluator,
    budget: Budget,
    table: &'a mut Table,
    memo: Memo,
    ordering: Ordering,
    tuning: Tuning,
    /// By ply: the best line found from there.
    lines: Vec<Vec<Cell>>,
    /// A run of fours must make five by this ply.
    horizon: usize,
    /// Whether to prove, at any cost, that the moves far from the stones lose too.
    is_thorough: bool,
}

impl<'a> Search<'a> {
    /// The table must have been [prepared](Table::prepare).
    pub fn new(grid: Grid, budget: Budget, table: &'a mut Table) -> Self {
        let evaluator = Evaluator::new(&grid, Isa::fastest());
        Self {
            grid,
            evaluator,
            memo: Memo::new(budget.max_nodes()),
            budget,
            table,
            ordering: Ordering::default(),
            tuning: Tuning::SHIPPED,
            lines: vec![Vec::new(); score::MAX_PLY],
            horizon: score::MAX_PLY,
            is_thorough: false,
        }
    }

    /// The same search with other constants, to try them out.
    pub fn tuned(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    pub const fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Trades what this search knows of good moves for what an earlier one learned, or back.
    pub const fn swap_ordering(&mut self, ordering: &mut Ordering) {
        std::mem::swap(&mut self.ordering, ordering);
    }

    #[inline]
    fn estimate(&mut self) -> Estimate {
        self.memo.estimate(self.grid.key(), || self.evaluator.estimate(&self.grid))
    }

    #[inline]
    fn value(&mut self) -> i32 {
        self.estimate().value
    }

    /// Looks at the position after a move.
    #[inline]
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.spend();
        self.evaluator.play(&mut self.grid, cell);
        let result = look(self);
        self.evaluator.undo(&mut self.grid);
        result
    }

    /// Makes the line at `ply` this move, followed by the line just found after it.
    fn extend_line(&mut self, ply: usize, cell: Cell) {
        let (here, below) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(cell);
        here[ply].extend(&below[0]);
    }
}
