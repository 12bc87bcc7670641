//! Move ordering: the policy, plus the history heuristic, killer moves and counter moves.
//!
//! LMR and LMP go by this order, so a good move that is ranked low may be missed. It cannot make a false proof.

use super::{
    Tuning, correction_history::CorrectionHistory, move_picker::Queue, pruning::PLY, pvs::Node,
    score::MAX_PLY,
};
use crate::{
    engine::{
        board::{Cell, Grid},
        eval::Evaluator,
    },
    rules::Board,
};

const MAX_CANDIDATES: usize = (Board::MAX_SIZE as usize).pow(2);
const MAX_HISTORY: i32 = 1 << 12;

/// What this search has learned, and the moves that wait their turn at each ply.
pub struct MoveOrdering {
    /// The history heuristic, by colour and cell: how often the move has caused a cutoff of late.
    history: Box<[[i16; Cell::COUNT]; 2]>,
    /// Killer moves, by ply: the last move to cause a cutoff.
    killers: [Cell; MAX_PLY],
    /// Counter moves, by colour and the opponent's move: the last reply to cause a cutoff.
    counter_moves: Box<[[Cell; Cell::COUNT]; 2]>,
    pub(super) correction_history: CorrectionHistory,
    /// By ply: the entries of its [`Queue`].
    pub(super) waiting: Vec<Vec<i32>>,
}

impl Default for MoveOrdering {
    fn default() -> Self {
        Self {
            history: Box::new([[0; Cell::COUNT]; 2]),
            killers: [Cell::NONE; MAX_PLY],
            counter_moves: Box::new([[Cell::NONE; Cell::COUNT]; 2]),
            correction_history: CorrectionHistory::default(),
            waiting: vec![Vec::new(); MAX_PLY],
        }
    }
}

impl MoveOrdering {
    /// Notes that `best` caused a beta cutoff after the `tried` moves had failed to.
    pub(super) fn record_cutoff(
        &mut self,
        grid: &Grid,
        tuning: &Tuning,
        node: Node,
        best: Cell,
        tried: &[Cell],
    ) {
        self.killers[node.ply] = best;
        self.counter_moves[grid.turn() as usize][grid.recent()[0].index()] = best;
        let bonus = (tuning.history_bonus_base + tuning.history_bonus_per_ply * (node.depth / PLY))
            .clamp(0, MAX_HISTORY / 4);
        let mut adjust = |cell: Cell, change: i32| {
            let history = &mut self.history[grid.turn() as usize][cell.index()];
            *history += (change - i32::from(*history) * bonus / MAX_HISTORY) as i16;
        };
        adjust(best, bonus);
        tried.iter().for_each(|&cell| adjust(cell, -bonus));
    }

    /// Scores the candidates, and queues them.
    #[inline(never)]
    pub(super) fn rank(
        &mut self,
        grid: &Grid,
        evaluator: &mut Evaluator,
        tuning: &Tuning,
        ply: usize,
    ) -> Queue {
        let history = &self.history[grid.turn() as usize];
        let killer = self.killers[ply];
        let counter_move = self.counter_moves[grid.turn() as usize][grid.recent()[0].index()];
        let Tuning { history_weight, killer_bonus, counter_move_bonus, .. } = *tuning;
        // A `push` would put a call in the evaluator's loop.
        self.waiting[ply].resize(MAX_CANDIDATES, 0);
        let mut entries = self.waiting[ply].iter_mut();
        let mut top = i32::MIN;
        evaluator.policy(grid, &grid.candidates(), |cell, policy| {
            let rank = policy
                + ((i32::from(history[cell.index()]) * history_weight) >> MAX_HISTORY.ilog2())
                + killer_bonus * i32::from(cell == killer)
                + counter_move_bonus * i32::from(cell == counter_move);
            top = top.max(rank);
            if let Some(entry) = entries.next() {
                *entry = Queue::entry(cell, rank);
            }
        });
        let count = MAX_CANDIDATES - entries.len();
        Queue::new(&mut self.waiting[ply][..count], top)
    }
}
