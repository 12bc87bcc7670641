//! Values are fitted by logistic regression, and promises by a softmax over each position's candidates.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku::engine::{
    eval::{PROMISE_SCALE, VALUE_SCALE, WEIGHTS_PER_VALUE, features},
    random::Random,
};

use super::{
    model::Model,
    samples::{MoveSample, Samples, ValueSample, logistic},
};

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.03;
/// One game in this many is kept back, to measure the fit on.
const GAMES_PER_TEST: usize = 25;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `self-play` wrote.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How many batches to learn from.
    #[arg(long, default_value_t = 1500)]
    steps: usize,
    /// The file to write.
    #[arg(long, default_value = "src/engine/eval/weights.bin")]
    output: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut train, mut test) = (Samples::default(), Samples::default());
    for path in &args.games {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in text.lines().enumerate() {
            let samples = if index % GAMES_PER_TEST == 0 { &mut test } else { &mut train };
            samples.add_game(line).with_context(|| format!("{}, line {}", path.display(), index + 1))?;
        }
    }
    ensure!(!train.values.is_empty() && !train.moves.is_empty(), "too few games");
    println!("{} values and {} moves to learn from", train.values.len(), train.moves.len());

    let (mut model, mut random) = (Model::new(), Random::new(0));
    let mut gradients = vec![0.0; model.weights.len()];
    for step in 0..args.steps {
        gradients.fill(0.0);
        for _ in 0..BATCH {
            value_loss(&train.values[random.below(train.values.len())], &model.weights, &mut gradients);
            move_loss(&train.moves[random.below(train.moves.len())], &model.weights, &mut gradients);
        }
        model.step(&gradients, FIRST_RATE * (1.0 - step as f32 / args.steps as f32));
    }
    for (name, samples) in [("learned from", &train), ("kept back", &test)] {
        let values: f32 =
            samples.values.iter().map(|sample| value_loss(sample, &model.weights, &mut gradients)).sum();
        let moves: f32 =
            samples.moves.iter().map(|sample| move_loss(sample, &model.weights, &mut gradients)).sum();
        let (values, moves) = (values / samples.values.len() as f32, moves / samples.moves.len() as f32);
        println!("cross-entropy on games {name}: {values:.4} for values, {moves:.4} for moves");
    }

    let bytes = model.weights.iter().enumerate().flat_map(|(index, weight)| {
        let is_value = index % features::COUNT < features::SHAPE_PROMISE[0];
        let scale = if is_value { VALUE_SCALE * WEIGHTS_PER_VALUE } else { PROMISE_SCALE };
        ((weight * scale as f32).round() as i16).to_le_bytes()
    });
    fs::write(&args.output, bytes.collect::<Vec<_>>())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

/// Gives the cross-entropy, and adds its gradient.
fn value_loss(sample: &ValueSample, weights: &[f32], gradients: &mut [f32]) -> f32 {
    let features =
        || sample.features.iter().map(|&(feature, count)| (usize::from(feature), f32::from(count)));
    let logit: f32 = features().map(|(feature, count)| weights[feature] * count).sum();
    let error = logistic(logit) - sample.target;
    features().for_each(|(feature, count)| gradients[feature] += error * count);
    logit.exp().ln_1p() - sample.target * logit
}

/// Gives the cross-entropy, and adds its gradient.
fn move_loss(sample: &MoveSample, weights: &[f32], gradients: &mut [f32]) -> f32 {
    let logit =
        |features: &[u16; 6]| features.iter().map(|&feature| weights[usize::from(feature)]).sum::<f32>();
    let odds: Vec<f32> = sample.moves.iter().map(|features| logit(features).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (number, (features, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let error = odds / total - f32::from(number == 0);
        features.iter().for_each(|&feature| gradients[usize::from(feature)] += error);
    }
    (total / odds[0]).ln()
}
