//! One position through the network in floating point, and its errors back again.

use std::cell::RefCell;

use gomoku::engine::eval::network::layout::*;

use super::{Row, Sample, cells::View, head::Head};
use crate::train::{
    learner::{Loss, move_loss},
    rows::{add_scaled, dot},
};

/// A move's loss is far the noisier of the two, and would drown out the value's.
pub const MOVE_EMPHASIS: f32 = 0.1;

thread_local! {
    /// The mover's and the opponent's, kept to spare allocations for each sample.
    static VIEWS: RefCell<[View; 2]> = RefCell::new([View::new(0), View::new(1)]);
}

pub fn learn(sample: &Sample, weights: &[Row], gradients: &mut [Row]) -> Loss {
    let set = |view: usize| sample.sets[view] * ROWS..(sample.sets[view] + 1) * ROWS;
    VIEWS.with_borrow_mut(|views| {
        let sum = [0, 1].map(|view| views[view].look(sample, &weights[set(view)]));
        let mut head = Head::new(sample, sum, &weights[set(0)], &mut gradients[set(0)]);
        let (value, doubt) = sample.chance.map(|chance| head.learn_value(chance)).unzip();

        let query = head.query();
        let product = |slot| dot(views[0].state(slot), &query[0]) + dot(views[1].state(slot), &query[1]);
        let mut errors: Vec<_> =
            sample.moves.iter().map(|&(slot, promise)| promise + product(slot)).collect();
        let moves = (!errors.is_empty()).then(|| move_loss(&mut errors));
        let (mut by_slot, mut query_error) = (vec![0.0; sample.listening], [[0.0; WIDTH]; 2]);
        for (&(slot, _), error) in sample.moves.iter().zip(errors) {
            by_slot[usize::from(slot)] = MOVE_EMPHASIS * error;
            for (query_error, view) in query_error.iter_mut().zip(&*views) {
                add_scaled(query_error, view.state(slot), MOVE_EMPHASIS * error);
            }
        }
        head.learn_query(&query_error);

        let sum_error = head.learn_layers();
        for (number, view) in views.iter_mut().enumerate() {
            let (weights, gradients) = (&weights[set(number)], &mut gradients[set(number)]);
            view.learn(sample, &sum_error[number], &query[number], &by_slot, weights, gradients);
        }
        Loss { value, doubt, moves }
    })
}
