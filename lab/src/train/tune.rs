//! The search's constants, tried out and fitted by play. The games are as good as any to fit weights to.

use std::{fs::File, io::Write, path::PathBuf};

use anyhow::{Context, Result};
use gomoku::{
    engine::{
        random::{Random, scramble},
        search::Tuning,
    },
    rules::Rule,
};
use indicatif::ProgressIterator;

use super::player::{GameSettings, fair_start, play_out, resume, variant};
use crate::arena::Results;

const FAIR_SCORE: i32 = 120;
const FAIR_NODES: u64 = 1500;
/// How far a pair that is won moves each constant, as a share of its step: at first, and in the end.
const LEARNING_RATES: [f64; 2] = [0.012, 0.002];
const REPORTS: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// The file to add the games to.
    file: PathBuf,
    /// Values to use in place of the engine's own, such as four_cost=60.
    #[arg(value_name = "NAME=VALUE")]
    changes: Vec<String>,
    /// How many games to play, in pairs from one start.
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// The nodes to search for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Play under this rule alone, and not under each in turn.
    #[arg(long)]
    rule: Option<Rule>,
    /// The same seed gives the same games, for one version of the engine.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct TrialArgs {
    #[command(flatten)]
    play: Args,
    /// Stop once it is clear whether the changes gain LOW Elo or HIGH.
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true, default_values_t = [0.0, 15.0])]
    sprt: Vec<f64>,
}

/// SPSA: every constant is nudged at random, one way for one player and the other way for
/// the other, and all move a little towards the winner's.
pub fn run(args: &Args) -> Result<()> {
    let mut file = resume(&args.file)?.0;
    let mut tuning = args.tuning()?;
    let pairs = args.games.div_ceil(2);
    let mut values: Vec<_> = tuning.constants().into_iter().map(|(.., value)| f64::from(*value)).collect();
    let steps: Vec<_> = tuning.constants().into_iter().map(|(_, step, _)| f64::from(step)).collect();
    for number in (0..pairs).progress_count(pairs) {
        let mut random = args.random(number);
        let perturbations: Vec<_> =
            steps.iter().map(|step| if random.below(2) == 0 { *step } else { -step }).collect();
        let perturbed = |sign: f64| {
            rounded(
                values.iter().zip(&perturbations).map(|(value, perturbation)| value + sign * perturbation),
            )
        };
        let half_points =
            args.play_pair(number, [perturbed(1.0), perturbed(-1.0)], &mut random, &mut file)?;
        let lead = (half_points[0] + half_points[1]) as f64 / 2.0 - 1.0;
        let learning_rate =
            LEARNING_RATES[0] + (LEARNING_RATES[1] - LEARNING_RATES[0]) * number as f64 / pairs as f64;
        values
            .iter_mut()
            .zip(&perturbations)
            .for_each(|(value, perturbation)| *value += learning_rate * lead * perturbation);
        if (pairs - 1 - number).is_multiple_of(pairs.div_ceil(REPORTS)) {
            let mut tuning = rounded(values.iter().copied());
            let words: Vec<_> =
                tuning.constants().iter().map(|(name, _, value)| format!("{name}={value}")).collect();
            println!("after {} games: {}", 2 * number + 2, words.join(" "));
        }
    }
    Ok(())
}

/// Plays the changed constants against the engine's own.
pub fn trial(TrialArgs { play: args, sprt }: &TrialArgs) -> Result<()> {
    let mut file = resume(&args.file)?.0;
    let tunings = [args.tuning()?, Tuning::SHIPPED];
    let mut results = Results::default();
    let bounds = [sprt[0], sprt[1]];
    let pairs = args.games.div_ceil(2);
    for number in (0..pairs).progress_count(pairs) {
        results.add(args.play_pair(number, tunings, &mut args.random(number), &mut file)?);
        if results.verdict(bounds).is_some() {
            break;
        }
    }
    println!("{results}\n{}", results.sprt_report(bounds));
    Ok(())
}

impl Args {
    fn tuning(&self) -> Result<Tuning> {
        let mut tuning = Tuning::SHIPPED;
        for change in &self.changes {
            let (name, value) =
                change.split_once('=').with_context(|| format!("{change} is not NAME=VALUE"))?;
            let found = tuning.constants().into_iter().find(|constant| constant.0 == name);
            let (.., constant) = found.with_context(|| format!("the search has no constant named {name}"))?;
            *constant = value.parse().with_context(|| format!("{name} needs a whole number"))?;
        }
        Ok(tuning)
    }

    fn random(&self, pair: u64) -> Random {
        Random::new(scramble(!self.seed) ^ scramble(pair))
    }

    /// The half points that the first player earns with each colour.
    fn play_pair(
        &self,
        number: u64,
        players: [Tuning; 2],
        random: &mut Random,
        file: &mut File,
    ) -> Result<[usize; 2]> {
        let start = fair_start(variant(number, self.rule), FAIR_NODES, FAIR_SCORE, random)?;
        let mut half_points = [0; 2];
        for (color, half_points) in half_points.iter_mut().enumerate() {
            let tunings = [players[color], players[1 - color]];
            let played = play_out(
                &start,
                GameSettings { nodes: self.nodes, tunings, moves_per_poor_move: None },
                random,
            );
            file.write_all(played.line.as_bytes())?;
            *half_points = played.winner.map_or(1, |winner| if winner as usize == color { 2 } else { 0 });
        }
        Ok(half_points)
    }
}

fn rounded(values: impl Iterator<Item = f64>) -> Tuning {
    let mut tuning = Tuning::SHIPPED;
    tuning
        .constants()
        .into_iter()
        .zip(values)
        .for_each(|((.., constant), value)| *constant = value.round() as i32);
    tuning
}
