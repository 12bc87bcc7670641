//! From a checkpoint to the quantised file that the engine is built with.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku::engine::eval::file;

use super::{fit::Part, model::Model, network::Network, tables::Tables, trainable::Trainable};

#[derive(clap::Args)]
pub struct Args {
    part: Part,
    /// The checkpoint that `fit` wrote.
    state: PathBuf,
    /// The file to write; by default, the engine's own.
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
    let bytes = file::write(Model::<L, W>::load(&args.state)?.quantised());
    let path = args.output.clone().unwrap_or_else(|| L::FILE.into());
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
