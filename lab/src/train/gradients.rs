//! A batch's gradient, worked out on every core.

use rayon::prelude::*;

use super::{
    rows::{Rows, add_scaled},
    trainable::Trainable,
};

/// Shards of a fixed size add up to the same sum on any number of cores.
const SAMPLES_PER_SHARD: usize = 768;
const ROWS_PER_TASK: usize = 128;

pub struct Gradients<const W: usize> {
    total: Rows<W>,
    shards: Vec<Rows<W>>,
}

impl<const W: usize> Gradients<W> {
    pub fn new(rows: usize) -> Self {
        Self { total: Rows::zeros(rows), shards: Vec::new() }
    }

    pub fn over<L: Trainable<W>>(&mut self, mut batch: Vec<&L::Sample>, weights: &[[f32; W]]) -> &[[f32; W]] {
        // One set's weights fit the cache.
        batch.sort_by_cached_key(|sample| L::set(sample));
        self.shards.resize_with(batch.len().div_ceil(SAMPLES_PER_SHARD), || Rows::zeros(weights.len()));
        batch.par_chunks(SAMPLES_PER_SHARD).zip(&mut self.shards).for_each(|(samples, shard)| {
            shard.fill([0.0; W]);
            for sample in samples {
                L::backprop(sample, weights, shard);
            }
        });
        self.total.par_chunks_mut(ROWS_PER_TASK).enumerate().for_each(|(task, totals)| {
            totals.fill([0.0; W]);
            for shard in &self.shards {
                totals
                    .iter_mut()
                    .zip(&shard[task * ROWS_PER_TASK..])
                    .for_each(|(total, row)| add_scaled(total, row, 1.0));
            }
        });
        &self.total
    }
}
