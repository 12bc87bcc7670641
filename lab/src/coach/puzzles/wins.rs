//! Which positions make a good puzzle to win.

use std::{ops::RangeInclusive, rc::Rc};

use gomoku::{
    engine::{
        WinKind,
        board::{Cell, Grid},
        solver::{Proof, Solver},
    },
    rules::{Game, Position},
};

use super::{Puzzle, SOLVE_NODES, is_readable};
use crate::coach::solver;

/// By how many moves the win takes.
pub const GRADES: [RangeInclusive<u16>; 5] = [2..=2, 3..=3, 4..=5, 6..=7, 8..=14];
pub const SHORTEN_NODES: u64 = 200_000;
/// With more first moves that win as quickly, any move would do.
const MAX_SOLUTIONS: usize = 2;

/// The position as a puzzle, with its grade, if it makes a good one of a grade that is still wanted.
pub fn mine(game: &Game, first: &Proof, wanted: &[usize]) -> Option<(usize, Puzzle)> {
    // Shortening is costly, and seldom takes more than two moves off the first proof.
    let may_fit = |(grade, &count): (&RangeInclusive<u16>, &usize)| {
        count > 0 && (*grade.start()..=grade.end() + 2).contains(&first.moves)
    };
    if !is_readable(game) || !GRADES.iter().zip(wanted).any(may_fit) || wins_anyway(game.position()) {
        return None;
    }
    let proof = shortest_win(game.position(), SHORTEN_NODES)?;
    let moves = proof.moves;
    let grade = GRADES.iter().position(|grade| grade.contains(&moves)).filter(|&grade| wanted[grade] > 0)?;
    let puzzle = Puzzle::win(game.clone(), &proof);
    has_few_solutions(game.position(), moves).then_some((grade, puzzle))
}

/// Whether even a pass would win.
pub fn wins_anyway(position: &Position) -> bool {
    solver(position, SOLVE_NODES).after(Cell::NONE, Solver::loss).is_ok()
}

pub fn has_few_solutions(position: &Position, moves: u16) -> bool {
    let mut grid = Grid::new(position);
    let mut solver = solver(position, SHORTEN_NODES);
    let as_quick =
        |solver: &mut Solver| solver.within(SOLVE_NODES, |it| it.short_win(false, moves - 1)).is_ok();
    let mut solutions =
        grid.candidates().into_iter().filter(|&cell| grid.is_legal(cell) && solver.after(cell, as_quick));
    solutions.nth(MAX_SOLUTIONS).is_none()
}

/// The shortest win that these nodes find.
pub fn shortest_win(position: &Position, nodes: u64) -> Option<Rc<Proof>> {
    let mut solver = solver(position, nodes);
    let proof = solver.win(WinKind::Vct).ok()?;
    Some(solver.shorten(WinKind::Vct, proof))
}
