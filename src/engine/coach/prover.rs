//! Forced wins, shown a step at a time so that any defence can be tried.

use std::{cmp::Reverse, collections::VecDeque, rc::Rc, time::Duration};

use serde::Serialize;

use super::Suggestion;
use crate::{
    engine::{
        Engine,
        board::{Cell, Grid, Threat},
        search::score::win_in,
        solver::{Proof, Verdict, WinKind, live_grid},
        sort::ShortSort,
    },
    rules::{Error, Point, Position},
};

/// How many proofs are kept, to be walked without a search.
const MAX_PROOFS: usize = 8;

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

#[derive(Default)]
pub struct Prover {
    /// The latest first, each with the key of the position that it starts from.
    proofs: VecDeque<(u64, WinKind, Rc<Proof>)>,
}

impl Prover {
    /// The win for the side to move after some attacks and their replies, in which none stands for a pass.
    /// Fails if one of those is illegal, or a side has won.
    pub fn prove(
        &mut self,
        engine: &Engine,
        start: &Position,
        exchanges: &[[Option<Point>; 2]],
        kind: WinKind,
        time: Duration,
    ) -> Result<ProofStep, Error> {
        let mut position = start.clone();
        let mut grid = live_grid(start)?;
        let mut proof = self.recall(&grid, kind);
        for &exchange in exchanges {
            for point in exchange {
                match point {
                    Some(point) => position.place(point)?,
                    None => position.pass(),
                }
                grid = live_grid(&position)?;
            }
            let [attack, reply] = exchange.map(|point| point.map_or(Cell::NONE, Cell::from));
            let followed = proof.and_then(|proof| {
                let (_, then) = proof.branches.first().filter(|(cell, _)| *cell == attack)?;
                then.after(reply).cloned()
            });
            proof = followed.or_else(|| self.recall(&grid, kind));
        }
        // An attacker who can make five does so, whatever the tree says.
        let found = match proof.filter(|_| grid.count(grid.turn(), Threat::Five) == 0) {
            Some(proof) => Ok(proof),
            None => engine.solver(&position, time)?.shortened_win(kind).inspect(|proof| {
                if proof.moves > 1 {
                    self.proofs.truncate(MAX_PROOFS - 1);
                    self.proofs.push_front((grid.key(), kind, proof.clone()));
                }
            }),
        };
        Ok(match found {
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
    pub fn threat(
        &mut self,
        engine: &Engine,
        position: &Position,
        time: Duration,
    ) -> Result<ProofStep, Error> {
        let mut position = position.clone();
        position.pass();
        match self.prove(engine, &position, &[], WinKind::Vcf, time / 4)? {
            step if step.result == Verdict::Win => Ok(step),
            _ => self.prove(engine, &position, &[], WinKind::Vct, time - time / 4),
        }
    }

    fn recall(&self, grid: &Grid, kind: WinKind) -> Option<Rc<Proof>> {
        let known = self.proofs.iter().find(|known| (known.0, known.1) == (grid.key(), kind));
        known.map(|(.., proof)| proof.clone())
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
