//! Which positions make a good puzzle to defend.

use gomoku::{
    engine::{
        Engine, Limits, WinKind,
        board::{Grid, Threat},
    },
    rules::{Game, Point, Position},
};

use super::{Puzzle, SOLVE_NODES, is_readable};
use crate::coach::{confirm::refutation, solver};

/// The nodes for refuting each wrong move, so that the page does so at once.
const REFUTE_NODES: u64 = 8_000;
/// The longest threat that a player is asked to see.
const MAX_THREAT: u16 = 5;
/// The most moves that may hold: against an open three, where there are few to choose from, and against a hidden threat.
const MAX_HOLDS: [usize; 2] = [1, 3];
/// That a move holds is beyond proof. It must withstand the solver, and leave a score that is worth playing on.
const SOLVER_NODES: u64 = 200_000;
const SEARCH_NODES: u64 = 1_500;
const WORST_SCORE: i32 = -350;

/// The game's last position that makes a good puzzle of a kind that is still wanted, with that kind.
pub fn mine(engine: &mut Engine, mut game: Game, wanted: &[usize], by_four: bool) -> Option<(usize, Puzzle)> {
    while wanted.iter().any(|&count| count > 0) && game.undo() {
        // A four that is not the point would only put the threat off.
        let suits =
            is_readable(&game) && Grid::new(game.position()).has_four(game.position().turn()) == by_four;
        let Some(moves) = suits.then(|| threat(game.position())).flatten() else { continue };
        let kind = usize::from(moves > 2);
        if wanted[kind] > 0
            && let Some(holds) = holds(engine, game.position(), MAX_HOLDS[kind], by_four)
        {
            return Some((kind, Puzzle::defence(game, moves, &holds)));
        }
    }
    None
}

/// The moves in which the other side would win by fours, if the defender has no win of their own.
fn threat(position: &Position) -> Option<u16> {
    let mut passed = position.clone();
    passed.pass();
    let moves = solver(&passed, SOLVE_NODES).shortened_win(WinKind::Vcf).ok()?.moves;
    (moves <= MAX_THREAT && refutation(position, SOLVE_NODES).is_none()).then_some(moves)
}

/// The moves that are not refuted, if there are some but at most `limit`, and all stand up to a closer look.
fn holds(engine: &mut Engine, position: &Position, limit: usize, by_four: bool) -> Option<Vec<Point>> {
    if score(engine, position)? < WORST_SCORE {
        return None;
    }
    let mut holds = Vec::new();
    let grid = Grid::new(position);
    for point in position.legal_points() {
        let mut after = position.clone();
        after.place(point).ok()?;
        if refutation(&after, REFUTE_NODES).is_none() {
            let is_four = grid.threat(point.into(), grid.turn()) >= Threat::Four;
            if is_four != by_four || holds.len() == limit || -score(engine, &after)? < WORST_SCORE {
                return None;
            }
            holds.push((point, after));
        }
    }
    let is_sound = holds.iter().all(|(_, after)| solver(after, SOLVER_NODES).win(WinKind::Vct).is_err());
    (is_sound && !holds.is_empty()).then(|| holds.into_iter().map(|(point, _)| point).collect())
}

fn score(engine: &mut Engine, position: &Position) -> Option<i32> {
    Some(engine.best_move(position, Limits::default().nodes(SEARCH_NODES)).ok()?.score)
}
