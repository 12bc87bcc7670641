//! One position's forward pass in floating point, and its backpropagation.
//!
//! A *delta* is the loss's gradient with respect to an activation.

use std::cell::RefCell;

use gomoku::engine::eval::network::layout::*;

use super::{Row, Sample, cells::Perspective, forcing::Forcing, head::Head};
use crate::train::{
    rows::{add_scaled, dot},
    trainable::{Loss, policy_loss},
};

/// The policy's loss is far the noisier of the two, and would drown out the value's.
pub const POLICY_LOSS_WEIGHT: f32 = 0.1;

thread_local! {
    /// The mover's and the opponent's, kept to spare allocations for each sample.
    static PERSPECTIVES: RefCell<[Perspective; 2]> = RefCell::new([Perspective::new(0), Perspective::new(1)]);
}

pub fn backprop(sample: &Sample, weights: &[Row], gradients: &mut [Row]) -> Loss {
    let set = |side: usize| sample.sets[side] * ROWS..(sample.sets[side] + 1) * ROWS;
    PERSPECTIVES.with_borrow_mut(|perspectives| {
        let [own, other] = [0, 1].map(|side| perspectives[side].forward(sample, &weights[set(side)]));
        let forcing = Forcing::forward(sample, &weights[set(0)]);
        let mut sums = [own; head::SUMS];
        sums[1] = other;
        sums[2..].copy_from_slice(&forcing.sums(sample));
        let start = set(0).start + sample.head;
        let mut head = Head::new(sample, sums, &weights[start..], &mut gradients[start..]);
        let (value, uncertainty) = sample.chance.map(|chance| head.backward_value(chance)).unzip();

        let query = head.query();
        let mut forcing_products = vec![0.0; sample.convolved];
        for (cell, layers) in sample.forcing_cells().zip(&forcing.0) {
            forcing_products[cell.slot] = dot(layers, &query[2 + cell.kind]);
        }
        let product = |slot| {
            let [own, other] = [0, 1].map(|side| dot(perspectives[side].state(slot), &query[side]));
            own + other + forcing_products[usize::from(slot)]
        };
        let mut deltas: Vec<_> = sample.moves.iter().map(|&(slot, logit)| logit + product(slot)).collect();
        let policy = (!deltas.is_empty()).then(|| policy_loss(&mut deltas));
        let mut move_deltas = vec![0.0; sample.convolved];
        let mut query_delta = [[0.0; WIDTH]; head::SUMS];
        for (&(slot, _), delta) in sample.moves.iter().zip(deltas) {
            move_deltas[usize::from(slot)] = POLICY_LOSS_WEIGHT * delta;
            for (query_delta, perspective) in query_delta.iter_mut().zip(&*perspectives) {
                add_scaled(query_delta, perspective.state(slot), POLICY_LOSS_WEIGHT * delta);
            }
        }
        for (cell, layers) in sample.forcing_cells().zip(&forcing.0) {
            add_scaled(&mut query_delta[2 + cell.kind], layers, move_deltas[cell.slot]);
        }
        head.backward_query(&query_delta);

        let sum_delta = head.backward_layers();
        forcing.backward(
            sample,
            &sum_delta[2..],
            &query[2..],
            &move_deltas,
            &weights[set(0)],
            &mut gradients[set(0)],
        );
        for (number, perspective) in perspectives.iter_mut().enumerate() {
            let weights = &weights[set(number)];
            let gradients = &mut gradients[set(number)];
            perspective.backward(
                sample,
                &sum_delta[number],
                &query[number],
                &move_deltas,
                weights,
                gradients,
            );
        }
        Loss { value, uncertainty, policy }
    })
}
