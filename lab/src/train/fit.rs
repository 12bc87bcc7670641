//! The training loop: mini-batch gradient descent on self-play games, with a learning rate that decays linearly.

use std::{num::NonZero, path::PathBuf};

use anyhow::{Result, ensure};
use gomoku::engine::random::{Random, scramble};
use indicatif::ProgressIterator;

use super::{
    dataset::Dataset,
    gradients::Gradients,
    model::Model,
    network::Network,
    rows::Rows,
    tables::Tables,
    trainable::{Loss, Trainable},
};

/// A game's positions are alike, so those of many games are shuffled together, and then cut into batches.
const GAMES_PER_SHUFFLE_BUFFER: usize = 2048;
const MIN_BATCH: usize = 64;
/// More games than this would not make a reported loss any truer.
const MAX_MEASURED: usize = 4000;
const STEPS_PER_SAVE: u32 = 500;

/// One of the evaluation's two kinds of weights.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    Tables,
    /// It learns to correct the tables that this program was built with.
    Network,
}

#[derive(clap::Args)]
pub struct Args {
    part: Part,
    /// The checkpoint file. If it exists, fitting goes on from there.
    state: PathBuf,
    /// The dataset: files that `self-play` wrote.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How many optimiser steps to have taken, in the end.
    #[arg(long, default_value_t = 5000)]
    steps: u32,
    /// How many games' worth of positions make a batch.
    #[arg(long, value_name = "GAMES", default_value = "32")]
    batch: NonZero<usize>,
    /// Weights to start from, as `export` wrote them. Without them, a new fit starts from nothing.
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// The initial learning rate, as a share of the usual. Less keeps more of what was learned before.
    #[arg(long = "pace", value_name = "PACE", default_value_t = 1.0)]
    learning_rate_scale: f32,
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

fn fit<L: Trainable<W>, const W: usize>(args: &Args) -> Result<()> {
    let mut model: Model<L, W> = match &args.from {
        _ if args.state.exists() => Model::load(&args.state)?,
        Some(weights) => Model::from_weights(weights, args.seed)?,
        None => Model::new(args.seed),
    };
    ensure!(
        model.steps < args.steps,
        "{} has had {} steps already; name a new file, or ask for more",
        args.state.display(),
        model.steps
    );
    let dataset = Dataset::open(&args.games)?;
    ensure!(!dataset.training.is_empty(), "too few games");
    println!("{} games in the training set", dataset.training.len());

    let steps_per_buffer = GAMES_PER_SHUFFLE_BUFFER.div_ceil(args.batch.get()) as u32;
    let mut gradients = Gradients::new(model.weights.len());
    let mut buffer = Vec::new();
    for step in (model.steps..args.steps).progress() {
        if buffer.is_empty() || step % steps_per_buffer == 0 {
            buffer = read_shuffle_buffer::<L, W>(&dataset, step / steps_per_buffer, args.seed)?;
        }
        let size = buffer.len().div_ceil(steps_per_buffer as usize).max(MIN_BATCH);
        let first = (step % steps_per_buffer) as usize * size;
        let batch = (first..first + size).map(|index| &buffer[index % buffer.len()]).collect();
        let learning_rate =
            args.learning_rate_scale * L::LEARNING_RATE * (1.0 - step as f32 / args.steps as f32);
        model.step(gradients.over::<L>(batch, &model.weights), learning_rate);
        if model.steps.is_multiple_of(STEPS_PER_SAVE) || model.steps == args.steps {
            model.save(&args.state)?;
        }
    }
    report::<L, W>(&dataset, &model.weights)
}

fn report<L: Trainable<W>, const W: usize>(dataset: &Dataset, weights: &[[f32; W]]) -> Result<()> {
    let mut unused = Rows::zeros(weights.len());
    for (name, games) in [("training", &dataset.training), ("validation", &dataset.validation)] {
        let samples =
            dataset.samples::<L, W>(games.iter().copied().step_by(1 + games.len() / MAX_MEASURED))?;
        let losses: Vec<_> = samples.iter().map(|sample| L::backprop(sample, weights, &mut unused)).collect();
        let value = mean(&losses, |loss| loss.value);
        let policy = mean(&losses, |loss| loss.policy);
        println!("{name} loss: {value:.4} for the value, {policy:.4} for the policy");
        if losses.iter().any(|loss| loss.uncertainty.is_some()) {
            println!(
                "  the uncertainty is off by {:.3}",
                (2.0 * mean(&losses, |loss| loss.uncertainty)).sqrt()
            );
        }
    }
    Ok(())
}

/// The positions of the next few games, shuffled. Each epoch has an order of its own.
fn read_shuffle_buffer<L: Trainable<W>, const W: usize>(
    dataset: &Dataset,
    number: u32,
    seed: u64,
) -> Result<Vec<L::Sample>> {
    let mut games = dataset.training.clone();
    let number = number as usize;
    let buffers = (games.len() / GAMES_PER_SHUFFLE_BUFFER).max(1);
    let mut random = Random::new(scramble(seed) ^ (number / buffers) as u64);
    random.shuffle(&mut games);
    let mut buffer = dataset.samples::<L, W>(games.into_iter().skip(number % buffers).step_by(buffers))?;
    ensure!(!buffer.is_empty(), "the games hold no searched move");
    random.shuffle(&mut buffer);
    Ok(buffer)
}

fn mean(losses: &[Loss], part: fn(&Loss) -> Option<f32>) -> f64 {
    let parts = || losses.iter().filter_map(part);
    parts().map(f64::from).sum::<f64>() / parts().count() as f64
}
