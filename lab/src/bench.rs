//! Speed on fixed positions.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use gomoku::{
    engine::{Best, Engine, Limits},
    rules::{Game, Setup},
};

use crate::arena::{Program, Spec};

/// A rule and some moves on each line. tests/bench/engine.bench.ts searches them too.
const POSITIONS: &str = include_str!("../positions.txt");

#[derive(clap::Args)]
pub struct Args {
    /// The nodes to search in each position.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

#[derive(clap::Args)]
pub struct SpeedArgs {
    /// Commands, as for `match`.
    #[arg(required = true)]
    programs: Vec<Spec>,
    /// Milliseconds for each position.
    #[arg(long, default_value_t = 1000)]
    time: u64,
}

pub fn positions() -> Result<Vec<Game>> {
    let read = |line: &str| {
        let (rule, moves) = line.split_once(' ').context("expected a rule and moves")?;
        Ok(Game::from_notation(Setup::new(15, rule.parse()?), moves)?)
    };
    POSITIONS.lines().map(read).collect()
}

/// The fingerprint adds up the node counts at which iterations end, so any change to the search shows.
pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let games = positions()?;
    let mut nodes = 0;
    let mut depth = 0;
    let mut fingerprint = 0;
    // Each rule's tables are built on first use, which is not the search's speed.
    for game in &games {
        engine.best_move(game.position(), Limits::default().nodes(1))?;
    }
    let started = Instant::now();
    for game in &games {
        let mut count = |best: &Best| {
            fingerprint += best.nodes;
            ControlFlow::Continue(())
        };
        let best =
            engine.best_move(game.position(), Limits::default().nodes(args.nodes).on_progress(&mut count))?;
        nodes += best.nodes;
        depth += best.depth;
    }
    println!("nodes a second: {:.0}", nodes as f64 / started.elapsed().as_secs_f64());
    println!("mean depth: {:.1}", f64::from(depth) / games.len() as f64);
    println!("fingerprint: {fingerprint}");
    Ok(())
}

pub fn compare(args: &SpeedArgs) -> Result<()> {
    let games = positions()?;
    for spec in &args.programs {
        let mut speeds = Vec::new();
        let mut depths = Vec::new();
        for game in &games {
            let mut program = Program::launch(spec, Duration::ZERO)?;
            program.new_game(game.setup(), Some(Duration::from_millis(args.time)), 0)?;
            program.ask(game)?;
            speeds.extend(last_figure(&program.messages, "speed"));
            depths.extend(last_figure(&program.messages, "depth"));
        }
        let mean = |figures: &[f64]| figures.iter().sum::<f64>() / figures.len() as f64;
        println!(
            "{spec}: {:.0} nodes a second, mean depth {:.1}, depths {depths:?}",
            mean(&speeds),
            mean(&depths)
        );
    }
    Ok(())
}

/// The number after the last mention of `name`, as in `speed 812K` or `Depth 17-24`.
fn last_figure(messages: &[String], name: &str) -> Option<f64> {
    let words: Vec<_> = messages.iter().flat_map(|message| message.split_whitespace()).collect();
    let word = words.windows(2).rfind(|pair| pair[0].eq_ignore_ascii_case(name))?[1];
    let (number, unit) =
        word.split_at(word.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(word.len()));
    let scale = match unit {
        "K" => 1e3,
        "M" => 1e6,
        _ => 1.0,
    };
    Some(number.parse::<f64>().ok()? * scale)
}
