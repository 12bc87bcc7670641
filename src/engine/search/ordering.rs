//! What the search has learned about moves, and how it ranks them.

use super::{Tuning, corrections::Corrections, node::Node, picker::Queue, pruning::PLY, score::MAX_PLY};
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
pub struct Ordering {
    /// By colour and cell: how often the move has been best of late.
    history: Box<[[i16; Cell::COUNT]; 2]>,
    /// By ply: the last move to refute a line.
    killers: [Cell; MAX_PLY],
    /// By colour and the opponent's move: the last move to refute it.
    answers: Box<[[Cell; Cell::COUNT]; 2]>,
    pub(super) corrections: Corrections,
    /// By ply: the entries of its [`Queue`].
    pub(super) waiting: Vec<Vec<i32>>,
}

impl Default for Ordering {
    fn default() -> Self {
        Self {
            history: Box::new([[0; Cell::COUNT]; 2]),
            killers: [Cell::NONE; MAX_PLY],
            answers: Box::new([[Cell::NONE; Cell::COUNT]; 2]),
            corrections: Corrections::default(),
            waiting: vec![Vec::new(); MAX_PLY],
        }
    }
}

impl Ordering {
    /// Notes that `best` refuted a line after the `tried` moves had failed to.
    pub(super) fn reward(&mut self, grid: &Grid, tuning: &Tuning, node: Node, best: Cell, tried: &[Cell]) {
        self.killers[node.ply] = best;
        self.answers[grid.turn() as usize][grid.recent()[0].index()] = best;
        let bonus =
            (tuning.reward_base + tuning.reward_per_ply * (node.depth / PLY)).clamp(0, MAX_HISTORY / 4);
        let mut adjust = |cell: Cell, change: i32| {
            let history = &mut self.history[grid.turn() as usize][cell.index()];
            *history += (change - i32::from(*history) * bonus / MAX_HISTORY) as i16;
        };
        adjust(best, bonus);
        tried.iter().for_each(|&cell| adjust(cell, -bonus));
    }

    /// Lines up the candidates.
    #[inline(never)]
    pub(super) fn rank(
        &mut self,
        grid: &Grid,
        evaluator: &mut Evaluator,
        tuning: &Tuning,
        ply: usize,
    ) -> Queue {
        let (history, killer) = (&self.history[grid.turn() as usize], self.killers[ply]);
        let answer = self.answers[grid.turn() as usize][grid.recent()[0].index()];
        let Tuning { history_weight, killer_bonus, answer_bonus, .. } = *tuning;
        // A `push` would put a call in the evaluator's loop.
        self.waiting[ply].resize(MAX_CANDIDATES, 0);
        let (mut entries, mut top) = (self.waiting[ply].iter_mut(), i32::MIN);
        evaluator.promises(grid, &grid.candidates(), |cell, promise| {
            let rank = promise
                + ((i32::from(history[cell.index()]) * history_weight) >> MAX_HISTORY.ilog2())
                + killer_bonus * i32::from(cell == killer)
                + answer_bonus * i32::from(cell == answer);
            top = top.max(rank);
            if let Some(entry) = entries.next() {
                *entry = Queue::entry(cell, rank);
            }
        });
        let count = MAX_CANDIDATES - entries.len();
        Queue::new(&mut self.waiting[ply][..count], top)
    }
}
