//! Numbers laid out for vectors.

use std::array::from_fn;

use super::{LANES, Vector};
use crate::engine::eval::network::layout::{CELL_UNIT, WIDTH};

/// The vectors in a row.
const PARTS: usize = 2 * WIDTH / LANES;
/// The groups of sums in a hidden layer.
const LAYER_GROUPS: usize = WIDTH / (LANES / 2);

/// One vector's numbers.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [i16; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);
}

/// As many small numbers. WebAssembly's registers are half as wide as a vector, and these fill one.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Bytes(pub [u8; LANES]);

/// A number for each channel of both colours' perspectives, or for each unit of both hidden layers.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; 2 * WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; 2 * WIDTH]);

    pub fn from_fn(number: impl Fn(usize) -> i16) -> Self {
        Self(from_fn(number))
    }

    pub fn plus(self, other: &Self) -> Self {
        Self::from_fn(|place| self.0[place].wrapping_add(other.0[place]))
    }

    pub fn clipped(self) -> Self {
        Self::from_fn(|place| self.0[place].clamp(0, CELL_UNIT as i16))
    }

    /// One part of a clipped row.
    pub fn bytes(&self, part: usize) -> Bytes {
        Bytes(from_fn(|lane| self.0[part * LANES + lane] as u8))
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
    pub fn dot<V: Vector>(&self, other: &Self) -> i32 {
        let mut sums = V::no_sums();
        for part in 0..PARTS {
            sums = self.part::<V>(part).add_products(other.part(part), sums);
        }
        V::total(sums)
    }
}

/// Weights from `2 * PAIRS` inputs to `GROUPS` groups of eight outputs. One vector holds
/// a pair's weights for a group, interleaved as [`Vector::add_products`] needs.
#[repr(align(64))]
pub struct Matrix<const PAIRS: usize, const GROUPS: usize = LAYER_GROUPS>([[[i16; LANES]; GROUPS]; PAIRS]);

impl<const PAIRS: usize, const GROUPS: usize> Matrix<PAIRS, GROUPS> {
    /// Takes the weight from each input to each output.
    pub fn from_fn(weight: impl Fn(usize, usize) -> i16) -> Self {
        let vector = |pair, group| from_fn(|lane| weight(2 * pair + lane % 2, (group * LANES + lane) / 2));
        Self(from_fn(|pair| from_fn(|group| vector(pair, group))))
    }

    #[inline(always)]
    pub fn times<V: Vector>(&self, inputs: &[i16]) -> [V::Sums; GROUPS] {
        self.add_times::<V>(inputs, [V::no_sums(); GROUPS])
    }

    #[inline(always)]
    pub fn add_times<V: Vector>(&self, inputs: &[i16], mut sums: [V::Sums; GROUPS]) -> [V::Sums; GROUPS] {
        for (&pair, weights) in inputs.as_chunks().0[..PAIRS].iter().zip(&self.0) {
            let pair = V::repeat(pair);
            for (sums, weights) in sums.iter_mut().zip(weights) {
                *sums = pair.add_products(V::load(weights), *sums);
            }
        }
        sums
    }
}
