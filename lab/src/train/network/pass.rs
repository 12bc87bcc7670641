//! One position through the network in floating point, and its errors back again.

use std::{array::from_fn, cell::RefCell, sync::LazyLock};

use gomoku::engine::{
    board::Cell,
    eval::network::{Sight, layout::*},
};

use super::Sample;
use crate::train::{
    learner::{Loss, move_loss, value_loss},
    rows::{Rows, add_scaled, dot},
};

/// A move's loss is far the noisier of the two, and would drown out the value's.
pub const MOVE_EMPHASIS: f32 = 0.1;

type Row = [f32; WIDTH];
/// The mover's view, and the opponent's.
type Views = [Row; 2];

thread_local! {
    /// The cells' clipped states, kept to spare an allocation for each sample.
    static STATES: RefCell<Rows<WIDTH>> = RefCell::new(Rows::zeros(2 * Cell::COUNT));
}

static SWAPPED: LazyLock<Vec<Sight>> = LazyLock::new(|| Sight::all().map(Sight::swapped).collect());

/// [`Sight::swapped`], from a table.
pub fn swap(sight: Sight) -> Sight {
    SWAPPED[sight.index()]
}

pub fn learn(sample: &Sample, weights: &[Row], gradients: &mut [Row]) -> Loss {
    STATES.with_borrow_mut(|states| {
        let states = states.as_chunks_mut().0;
        let sum = look(sample, weights, states);
        let own = sample.sets[0] * ROWS;
        let mut head = Head { weights: &weights[own..][..ROWS], gradients: &mut gradients[own..][..ROWS] };
        let hidden = head.hidden(sample, &sum);
        let mut hidden_error = [0.0; WIDTH];
        let value = sample.chance.map(|chance| head.learn_value(sample, chance, &hidden, &mut hidden_error));

        let query = head.query(&hidden);
        let product = |state: &Views| dot(&state[0], &query[0]) + dot(&state[1], &query[1]);
        let mut move_errors: Vec<_> =
            sample.promises.iter().zip(&*states).map(|(promise, state)| promise + product(state)).collect();
        let moves = (!move_errors.is_empty()).then(|| move_loss(&mut move_errors));
        move_errors.iter_mut().for_each(|error| *error *= MOVE_EMPHASIS);
        head.learn_query(states, &move_errors, &hidden, &mut hidden_error);

        let hidden_error = from_fn(|unit| if hidden[unit] > 0.0 { hidden_error[unit] } else { 0.0 });
        let sum_error = head.learn_hidden(sample, &sum, &hidden_error);
        learn_cells(sample, states, &sum_error, &query, &move_errors, gradients);
        Loss { value, moves }
    })
}

/// The rows that add up to one view of a cell. Those of bare sights are zero, and stay so.
#[inline(always)]
fn rows_of(sample: &Sample, view: usize, sights: &[Sight; 4], swapped: &[Sight]) -> [usize; 4] {
    let mut rows = [sample.sets[view] * ROWS + SIGHTS; 4];
    for (row, sight) in rows.iter_mut().zip(sights) {
        *row += if view == 0 { sight.index() } else { swapped[sight.index()].index() };
    }
    rows
}

/// Fills in the cells' states, and gives the board's sum.
fn look(sample: &Sample, weights: &[Row], states: &mut [Views]) -> Views {
    let swapped = SWAPPED.as_slice();
    from_fn(|view| {
        let (bias, mut sum) = (weights[sample.sets[view] * ROWS + CELL_BIAS], [0.0; WIDTH]);
        for (sights, state) in sample.cells.iter().zip(states.iter_mut()) {
            let [a, b, c, d] = rows_of(sample, view, sights, swapped);
            let [a, b, c, d] = [&weights[a], &weights[b], &weights[c], &weights[d]];
            let mut clipped = [0.0; WIDTH];
            for i in 0..WIDTH {
                clipped[i] = (bias[i] + a[i] + b[i] + c[i] + d[i]).clamp(0.0, 1.0);
            }
            add_scaled(&mut sum, &clipped, 1.0 / CELLS_PER_SUM as f32);
            state[view] = clipped;
        }
        sum
    })
}

fn learn_cells(
    sample: &Sample,
    states: &[Views],
    sum_error: &Views,
    query: &Views,
    move_errors: &[f32],
    gradients: &mut [Row],
) {
    let swapped = SWAPPED.as_slice();
    for view in 0..2 {
        let (shared, mut total) = (sum_error[view].map(|error| error / CELLS_PER_SUM as f32), [0.0; WIDTH]);
        for (number, (sights, state)) in sample.cells.iter().zip(states).enumerate() {
            let move_error = move_errors.get(number).copied().unwrap_or(0.0);
            let mut error = shared;
            add_scaled(&mut error, &query[view], move_error);
            for (error, &channel) in error.iter_mut().zip(&state[view]) {
                *error = if (channel > 0.0) & (channel < 1.0) { *error } else { 0.0 };
            }
            add_scaled(&mut total, &error, 1.0);
            for row in rows_of(sample, view, sights, swapped) {
                add_scaled(&mut gradients[row], &error, 1.0);
            }
        }
        add_scaled(&mut gradients[sample.sets[view] * ROWS + CELL_BIAS], &total, 1.0);
    }
}

/// The mover's set of weights, and their gradients.
struct Head<'a> {
    weights: &'a [Row],
    gradients: &'a mut [Row],
}

impl Head<'_> {
    /// Each row that feeds the hidden layer, and its input.
    fn inputs(sample: &Sample, sum: &Views) -> [(usize, f32); 2 * WIDTH + 3] {
        from_fn(|input| match input.checked_sub(2 * WIDTH) {
            None => (HIDDEN + input, sum.as_flattened()[input]),
            Some(role @ (0 | 1)) => (STANDING[role] + sample.standings[role], 1.0),
            Some(_) => (OPINION, sample.opinion),
        })
    }

    fn hidden(&self, sample: &Sample, sum: &Views) -> Row {
        let mut hidden = [0.0; WIDTH];
        for (row, input) in Self::inputs(sample, sum) {
            add_scaled(&mut hidden, &self.weights[row], input);
        }
        hidden.map(|unit| unit.max(0.0))
    }

    fn query(&self, hidden: &Row) -> Views {
        from_fn(|view| {
            let mut query = self.weights[QUERY_BIAS + view];
            for (unit, &input) in hidden.iter().enumerate() {
                add_scaled(&mut query, &self.weights[QUERY + 2 * unit + view], input);
            }
            query
        })
    }

    fn learn_value(&mut self, sample: &Sample, chance: f32, hidden: &Row, hidden_error: &mut Row) -> f32 {
        let (loss, error) = value_loss(sample.opinion + dot(hidden, &self.weights[VALUE]), chance);
        add_scaled(&mut self.gradients[VALUE], hidden, error);
        add_scaled(hidden_error, &self.weights[VALUE], error);
        loss
    }

    fn learn_query(&mut self, states: &[Views], move_errors: &[f32], hidden: &Row, hidden_error: &mut Row) {
        for view in 0..2 {
            let mut error = [0.0; WIDTH];
            for (state, &move_error) in states.iter().zip(move_errors) {
                add_scaled(&mut error, &state[view], move_error);
            }
            add_scaled(&mut self.gradients[QUERY_BIAS + view], &error, 1.0);
            for unit in (0..WIDTH).filter(|&unit| hidden[unit] > 0.0) {
                add_scaled(&mut self.gradients[QUERY + 2 * unit + view], &error, hidden[unit]);
                hidden_error[unit] += dot(&error, &self.weights[QUERY + 2 * unit + view]);
            }
        }
    }

    /// Gives the error of the board's sum.
    fn learn_hidden(&mut self, sample: &Sample, sum: &Views, error: &Row) -> Views {
        for (row, input) in Self::inputs(sample, sum) {
            add_scaled(&mut self.gradients[row], error, input);
        }
        from_fn(|view| from_fn(|channel| dot(error, &self.weights[HIDDEN + view * WIDTH + channel])))
    }
}
