//! Which move to try next.

use std::collections::VecDeque;

use super::{
    Search,
    node::Node,
    pruning::Candidate,
    surprise::{Surprise, spread},
};
use crate::engine::{
    board::{Cell, Duty, Grid},
    eval::PROMISE_SCALE,
};

const CELL_BITS: u32 = Cell::COUNT.ilog2();
/// A move that falls further short than this is seldom reached, and adds little to the spread.
const LIKELY_SHORTFALL: i32 = 4 * PROMISE_SCALE;

/// One node's place among its waiting moves.
pub(super) struct Queue {
    count: usize,
    /// How many of them are looked through: at first only the likely ones, which lie in front.
    open: usize,
    /// The entry that was taken last.
    last: i32,
    top: i32,
    spread: i32,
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
            let is_likely = top - (waiting[place] >> CELL_BITS) <= LIKELY_SHORTFALL;
            waiting.swap(place, open);
            open += usize::from(is_likely);
        }
        let spread = spread(waiting[..open].iter().map(|entry| top - (entry >> CELL_BITS)));
        Self { count: waiting.len(), open, last: i32::MAX, top, spread }
    }

    /// Most nodes try only a few moves, so finding the next largest each time beats sorting.
    fn take(&mut self, waiting: &[i32]) -> Option<(Cell, Surprise)> {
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
                Some((cell, Surprise { shortfall: self.top - (next >> CELL_BITS), spread: self.spread }))
            }
        }
    }
}

/// Deals out one node's moves: first the table's, which often saves ranking the others,
/// and last those that another thread was searching when their turn came.
pub(super) struct Picker {
    pub duty: Duty,
    first: Cell,
    is_first_due: bool,
    is_forced: bool,
    queue: Option<Queue>,
    /// How many moves have had their turn, until no more will.
    turns: Option<usize>,
    put_off: VecDeque<(Cell, Candidate)>,
}

impl Picker {
    #[inline]
    pub fn new(grid: &Grid, duty: Duty, remembered: Cell) -> Self {
        let forced = (duty == Duty::Block).then(|| grid.only_block()).flatten();
        let first = forced.unwrap_or(remembered);
        Self { is_first_due: grid.is_empty(first), is_forced: forced.is_some(), ..Self::without(duty, first) }
    }

    /// Deals out every move but this one.
    pub const fn without(duty: Duty, first: Cell) -> Self {
        let put_off = VecDeque::new();
        Self { duty, first, is_first_due: false, is_forced: false, queue: None, turns: Some(0), put_off }
    }

    /// Ranks the moves now, and gives their spread.
    pub fn rank(&mut self, search: &mut Search, ply: usize) -> i32 {
        let Search { ordering, grid, evaluator, tuning, .. } = search;
        self.queue.get_or_insert_with(|| ordering.rank(grid, evaluator, tuning, ply)).spread
    }

    /// The next legal move that is worth a search. To a side that is losing by force, they all are.
    #[inline]
    pub fn next(&mut self, search: &mut Search, node: Node, is_losing: bool) -> Option<(Cell, Candidate)> {
        while let Some(number) = self.turns
            && let Some((cell, surprise)) = self.next_in_rank(search, node.ply)
        {
            let threat = search.grid.threat(cell, search.grid.turn());
            let candidate = Candidate { number, surprise, threat, duty: self.duty };
            if !is_losing && search.tuning.is_too_late(&candidate, node) {
                break;
            }
            if search.grid.is_legal(cell) {
                self.turns = Some(number + 1);
                if !search.can_wait(node, cell, number) {
                    return Some((cell, candidate));
                }
                self.put_off.push_back((cell, candidate));
            }
        }
        self.turns = None;
        self.put_off.pop_front()
    }

    #[inline]
    fn next_in_rank(&mut self, search: &mut Search, ply: usize) -> Option<(Cell, Surprise)> {
        if std::mem::take(&mut self.is_first_due) {
            return Some((self.first, Surprise::default()));
        }
        if self.is_forced {
            return None;
        }
        self.rank(search, ply);
        let (queue, waiting) = (self.queue.as_mut()?, &search.ordering.waiting[ply]);
        std::iter::from_fn(|| queue.take(waiting)).find(|&(cell, _)| cell != self.first)
    }
}
