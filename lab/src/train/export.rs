//! From the state of a fit to the file that the engine is built with.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku::engine::eval::file;

use super::{fit::Part, learner::Learner, model::Model, network::Network, tables::Tables};

#[derive(clap::Args)]
pub struct Args {
    part: Part,
    /// The file that `fit` kept its progress in.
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

fn export<L: Learner<W>, const W: usize>(args: &Args) -> Result<()> {
    let bytes = file::write(Model::<L, W>::load(&args.state)?.quantised());
    let path = args.output.clone().unwrap_or_else(|| L::FILE.into());
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
