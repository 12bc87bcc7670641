//! What `fit` needs to know of the weights that it trains.

use gomoku::engine::{board::Grid, random::Random};

use super::{
    games::Lesson,
    model::{Name, Term},
};

/// A kind of weights, held as rows of `W` numbers.
pub trait Learner<const W: usize> {
    /// A position and its lesson, in the form that is quickest to learn from.
    type Sample: Send + Sync;

    /// Where the engine keeps these weights.
    const FILE: &str;
    /// The first step size, which falls evenly to zero.
    const RATE: f32;
    /// The share of each factor that decays, for each unit of step size.
    const DECAY: f32;

    /// For each row, the factors that add up to it.
    fn terms() -> Vec<Vec<Term>>;

    /// What stands for 1 in this row of the engine's file.
    fn unit(row: usize) -> i32;

    fn sample(grid: &Grid, lesson: Lesson) -> Self::Sample;

    /// The set of weights that a sample mostly uses.
    fn set(sample: &Self::Sample) -> usize;

    /// Gives the sample's loss, and adds its gradient.
    fn learn(sample: &Self::Sample, weights: &[[f32; W]], gradients: &mut [[f32; W]]) -> Loss;

    /// A fingerprint of the other weights that these are learned on top of.
    fn basis() -> u32 {
        0
    }

    /// A factor's first value.
    fn start(_name: &Name, _random: &mut Random) -> f32 {
        0.0
    }

    /// Holds the weights to what the engine can use.
    fn constrain(_weights: &mut [[f32; W]]) {}
}

/// For whichever of them a sample teaches: two cross-entropies, and half the doubt's squared error.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: Option<f32>,
    pub moves: Option<f32>,
    pub doubt: Option<f32>,
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// The cross-entropy of a logit against a chance, and its gradient.
pub fn value_loss(logit: f32, chance: f32) -> (f32, f32) {
    (logit.max(0.0) + (-logit.abs()).exp().ln_1p() - chance * logit, logistic(logit) - chance)
}

/// The cross-entropy of the moves' logits, where the first is right. Each logit becomes its gradient.
pub fn move_loss(logits: &mut [f32]) -> f32 {
    let (right, top) = (logits[0], logits.iter().copied().fold(f32::MIN, f32::max));
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
    logits[0] -= 1.0;
    total.ln() + top - right
}
