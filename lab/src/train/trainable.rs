//! What `fit` needs to know of the weights that it trains, and the loss functions.

use std::path::{Path, PathBuf};

use gomoku::engine::{board::Grid, random::Random};

use super::{
    labels::Labels,
    model::{FactorName, Term},
};

/// A kind of weights, held as rows of `W` numbers.
pub trait Trainable<const W: usize> {
    /// A position and its labels, in the form that is quickest to learn from.
    type Sample: Send + Sync;

    /// Where the engine keeps these weights: a file, or a folder of them.
    const PATH: &str;
    /// The initial learning rate, which decays linearly to zero.
    const LEARNING_RATE: f32;
    /// The share of each factor that decays, for each unit of learning rate.
    const WEIGHT_DECAY: f32;

    /// For each row, the factors that add up to it.
    fn terms() -> Vec<Vec<Term>>;

    /// The files at `path` that hold all `count` numbers, in turn, and how many each holds.
    fn files(path: &Path, count: usize) -> Vec<(PathBuf, usize)> {
        vec![(path.into(), count)]
    }

    /// What stands for 1 in this row of the engine's file.
    fn unit(row: usize) -> i32;

    fn sample(grid: &Grid, labels: Labels) -> Self::Sample;

    /// The set of weights that a sample mostly uses.
    fn set(sample: &Self::Sample) -> usize;

    /// The forward and backward passes: gives the sample's loss, and adds its gradient.
    fn backprop(sample: &Self::Sample, weights: &[[f32; W]], gradients: &mut [[f32; W]]) -> Loss;

    /// A fingerprint of the other weights that these are learned on top of.
    fn base_fingerprint() -> u32 {
        0
    }

    /// A factor's first value.
    fn initial_value(_name: &FactorName, _random: &mut Random) -> f32 {
        0.0
    }

    /// Holds the weights to what the engine can use.
    fn constrain(_weights: &mut [[f32; W]]) {}
}

/// For whichever a sample has a label: two cross-entropies, and half the uncertainty's squared error.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: Option<f32>,
    pub policy: Option<f32>,
    pub uncertainty: Option<f32>,
}

pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// The binary cross-entropy of a logit against a chance, and its gradient.
pub fn value_loss(logit: f32, chance: f32) -> (f32, f32) {
    (logit.max(0.0) + (-logit.abs()).exp().ln_1p() - chance * logit, sigmoid(logit) - chance)
}

/// The softmax cross-entropy of the moves' logits, where the first is right. Each logit becomes its gradient.
pub fn policy_loss(logits: &mut [f32]) -> f32 {
    let right = logits[0];
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
    logits[0] -= 1.0;
    total.ln() + top - right
}
