//! The defender's part in a puzzle.

use serde::Serialize;

use super::Coach;
use crate::{
    engine::{
        board::{Cell, CellSet, Grid, Threat},
        eval,
        solver::{WinKind, live_grid, token_reply},
    },
    rules::{Error, Point, Position},
};

/// The nodes for deciding whether the attacker's move wins.
const PROOF_NODES: u64 = 1_500_000;
/// The nodes for each lesser question.
const NODES: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Defence {
    /// None for a pass, when no point is legal.
    pub point: Option<Point>,
    /// If it is proved that every defence loses: the most moves that the attacker still needs.
    pub loses_in: Option<u16>,
}

impl Coach<'_> {
    /// The reply that saves the side to move, or else the one that holds out longest. Fails if a side has won.
    pub fn defend(&mut self, position: &Position) -> Result<Defence, Error> {
        let mut grid = live_grid(position)?;
        let mut solver = self.solver(&grid, u64::MAX);
        let Ok(proof) = solver.within(PROOF_NODES, |solver| solver.loss()) else {
            return Ok(self.defend_by_search(&grid));
        };
        let replies = proof.branches.iter().filter(|(cell, _)| *cell != Cell::NONE).map(|(cell, then)| {
            let shorten = |solver: &mut super::Solver| solver.shorten(WinKind::Vct, then.clone());
            (*cell, solver.after(*cell, |solver| solver.within(NODES, shorten)).moves)
        });
        // Of equally long defences, a real block teaches more than a four made in spite.
        let longest = replies.max_by_key(|&(cell, moves)| {
            (moves, grid.threat(cell, grid.turn()) < Threat::Four, eval::tables::promises(&grid)(cell))
        });
        let (cell, moves) = longest.unwrap_or_else(|| (token_reply(&mut grid), proof.moves));
        Ok(Defence { point: (cell != Cell::NONE).then(|| cell.point()), loses_in: Some(moves) })
    }

    /// A quiet move can win too, which only the full search can prove.
    fn defend_by_search(&mut self, grid: &Grid) -> Defence {
        let searched = self.searched_move(grid, CellSet::ALL, 4 * NODES);
        let loses_in = searched.as_ref().and_then(|best| best.loses_in);
        let best = if loses_in.is_some() { searched } else { self.best_move(grid, NODES) };
        Defence { point: best.map(|best| best.point), loses_in }
    }
}
