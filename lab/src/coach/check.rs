//! Puts the solver's proofs to the checker.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Context, Error, Result, ensure};
use gomoku::{
    engine::{Engine, coach::Coach, random::Random},
    rules::{Position, Rule, Setup},
};
use indicatif::ProgressIterator;

use super::{
    checker::check,
    puzzles::{
        COLLECTION,
        line::{self, Puzzle},
        wins::{SHORTEN_NODES, shortest_win},
    },
    quick_game, winning_run,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct ProofArgs {
    /// How many proofs to check, each from a game of its own, under each rule in turn.
    #[arg(long, default_value_t = 1000)]
    count: usize,
    /// The nodes that the solver gets for each position.
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn proofs(args: &ProofArgs) -> Result<()> {
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let mut lengths = Vec::new();
    for &rule in Rule::ALL.iter().cycle().take(args.count).progress_count(args.count as u64) {
        let (game, proof) = loop {
            let mut run =
                winning_run(quick_game(&mut engine, Setup::new(15, rule), 5, &mut random)?, args.nodes);
            // Shorter wins would test little.
            run.retain(|(_, proof)| proof.moves > 3);
            if let Some(found) = run.get(random.below(run.len())).cloned() {
                break found;
            }
        };
        let moves = check(game.position(), &proof).map_err(Error::msg);
        let moves = moves.with_context(|| format!("a false win under {rule} after {}", game.notation()))?;
        ensure!(moves <= proof.moves, "too short a count under {rule} after {}", game.notation());
        lengths.push(moves);
    }
    lengths.sort_unstable();
    let median = lengths.get(lengths.len() / 2).unwrap_or(&0);
    let longest = lengths.last().unwrap_or(&0);
    println!("{} proofs hold; the median wins in {median}, and the longest in {longest}", lengths.len());
    Ok(())
}

#[derive(clap::Args)]
#[group(skip)]
pub struct PuzzleArgs {
    /// Puzzles, as `lab puzzles` prints them.
    #[arg(default_value = COLLECTION)]
    file: PathBuf,
}

pub fn puzzles(args: &PuzzleArgs) -> Result<()> {
    let puzzles = line::read(&args.file)?;
    let mut engine = Engine::new();
    let mut ids = HashSet::new();
    let mut defences = 0;
    let mut refuted = 0;
    for puzzle in puzzles.iter().progress() {
        let id = puzzle.id();
        ensure!(ids.insert(id.clone()), "{id} is there twice");
        if puzzle.holds.is_empty() {
            check_win(puzzle.game.position(), puzzle.moves).context(id)?;
        } else {
            refuted += check_defence(&mut engine, puzzle).context(id)?;
            defences += 1;
        }
    }
    println!("{} puzzles are distinct, and each win takes no more moves than it states", ids.len());
    println!("in {defences} of them, to defend, all {refuted} other moves lose");
    Ok(())
}

fn check_win(position: &Position, stated: u16) -> Result<()> {
    let mut wins = [1, 20].into_iter().filter_map(|times| shortest_win(position, times * SHORTEN_NODES));
    let proof = wins.find(|proof| proof.moves <= stated).context("there is no such win")?;
    let moves = check(position, &proof).map_err(Error::msg)?;
    ensure!(moves <= stated, "it is won in {moves}, not {stated}");
    Ok(())
}

/// Each legal move is judged as the page judges it. Gives the number that lose.
fn check_defence(engine: &mut Engine, puzzle: &Puzzle) -> Result<usize> {
    let position = puzzle.game.position();
    let mut passed = position.clone();
    passed.pass();
    check_win(&passed, puzzle.moves).context("after a pass")?;
    let mut holds = Vec::new();
    for point in position.legal_points() {
        let mut after = position.clone();
        after.place(point)?;
        match Coach(engine).refutation(&after)? {
            Some(proof) => drop(check(&after, &proof).map_err(Error::msg)?),
            None => holds.push(point),
        }
    }
    ensure!(holds == puzzle.holds, "the moves that are not refuted are {holds:?}");
    Ok(position.legal_points().count() - holds.len())
}
