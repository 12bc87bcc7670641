//! From a checkpoint to the quantised files that the engine is built with.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku::engine::eval::file;

use super::{fit::Part, model::Model, network::Network, tables::Tables, trainable::Trainable};

#[derive(clap::Args)]
pub struct Args {
    part: Part,
    /// The checkpoint that `fit` wrote.
    state: PathBuf,
    /// The file to write, or for the network the folder; by default, the engine's own.
    #[arg(long)]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    match args.part {
        Part::Tables => export::<Tables, _>(args),
        Part::Network => export::<Network, _>(args),
    }
}

fn export<L: Trainable<W>, const W: usize>(args: &Args) -> Result<()> {
    let model = Model::<L, W>::load(&args.state)?;
    let mut numbers = model.quantised();
    let output = args.output.clone().unwrap_or_else(|| L::PATH.into());
    for (path, count) in L::files(&output, W * model.weights.len()) {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, file::write(numbers.by_ref().take(count))))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
