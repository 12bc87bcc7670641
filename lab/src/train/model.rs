//! The weights in training, and their optimiser.
//!
//! Most features are too rare to learn alone, so they are factorised: each weight is a sum of factors that it shares
//! with others like it, both within its set and across the sets.

use std::{array::from_fn, collections::HashMap, fs, marker::PhantomData, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku::engine::{eval::file::Numbers, random::Random};
use rayon::prelude::*;

use super::{
    rows::{Rows, add_scaled},
    trainable::Trainable,
};

/// What a set adds to the factor that all the sets share.
const PER_SET: f32 = 0.5;

/// Names a factor: the part of the weights that it serves, its kind, and which one of that kind it is.
pub type FactorName = (usize, &'static str, usize);

/// One factor's share of a row of weights.
pub struct Term {
    name: FactorName,
    set: Option<usize>,
    /// How large it tends to be. A smaller one learns more slowly, and so needs more evidence.
    size: f32,
}

impl Term {
    /// A factor for all the sets, and a smaller one for this set alone.
    pub fn shared(name: FactorName, size: f32, set: Option<usize>) -> impl Iterator<Item = Self> {
        let own = set.map(|set| Self { name, set: Some(set), size: size * PER_SET });
        [Self { name, set: None, size }].into_iter().chain(own)
    }
}

/// Its value, and Adam's two moments: the running means of its gradient and of that gradient's square.
type Factor<const W: usize> = [[f32; W]; 3];

pub struct Model<L, const W: usize> {
    /// Every set in turn, rounded as the engine will have them.
    pub weights: Rows<W>,
    /// How many steps have been taken.
    pub steps: u32,
    /// For each row, its factors and their sizes.
    terms: Vec<Vec<(usize, f32)>>,
    factors: Vec<Factor<W>>,
    trainable: PhantomData<L>,
}

impl<L: Trainable<W>, const W: usize> Model<L, W> {
    pub fn new(seed: u64) -> Self {
        let mut numbers = HashMap::new();
        let mut factors = Vec::new();
        let mut random = Random::new(seed);
        let mut number = |Term { name, set, size }| {
            let number = numbers.entry((set, name)).or_insert_with(|| {
                let value =
                    [0; W].map(|_| if set.is_none() { L::initial_value(&name, &mut random) } else { 0.0 });
                factors.push([value, [0.0; W], [0.0; W]]);
                factors.len() - 1
            });
            (*number, size)
        };
        let terms: Vec<Vec<_>> =
            L::terms().into_iter().map(|terms| terms.into_iter().map(&mut number).collect()).collect();
        let mut model =
            Self { weights: Rows::zeros(terms.len()), steps: 0, terms, factors, trainable: PhantomData };
        model.update_weights();
        model
    }

    /// Factors that add up to weights that were exported, so that a fit can go on without their games.
    pub fn from_weights(path: &Path, seed: u64) -> Result<Self> {
        const STEPS: u32 = 600;
        let mut model = Self::new(seed);
        let mut numbers = Vec::new();
        for (path, count) in L::files(path, W * model.weights.len()) {
            let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let file =
                Numbers::check(&bytes, count).map_err(|fault| anyhow!("{}: {fault}", path.display()))?;
            numbers.extend((0..count).map(|index| file.get(index)));
        }
        let mut gradients = Rows::<W>::zeros(model.weights.len());
        for step in 0..STEPS {
            for (row, (gradient, weights)) in gradients.iter_mut().zip(model.weights.iter()).enumerate() {
                let unit = L::unit(row) as f32;
                *gradient = from_fn(|i| weights[i] * unit - f32::from(numbers[row * W + i]));
            }
            model.adam_step(&gradients, 0.05 * (1.0 - step as f32 / STEPS as f32).powi(2));
        }
        Ok(Self { steps: 0, ..model })
    }

    /// One step of AdamW, from the gradient of each weight over a batch.
    pub fn adam_step(&mut self, gradients: &[[f32; W]], learning_rate: f32) {
        let mut by_factor = Rows::<W>::zeros(self.factors.len());
        for (terms, gradient) in self.terms.iter().zip(gradients) {
            if gradient.iter().any(|&number| number != 0.0) {
                terms.iter().for_each(|&(factor, size)| add_scaled(&mut by_factor[factor], gradient, size));
            }
        }
        self.factors.par_iter_mut().zip(&*by_factor).for_each(
            |([value, momentum, second_moment], gradient)| {
                for i in 0..W {
                    // The tiny terms keep the means clear of subnormal numbers, which are slow.
                    momentum[i] += 0.1 * (gradient[i] + 1e-20 - momentum[i]);
                    second_moment[i] += 0.01 * (gradient[i] * gradient[i] + 1e-20 - second_moment[i]);
                    // The gradient is a sum over a batch, so this constant holds back what few samples touch.
                    value[i] -= learning_rate
                        * (momentum[i] / (second_moment[i].sqrt() + 0.05) + L::WEIGHT_DECAY * value[i]);
                }
            },
        );
        self.steps += 1;
        self.update_weights();
    }

    /// The weights in the engine's units.
    pub fn quantised(&self) -> impl Iterator<Item = i16> {
        let rows = self.weights.iter().enumerate();
        rows.flat_map(|(row, weights)| weights.map(|weight| (weight * L::unit(row) as f32).round() as i16))
    }

    /// Writes a checkpoint for [`load`](Self::load). A stop while writing leaves the last state whole.
    pub fn save(&self, path: &Path) -> Result<()> {
        let numbers = self.factors.as_flattened().as_flattened().iter().map(|number| number.to_bits());
        let words = [self.steps, L::base_fingerprint()].into_iter().chain(numbers);
        let draft = path.with_extension("draft");
        fs::write(&draft, words.flat_map(u32::to_le_bytes).collect::<Vec<_>>())
            .and_then(|()| fs::rename(&draft, path))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut model = Self::new(0);
        let numbers = model.factors.as_flattened_mut().as_flattened_mut();
        ensure!(bytes.len() == 8 + 4 * numbers.len(), "{} is not a state of this part", path.display());
        let words = bytes.as_chunks().0;
        ensure!(
            words[1] == L::base_fingerprint().to_le_bytes(),
            "{} was fitted on top of other tables",
            path.display()
        );
        numbers.iter_mut().zip(&words[2..]).for_each(|(number, &word)| *number = f32::from_le_bytes(word));
        ensure!(numbers.iter().all(|number| number.is_finite()), "{} is damaged", path.display());
        model.steps = u32::from_le_bytes(words[0]);
        model.update_weights();
        Ok(model)
    }

    /// Sums the factors, and rounds. This quantisation-aware training lets other weights make up for the rounding.
    fn update_weights(&mut self) {
        let factors = &self.factors;
        self.weights.par_iter_mut().zip(&self.terms).enumerate().for_each(|(row, (weights, terms))| {
            let mut sum = [0.0; W];
            let unit = L::unit(row) as f32;
            for &(factor, size) in terms {
                add_scaled(&mut sum, &factors[factor][0], size * unit);
            }
            for i in 0..W {
                weights[i] = sum[i].round_ties_even() / unit;
            }
        });
        L::constrain(&mut self.weights);
    }
}
