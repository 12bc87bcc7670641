//! The hidden layers and the heads, forward and backward.

use std::array::from_fn;

use gomoku::engine::eval::network::layout::{WIDTH, head::*};

use super::{Row, Sample};
use crate::train::{
    rows::{add_scaled, dot},
    trainable::value_loss,
};

/// The uncertainty only sizes margins, so it gets little say in what the layers learn.
pub const UNCERTAINTY_LOSS_WEIGHT: f32 = 0.05;
/// Logits beyond this all mean a decided game, and a miss beyond this is as bad as any.
const DECIDED: f32 = 5.0;
const WORST_MISS: f32 = 2.0;
/// An inactive ReLU gets this share of a gradient that would raise it. With none, a dead unit would stay dead.
const RELU_LEAK: f32 = 0.01;

/// One of the mover's heads, at work on one position.
pub struct Head<'a> {
    weights: &'a [Row],
    gradients: &'a mut [Row],
    sample: &'a Sample,
    sum: [Row; SUMS],
    layers: [Row; 2],
    deltas: [Row; 2],
}

impl<'a> Head<'a> {
    pub fn new(sample: &'a Sample, sum: [Row; SUMS], weights: &'a [Row], gradients: &'a mut [Row]) -> Self {
        let mut first = [0.0; WIDTH];
        for (row, input) in context(sample) {
            add_scaled(&mut first, &weights[row], input);
        }
        let first = linear(first, &weights[HIDDEN1..], sum.as_flattened()).map(|unit| unit.max(0.0));
        let second = linear(weights[HIDDEN2_BIAS], &weights[HIDDEN2..], &first).map(|unit| unit.max(0.0));
        Self { weights, gradients, sample, sum, layers: [first, second], deltas: [[0.0; WIDTH]; 2] }
    }

    /// Gives the value's loss, and the uncertainty's.
    pub fn backward_value(&mut self, chance: f32) -> (f32, f32) {
        let logit = self.sample.table_value + self.output(VALUE);
        let (loss, delta) = value_loss(logit, chance);
        self.backward_output(VALUE, delta);

        let [guess, truth] =
            [logit, (chance / (1.0 - chance)).ln()].map(|logit| logit.clamp(-DECIDED, DECIDED));
        let delta = self.output(UNCERTAINTY) - (guess - truth).abs().min(WORST_MISS);
        self.backward_output(UNCERTAINTY, UNCERTAINTY_LOSS_WEIGHT * delta);
        (loss, delta * delta / 2.0)
    }

    fn output(&self, part: usize) -> f32 {
        dot(&self.layers[0], &self.weights[part]) + dot(&self.layers[1], &self.weights[part + 1])
    }

    fn backward_output(&mut self, part: usize, delta: f32) {
        for layer in 0..2 {
            add_scaled(&mut self.gradients[part + layer], &self.layers[layer], delta);
            add_scaled(&mut self.deltas[layer], &self.weights[part + layer], delta);
        }
    }

    pub fn query(&self) -> [Row; SUMS] {
        from_fn(|part| {
            let mut query = self.weights[QUERY_BIAS + part];
            for (unit, &input) in self.layers[0].iter().enumerate() {
                add_scaled(&mut query, &self.weights[QUERY + SUMS * unit + part], input);
            }
            query
        })
    }

    pub fn backward_query(&mut self, deltas: &[Row; SUMS]) {
        for (part, delta) in deltas.iter().enumerate() {
            add_scaled(&mut self.gradients[QUERY_BIAS + part], delta, 1.0);
            self.backward_to_hidden1(|unit| QUERY + SUMS * unit + part, delta);
        }
    }

    /// Learns the rows by which the first layer's units add to something with this delta.
    fn backward_to_hidden1(&mut self, row: impl Fn(usize) -> usize, delta: &Row) {
        for (unit, &input) in self.layers[0].iter().enumerate() {
            add_scaled(&mut self.gradients[row(unit)], delta, input);
            self.deltas[0][unit] += dot(delta, &self.weights[row(unit)]);
        }
    }

    /// Gives the deltas of the sums.
    pub fn backward_layers(mut self) -> [Row; SUMS] {
        let delta = self.delta_before_activation(1);
        add_scaled(&mut self.gradients[HIDDEN2_BIAS], &delta, 1.0);
        self.backward_to_hidden1(|unit| HIDDEN2 + unit, &delta);

        let delta = self.delta_before_activation(0);
        for (row, input) in
            (HIDDEN1..).zip(self.sum.as_flattened().iter().copied()).chain(context(self.sample))
        {
            add_scaled(&mut self.gradients[row], &delta, input);
        }
        from_fn(|part| from_fn(|channel| dot(&delta, &self.weights[HIDDEN1 + part * WIDTH + channel])))
    }

    fn delta_before_activation(&self, layer: usize) -> Row {
        let units = &self.layers[layer];
        let deltas = &self.deltas[layer];
        from_fn(|unit| if units[unit] > 0.0 { deltas[unit] } else { RELU_LEAK * deltas[unit].min(0.0) })
    }
}

/// Each row that feeds the first layer besides the sums', and its input.
const fn context(sample: &Sample) -> [(usize, f32); 3] {
    let [own, other] = sample.threat_levels;
    [(THREAT_LEVEL[0] + own, 1.0), (THREAT_LEVEL[1] + other, 1.0), (TABLE_VALUE, sample.table_value)]
}

fn linear(mut start: Row, rows: &[Row], inputs: &[f32]) -> Row {
    rows.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut start, row, input));
    start
}
