//! Tools for measuring and training the engine. See docs/lab.md.

mod arena;
mod bench;
mod openings;
mod train;

use clap::Parser;

/// Tools for measuring and training the Gomoku engine.
#[derive(Parser)]
enum Command {
    /// Plays two Gomocup programs against each other.
    Match(arena::Args),
    /// Prints balanced openings, one a line.
    Openings(openings::Args),
    /// Searches fixed positions, and prints the speed and a fingerprint.
    Bench(bench::Args),
    /// Prints the speed and depth that Gomocup programs report on the bench's positions.
    Speed(bench::SpeedArgs),
    /// Prints scored games of the engine against itself, to fit weights to.
    SelfPlay(train::self_play::Args),
    /// Fits the evaluation's weights to such games.
    Fit(train::fit::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => arena::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Speed(args) => bench::compare(&args),
        Command::SelfPlay(args) => train::self_play::run(&args),
        Command::Fit(args) => train::fit::run(&args),
    }
}
