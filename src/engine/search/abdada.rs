//! ABDADA: a thread defers a move that another is searching. Left alone, they would search the same ones at the same
//! time. A deferred move is still searched, so this is always safe.

use super::{Search, pruning::PLY, pvs::Node};
use crate::engine::board::Cell;

/// Below this depth, a move is searched too quickly to be worth a claim.
const CLAIM_DEPTH: i32 = 2 * PLY;

impl Search<'_> {
    /// Tells the other threads that this one starts on a move from `node`, or is done with it.
    #[inline]
    pub(super) fn set_claimed(&self, node: Node, key: u64, is_claimed: bool) {
        if node.depth >= CLAIM_DEPTH {
            self.table.set_claimed(key, is_claimed);
        }
    }

    /// Whether to try the other moves before this one, and so leave it to the thread that is searching it.
    /// The first never waits: its score sets the window, or spares the rest.
    #[inline]
    pub(super) fn should_defer(&self, node: Node, cell: Cell, number: usize) -> bool {
        number > 0 && node.depth >= CLAIM_DEPTH && self.table.is_claimed(self.grid.key_after(cell))
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::{
        super::{Budget, RootOptions, TranspositionTable, move_picker::MovePicker},
        *,
    };
    use crate::{
        engine::board::Grid,
        rules::{Game, Setup},
    };

    fn search_with(table: &mut TranspositionTable) -> Search<'_> {
        let game = Game::from_notation(Setup::default(), "h8 h9 j10 g7").unwrap();
        table.prepare(1 << 16, None);
        Search::new(Grid::new(game.position()), Budget::new(|| 0.0, None, Some(2_000)), table)
    }

    fn pick_all(search: &mut Search) -> Vec<(Cell, usize)> {
        let mut picker = MovePicker::new(&search.grid, search.grid.duty(), Cell::NONE);
        let picked = std::iter::from_fn(|| picker.next(search, Node::new(0, 6 * PLY, 0, 1), false));
        picked.map(|(cell, candidate)| (cell, candidate.number)).collect()
    }

    #[test]
    fn a_claimed_move_comes_last_and_keeps_its_number_but_the_first_stays_first() {
        let mut table = TranspositionTable::default().for_threads();
        let other = table.share();
        let mut search = search_with(&mut table);
        let mut moves = pick_all(&mut search);
        assert!(moves.len() > 3);
        moves[..3].iter().for_each(|&(cell, _)| other.set_claimed(search.grid.key_after(cell), true));
        moves[1..].rotate_left(2);
        assert_eq!(pick_all(&mut search), moves);
    }

    #[test]
    fn a_search_that_is_cut_short_leaves_no_claim_on_its_moves() {
        let mut table = TranspositionTable::default().for_threads();
        let mut search = search_with(&mut table);
        assert!(search.run(RootOptions::default(), &mut |_| ControlFlow::Continue(())).depth > 2);
        assert!(search.grid.near().iter().all(|cell| !search.table.is_claimed(search.grid.key_after(cell))));
    }
}
