//! Gradient descent on self-play games.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku::engine::random::{Random, scramble};
use indicatif::ProgressIterator;

use super::{
    games,
    learner::{Learner, Loss},
    model::Model,
    network::Network,
    rows::Rows,
    tables::Tables,
};

const BATCH: usize = 1024;
/// One game in this many is kept back, to measure the fit on.
const GAMES_PER_TEST: usize = 50;
/// More positions than this would not make a reported loss any truer.
const MOST_MEASURED: usize = 100_000;
const STEPS_PER_SAVE: u32 = 500;

/// One of the evaluation's two files of weights.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    Tables,
    /// It learns to correct the tables that this program was built with.
    Network,
}

#[derive(clap::Args)]
pub struct Args {
    part: Part,
    /// The file that keeps the progress. If it exists, fitting goes on from there.
    state: PathBuf,
    /// Files that `self-play` wrote.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How many batches to have learned from, in the end.
    #[arg(long, default_value_t = 5000)]
    steps: u32,
    /// The same seed and games give the same weights.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    match args.part {
        Part::Tables => fit::<Tables, _>(args),
        Part::Network => fit::<Network, _>(args),
    }
}

fn fit<L: Learner<W>, const W: usize>(args: &Args) -> Result<()> {
    let mut model =
        if args.state.exists() { Model::<L, W>::load(&args.state)? } else { Model::new(args.seed) };
    ensure!(
        model.steps < args.steps,
        "{} has had {} steps already; name a new file, or ask for more",
        args.state.display(),
        model.steps
    );
    let [train, test] = read_samples::<L, W>(&args.games)?;
    ensure!(!train.is_empty(), "too few games");
    println!("{} positions to learn from", train.len());

    let mut gradients = Rows::zeros(model.weights.len());
    for step in (model.steps..args.steps).progress() {
        let mut random = Random::new(scramble(args.seed) ^ u64::from(step));
        let mut batch: Vec<_> = (0..BATCH).map(|_| &train[random.below(train.len())]).collect();
        // One set's weights fit the cache.
        batch.sort_by_key(|sample| L::set(sample));
        gradients.fill([0.0; W]);
        for sample in batch {
            L::learn(sample, &model.weights, &mut gradients);
        }
        model.step(&gradients, L::RATE * (1.0 - step as f32 / args.steps as f32));
        if model.steps % STEPS_PER_SAVE == 0 || model.steps == args.steps {
            model.save(&args.state)?;
        }
    }
    for (name, samples) in [("learned from", &train), ("kept back", &test)] {
        let samples = samples.iter().step_by(1 + samples.len() / MOST_MEASURED);
        let losses: Vec<_> = samples.map(|sample| L::learn(sample, &model.weights, &mut gradients)).collect();
        let (values, moves) = (mean(&losses, |loss| loss.value), mean(&losses, |loss| loss.moves));
        println!("cross-entropy on games {name}: {values:.4} for values, {moves:.4} for moves");
    }
    Ok(())
}

/// Those to learn from, and those kept back.
fn read_samples<L: Learner<W>, const W: usize>(paths: &[PathBuf]) -> Result<[Vec<L::Sample>; 2]> {
    let mut samples = [Vec::new(), Vec::new()];
    for path in paths {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in games::whole_lines(&text).lines().enumerate() {
            // The variants take turns, so a plain remainder would keep back only some of them.
            let samples = &mut samples[usize::from(Random::new(index as u64).below(GAMES_PER_TEST) == 0)];
            games::replay(line, |grid, lesson| samples.push(L::sample(grid, lesson)))
                .with_context(|| format!("{}, line {}", path.display(), index + 1))?;
        }
    }
    Ok(samples)
}

fn mean(losses: &[Loss], part: fn(&Loss) -> Option<f32>) -> f64 {
    let parts = || losses.iter().filter_map(part);
    parts().map(f64::from).sum::<f64>() / parts().count() as f64
}
