//! Tools for measuring and training the engine. Each command has `--help`.
//!
//! | Where | What |
//! | --- | --- |
//! | `arena/`, `openings.rs` | Engine matches, with Elo and an SPRT; balanced openings for them |
//! | `train/` | Self-play, training of the evaluation, and tuning of the search |
//! | `coach/` | Mining puzzles and the course, and checking proofs, reviews and winning chances |
//! | `bench.rs` | The search's speed and fingerprint |
//! | `ladder.rs`, `protocols.rs` | How well the levels, and the opening protocols, are played |
//! | `tangle.rs` | The worst case for Renju's forbidden points |

mod arena;
mod bench;
mod coach;
mod ladder;
mod openings;
mod protocols;
mod tangle;
mod train;

use clap::Parser;

/// Tools for measuring and training the Gomoku engine.
#[derive(Parser)]
enum Command {
    /// Plays two Gomocup programs against each other.
    Match(arena::Args),
    /// Measures each level against the one below, and how often it overlooks a threat.
    Ladder(ladder::Args),
    /// Prints balanced openings, one a line.
    Openings(openings::Args),
    /// Measures how well the engine plays each opening protocol.
    Protocols(protocols::Args),
    /// Searches for the Renju board whose forbidden points take the most work to find.
    Tangle(tangle::Args),
    /// Searches fixed positions, and prints the speed and a fingerprint.
    Bench(bench::Args),
    /// Prints the speed and depth that Gomocup programs report on the bench's positions.
    Speed(bench::SpeedArgs),
    /// Writes scored games of the engine against itself, to fit weights to.
    SelfPlay(train::self_play::Args),
    /// Fits the evaluation's weights to such games.
    Fit(train::fit::Args),
    /// Writes fitted weights, as whole numbers, to the file that the engine is built with.
    Export(train::export::Args),
    /// Fits the search's constants by self-play.
    Tune(train::tune::Args),
    /// Plays other values of those constants against the engine's own.
    Try(train::tune::TrialArgs),
    /// Prints puzzles, mined from the engine's games against itself.
    Puzzles(coach::puzzles::Args),
    /// Prints the collection with its themes worked out again, and a solution for any win that lacks one.
    TagPuzzles(coach::check::PuzzleArgs),
    /// Prints the course's positions, mined from the engine's games on small boards.
    Course(coach::course::Args),
    /// Confirms each position of the course, and that it shows what its step says.
    CheckCourse,
    /// Reviews games between levels, and confirms each moment and the moves that it accepts.
    CheckMoments(coach::moments::Args),
    /// Plays out each puzzle against every defence, by the rules alone.
    CheckPuzzles(coach::check::PuzzleArgs),
    /// Does the same for the solver's proofs in self-play positions.
    CheckProofs(coach::check::ProofArgs),
    /// Does the same for its proofs of the corpus's wins by threats.
    CheckProblems(coach::check::ProblemArgs),
    /// Plays out the proved lines of every call, in late positions of the corpus.
    CheckLines(coach::lines::Args),
    /// Compares the map of defences with a search after each point, in the corpus's wins by fours.
    CheckDefences,
    /// Prints how much of its work analysis keeps over slices, and over a step.
    CheckAnalysis(coach::analysis::Args),
    /// Analyses branches of self-play positions, and puts all that they call proved to the checker.
    CheckBranches(coach::branches::CheckArgs),
    /// Races the analysis of a branch against plain analysis, on won positions of the corpus's games.
    RaceBranches(coach::branches::RaceArgs),
    /// Reviews games of the corpus, and puts the marks to a longer search.
    CheckReviews(coach::reviews::Args),
    /// Fits winning chances to self-play results, and prints their calibration.
    Calibrate(coach::calibrate::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => arena::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Protocols(args) => protocols::run(&args),
        Command::Tangle(args) => tangle::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Speed(args) => bench::compare(&args),
        Command::SelfPlay(args) => train::self_play::run(&args),
        Command::Fit(args) => train::fit::run(&args),
        Command::Export(args) => train::export::run(&args),
        Command::Tune(args) => train::tune::run(&args),
        Command::Try(args) => train::tune::trial(&args),
        Command::Puzzles(args) => coach::puzzles::run(&args),
        Command::TagPuzzles(args) => coach::check::tag(&args),
        Command::Course(args) => coach::course::run(&args),
        Command::CheckCourse => coach::course::check(),
        Command::CheckMoments(args) => coach::moments::run(&args),
        Command::CheckPuzzles(args) => coach::check::puzzles(&args),
        Command::CheckProofs(args) => coach::check::proofs(&args),
        Command::CheckProblems(args) => coach::check::problems(&args),
        Command::CheckLines(args) => coach::lines::run(&args),
        Command::CheckDefences => coach::defences::run(),
        Command::CheckAnalysis(args) => coach::analysis::run(&args),
        Command::CheckBranches(args) => coach::branches::check_proofs(&args),
        Command::RaceBranches(args) => coach::branches::race(&args),
        Command::CheckReviews(args) => coach::reviews::run(&args),
        Command::Calibrate(args) => coach::calibrate::run(&args),
    }
}
