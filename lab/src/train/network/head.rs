//! The layers that read the board's sum.

use std::array::from_fn;

use gomoku::engine::eval::network::layout::*;

use super::{Row, Sample};
use crate::train::{
    learner::value_loss,
    rows::{add_scaled, dot},
};

/// The doubt only sizes margins, so it gets little say in what the layers learn.
pub const DOUBT_EMPHASIS: f32 = 0.05;
/// Logits beyond this all mean a decided game, and a miss beyond this is as bad as any.
const DECIDED: f32 = 5.0;
const WORST_MISS: f32 = 2.0;
/// A silent unit hears this share of any call to speak. With none, one that is always silent would stay so.
const WAKING: f32 = 0.01;

/// The mover's set of weights, at work on one position.
pub struct Head<'a> {
    weights: &'a [Row],
    gradients: &'a mut [Row],
    sample: &'a Sample,
    sum: [Row; 2],
    layers: [Row; 2],
    errors: [Row; 2],
}

impl<'a> Head<'a> {
    pub fn new(sample: &'a Sample, sum: [Row; 2], weights: &'a [Row], gradients: &'a mut [Row]) -> Self {
        let mut first = [0.0; WIDTH];
        for (row, input) in context(sample) {
            add_scaled(&mut first, &weights[row], input);
        }
        let first = mixed(first, &weights[FIRST..], sum.as_flattened()).map(|unit| unit.max(0.0));
        let second = mixed(weights[SECOND_BIAS], &weights[SECOND..], &first).map(|unit| unit.max(0.0));
        Self { weights, gradients, sample, sum, layers: [first, second], errors: [[0.0; WIDTH]; 2] }
    }

    /// Gives the value's loss, and the doubt's.
    pub fn learn_value(&mut self, chance: f32) -> (f32, f32) {
        let logit = self.sample.opinion + self.output(VALUE);
        let (loss, error) = value_loss(logit, chance);
        self.learn_output(VALUE, error);

        let [guess, truth] =
            [logit, (chance / (1.0 - chance)).ln()].map(|logit| logit.clamp(-DECIDED, DECIDED));
        let error = self.output(DOUBT) - (guess - truth).abs().min(WORST_MISS);
        self.learn_output(DOUBT, DOUBT_EMPHASIS * error);
        (loss, error * error / 2.0)
    }

    fn output(&self, part: usize) -> f32 {
        dot(&self.layers[0], &self.weights[part]) + dot(&self.layers[1], &self.weights[part + 1])
    }

    fn learn_output(&mut self, part: usize, error: f32) {
        for layer in 0..2 {
            add_scaled(&mut self.gradients[part + layer], &self.layers[layer], error);
            add_scaled(&mut self.errors[layer], &self.weights[part + layer], error);
        }
    }

    pub fn query(&self) -> [Row; 2] {
        from_fn(|view| {
            let mut query = self.weights[QUERY_BIAS + view];
            for (unit, &input) in self.layers[0].iter().enumerate() {
                add_scaled(&mut query, &self.weights[QUERY + 2 * unit + view], input);
            }
            query
        })
    }

    pub fn learn_query(&mut self, errors: &[Row; 2]) {
        for (view, error) in errors.iter().enumerate() {
            add_scaled(&mut self.gradients[QUERY_BIAS + view], error, 1.0);
            self.learn_from_first(|unit| QUERY + 2 * unit + view, error);
        }
    }

    /// Learns the rows by which the first layer's units add to something with this error.
    fn learn_from_first(&mut self, row: impl Fn(usize) -> usize, error: &Row) {
        for (unit, &input) in self.layers[0].iter().enumerate() {
            add_scaled(&mut self.gradients[row(unit)], error, input);
            self.errors[0][unit] += dot(error, &self.weights[row(unit)]);
        }
    }

    /// Gives the error of the board's sum.
    pub fn learn_layers(mut self) -> [Row; 2] {
        let error = self.error_before_activation(1);
        add_scaled(&mut self.gradients[SECOND_BIAS], &error, 1.0);
        self.learn_from_first(|unit| SECOND + unit, &error);

        let error = self.error_before_activation(0);
        for (row, input) in (FIRST..).zip(self.sum.as_flattened().iter().copied()).chain(context(self.sample))
        {
            add_scaled(&mut self.gradients[row], &error, input);
        }
        from_fn(|view| from_fn(|channel| dot(&error, &self.weights[FIRST + view * WIDTH + channel])))
    }

    fn error_before_activation(&self, layer: usize) -> Row {
        let (units, errors) = (&self.layers[layer], &self.errors[layer]);
        from_fn(|unit| if units[unit] > 0.0 { errors[unit] } else { WAKING * errors[unit].min(0.0) })
    }
}

/// Each row that feeds the first layer besides the sum's, and its input.
const fn context(sample: &Sample) -> [(usize, f32); 3] {
    let [own, other] = sample.standings;
    [(STANDING[0] + own, 1.0), (STANDING[1] + other, 1.0), (OPINION, sample.opinion)]
}

fn mixed(mut start: Row, rows: &[Row], inputs: &[f32]) -> Row {
    rows.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut start, row, input));
    start
}
