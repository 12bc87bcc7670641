//! The weights in training.
//!
//! Most features are too rare to learn alone, so they are factorised: each weight is a sum of factors that it shares
//! with others like it, both within its set and across the sets.

use std::{array::from_fn, collections::BTreeSet, fs, marker::PhantomData, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku::engine::{eval::file::Numbers, random::Random};
use rayon::prelude::*;

use super::{
    optimiser::Optimiser,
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

pub struct Model<L, const W: usize> {
    /// Every set in turn, rounded as the engine will have them.
    pub weights: Rows<W>,
    /// How many steps have been taken.
    pub steps: u32,
    /// For each row, its factors and their sizes.
    terms: Vec<Vec<(usize, f32)>>,
    factors: Rows<W>,
    /// One for each run of factors that share a set, a part and a kind.
    optimisers: Vec<Optimiser>,
    trainable: PhantomData<L>,
}

impl<L: Trainable<W>, const W: usize> Model<L, W> {
    pub fn new(seed: u64) -> Self {
        let terms = L::terms();
        let names =
            Vec::from_iter(BTreeSet::from_iter(terms.iter().flatten().map(|term| (term.set, term.name))));
        let numbered = |term: &Term| (names.partition_point(|&name| name < (term.set, term.name)), term.size);
        let terms = Vec::from_iter(terms.iter().map(|terms| terms.iter().map(numbered).collect()));
        let mut factors = Rows::zeros(names.len());
        let mut random = Random::new(seed);
        for (factor, (_, name)) in factors.iter_mut().zip(&names).filter(|(_, (set, _))| set.is_none()) {
            factor.fill_with(|| L::initial_value(name, &mut random));
        }
        let kinds = names
            .chunk_by(|(set, one), (other_set, other)| (set, one.0, one.1) == (other_set, other.0, other.1));
        let optimisers = kinds.map(|kind| Optimiser::new(W, kind.len())).collect();
        let weights = Rows::zeros(terms.len());
        let mut model = Self { weights, steps: 0, terms, factors, optimisers, trainable: PhantomData };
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
            model.step(&gradients, 0.05 * (1.0 - step as f32 / STEPS as f32).powi(2));
        }
        Ok(Self { steps: 0, optimisers: Self::new(seed).optimisers, ..model })
    }

    /// One step of the optimiser, from the gradient of each weight over a batch.
    pub fn step(&mut self, gradients: &[[f32; W]], learning_rate: f32) {
        let mut by_factor = Rows::<W>::zeros(self.factors.len());
        for (terms, gradient) in self.terms.iter().zip(gradients) {
            if gradient.iter().any(|&number| number != 0.0) {
                terms.iter().for_each(|&(factor, size)| add_scaled(&mut by_factor[factor], gradient, size));
            }
        }
        let mut values = self.factors.as_flattened_mut();
        let mut gradients = by_factor.as_flattened();
        let kinds = Vec::from_iter(self.optimisers.iter_mut().map_while(|optimiser| {
            let own = ..optimiser.size();
            Some((optimiser, values.split_off_mut(own)?, gradients.split_off(own)?))
        }));
        kinds.into_par_iter().for_each(|(optimiser, values, gradients)| {
            let directions = optimiser.direction(gradients, self.steps);
            for (value, direction) in values.iter_mut().zip(&directions) {
                *value += learning_rate * (direction - L::WEIGHT_DECAY * *value);
            }
        });
        self.steps += 1;
        self.update_weights();
    }

    /// The weights in the engine's units.
    pub fn quantised(&self) -> impl Iterator<Item = i16> {
        let rows = self.weights.iter().enumerate();
        rows.flat_map(|(row, weights)| weights.map(|weight| (weight * L::unit(row) as f32).round() as i16))
    }

    /// Writes a checkpoint for [`load`](Self::load). A stop while writing leaves the last state whole.
    pub fn save(&mut self, path: &Path) -> Result<()> {
        let header = [self.steps, L::base_fingerprint()];
        let words = header.into_iter().chain(self.state().map(|number| number.to_bits()));
        let draft = path.with_extension("draft");
        fs::write(&draft, words.flat_map(u32::to_le_bytes).collect::<Vec<_>>())
            .and_then(|()| fs::rename(&draft, path))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut model = Self::new(0);
        ensure!(
            bytes.len() == 8 + 4 * model.state().count(),
            "{} is not a state of this part",
            path.display()
        );
        let words = bytes.as_chunks().0;
        ensure!(
            words[1] == L::base_fingerprint().to_le_bytes(),
            "{} was fitted on top of other tables",
            path.display()
        );
        model.state().zip(&words[2..]).for_each(|(number, &word)| *number = f32::from_le_bytes(word));
        ensure!(model.state().all(|number| number.is_finite()), "{} is damaged", path.display());
        model.steps = u32::from_le_bytes(words[0]);
        model.update_weights();
        Ok(model)
    }

    fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        self.factors
            .as_flattened_mut()
            .iter_mut()
            .chain(self.optimisers.iter_mut().flat_map(Optimiser::state))
    }

    /// Sums the factors, and rounds. This quantisation-aware training lets other weights make up for the rounding.
    fn update_weights(&mut self) {
        let factors = &self.factors;
        self.weights.par_iter_mut().zip(&self.terms).enumerate().for_each(|(row, (weights, terms))| {
            let mut sum = [0.0; W];
            let unit = L::unit(row) as f32;
            for &(factor, size) in terms {
                add_scaled(&mut sum, &factors[factor], size * unit);
            }
            for i in 0..W {
                weights[i] = sum[i].round_ties_even() / unit;
            }
        });
        L::constrain(&mut self.weights);
    }
}
