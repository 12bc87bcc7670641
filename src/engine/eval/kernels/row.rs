//! Numbers laid out for vectors.

use std::array::from_fn;

use super::{Isa, Kernel, LANES, Vector};
use crate::engine::eval::network::layout::{CELL_UNIT, WIDTH};

/// The vectors in a row.
const PARTS: usize = 2 * WIDTH / LANES;

/// A number for each channel of both colours' views.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; 2 * WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; 2 * WIDTH]);

    pub fn from_halves(halves: [[i16; WIDTH]; 2]) -> Self {
        Self(from_fn(|channel| halves.as_flattened()[channel]))
    }

    pub fn plus(self, other: &Self) -> Self {
        Self(from_fn(|channel| self.0[channel].wrapping_add(other.0[channel])))
    }

    pub fn clipped(self) -> Self {
        Self(self.0.map(|number| number.clamp(0, CELL_UNIT as i16)))
    }

    #[inline(always)]
    pub fn part<V: Vector>(&self, part: usize) -> V {
        V::load(&self.0.as_chunks().0[part])
    }

    #[inline(always)]
    pub fn set_part<V: Vector>(&mut self, part: usize, vector: V) {
        self.0.as_chunks_mut().0[part] = vector.numbers();
    }

    #[inline(always)]
    pub fn load<V: Vector>(&self) -> [V; PARTS] {
        from_fn(|part| self.part(part))
    }
}

/// Weights from `2 * PAIRS` inputs to `8 * GROUPS` outputs. One vector holds
/// a pair's weights for a group, interleaved as [`Vector::add_products`] needs.
#[repr(align(64))]
pub struct Matrix<const PAIRS: usize, const GROUPS: usize>([[[i16; LANES]; GROUPS]; PAIRS]);

impl<const PAIRS: usize, const GROUPS: usize> Matrix<PAIRS, GROUPS> {
    /// Takes the weight from each input to each output.
    pub fn from_fn(weight: impl Fn(usize, usize) -> i16) -> Self {
        let vector = |pair, group| from_fn(|lane| weight(2 * pair + lane % 2, (group * LANES + lane) / 2));
        Self(from_fn(|pair| from_fn(|group| vector(pair, group))))
    }

    #[inline]
    pub fn times(&self, isa: Isa, inputs: &[i16]) -> [[i32; LANES / 2]; GROUPS] {
        isa.run(Product { matrix: self, inputs })
    }
}

struct Product<'a, const PAIRS: usize, const GROUPS: usize> {
    matrix: &'a Matrix<PAIRS, GROUPS>,
    inputs: &'a [i16],
}

impl<const PAIRS: usize, const GROUPS: usize> Kernel for Product<'_, PAIRS, GROUPS> {
    type Output = [[i32; LANES / 2]; GROUPS];

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let mut sums = [V::no_sums(); GROUPS];
        for (&pair, weights) in self.inputs.as_chunks().0[..PAIRS].iter().zip(&self.matrix.0) {
            let pair = V::repeat(pair);
            for (sums, weights) in sums.iter_mut().zip(weights) {
                *sums = pair.add_products(V::load(weights), *sums);
            }
        }
        from_fn(|group| V::sums(sums[group]))
    }
}
