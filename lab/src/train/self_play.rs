//! Games to fit weights to.

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use gomoku::{
    engine::{
        random::{Random, scramble},
        search::Tuning,
    },
    rules::Rule,
};
use indicatif::ProgressIterator;

use super::player::{GameSettings, fair_start, play_out, resume, variant};

/// A start must score within `FAIR_SCORE` of even at `FAIR_NODES`, or it is drawn again.
const FAIR_SCORE: i32 = 200;
const FAIR_NODES: u64 = 300;
/// A search meets mostly positions that follow a poor move, so one unforced move in this many is a poor one.
const MOVES_PER_POOR_MOVE: usize = 14;

#[derive(clap::Args)]
pub struct Args {
    /// The file to fill. The games that it already holds are kept, so a stopped run can go on.
    file: PathBuf,
    /// How many games the file should hold.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The nodes to search for each move.
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// Play under this rule alone, and not under each in turn.
    #[arg(long)]
    rule: Option<Rule>,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut file, done) = resume(&args.file)?;
    let settings = GameSettings {
        nodes: args.nodes,
        tunings: [Tuning::SHIPPED; 2],
        moves_per_poor_move: Some(MOVES_PER_POOR_MOVE),
    };
    for number in (done..args.games).progress_count(args.games.saturating_sub(done)) {
        let mut random = Random::new(scramble(args.seed) ^ scramble(!number));
        let start = fair_start(variant(number, args.rule), FAIR_NODES, FAIR_SCORE, &mut random)?;
        file.write_all(play_out(&start, settings, &mut random).line.as_bytes())?;
    }
    Ok(())
}
