//! Mines puzzles. A puzzle is one line: its id, the rule, the moves that the win takes, and the game so far.

use std::{collections::HashSet, fmt, ops::RangeInclusive, rc::Rc, str::FromStr};

use anyhow::{Error, Result, bail};
use gomoku::{
    engine::{
        Engine, WinKind,
        board::{Duty, Grid, Threat},
        random::{Random, scramble},
        solver::{Proof, Solver},
    },
    rules::{Game, Point, Position, Rule, Setup, Stone},
};
use indicatif::ProgressBar;

use super::{solver, winning_run};

const SIZE: u8 = 15;
/// By how many moves the win takes.
const GRADES: [RangeInclusive<u16>; 5] = [2..=2, 3..=3, 4..=5, 6..=7, 8..=14];
/// Fewer stones give the answer away, and more are hard to read on a phone.
const STONES: RangeInclusive<usize> = 10..=56;
/// A phone must be able to follow the solution at once.
const SOLVE_NODES: u64 = 15_000;
pub(super) const SHORTEN_NODES: u64 = 200_000;
/// With more first moves that win, any move would do.
const MAX_SOLUTIONS: usize = 3;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many puzzles to find in each of the five grades, for freestyle and again for Renju.
    #[arg(long, default_value_t = 36)]
    each: usize,
    /// The same seed gives the same puzzles, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, mut random) = (Engine::new(), Random::new(args.seed));
    let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
    let bar = ProgressBar::new((2 * GRADES.len() * args.each) as u64);
    for rule in [Rule::Freestyle, Rule::Renju] {
        let mut wanted = [args.each; GRADES.len()];
        while wanted.iter().any(|&count| count > 0) {
            let run = winning_run(&mut engine, Setup::new(SIZE, rule), SOLVE_NODES, &mut random)?;
            // One from each game, so that no puzzle gives another away.
            if let Some((grade, puzzle)) =
                run.into_iter().find_map(|(game, proof)| mine(game, &proof, &wanted))
                && ids.insert(puzzle.id())
            {
                wanted[grade] -= 1;
                puzzles.push(puzzle);
                bar.inc(1);
            }
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.moves, puzzle.game.history().len()));
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}

/// The position as a puzzle, with its grade, if it makes a good one of a grade that is still wanted.
fn mine(game: Game, first: &Proof, wanted: &[usize]) -> Option<(usize, Puzzle)> {
    let position = game.position();
    let grid = Grid::new(position);
    if !STONES.contains(&game.history().len()) || grid.duty() == Duty::Block {
        return None;
    }
    let is_wanted = |grade: usize| wanted[grade] > 0;
    if !(0..GRADES.len()).any(|grade| is_wanted(grade) && *GRADES[grade].start() <= first.moves) {
        return None;
    }
    let is_clear = match first.moves {
        ..=2 => grid.count(grid.turn(), Threat::OpenFour) <= 1,
        _ => has_few_solutions(position, grid),
    };
    let moves = is_clear.then(|| shortest_win(position, SHORTEN_NODES))??.moves;
    let grade = GRADES.iter().position(|grade| grade.contains(&moves)).filter(|&grade| is_wanted(grade))?;
    Some((grade, Puzzle { game, moves }))
}

fn has_few_solutions(position: &Position, mut grid: Grid) -> bool {
    let mut solver = solver(position, SHORTEN_NODES);
    let mut solutions = grid.candidates().into_iter().filter(|&cell| {
        grid.is_legal(cell)
            && solver.after(cell, |solver| solver.within(SOLVE_NODES / 5, Solver::loss).is_ok())
    });
    solutions.nth(MAX_SOLUTIONS).is_none()
}

/// The shortest win that these nodes find.
pub(super) fn shortest_win(position: &Position, nodes: u64) -> Option<Rc<Proof>> {
    let mut solver = solver(position, nodes);
    let proof = solver.win(WinKind::Vct).ok()?;
    Some(solver.shorten(WinKind::Vct, proof))
}

pub(super) struct Puzzle {
    pub game: Game,
    pub moves: u16,
}

impl Puzzle {
    /// A hash of the stones that no turn, reflection or shift of the board changes, nor a swap of colours.
    pub fn id(&self) -> String {
        let position = self.game.position();
        let hash = |symmetry: u8| {
            let turn = |Point { x, y }| {
                let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
                [(x, 2), (y, 4)]
                    .map(|(value, bit)| if symmetry & bit == 0 { value } else { SIZE - 1 - value })
            };
            let stones = |stone: Stone| position.board().stones(stone).map(move |point| (turn(point), stone));
            let stones: Vec<_> = stones(Stone::Black).chain(stones(Stone::White)).collect();
            let corner = [0, 1].map(|axis| stones.iter().map(|(at, _)| at[axis]).min().unwrap_or(0));
            stones.iter().fold(0, |hash, &([x, y], stone)| {
                let is_own = u8::from(stone == position.turn());
                hash ^ scramble(u32::from_le_bytes([x - corner[0], y - corner[1], is_own, 1]).into())
            })
        };
        format!("{:06x}", (0..8).map(hash).min().unwrap_or(0) & 0xff_ffff)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game.notation().replace(' ', "");
        write!(f, "{} {} {} {game}", self.id(), self.game.setup().rule, self.moves)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let [_, rule, moves, game] = line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("expected an id, a rule, a number of moves and a game");
        };
        Ok(Self { game: Game::from_notation(Setup::new(SIZE, rule.parse()?), game)?, moves: moves.parse()? })
    }
}
