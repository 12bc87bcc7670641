//! The staged move picker: which move to try next.

use std::collections::VecDeque;

use super::{
    Search,
    pruning::Candidate,
    pvs::Node,
    surprisal::{Surprisal, entropy},
};
use crate::engine::{
    board::{Cell, Duty, Grid},
    eval::POLICY_SCALE,
};

const CELL_BITS: u32 = Cell::COUNT.ilog2();
/// A move further than this below the best is seldom reached, and adds little to the entropy.
const LIKELY_POLICY_GAP: i32 = 4 * POLICY_SCALE;

/// One node's place among its waiting moves.
pub(super) struct Queue {
    count: usize,
    /// How many of them are looked through: at first only the likely ones, which lie in front.
    open: usize,
    /// The entry that was taken last.
    last: i32,
    top: i32,
    entropy: i32,
}

impl Queue {
    /// A rank and a cell in one number, so that the largest is the next move.
    #[inline(always)]
    pub const fn entry(cell: Cell, rank: i32) -> i32 {
        rank << CELL_BITS | cell.index() as i32
    }

    #[inline]
    pub fn new(waiting: &mut [i32], top: i32) -> Self {
        let mut open = 0;
        for place in 0..waiting.len() {
            let is_likely = top - (waiting[place] >> CELL_BITS) <= LIKELY_POLICY_GAP;
            waiting.swap(place, open);
            open += usize::from(is_likely);
        }
        let entropy = entropy(waiting[..open].iter().map(|entry| top - (entry >> CELL_BITS)));
        Self { count: waiting.len(), open, last: i32::MAX, top, entropy }
    }

    /// Most nodes try only a few moves, so finding the next largest each time beats sorting.
    fn take(&mut self, waiting: &[i32]) -> Option<(Cell, Surprisal)> {
        let left = waiting[..self.open].iter().map(|&entry| if entry < self.last { entry } else { i32::MIN });
        match left.fold(i32::MIN, i32::max) {
            i32::MIN if self.open == self.count => None,
            i32::MIN => {
                self.open = self.count;
                self.take(waiting)
            }
            next => {
                self.last = next;
                let cell = Cell::from_index((next & ((1 << CELL_BITS) - 1)) as usize);
                Some((cell, Surprisal { policy_gap: self.top - (next >> CELL_BITS), entropy: self.entropy }))
            }
        }
    }
}

/// Gives one node's moves: first the table move, which often saves ranking the others,
/// and last those that another thread was searching when their turn came.
pub(super) struct MovePicker {
    pub duty: Duty,
    first: Cell,
    is_first_due: bool,
    is_forced: bool,
    queue: Option<Queue>,
    /// How many moves have had their turn, until no more will.
    turns: Option<usize>,
    deferred: VecDeque<(Cell, Candidate)>,
}

impl MovePicker {
    #[inline]
    pub fn new(grid: &Grid, duty: Duty, table_move: Cell) -> Self {
        let forced = (duty == Duty::Block).then(|| grid.only_block()).flatten();
        let first = forced.unwrap_or(table_move);
        Self { is_first_due: grid.is_empty(first), is_forced: forced.is_some(), ..Self::without(duty, first) }
    }

    /// Gives every move but this one, for the test of a singular move.
    pub const fn without(duty: Duty, first: Cell) -> Self {
        let deferred = VecDeque::new();
        Self { duty, first, is_first_due: false, is_forced: false, queue: None, turns: Some(0), deferred }
    }

    /// Ranks the moves now, and gives their entropy.
    pub fn rank(&mut self, search: &mut Search, ply: usize) -> i32 {
        let Search { ordering, grid, evaluator, tuning, .. } = search;
        self.queue.get_or_insert_with(|| ordering.rank(grid, evaluator, tuning, ply)).entropy
    }

    /// The next legal move that is worth a search. To a side that is losing by force, they all are.
    #[inline]
    pub fn next(&mut self, search: &mut Search, node: Node, is_losing: bool) -> Option<(Cell, Candidate)> {
        while let Some(number) = self.turns
            && let Some((cell, surprisal)) = self.next_in_rank(search, node.ply)
        {
            let threat = search.grid.threat(cell, search.grid.turn());
            let candidate = Candidate { number, surprisal, threat, duty: self.duty };
            if !is_losing && search.tuning.late_move_pruning(&candidate, node) {
                break;
            }
            if search.grid.is_legal(cell) {
                self.turns = Some(number + 1);
                if !search.should_defer(node, cell, number) {
                    return Some((cell, candidate));
                }
                self.deferred.push_back((cell, candidate));
            }
        }
        self.turns = None;
        self.deferred.pop_front()
    }

    #[inline]
    fn next_in_rank(&mut self, search: &mut Search, ply: usize) -> Option<(Cell, Surprisal)> {
        if std::mem::take(&mut self.is_first_due) {
            return Some((self.first, Surprisal::default()));
        }
        if self.is_forced {
            return None;
        }
        self.rank(search, ply);
        let queue = self.queue.as_mut()?;
        let waiting = &search.ordering.waiting[ply];
        std::iter::from_fn(|| queue.take(waiting)).find(|&(cell, _)| cell != self.first)
    }
}
