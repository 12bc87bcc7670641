//! Second opinions on a move that an exercise takes as right.

use std::rc::Rc;

use anyhow::{Context, Error, Result, ensure};
use gomoku::{
    engine::{WinKind, solver::Proof},
    rules::{Point, Position},
};

use super::{checker::check, plain, solver};

const WIN_NODES: u64 = 2_000_000;
const MOST_FOURS: u8 = 4;

/// The checker plays the move against every defence. Gives the most moves that the win takes: `within` or fewer.
pub fn wins(position: &Position, point: Point, within: Option<u16>) -> Result<u16> {
    let after = plain::placed(position, point).context("the move is illegal")?;
    if after.winning_line(point, position.turn()).is_some() {
        return Ok(1);
    }
    let mut solver = solver(&after, WIN_NODES);
    let rest = match within {
        Some(moves) => solver.short_win(false, moves - 1).or_else(|_| solver.loss()),
        None => solver.loss(),
    };
    let rest = rest.ok().context("no win is found")?;
    let proof = Proof { moves: rest.moves + 1, branches: vec![(point.into(), rest)] };
    let moves = check(position, &proof).map_err(Error::msg)?;
    ensure!(within.is_none_or(|within| moves <= within), "it takes {moves} moves");
    Ok(moves)
}

/// The move leaves no win by fours on the rules alone, and none by threats that these nodes find.
pub fn holds(position: &Position, point: Point, nodes: u64) -> Result<()> {
    let after = plain::placed(position, point).context("the move is illegal")?;
    if after.outcome_after(point).is_none() {
        ensure!(!plain::wins_by_fours(&after, MOST_FOURS), "it loses to fours");
        if let Some(proof) = refutation(&after, nodes) {
            anyhow::bail!("it loses in {}", proof.moves);
        }
    }
    Ok(())
}

/// A win for the side to move.
pub fn refutation(position: &Position, nodes: u64) -> Option<Rc<Proof>> {
    let mut solver = solver(position, nodes);
    solver.win(WinKind::Vcf).or_else(|_| solver.win(WinKind::Vct)).ok()
}
