//! The empty cells from one colour's perspective: from their inputs, through the convolution, to the board's sum.

use gomoku::engine::{board::Cell, eval::network::layout::*};
use wide::f32x8;

use super::{CellInputs, Row, Sample};

/// A row, as vectors.
type Parts = [f32x8; WIDTH / CONV_CHANNELS];

const CONV_IN: usize = CONV_IN_START / CONV_CHANNELS;
const CONV_OUT: usize = CONV_OUT_START / CONV_CHANNELS;
/// How far a cell's index lies from its straight neighbours', and from its diagonal ones'.
const STEPS: [[usize; 2]; 2] = [[1, Cell::SIDE], [Cell::SIDE - 1, Cell::SIDE + 1]];

pub struct Perspective {
    /// 0 for the mover's, and 1 for the opponent's.
    role: usize,
    /// By slot in the sample, clipped.
    states: Vec<Parts>,
    /// By cell: its input to the convolution, and the delta of its output.
    conv_inputs: Box<Plane>,
    deltas: Box<Plane>,
}

/// With a margin, so that no neighbour needs a bounds check.
struct Plane([f32x8; 2 * Cell::COUNT]);

impl Plane {
    const MARGIN: usize = 2 * Cell::SIDE;

    fn zeros() -> Box<Self> {
        Box::new(Self([f32x8::ZERO; 2 * Cell::COUNT]))
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, numbers: f32x8) {
        self.0[Self::MARGIN + cell.index()] = numbers;
    }

    /// The sum of the straight neighbours, and that of the diagonal ones.
    #[inline(always)]
    fn around(&self, cell: Cell) -> [f32x8; 2] {
        let pair =
            |step| self.0[Self::MARGIN + cell.index() - step] + self.0[Self::MARGIN + cell.index() + step];
        [pair(STEPS[0][0]) + pair(STEPS[0][1]), pair(STEPS[1][0]) + pair(STEPS[1][1])]
    }
}

impl Perspective {
    pub fn new(role: usize) -> Self {
        let states = vec![Parts::default(); Cell::COUNT];
        Self { role, states, conv_inputs: Plane::zeros(), deltas: Plane::zeros() }
    }

    #[inline(always)]
    pub fn state(&self, slot: u16) -> &Row {
        bytemuck::cast_ref(&self.states[usize::from(slot)])
    }

    /// Fills in the cells' states, and gives the board's sum.
    pub fn forward(&mut self, sample: &Sample, weights: &[Row]) -> Row {
        let weights: &[Parts] = bytemuck::cast_slice(weights);
        let bias = weights[CELL_BIAS];
        let knights = [weights[KNIGHT + self.role], weights[KNIGHT + 1 - self.role]];
        let mut sum = Parts::default();
        for (inputs, state) in sample.cells.iter().zip(&mut self.states) {
            let [a, b, c, d] = inputs.rows(self.role);
            let [a, b, c, d] = [&weights[a], &weights[b], &weights[c], &weights[d]];
            let [own, other] = inputs.knights();
            for part in 0..=CONV_OUT {
                let knights = knights[0][part].mul_add(own, knights[1][part].mul_add(other, bias[part]));
                state[part] = knights + (a[part] + b[part]) + (c[part] + d[part]);
                if part < CONV_OUT {
                    state[part] = clipped(state[part]);
                    sum[part] += state[part];
                }
            }
            self.conv_inputs.set(inputs.cell, state[CONV_IN]);
        }
        let [straight, diagonal, ..] = weights[CONV_WEIGHTS];
        // The engine rounds the convolution's output down.
        let rounding = f32x8::splat((CONV_UNIT - 1) as f32 / (2 * CONV_UNIT * CELL_UNIT) as f32);
        for (slot, (inputs, state)) in
            sample.cells[..sample.convolved].iter().zip(&mut self.states).enumerate()
        {
            let neighbours = self.conv_inputs.around(inputs.cell);
            state[CONV_OUT] =
                clipped(state[CONV_OUT] + neighbours[0] * straight + neighbours[1] * diagonal - rounding);
            if slot < sample.near {
                sum[CONV_OUT] += state[CONV_OUT];
            }
        }
        bytemuck::cast(sum.map(|part| part / CELLS_PER_SUM as f32))
    }

    /// Adds the gradients, given the deltas of the sum and, by slot, of the moves. It must follow each `forward`.
    pub fn backward(
        &mut self,
        sample: &Sample,
        sum_delta: &Row,
        query: &Row,
        move_deltas: &[f32],
        weights: &[Row],
        gradients: &mut [Row],
    ) {
        let gradients: &mut [Parts] = bytemuck::cast_slice_mut(gradients);
        let shared = bytemuck::cast::<_, Parts>(*sum_delta).map(|part| part / CELLS_PER_SUM as f32);
        let [query, conv_weights]: [Parts; 2] = bytemuck::cast([*query, weights[CONV_WEIGHTS]]);

        for (slot, (inputs, &move_delta)) in sample.cells.iter().zip(move_deltas).enumerate() {
            let delta = query[CONV_OUT] * move_delta
                + if slot < sample.near { shared[CONV_OUT] } else { f32x8::ZERO };
            self.deltas.set(inputs.cell, delta & is_unclipped(self.states[slot][CONV_OUT]));
        }
        let mut bias = Parts::default();
        let mut knights = [Parts::default(); 2];
        let mut conv_gradient = [f32x8::ZERO; 2];
        for (slot, (inputs, state)) in sample.cells.iter().zip(&self.states).enumerate() {
            let move_delta = f32x8::splat(move_deltas.get(slot).copied().unwrap_or(0.0));
            let neighbours = self.deltas.around(inputs.cell);
            let [own, other] = inputs.knights();
            conv_gradient = [
                state[CONV_IN].mul_add(neighbours[0], conv_gradient[0]),
                state[CONV_IN].mul_add(neighbours[1], conv_gradient[1]),
            ];
            let mut delta = [self.deltas.0[Plane::MARGIN + inputs.cell.index()]; CONV_OUT + 1];
            for part in 0..CONV_OUT {
                delta[part] = query[part].mul_add(move_delta, shared[part]);
                if part == CONV_IN {
                    delta[part] += neighbours[0] * conv_weights[0] + neighbours[1] * conv_weights[1];
                }
                delta[part] &= is_unclipped(state[part]);
            }
            for row in inputs.rows(self.role) {
                add(&mut gradients[row], &delta, f32x8::ONE);
            }
            add(&mut bias, &delta, f32x8::ONE);
            add(&mut knights[0], &delta, own);
            add(&mut knights[1], &delta, other);
        }
        let conv_gradient = [conv_gradient[0], conv_gradient[1], f32x8::ZERO, f32x8::ZERO];
        let rows = [CELL_BIAS, KNIGHT + self.role, KNIGHT + 1 - self.role, CONV_WEIGHTS];
        for (row, total) in rows.into_iter().zip([bias, knights[0], knights[1], conv_gradient]) {
            add(&mut gradients[row], &total, f32x8::ONE);
        }
        for &CellInputs { cell, .. } in &sample.cells {
            self.conv_inputs.set(cell, f32x8::ZERO);
            self.deltas.set(cell, f32x8::ZERO);
        }
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32x8; N], parts: &[f32x8; N], scale: f32x8) {
    sum.iter_mut().zip(parts).for_each(|(sum, part)| *sum = part.mul_add(scale, *sum));
}

#[inline(always)]
pub fn clipped(numbers: f32x8) -> f32x8 {
    numbers.fast_max(f32x8::ZERO).fast_min(f32x8::ONE)
}

/// A mask of the channels whose gradients pass.
#[inline(always)]
pub fn is_unclipped(state: f32x8) -> f32x8 {
    state.simd_gt(f32x8::ZERO) & state.simd_lt(f32x8::ONE)
}
