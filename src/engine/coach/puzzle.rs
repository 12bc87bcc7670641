//! The other side's part in a puzzle: it answers each move, and so judges it.

use std::rc::Rc;

use serde::Serialize;

use super::{Coach, Suggestion};
use crate::{
    engine::{
        board::{Cell, CellSet, Grid, Threat},
        eval,
        solver::{Proof, WinKind, live_grid},
    },
    rules::{Error, Point, Position, Setup},
};

/// The nodes for deciding whether the attacker's move wins.
const PROOF_NODES: u64 = 1_500_000;
/// The nodes for each lesser question.
const NODES: u64 = 100_000;
/// The nodes for refuting a move in a defence puzzle. They suffice for every wrong move in ours.
const REFUTE_NODES: u64 = 8_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Defence {
    /// None for a pass, when no point is legal.
    pub point: Option<Point>,
    /// If it is proved that every defence loses: the most moves that the attacker still needs.
    pub loses_in: Option<u16>,
    /// If the attacker's move wins, but another would have won sooner: that one.
    pub quicker: Option<Suggestion>,
}

impl Coach<'_> {
    /// The defence to the move just `played`, with the quicker win that it passed up.
    /// Fails if a side has won, or the attacker has no stone there.
    pub fn judge(&mut self, position: &Position, played: Point) -> Result<Defence, Error> {
        if position.board().get(played) != Some(!position.turn()) {
            return Err(Error::BadSetupStone(played));
        }
        let mut before = Setup { turn: !position.turn(), ..position.to_setup() };
        for stones in [&mut before.black, &mut before.white] {
            stones.retain(|&stone| stone != played);
        }
        let grid = Grid::new(&Position::new(&before)?);
        let defence = self.defend(position)?;
        let quicker =
            defence.loses_in.and_then(|moves| self.quicker_win(&grid, Some(played), moves, 3 * NODES));
        Ok(Defence { quicker, ..defence })
    }

    /// The reply that saves the side to move, or else the one that holds out longest. Fails if a side has won.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, coach::Coach}, rules::{Game, Setup}};
    /// let open_four = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8 a5 k8")?;
    /// let defence = Coach(&mut Engine::new()).defend(open_four.position())?;
    /// assert_eq!(defence.loses_in, Some(1));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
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
            (moves, grid.threat(cell, grid.turn()) < Threat::Four, eval::tables::policy(&grid)(cell))
        });
        let (cell, moves) = longest.unwrap_or_else(|| (grid.fallback_reply(), proof.moves));
        Ok(Defence {
            point: (cell != Cell::NONE).then(|| cell.point()),
            loses_in: Some(moves),
            quicker: None,
        })
    }

    /// The win that a move in a defence puzzle has left to the side to move; none if it holds.
    /// Fails if a side has won.
    pub fn punish(&self, position: &Position) -> Result<Option<Suggestion>, Error> {
        let Some(proof) = self.refutation(position)? else { return Ok(None) };
        let grid = Grid::new(position);
        Ok(Suggestion::by_proof(&self.solver(&grid, NODES).shorten(WinKind::Vct, proof), &grid))
    }

    /// The proof behind [`Self::punish`], as first found.
    pub fn refutation(&self, position: &Position) -> Result<Option<Rc<Proof>>, Error> {
        let mut solver = self.solver(&live_grid(position)?, REFUTE_NODES);
        Ok(solver.win(WinKind::Vcf).or_else(|_| solver.win(WinKind::Vct)).ok())
    }

    /// A quiet move can win too, which only the full search can prove.
    fn defend_by_search(&mut self, grid: &Grid) -> Defence {
        let searched = self.searched_move(grid, CellSet::ALL, 4 * NODES);
        let loses_in = searched.as_ref().and_then(|best| best.loses_in);
        let best = if loses_in.is_some() { searched } else { self.best_move(grid, NODES) };
        Defence { point: best.map(|best| best.point), loses_in, quicker: None }
    }
}
