//! One colour's view of the empty cells, from their inputs to the board's sum.

use gomoku::engine::{board::Cell, eval::network::layout::*};
use wide::f32x8;

use super::{Row, Sample, Seen};

/// A row, as vectors.
type Parts = [f32x8; WIDTH / VOICES];

const SPEAKS: usize = SPEAKING / VOICES;
const LISTENS: usize = LISTENING / VOICES;
/// How far a cell's index lies from its straight neighbours', and from its diagonal ones'.
const STEPS: [[usize; 2]; 2] = [[1, Cell::SIDE], [Cell::SIDE - 1, Cell::SIDE + 1]];

pub struct View {
    /// 0 for the mover's, and 1 for the opponent's.
    role: usize,
    /// By slot in the sample, clipped.
    states: Vec<Parts>,
    /// By cell: what it says, and the error in what it hears.
    voices: Box<Grid>,
    errors: Box<Grid>,
}

/// With a margin, so that no neighbour needs a bounds check.
struct Grid([f32x8; 2 * Cell::COUNT]);

impl Grid {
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

impl View {
    pub fn new(role: usize) -> Self {
        let states = vec![Parts::default(); Cell::COUNT];
        Self { role, states, voices: Grid::zeros(), errors: Grid::zeros() }
    }

    #[inline(always)]
    pub fn state(&self, slot: u16) -> &Row {
        bytemuck::cast_ref(&self.states[usize::from(slot)])
    }

    /// Fills in the cells' states, and gives the board's sum.
    pub fn look(&mut self, sample: &Sample, weights: &[Row]) -> Row {
        let weights: &[Parts] = bytemuck::cast_slice(weights);
        let (bias, knights) =
            (weights[CELL_BIAS], [weights[KNIGHT + self.role], weights[KNIGHT + 1 - self.role]]);
        let mut sum = Parts::default();
        for (seen, state) in sample.cells.iter().zip(&mut self.states) {
            let [a, b, c, d] = seen.rows(self.role);
            let ([a, b, c, d], [own, other]) =
                ([&weights[a], &weights[b], &weights[c], &weights[d]], seen.knights());
            for part in 0..=LISTENS {
                let knights = knights[0][part].mul_add(own, knights[1][part].mul_add(other, bias[part]));
                state[part] = knights + (a[part] + b[part]) + (c[part] + d[part]);
                if part < LISTENS {
                    state[part] = clipped(state[part]);
                    sum[part] += state[part];
                }
            }
            self.voices.set(seen.cell, state[SPEAKS]);
        }
        let [straight, diagonal, ..] = weights[LOUDNESS];
        // The engine rounds what is heard down.
        let rounding = f32x8::splat((LOUDNESS_UNIT - 1) as f32 / (2 * LOUDNESS_UNIT * CELL_UNIT) as f32);
        for (slot, (seen, state)) in sample.cells[..sample.listening].iter().zip(&mut self.states).enumerate()
        {
            let said = self.voices.around(seen.cell);
            state[LISTENS] = clipped(state[LISTENS] + said[0] * straight + said[1] * diagonal - rounding);
            if slot < sample.near {
                sum[LISTENS] += state[LISTENS];
            }
        }
        bytemuck::cast(sum.map(|part| part / CELLS_PER_SUM as f32))
    }

    /// Adds the gradients, given the errors of the sum and, by slot, of the moves. It must follow each `look`.
    pub fn learn(
        &mut self,
        sample: &Sample,
        sum_error: &Row,
        query: &Row,
        move_errors: &[f32],
        weights: &[Row],
        gradients: &mut [Row],
    ) {
        let gradients: &mut [Parts] = bytemuck::cast_slice_mut(gradients);
        let shared = bytemuck::cast::<_, Parts>(*sum_error).map(|part| part / CELLS_PER_SUM as f32);
        let [query, loudness]: [Parts; 2] = bytemuck::cast([*query, weights[LOUDNESS]]);

        for (slot, (seen, &move_error)) in sample.cells.iter().zip(move_errors).enumerate() {
            let error =
                query[LISTENS] * move_error + if slot < sample.near { shared[LISTENS] } else { f32x8::ZERO };
            self.errors.set(seen.cell, error & is_unclipped(self.states[slot][LISTENS]));
        }
        let (mut bias, mut knights, mut loud) = (Parts::default(), [Parts::default(); 2], [f32x8::ZERO; 2]);
        for (slot, (seen, state)) in sample.cells.iter().zip(&self.states).enumerate() {
            let move_error = f32x8::splat(move_errors.get(slot).copied().unwrap_or(0.0));
            let (heard, [own, other]) = (self.errors.around(seen.cell), seen.knights());
            loud = [state[SPEAKS].mul_add(heard[0], loud[0]), state[SPEAKS].mul_add(heard[1], loud[1])];
            let mut error = [self.errors.0[Grid::MARGIN + seen.cell.index()]; LISTENS + 1];
            for part in 0..LISTENS {
                error[part] = query[part].mul_add(move_error, shared[part]);
                if part == SPEAKS {
                    error[part] += heard[0] * loudness[0] + heard[1] * loudness[1];
                }
                error[part] &= is_unclipped(state[part]);
            }
            for row in seen.rows(self.role) {
                add(&mut gradients[row], &error, f32x8::ONE);
            }
            add(&mut bias, &error, f32x8::ONE);
            add(&mut knights[0], &error, own);
            add(&mut knights[1], &error, other);
        }
        let loud = [loud[0], loud[1], f32x8::ZERO, f32x8::ZERO];
        let rows = [CELL_BIAS, KNIGHT + self.role, KNIGHT + 1 - self.role, LOUDNESS];
        for (row, total) in rows.into_iter().zip([bias, knights[0], knights[1], loud]) {
            add(&mut gradients[row], &total, f32x8::ONE);
        }
        for &Seen { cell, .. } in &sample.cells {
            self.voices.set(cell, f32x8::ZERO);
            self.errors.set(cell, f32x8::ZERO);
        }
    }
}

#[inline(always)]
fn add(sum: &mut Parts, parts: &Parts, scale: f32x8) {
    sum.iter_mut().zip(parts).for_each(|(sum, part)| *sum = part.mul_add(scale, *sum));
}

#[inline(always)]
fn clipped(numbers: f32x8) -> f32x8 {
    numbers.fast_max(f32x8::ZERO).fast_min(f32x8::ONE)
}

/// A mask of the channels whose errors pass.
#[inline(always)]
fn is_unclipped(state: f32x8) -> f32x8 {
    state.simd_gt(f32x8::ZERO) & state.simd_lt(f32x8::ONE)
}
