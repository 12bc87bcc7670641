//! Advice for people. Hints, reviews and puzzles are limited by nodes, so they are the same on every machine.
//!
//! | Where | What |
//! | --- | --- |
//! | `hint.rs`, `reason.rs` | A move to play, and what it does |
//! | `moments.rs` | The guided review |
//! | `review/` | The chart: each move's chance and flaw, the turning point and accuracy |
//! | `analysis.rs` | Infinite MultiPV analysis, in slices, and one step of a branch's |
//! | `prover.rs` | A forced win with its defences, and the threat |
//! | `exercise.rs`, `defence.rs` | Judging a try at an exercise, and its hints |
//! | `audit.rs` | Whether an author's exercise has a solution, and only one |
//! | `theme.rs` | What a forced win takes |
//! | `balance.rs` | The most even moves, for an opening with a swap |
//! | `chance.rs` | Scores as winning chances |

mod analysis;
mod audit;
mod balance;
mod chance;
mod defence;
mod exercise;
mod hint;
mod moments;
mod prover;
mod reason;
mod review;
mod theme;

use std::{ops::ControlFlow, rc::Rc};

pub use analysis::{Analysis, Analyst};
pub use audit::Audit;
pub use balance::Balanced;
pub use chance::{SCALE, chance};
pub use exercise::{Clue, Judgement, Ruling, Task};
pub use hint::Hint;
pub use moments::{Moment, MomentKind};
pub use prover::ProofStep;
pub use reason::{Danger, Motive, dangers};
pub use review::{Accuracy, Flaw, Review, ReviewedMove};
use serde::Serialize;
pub use theme::{Idea, Theme, themes};

use super::{
    Engine,
    board::{Cell, CellSet, Grid, Threat},
    search::{
        Budget, RootOptions,
        score::{WIN, is_loss, is_proven, is_win, win_in},
    },
    solver::{Proof, Solver, Verdict, WinKind},
};
use crate::rules::Point;

/// How many of the search's choices the solver may refute before the position is given up.
const MAX_REFUTED: usize = 6;

/// A move, and what to expect of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Suggestion {
    pub point: Point,
    /// The play to expect, starting with the point. If the outcome is proved, it runs to the five.
    pub line: Vec<Point>,
    /// The mover's winning chance, from 0 to 1; a draw counts half.
    pub chance: f32,
    /// If it is proved that the move wins: the most moves that the mover needs.
    pub wins_in: Option<u16>,
    /// If it is proved that the move loses: the most moves that the opponent needs.
    pub loses_in: Option<u16>,
    /// For the mover, as in [`Best`](super::Best).
    pub score: i32,
}

impl Suggestion {
    fn new(line: Vec<Point>, score: i32) -> Option<Self> {
        let moves = (WIN - score.abs() + 1) as u16 / 2;
        Some(Self {
            point: *line.first()?,
            line,
            chance: chance(score),
            wins_in: is_win(score).then_some(moves),
            loses_in: is_loss(score).then_some(moves),
            score,
        })
    }

    fn by_proof(proof: &Proof, grid: &Grid) -> Option<Self> {
        let line = proof.line(grid).into_iter().map(Cell::point).collect();
        Self::new(line, win_in(2 * usize::from(proof.moves) - 1))
    }
}

/// An engine, asked for advice.
pub struct Coach<'a>(pub &'a mut Engine);

impl Coach<'_> {
    fn solver(&self, grid: &Grid, nodes: u64) -> Solver {
        Solver::new(grid.clone(), Budget::new(self.0.clock, None, Some(nodes)))
    }

    /// The shortest win that the solver finds for the side to move.
    fn shortest_win(&self, grid: &Grid, nodes: u64) -> Option<Rc<Proof>> {
        let mut solver = self.solver(grid, 2 * nodes);
        let proof = solver.within(nodes, |solver| solver.win(WinKind::Vct)).ok()?;
        Some(solver.shorten(WinKind::Vct, proof))
    }

    fn winning_move(&self, grid: &Grid, nodes: u64) -> Option<Suggestion> {
        let proof = self.shortest_win(grid, nodes)?;
        Suggestion::by_proof(&proof, grid)
    }

    /// A win in at most `moves`, if the solver has also shown that the `played` move has none as quick.
    fn quicker_win(&self, grid: &Grid, played: Option<Point>, moves: u16, nodes: u64) -> Option<Suggestion> {
        let played = played.map_or(Cell::NONE, Cell::from);
        if moves == 0 || (played != Cell::NONE && grid.threat(played, grid.turn()) == Threat::Five) {
            return None;
        }
        let mut solver = self.solver(grid, 3 * nodes);
        let proof = solver.within(nodes, |solver| solver.short_win(true, moves)).ok()?;
        let proof = solver.within(nodes, |solver| solver.shorten(WinKind::Vct, proof));
        let as_quick = |solver: &mut Solver| solver.short_win(false, proof.moves - 1);
        let is_slower = proof.moves == 1 || matches!(solver.after(played, as_quick), Err(Verdict::None));
        Suggestion::by_proof(&proof, grid).filter(|_| is_slower)
    }

    /// The search's choice among the `allowed` moves; none if none is legal.
    fn searched_move(&mut self, grid: &Grid, allowed: CellSet, nodes: u64) -> Option<Suggestion> {
        let mut search = self.0.search(grid.clone(), Budget::new(self.0.clock, None, Some(nodes)));
        let best =
            search.run(RootOptions { allowed, ..RootOptions::default() }, &mut |_| ControlFlow::Continue(()));
        Suggestion::new(best.line, best.score)
    }

    /// The best of the `allowed` moves that the solver cannot refute, or else the one that holds out longest.
    fn sound_move(&mut self, grid: &Grid, mut allowed: CellSet, nodes: u64) -> Option<Suggestion> {
        let mut tried = Vec::new();
        while tried.len() < MAX_REFUTED
            && let Some(choice) = self.searched_move(grid, allowed, nodes)
        {
            let refuted = if is_proven(choice.score) { None } else { self.refute(grid, choice.point, nodes) };
            allowed.remove(choice.point.into());
            let is_last = refuted.is_none();
            tried.push(refuted.unwrap_or(choice));
            if is_last {
                break;
            }
        }
        tried.into_iter().max_by_key(|choice| choice.score)
    }

    /// The move with the forced win that it allows, if the solver finds one.
    fn refute(&self, grid: &Grid, point: Point, nodes: u64) -> Option<Suggestion> {
        let mut grid = grid.clone();
        grid.play(point.into());
        let win = self.winning_move(&grid, nodes)?;
        Suggestion::new([vec![point], win.line].concat(), one_move_earlier(win.score))
    }

    fn best_move(&mut self, grid: &Grid, nodes: u64) -> Option<Suggestion> {
        self.winning_move(grid, nodes).or_else(|| self.sound_move(grid, CellSet::ALL, nodes))
    }
}

/// The score of a move, given the score of the position that it leads to.
const fn one_move_earlier(score: i32) -> i32 {
    if is_proven(score) { score.signum() - score } else { -score }
}
