//! Fits winning chances to the results of self-play, and shows how true the shipped ones are.

use anyhow::Result;
use gomoku::{
    engine::{
        Engine, Limits,
        coach::{SCALE, chance},
        random::Random,
        search::score::is_proven,
    },
    rules::{Rule, Setup},
};
use indicatif::ProgressIterator;

use super::self_play;

const BANDS: usize = 10;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many games to play, under freestyle, standard and Renju rules in turn.
    #[arg(long, default_value_t = 600)]
    games: usize,
    /// The nodes to search for each move.
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A score short of a proof, and the points that the side to move went on to get.
type Sample = (i32, f64);

pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let mut random = Random::new(args.seed);
    let mut samples: Vec<Sample> = Vec::new();
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju].into_iter().cycle().take(args.games);
    for rule in rules.progress_count(args.games as u64) {
        let limits = || Limits::default().nodes(args.nodes);
        let (game, scores) = self_play(&mut engine, Setup::new(15, rule), limits, &mut random)?;
        let winner = game.check_win().and_then(|outcome| outcome.winner);
        let moves = game.moves().skip(game.history().len() - scores.len());
        let results = moves.map(|played| winner.map_or(0.5, |winner| f64::from(winner == played.stone)));
        samples.extend(scores.into_iter().zip(results).filter(|&(score, _)| !is_proven(score)));
    }
    let scales = (50..=1000).step_by(5).map(|scale| (scale, squared_error(&samples, scale.into())));
    let (best, _) = scales.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    println!(
        "{} positions. The best scale is {best}; the table is for the shipped one, {SCALE}.\n",
        samples.len()
    );
    println!("| Chance shown | Positions | Mean shown | Points scored |\n| --- | --- | --- | --- |");
    (0..BANDS).for_each(|band| print_band(&samples, band));
    Ok(())
}

fn squared_error(samples: &[Sample], scale: f64) -> f64 {
    let error = |&(score, points): &Sample| points - 1.0 / (1.0 + (-f64::from(score) / scale).exp());
    samples.iter().map(|sample| error(sample).powi(2)).sum()
}

fn print_band(samples: &[Sample], band: usize) {
    let shown = samples.iter().map(|&(score, points)| (f64::from(chance(score)), points));
    let (shown, points): (Vec<_>, Vec<_>) =
        shown.filter(|(shown, _)| (shown * BANDS as f64) as usize == band).unzip();
    let percent = |values: &[f64]| 100.0 * values.iter().sum::<f64>() / values.len().max(1) as f64;
    let (from, to) = (band * 100 / BANDS, (band + 1) * 100 / BANDS);
    println!("| {from}–{to}% | {} | {:.0}% | {:.0}% |", shown.len(), percent(&shown), percent(&points));
}
