//! Puzzles and winning chances come from the engine's own games, and proofs are checked against the rules.

pub mod analysis;
pub mod branches;
pub mod calibrate;
pub mod check;
mod checker;
mod confirm;
mod corpus;
pub mod course;
pub mod defences;
pub mod lines;
pub mod moments;
mod plain;
pub mod puzzles;
pub mod reviews;

use std::rc::Rc;

use anyhow::Result;
use gomoku::{
    engine::{
        Engine, Level, Limits, WinKind,
        board::Grid,
        random::Random,
        search::Budget,
        solver::{Proof, Solver},
    },
    rules::{Game, Point, Position, Setup},
};

use crate::openings::scatter;

/// Longer games are nearly all drawn.
const MAX_MOVES: usize = 120;

/// Plays from a random start. Gives the game, and the score that the engine saw before each of its moves.
fn self_play(
    engine: &mut Engine,
    setup: Setup,
    limits: impl Fn() -> Limits<'static>,
    random: &mut Random,
) -> Result<(Game, Vec<i32>)> {
    let mut game = scatter(setup, random)?;
    let mut scores = Vec::new();
    while game.check_win().is_none() && game.history().len() < MAX_MOVES {
        let best = engine.best_move(game.position(), limits().seed(random.bits()))?;
        let Some(point) = best.point else { break };
        game.place(point)?;
        scores.push(best.score);
    }
    Ok((game, scores))
}

/// A game at this level or the next. Between middling players it is quick, and full of tactics.
fn quick_game(engine: &mut Engine, setup: Setup, level: u8, random: &mut Random) -> Result<Game> {
    let level = Level::new(level + random.below(2) as u8).unwrap_or(Level::MAX);
    Ok(self_play(engine, setup, || Limits::default().level(level), random)?.0)
}

/// The winner's last run of positions that the solver wins within these nodes, earliest first.
fn winning_run(mut game: Game, nodes: u64) -> Vec<(Game, Rc<Proof>)> {
    let mut run = Vec::new();
    while game.undo()
        && let Ok(proof) = solver(game.position(), nodes).win(WinKind::Vct)
    {
        run.insert(0, (game.clone(), proof));
        game.undo();
    }
    run
}

fn solver(position: &Position, nodes: u64) -> Solver {
    Solver::new(Grid::new(position), Budget::new(|| 0.0, None, Some(nodes)))
}

/// Such as `h8i9`.
fn join_points(points: &[Point], size: u8) -> String {
    points.iter().map(|point| point.name(size)).collect()
}

fn split_points(text: &str, size: u8) -> Result<Vec<Point>> {
    let starts: Vec<_> =
        text.match_indices(char::is_alphabetic).map(|(at, _)| at).chain([text.len()]).collect();
    starts.windows(2).map(|ends| Ok(Point::parse(&text[ends[0]..ends[1]], size)?)).collect()
}
