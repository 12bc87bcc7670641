//! The forcing cells: from the grades in line with them, through their two layers, to the sum for each kind.

use gomoku::engine::eval::network::layout::{forcing::*, *};
use wide::f32x8;

use super::{
    Row, Sample,
    cells::{add, clipped, is_unclipped},
    sample::ForcingInputs,
};
use crate::train::rows::{add_scaled, dot};

/// One layer, as vectors. Each row of the weights holds two.
type Half = [f32x8; FORCING_UNITS / 8];

/// Both layers of each of a sample's forcing cells, clipped.
pub struct Forcing(pub Vec<Row>);

impl Forcing {
    pub fn forward(sample: &Sample, weights: &[Row]) -> Self {
        let layers = |ForcingInputs { kind, halves: inputs, .. }| {
            let halves: &[Half] = bytemuck::cast_slice(&weights[start(kind)..]);
            let mut first = Half::default();
            inputs.iter().for_each(|&half| add(&mut first, &halves[usize::from(half)], f32x8::ONE));
            let first = first.map(clipped);
            // The engine rounds the second layer down.
            let mut second = halves[2 * SECOND_BIAS + 1].map(|bias| bias - 0.5 / CELL_UNIT as f32);
            for (unit, input) in numbers(first).into_iter().enumerate() {
                add(&mut second, &halves[2 * (SECOND + unit) + 1], input.into());
            }
            bytemuck::cast([first, second.map(clipped)])
        };
        Self(sample.forcing_cells().map(layers).collect())
    }

    /// By kind.
    pub fn sums(&self, sample: &Sample) -> [Row; FORCING_KINDS] {
        let mut sums = [[0.0; WIDTH]; FORCING_KINDS];
        for (cell, layers) in sample.forcing_cells().zip(&self.0) {
            add_scaled(&mut sums[cell.kind], layers, 1.0 / CELLS_PER_SUM as f32);
        }
        sums
    }

    /// Adds the gradients, given the deltas of the sums and, by slot, of the moves.
    pub fn backward(
        &self,
        sample: &Sample,
        sum_deltas: &[Row],
        queries: &[Row],
        move_deltas: &[f32],
        weights: &[Row],
        gradients: &mut [Row],
    ) {
        for (ForcingInputs { slot, kind, halves: inputs }, &layers) in sample.forcing_cells().zip(&self.0) {
            let weights: &[Half] = bytemuck::cast_slice(&weights[start(kind)..]);
            let gradients: &mut [Half] = bytemuck::cast_slice_mut(&mut gradients[start(kind)..]);
            let mut delta = sum_deltas[kind].map(|delta| delta / CELLS_PER_SUM as f32);
            add_scaled(&mut delta, &queries[kind], move_deltas[slot]);
            let [[first, second], [first_delta, second_delta]]: [[Half; 2]; 2] =
                bytemuck::cast([layers, delta]);

            let second_delta = through_clipping(second_delta, second);
            add(&mut gradients[2 * SECOND_BIAS + 1], &second_delta, f32x8::ONE);
            let mut first_delta = numbers(first_delta);
            for (unit, input) in numbers(first).into_iter().enumerate() {
                let half = 2 * (SECOND + unit) + 1;
                add(&mut gradients[half], &second_delta, input.into());
                first_delta[unit] += dot(&numbers(second_delta), &numbers(weights[half]));
            }
            let first_delta = through_clipping(bytemuck::cast(first_delta), first);
            inputs.iter().for_each(|&half| add(&mut gradients[usize::from(half)], &first_delta, f32x8::ONE));
        }
    }
}

#[inline(always)]
fn numbers(half: Half) -> [f32; FORCING_UNITS] {
    bytemuck::cast(half)
}

#[inline(always)]
fn through_clipping(delta: Half, layer: Half) -> Half {
    std::array::from_fn(|part| delta[part] & is_unclipped(layer[part]))
}
