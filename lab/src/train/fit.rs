//! Gradient descent on self-play games.

use std::{num::NonZero, path::PathBuf};

use anyhow::{Result, ensure};
use gomoku::engine::random::{Random, scramble};
use indicatif::ProgressIterator;

use super::{
    gradients::Gradients,
    learner::{Learner, Loss},
    library::Library,
    model::Model,
    network::Network,
    rows::Rows,
    tables::Tables,
};

/// A game's positions are alike, so those of many games are mixed, and then dealt out as batches.
const GAMES_PER_POOL: usize = 2048;
const LEAST_BATCH: usize = 64;
/// More games than this would not make a reported loss any truer.
const MOST_MEASURED: usize = 4000;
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
    /// How many games' worth of positions make a batch.
    #[arg(long, value_name = "GAMES", default_value = "32")]
    batch: NonZero<usize>,
    /// Weights to start from, as `export` wrote them. Without them, a new fit starts from nothing.
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The first step size, as a share of the usual. Less keeps more of what was learned before.
    #[arg(long, default_value_t = 1.0)]
    pace: f32,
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
    let mut model: Model<L, W> = match &args.from {
        _ if args.state.exists() => Model::load(&args.state)?,
        Some(weights) => Model::resembling(weights, args.seed)?,
        None => Model::new(args.seed),
    };
    ensure!(
        model.steps < args.steps,
        "{} has had {} steps already; name a new file, or ask for more",
        args.state.display(),
        model.steps
    );
    let library = Library::open(&args.games)?;
    ensure!(!library.to_learn.is_empty(), "too few games");
    println!("{} games to learn from", library.to_learn.len());

    let steps_per_pool = GAMES_PER_POOL.div_ceil(args.batch.get()) as u32;
    let (mut gradients, mut pool) = (Gradients::new(model.weights.len()), Vec::new());
    for step in (model.steps..args.steps).progress() {
        if pool.is_empty() || step % steps_per_pool == 0 {
            pool = read_pool::<L, W>(&library, step / steps_per_pool, args.seed)?;
        }
        let size = pool.len().div_ceil(steps_per_pool as usize).max(LEAST_BATCH);
        let first = (step % steps_per_pool) as usize * size;
        let batch = (first..first + size).map(|index| &pool[index % pool.len()]).collect();
        let rate = args.pace * L::RATE * (1.0 - step as f32 / args.steps as f32);
        model.step(gradients.over::<L>(batch, &model.weights), rate);
        if model.steps.is_multiple_of(STEPS_PER_SAVE) || model.steps == args.steps {
            model.save(&args.state)?;
        }
    }
    report::<L, W>(&library, &model.weights)
}

fn report<L: Learner<W>, const W: usize>(library: &Library, weights: &[[f32; W]]) -> Result<()> {
    let mut unused = Rows::zeros(weights.len());
    for (name, games) in [("learned from", &library.to_learn), ("kept back", &library.kept_back)] {
        let samples =
            library.samples::<L, W>(games.iter().copied().step_by(1 + games.len() / MOST_MEASURED))?;
        let losses: Vec<_> = samples.iter().map(|sample| L::learn(sample, weights, &mut unused)).collect();
        let (values, moves) = (mean(&losses, |loss| loss.value), mean(&losses, |loss| loss.moves));
        println!("cross-entropy on games {name}: {values:.4} for values, {moves:.4} for moves");
        if losses.iter().any(|loss| loss.doubt.is_some()) {
            println!("  the doubt is off by {:.3}", (2.0 * mean(&losses, |loss| loss.doubt)).sqrt());
        }
    }
    Ok(())
}

/// The positions of the next few games, shuffled. Each round through the games has an order of its own.
fn read_pool<L: Learner<W>, const W: usize>(
    library: &Library,
    number: u32,
    seed: u64,
) -> Result<Vec<L::Sample>> {
    let (mut games, number) = (library.to_learn.clone(), number as usize);
    let pools = (games.len() / GAMES_PER_POOL).max(1);
    let mut random = Random::new(scramble(seed) ^ (number / pools) as u64);
    random.shuffle(&mut games);
    let mut pool = library.samples::<L, W>(games.into_iter().skip(number % pools).step_by(pools))?;
    ensure!(!pool.is_empty(), "the games hold no searched move");
    random.shuffle(&mut pool);
    Ok(pool)
}

fn mean(losses: &[Loss], part: fn(&Loss) -> Option<f32>) -> f64 {
    let parts = || losses.iter().filter_map(part);
    parts().map(f64::from).sum::<f64>() / parts().count() as f64
}
