//! ABDADA: a thread defers a move that another is searching. Left alone, they would search the same ones at the same
//! time. A deferred move is still searched, so this is always safe.

use super::{Search, pruning::PLY, pvs::Node, score::is_proven, transposition::Claims};
use crate::engine::board::Cell;

/// Below this depth, a move is searched too quickly to be worth a claim.
const CLAIM_DEPTH: i32 = 2 * PLY;
/// Each thread has its own history, so they come to one node with depths that differ by about this much.
const DEPTH_SPREAD: i32 = PLY / 4;

impl Search<'_> {
    #[inline]
    fn claims(&self, node: Node) -> Option<&Claims> {
        self.table.claims().filter(|_| node.depth >= CLAIM_DEPTH)
    }

    /// Whether to try the other moves before this one, and so leave it to the thread that is searching it.
    /// The first never waits: its score sets the window, or spares the rest. Nor does any at an expected cut node,
    /// where the moves after it would likely be searched for nothing.
    #[inline]
    pub(super) fn should_defer(&self, node: Node, cell: Cell, number: usize) -> bool {
        number > 0
            && !node.is_cut_node
            && self.claims(node).is_some_and(|claims| claims.has(self.grid.key_after(cell)))
    }

    /// Runs `search` on a move under a claim, unless a thread has seen the move fail low from here already.
    ///
    /// The table cannot say so: each thread reduces a move by its own order, and so asks for another depth.
    /// A proof is never passed on this way, and the first move is always searched.
    #[inline(always)]
    pub(super) fn once_among_threads(
        &mut self,
        node: Node,
        key: u64,
        number: usize,
        search: impl FnOnce(&mut Self) -> i32,
    ) -> i32 {
        if let Some(claims) = self.claims(node) {
            match claims.fail_low(key, node.depth - DEPTH_SPREAD) {
                Some(score) if number > 0 && score <= node.alpha => return score,
                _ => claims.set(key, true),
            }
        }
        let score = search(self);
        if let Some(claims) = self.claims(node) {
            claims.set(key, false);
            if number > 0 && score <= node.alpha && !is_proven(score) && !self.budget.is_spent() {
                claims.set_fail_low(key, node.depth, score);
            }
        }
        score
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
        moves[..3]
            .iter()
            .for_each(|&(cell, _)| other.claims().unwrap().set(search.grid.key_after(cell), true));
        moves[1..].rotate_left(2);
        assert_eq!(pick_all(&mut search), moves);
    }

    #[test]
    fn a_move_that_has_failed_low_is_not_searched_again_unless_it_is_deeper_first_or_could_now_do() {
        let mut table = TranspositionTable::default().for_threads();
        let mut search = search_with(&mut table);
        let mut score = |key, number, depth, alpha, found| {
            search.once_among_threads(Node::new(1, depth * PLY, alpha, alpha + 1), key, number, |_| found)
        };
        assert_eq!(score(7, 1, 6, 0, -50), -50);
        assert_eq!(score(7, 2, 6, 0, 99), -50);
        assert_eq!([score(7, 2, 7, 0, 99), score(7, 0, 6, 0, 99), score(7, 2, 6, -60, 99)], [99; 3]);
        assert_eq!([score(8, 1, 6, 0, -29_990), score(8, 1, 6, 0, 99)], [-29_990, 99]);
    }

    #[test]
    fn a_search_that_is_cut_short_leaves_no_claim_on_its_moves() {
        let mut table = TranspositionTable::default().for_threads();
        let mut search = search_with(&mut table);
        assert!(search.run(RootOptions::default(), &mut |_| ControlFlow::Continue(())).depth > 2);
        assert!(
            search.grid.near().iter().all(|cell| !search
                .table
                .claims()
                .unwrap()
                .has(search.grid.key_after(cell)))
        );
    }
}
