//! Mines puzzles from the engine's games against itself.

mod defences;
pub(super) mod line;
pub(super) mod wins;

use std::{collections::HashSet, ops::RangeInclusive, path::PathBuf};

use anyhow::{Result, ensure};
use gomoku::{
    engine::{
        Engine,
        board::{Duty, Grid},
        random::Random,
    },
    rules::{Game, Rule, Setup},
};
use line::{Puzzle, SIZE};

use super::{quick_game, winning_run};

pub(super) const COLLECTION: &str = "www/game/puzzle/puzzles.txt";
/// Fewer stones give the answer away, and more are hard to read on a phone.
const STONES: RangeInclusive<usize> = 10..=56;
/// A phone must be able to follow the solution at once.
const SOLVE_NODES: u64 = 3_000;
/// Stronger players take longer over a game, and leave no better puzzles in it.
const LEVEL: u8 = 3;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// freestyle, standard, renju, caro or caro-exact.
    #[arg(long, default_value_t)]
    rule: Rule,
    /// How many to find that are won in 2, 3, 4 or 5, 6 or 7, and more.
    #[arg(long, value_delimiter = ',', default_value = "10,10,10,10,10")]
    wins: Vec<usize>,
    /// How many to find that defend against an open three, and against a hidden threat.
    #[arg(long, value_delimiter = ',', default_value = "10,10")]
    defences: Vec<usize>,
    /// Puzzles that are not to be found again.
    #[arg(long, default_value = COLLECTION)]
    known: PathBuf,
    /// The same seed gives the same games, for one version of the engine. Take a new one each time.
    #[arg(long)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.wins.len() == wins::GRADES.len(), "--wins takes {} numbers", wins::GRADES.len());
    ensure!(args.defences.len() == 2, "--defences takes 2 numbers");
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let mut ids: HashSet<_> = line::read(&args.known)?.iter().map(Puzzle::id).collect();
    let mut wins = args.wins.clone();
    let mut defences = args.defences.clone();
    while wins.iter().chain(&defences).any(|&count| count > 0) {
        let game = quick_game(&mut engine, Setup::new(SIZE, args.rule), LEVEL, &mut random)?;
        // One from each game, so that no puzzle gives another away.
        let found = match defences::mine(&mut engine, game.clone(), &defences) {
            Some((kind, puzzle)) => Some((&mut defences[kind], puzzle)),
            None if wins.iter().all(|&count| count == 0) => None,
            None => winning_run(game, SOLVE_NODES)
                .iter()
                .find_map(|(game, proof)| wins::mine(game, proof, &wins))
                .map(|(grade, puzzle)| (&mut wins[grade], puzzle)),
        };
        if let Some((wanted, puzzle)) = found
            && ids.insert(puzzle.id())
        {
            *wanted -= 1;
            println!("{puzzle}");
        }
    }
    Ok(())
}

/// Whether the board is neither bare nor crowded, and has no four that dictates the move.
fn is_readable(game: &Game) -> bool {
    STONES.contains(&game.history().len()) && Grid::new(game.position()).duty() != Duty::Block
}
