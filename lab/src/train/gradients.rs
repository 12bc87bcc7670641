//! A batch's gradient, worked out on every core.

use rayon::prelude::*;

use super::{
    learner::Learner,
    rows::{Rows, add_scaled},
};

/// Shares of a fixed size add up to the same sum on any number of cores.
const SAMPLES_PER_SHARE: usize = 256;
const ROWS_PER_TASK: usize = 128;

pub struct Gradients<const W: usize> {
    total: Rows<W>,
    shares: Vec<Rows<W>>,
}

impl<const W: usize> Gradients<W> {
    pub fn new(rows: usize) -> Self {
        Self { total: Rows::zeros(rows), shares: Vec::new() }
    }

    pub fn over<L: Learner<W>>(&mut self, mut batch: Vec<&L::Sample>, weights: &[[f32; W]]) -> &[[f32; W]] {
        // One set's weights fit the cache.
        batch.sort_by_cached_key(|sample| L::set(sample));
        self.shares.resize_with(batch.len().div_ceil(SAMPLES_PER_SHARE), || Rows::zeros(weights.len()));
        batch.par_chunks(SAMPLES_PER_SHARE).zip(&mut self.shares).for_each(|(samples, share)| {
            share.fill([0.0; W]);
            for sample in samples {
                L::learn(sample, weights, share);
            }
        });
        self.total.par_chunks_mut(ROWS_PER_TASK).enumerate().for_each(|(task, totals)| {
            totals.fill([0.0; W]);
            for share in &self.shares {
                totals
                    .iter_mut()
                    .zip(&share[task * ROWS_PER_TASK..])
                    .for_each(|(total, row)| add_scaled(total, row, 1.0));
            }
        });
        &self.total
    }
}
