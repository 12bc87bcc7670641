//! A forced win, with the defences to its first move.

use std::{cmp::Reverse, time::Duration};

use serde::Serialize;

use super::{Coach, Suggestion};
use crate::{
    engine::{
        board::{Cell, Grid},
        search::score::win_in,
        solver::{Proof, Verdict, WinKind},
        sort::ShortSort,
    },
    rules::{Error, Point, Position},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ProofStep {
    pub result: Verdict,
    pub kind: WinKind,
    pub wins_in: Option<u16>,
    /// The attacker's move and the longest defence, up to the five.
    pub line: Vec<Point>,
    /// The replies to that move that need an answer of their own, longest first. All others lose to its threat.
    pub defences: Vec<Suggestion>,
}

impl Coach<'_> {
    /// The win for the side to move. Fails if a side has won.
    pub fn prove(&self, position: &Position, kind: WinKind, time: Duration) -> Result<ProofStep, Error> {
        let grid = Grid::new(position);
        Ok(match self.0.solver(position, time)?.shortened_win(kind) {
            Ok(proof) => ProofStep {
                result: Verdict::Win,
                kind,
                wins_in: Some(proof.moves),
                line: proof.line(&grid).into_iter().map(Cell::point).collect(),
                defences: defences(&proof, grid),
            },
            Err(result) => ProofStep { result, kind, wins_in: None, line: Vec::new(), defences: Vec::new() },
        })
    }

    /// How the other side would win if the side to move passed: by fours if it can. Fails if a side has won.
    pub fn threatened_win(&self, position: &Position, time: Duration) -> Result<ProofStep, Error> {
        let mut position = position.clone();
        position.pass();
        match self.prove(&position, WinKind::Vcf, time / 4)? {
            step if step.result == Verdict::Win => Ok(step),
            _ => self.prove(&position, WinKind::Vct, time - time / 4),
        }
    }
}

fn defences(proof: &Proof, mut grid: Grid) -> Vec<Suggestion> {
    let Some((attack, then)) = proof.branches.first() else { return Vec::new() };
    grid.play(*attack);
    let replies = then.replies(&mut grid);
    let defence = |(reply, answer): (Cell, &Proof)| {
        grid.play(reply);
        let line = [reply].into_iter().chain(answer.line(&grid)).map(Cell::point).collect();
        grid.undo();
        Suggestion::new(line, -win_in(2 * usize::from(answer.moves)))
    };
    let mut defences: Vec<_> = replies.into_iter().rev().filter_map(defence).collect();
    defences.short_sort_by_key(|defence| Reverse(defence.score));
    defences
}
