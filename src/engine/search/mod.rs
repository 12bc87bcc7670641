//! An alpha-beta search whose wins and losses are proofs, however much else it prunes.
//!
//! | Where | What |
//! | --- | --- |
//! | `root.rs` | Iterative deepening, aspiration windows and evaluation noise |
//! | `pvs.rs` | Principal variation search (PVS), singular extensions, multi-cut, internal iterative reductions |
//! | `pruning.rs` | Late-move reductions (LMR), late-move pruning (LMP), reverse futility pruning, razoring |
//! | `quiescence.rs` | The quiescence search, which looks for a VCF |
//! | `move_picker.rs`, `ordering.rs` | Move ordering: table move, policy, history, killer and counter moves |
//! | `surprisal.rs` | How unlikely the policy finds a move, which LMR and LMP go by |
//! | `transposition/` | The transposition table (TT) |
//! | `eval_cache.rs`, `correction_history.rs` | The evaluation cache, and corrections to the evaluation |
//! | `multi_pv.rs` | MultiPV, for analysis and pondering |
//! | `pv.rs` | Completes a principal variation, to be shown |
//! | `abdada.rs` | How threads keep out of each other's moves |
//! | `budget.rs`, `score.rs`, `tuning.rs` | Time management; mate scores; the tuned constants |
//!
//! There is no null-move pruning. A null move (a pass) is searched only to confirm a loss.

mod abdada;
mod budget;
mod correction_history;
mod eval_cache;
mod move_picker;
mod multi_pv;
mod ordering;
mod prefetch;
mod pruning;
mod pv;
mod pvs;
mod quiescence;
mod root;
pub mod score;
mod surprisal;
mod transposition;
mod tuning;

use std::ops::ControlFlow;

pub use budget::{Budget, Clock};
use eval_cache::EvalCache;
pub use multi_pv::MultiPv;
pub use ordering::MoveOrdering;
pub use root::RootOptions;
use serde::Serialize;
pub use transposition::TranspositionTable;
pub use tuning::Tuning;

use super::{
    board::{Cell, Grid},
    eval::{Evaluator, StaticEval},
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
    table: &'a mut TranspositionTable,
    eval_cache: EvalCache,
    ordering: MoveOrdering,
    tuning: Tuning,
    /// By ply: the principal variation from there.
    pv: Vec<Vec<Cell>>,
    /// A run of fours must make five by this ply.
    horizon: usize,
    /// Whether to prove, at any cost, that the moves far from the stones lose too.
    is_thorough: bool,
}

impl<'a> Search<'a> {
    /// The table must have been [prepared](TranspositionTable::prepare).
    pub fn new(grid: Grid, budget: Budget, table: &'a mut TranspositionTable) -> Self {
        let evaluator = Evaluator::fastest(&grid, budget.allows_network());
        Self {
            grid,
            evaluator,
            eval_cache: EvalCache::new(budget.max_nodes()),
            budget,
            table,
            ordering: MoveOrdering::default(),
            tuning: Tuning::SHIPPED,
            pv: vec![Vec::new(); score::MAX_PLY],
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

    /// Works with an earlier search's history, killers and counter moves, and adds to them.
    pub fn ordered_by<T>(&mut self, ordering: &mut MoveOrdering, work: impl FnOnce(&mut Self) -> T) -> T {
        std::mem::swap(&mut self.ordering, ordering);
        let result = work(self);
        std::mem::swap(&mut self.ordering, ordering);
        result
    }

    #[inline]
    fn static_eval(&mut self) -> StaticEval {
        self.eval_cache.static_eval(self.grid.key(), || self.evaluator.evaluate(&self.grid))
    }

    #[inline]
    fn value(&mut self) -> i32 {
        self.static_eval().value
    }

    /// Makes a move, looks at the position, and unmakes it.
    #[inline]
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.spend();
        self.evaluator.play(&mut self.grid, cell);
        let result = look(self);
        self.evaluator.undo(&mut self.grid);
        result
    }

    /// Makes the principal variation at `ply` this move, followed by the one just found after it.
    fn update_pv(&mut self, ply: usize, cell: Cell) {
        let (here, below) = self.pv.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(cell);
        here[ply].extend(&below[0]);
    }
}
