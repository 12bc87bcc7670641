//! Puts the solver's proofs to the checker.

use std::{collections::HashSet, path::PathBuf, rc::Rc};

use anyhow::{Context, Error, Result, ensure};
use gomoku::{
    engine::{Engine, WinKind, coach::Theme, random::Random, solver::Proof},
    rules::{Position, Rule, Setup},
};
use indicatif::ProgressIterator;

use super::{
    checker::check,
    confirm, corpus, plain,
    puzzles::{
        COLLECTION,
        line::{self, Puzzle},
        wins::{SHORTEN_NODES, shortest_win},
    },
    quick_game, solver, winning_run,
};

/// The nodes that a puzzle's defence must withstand.
const HOLD_NODES: u64 = 50_000;
/// The most nodes for showing that another move loses.
const REFUTE_NODES: u64 = 2_000_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct ProofArgs {
    /// How many proofs to check, each from a game of its own.
    #[arg(long, default_value_t = 1000)]
    count: usize,
    /// The one rule to play by, in place of each in turn.
    #[arg(long)]
    rule: Option<Rule>,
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
    let rules = if args.rule.is_some() { args.rule.as_slice() } else { Rule::ALL };
    for &rule in rules.iter().cycle().take(args.count).progress_count(args.count as u64) {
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
pub struct ProblemArgs {
    /// A file of the corpus.
    #[arg(default_value = "hard-wins.jsonl")]
    file: String,
    /// The nodes that the solver gets for each problem.
    #[arg(long, default_value_t = 10_000_000)]
    nodes: u64,
}

/// The solver is the same in every build, so these are the proofs that `solve` finds in a browser.
pub fn problems(args: &ProblemArgs) -> Result<()> {
    let problems = corpus::problems(&args.file, WinKind::Vct)?;
    let mut proved = 0;
    for (number, position) in (1..).zip(&problems) {
        let mut solver = solver(position, args.nodes);
        match solver.shortened_win(WinKind::Vct) {
            Ok(proof) => {
                let moves = check(position, &proof)
                    .map_err(Error::msg)
                    .with_context(|| format!("problem {number}"))?;
                ensure!(moves <= proof.moves, "too short a count in problem {number}");
                println!("{number}: wins in {moves}, after {} nodes", solver.nodes());
                proved += 1;
            }
            Err(verdict) => println!("{number}: {verdict:?}"),
        }
    }
    println!("{proved} of {} are proved, and each proof holds", problems.len());
    Ok(())
}

#[derive(clap::Args)]
#[group(skip)]
pub struct PuzzleArgs {
    /// Puzzles, as `lab puzzles` prints them.
    #[arg(default_value = COLLECTION)]
    file: PathBuf,
}

pub fn tag(args: &PuzzleArgs) -> Result<()> {
    for puzzle in line::read(&args.file)? {
        println!("{}", puzzle.tagged());
    }
    Ok(())
}

pub fn puzzles(args: &PuzzleArgs) -> Result<()> {
    let mut puzzles = line::read(&args.file)?;
    let mut ids = HashSet::new();
    for id in puzzles.iter().map(Puzzle::id) {
        ensure!(ids.insert(id.clone()), "{id} is there twice");
    }
    puzzles.retain(|puzzle| !puzzle.is_retired());
    let mut defences = 0;
    let mut refuted = 0;
    let mut faults = Vec::new();
    for puzzle in puzzles.iter().progress() {
        defences += usize::from(puzzle.is_defence());
        let checked = if puzzle.is_defence() { check_defence(puzzle) } else { check_win(puzzle).map(|()| 0) };
        match checked {
            Ok(moves) => refuted += moves,
            Err(error) => faults.push(format!("{}: {error:#}", puzzle.id())),
        }
    }
    ensure!(faults.is_empty(), "these fail:\n{}", faults.join("\n"));
    println!("{} puzzles are distinct, and each win takes no more moves than it states", puzzles.len());
    println!("in {defences} of them, to defend, all {refuted} other moves lose");
    println!("{} more are retired", ids.len() - puzzles.len());
    for theme in Theme::ALL {
        println!("{} {theme}", puzzles.iter().filter(|puzzle| puzzle.themes.contains(theme)).count());
    }
    Ok(())
}

fn win_within(position: &Position, moves: u16) -> Result<Rc<Proof>> {
    let quick = solver(position, SHORTEN_NODES).short_win(true, moves).ok();
    let proof = quick.or_else(|| shortest_win(position, 20 * SHORTEN_NODES));
    proof.filter(|proof| proof.moves <= moves).context("there is no such win")
}

fn check_win(puzzle: &Puzzle) -> Result<()> {
    let position = puzzle.game.position();
    let line = &puzzle.lines[0];
    for &theme in &puzzle.themes {
        ensure!(plain::has_theme(position, line, theme), "its solution is no {theme}");
    }
    confirm::wins(position, line[0], Some(puzzle.moves)).map(drop)
}

/// Gives the number of moves that lose.
fn check_defence(puzzle: &Puzzle) -> Result<usize> {
    let position = puzzle.game.position();
    let passed = plain::passed(position);
    check(&passed, &*win_within(&passed, puzzle.moves).context("after a pass")?).map_err(Error::msg)?;
    let holds = puzzle.lines.concat();
    let by_fours = holds.iter().all(|&hold| plain::shape(position, hold).is_some_and(plain::is_four));
    ensure!(by_fours == (puzzle.themes == [Theme::CounterFour]), "its theme is wrong");
    for point in position.legal_points() {
        let name = || point.name(position.size());
        if holds.contains(&point) {
            confirm::holds(position, point, HOLD_NODES).with_context(name)?;
        } else {
            let after = plain::placed(position, point).with_context(name)?;
            let proof =
                confirm::refutation(&after, REFUTE_NODES).with_context(|| format!("{} holds too", name()))?;
            check(&after, &proof).map_err(Error::msg)?;
        }
    }
    Ok(position.legal_points().count() - holds.len())
}
