//! Gradient descent on self-play games.

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use rayon::prelude::*;

use super::{
    gradients::Gradients,
    learner::{Learner, Loss},
    library::Library,
    model::Model,
    network::Network,
    pools,
    rows::Rows,
    tables::Tables,
    teacher::Teacher,
};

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
    /// A program whose advice on each position is learned, in place of the search's score and move.
    #[arg(long, value_name = "COMMAND")]
    teacher: Option<String>,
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

    let teacher = args.teacher.as_deref().map(Teacher::start).transpose()?;
    let steps_per_pool = pools::GAMES.div_ceil(args.batch.get()) as u32;
    let numbers = model.steps / steps_per_pool..args.steps.div_ceil(steps_per_pool);
    thread::scope(|scope| {
        let mut pools = pools::read::<L, W>(scope, &library, teacher, numbers, args.seed);
        let (mut gradients, mut pool) = (Gradients::new(model.weights.len()), Vec::new());
        for step in (model.steps..args.steps).progress() {
            if pool.is_empty() || step % steps_per_pool == 0 {
                pool.par_drain(..).for_each(drop);
                pool = pools.next().context("the games ran out")??;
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
        anyhow::Ok(())
    })?;
    report::<L, W>(&library, &model.weights)
}

/// The losses are against the search, whoever taught.
fn report<L: Learner<W>, const W: usize>(library: &Library, weights: &[[f32; W]]) -> Result<()> {
    let mut unused = Rows::zeros(weights.len());
    for (name, games) in [("learned from", &library.to_learn), ("kept back", &library.kept_back)] {
        let games = games.iter().copied().step_by(1 + games.len() / MOST_MEASURED);
        let examples = library.read(games, |grid, lesson| (L::sample(grid, &lesson.moves), lesson))?;
        let losses: Vec<_> =
            examples.iter().map(|(sample, lesson)| L::learn(sample, lesson, weights, &mut unused)).collect();
        let (values, moves) = (mean(&losses, |loss| loss.value), mean(&losses, |loss| loss.moves));
        println!("cross-entropy on games {name}: {values:.4} for values, {moves:.4} for moves");
        if losses.iter().any(|loss| loss.doubt.is_some()) {
            println!("  the doubt is off by {:.3}", (2.0 * mean(&losses, |loss| loss.doubt)).sqrt());
        }
    }
    Ok(())
}

fn mean(losses: &[Loss], part: fn(&Loss) -> Option<f32>) -> f64 {
    let parts = || losses.iter().filter_map(part);
    parts().map(f64::from).sum::<f64>() / parts().count() as f64
}
