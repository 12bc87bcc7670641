//! Whether a move stops an attack. That one fails is proved; that one holds means that neither the solver nor the
//! search finds a win.

use std::rc::Rc;

use super::{Coach, Suggestion};
use crate::engine::{
    board::{Cell, CellSet, Duty, Grid, Threat},
    eval::tables::policy,
    solver::{Proof, WinKind, naturalness},
};

/// The nodes that the coach's own move must withstand. A player's try gets all of the total.
const HOLD_NODES: u64 = 100_000;
/// The nodes for all the moves that one question tries.
const TOTAL_NODES: u64 = 3 * HOLD_NODES;
/// What setting up a search counts as, so that a long chain of fours ends too.
const SEARCH_COST: u64 = 500;
/// The search proves many a long win that the solver cannot. These nodes check the coach's own move.
const SEARCH_NODES: u64 = 40_000;
/// A move that it scores below this mostly loses to a still longer win, so the coach does not offer it.
const WORST_SCORE: i32 = -600;
/// How many moves that pass the solver are put to it.
const MAX_SEARCHED: usize = 2;
/// The longest win that counts as a threat, unless it is all fours, and the nodes for finding it.
const LONGEST_THREAT: u16 = 4;
const THREAT_NODES: u64 = 5_000;

/// What a defender's move comes to.
pub(super) enum Sequel {
    Lost(Rc<Proof>),
    /// With the reply that it forces, if it is a threat itself.
    Held(Option<Cell>),
    /// After this forced reply the threat is still there, and can be met.
    Delayed(Cell),
    /// The same, but no way to meet it is found.
    Futile(Cell),
}

impl Coach<'_> {
    /// A move after which no win is found for the other side, and the game is not hopeless.
    pub(super) fn holding_move(&mut self, grid: &Grid) -> Option<Cell> {
        let mut left = TOTAL_NODES;
        let mut allowed = CellSet::ALL;
        for _ in 0..MAX_SEARCHED {
            let hold = self.find_hold(grid, allowed, &mut left)?;
            if grid.threat(hold, grid.turn()) == Threat::Five {
                return Some(hold);
            }
            let mut after = grid.clone();
            after.play(hold);
            if self
                .searched_move(&after, CellSet::ALL, SEARCH_NODES)
                .is_none_or(|reply| -reply.score >= WORST_SCORE)
            {
                return Some(hold);
            }
            allowed.remove(hold);
        }
        None
    }

    /// The attacker is to move: a win that the search proves.
    pub(super) fn searched_win(&mut self, grid: &Grid) -> Option<Suggestion> {
        self.searched_move(grid, CellSet::ALL, TOTAL_NODES).filter(|best| best.wins_in.is_some())
    }

    /// The attacker is to move. A move that `is_known` to hold is not searched again.
    pub(super) fn sequel(&self, grid: &Grid, is_known: bool) -> Sequel {
        self.follow_up(grid, if is_known { 1 } else { TOTAL_NODES }, &mut (2 * TOTAL_NODES))
    }

    /// The win that the other side would have after a pass.
    pub(super) fn threat(&self, grid: &Grid) -> Option<Suggestion> {
        let mut grid = grid.clone();
        grid.play(Cell::NONE);
        self.short_win(&grid, LONGEST_THREAT, THREAT_NODES).or_else(|| {
            let proof = self.solver(&grid, THREAT_NODES).shortened_win(WinKind::Vcf).ok()?;
            Suggestion::by_proof(&proof, &grid)
        })
    }

    /// The shortest win that these nodes find, of at most `moves`.
    pub(super) fn short_win(&self, grid: &Grid, moves: u16, nodes: u64) -> Option<Suggestion> {
        let mut solver = self.solver(grid, 2 * nodes);
        let proof = solver.within(nodes, |solver| solver.short_win(true, moves)).ok()?;
        Suggestion::by_proof(&solver.shorten(WinKind::Vct, proof), grid)
    }

    fn find_hold(&self, grid: &Grid, allowed: CellSet, left: &mut u64) -> Option<Cell> {
        let mut grid = grid.clone();
        let me = grid.turn();
        if let Some(five) = grid.cells_with(me, Threat::Five).next() {
            return Some(five);
        }
        let mut cells = grid.legal(grid.candidates());
        cells.retain(|&cell| allowed.contains(cell));
        while *left > 0 {
            let rank = |at: &usize| naturalness(&grid, cells[*at]);
            let cell = cells.swap_remove((0..cells.len()).max_by_key(rank)?);
            grid.play(cell);
            if matches!(self.follow_up(&grid, HOLD_NODES, left), Sequel::Held(_) | Sequel::Delayed(_)) {
                return Some(cell);
            }
            grid.undo();
        }
        None
    }

    fn follow_up(&self, grid: &Grid, nodes: u64, left: &mut u64) -> Sequel {
        let mut solver = self.solver(grid, nodes);
        let win = solver.win(WinKind::Vcf).or_else(|_| solver.win(WinKind::Vct));
        *left = left.saturating_sub(solver.nodes() + SEARCH_COST);
        if let Ok(proof) = win {
            return Sequel::Lost(proof);
        }
        // A threat of the defender's own may only put the attack off, so it is answered to see what is left.
        let mut grid = grid.clone();
        let blocks = if grid.duty() == Duty::Free { Vec::new() } else { grid.legal(grid.candidates()) };
        let rank = |&cell: &Cell| (grid.threat(cell, !grid.turn()), policy(&grid)(cell));
        let Some(reply) = blocks.into_iter().max_by_key(rank) else { return Sequel::Held(None) };
        grid.play(reply);
        if self.threat(&grid).is_none() {
            Sequel::Held(Some(reply))
        } else if self.find_hold(&grid, CellSet::ALL, left).is_some() {
            Sequel::Delayed(reply)
        } else {
            Sequel::Futile(reply)
        }
    }
}
