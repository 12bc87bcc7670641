//! What `fit` needs to know of the weights that it trains.

use gomoku::engine::{
    board::{Cell, Grid},
    random::Random,
};

use super::{
    games::Lesson,
    model::{Name, Term},
};

/// A kind of weights, held as rows of `W` numbers.
pub trait Learner<const W: usize> {
    /// A position and its lesson's moves, in the form that is quickest to learn from.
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

    fn sample(grid: &Grid, moves: &[Cell]) -> Self::Sample;

    /// The set of weights that a sample mostly uses.
    fn set(sample: &Self::Sample) -> usize;

    /// Gives the sample's loss, and adds its gradient.
    fn learn(
        sample: &Self::Sample,
        lesson: &Lesson,
        weights: &[[f32; W]],
        gradients: &mut [[f32; W]],
    ) -> Loss;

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

/// The cross-entropy of a value's logit, and its gradient, if the lesson teaches a value.
pub fn value_loss(logit: f32, lesson: &Lesson) -> Option<(f32, f32)> {
    let searched = lesson.chance?;
    let chance = lesson.advice.as_ref().map_or(searched, |advice| advice.chance);
    Some((logit.max(0.0) + (-logit.abs()).exp().ln_1p() - chance * logit, logistic(logit) - chance))
}

/// The cross-entropy of the logits of the lesson's moves, if it has any. Each logit becomes its gradient.
pub fn move_loss(logits: &mut [f32], lesson: &Lesson) -> Option<f32> {
    let shares = lesson.advice.as_ref().map_or(&[1.0][..], |advice| &advice.shares);
    let right: f32 = logits.iter().zip(shares).map(|(logit, share)| logit * share).sum();
    let log_total = softmax(logits)?;
    logits.iter_mut().zip(shares).for_each(|(guess, share)| *guess -= share);
    Some(log_total - right)
}

/// Turns logits into shares of one, and gives the logarithm of their odds' total.
pub fn softmax(logits: &mut [f32]) -> Option<f32> {
    let top = logits.iter().copied().reduce(f32::max)?;
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
    Some(total.ln() + top)
}
