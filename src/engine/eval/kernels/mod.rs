//! The network's arithmetic, on 16 numbers at a time.
//!
//! A [`Kernel`] is written once, over any [`Vector`]. All of it is whole-number arithmetic
//! that wraps, so every instruction set gives the very same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod row;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub use row::{Bytes, Lanes, Matrix, Row};

use super::network::layout::CELL_UNIT;

const LANES: usize = 16;

/// Sixteen 16-bit numbers.
pub trait Vector: Copy {
    /// Eight 32-bit numbers.
    type Sums: Copy;

    fn load(numbers: &[i16; LANES]) -> Self;
    /// The two numbers in turn, eight times over.
    fn repeat(pair: [i16; 2]) -> Self;
    fn numbers(self) -> [i16; LANES];
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// Each number divided by a power of two, and rounded down.
    fn shifted(self, bits: u32) -> Self;
    /// Each number held to between 0 and `most`.
    fn clipped_to(self, most: i16) -> Self;
    /// Each number held to between 0 and 255.
    fn bytes(self) -> Bytes;
    /// The four added up, with no sum above 255.
    fn sum_of(four: [&Bytes; 4]) -> Self;

    fn no_sums() -> Self::Sums;
    /// Adds two neighbouring products to each sum.
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums;
    /// Each sum divided by a power of two, rounded down, and held to 16 bits.
    fn narrowed(sums: [Self::Sums; 2], bits: u32) -> Self;
    fn total(sums: Self::Sums) -> i32;

    /// As a cell's channels are.
    #[inline(always)]
    fn clipped(self) -> Self {
        self.clipped_to(CELL_UNIT as i16)
    }
}

/// A piece of work with its arguments. `run` must be `#[inline(always)]`, so that it is
/// compiled with the instructions of whichever path calls it.
pub trait Kernel {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa(Path);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Path {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Isa {
    /// Plain Rust, for any processor.
    pub const SCALAR: Self = Self(Path::Scalar);

    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        return avx2::Detected::new().map_or(Self::SCALAR, |found| Self(Path::Avx2(found)));
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Self(Path::Simd128);
        #[allow(unreachable_code, reason = "only on processors with a faster path")]
        Self::SCALAR
    }

    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Path::Scalar => scalar::run(kernel),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(found) => found.run(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Path::Simd128 => simd128::run(kernel),
        }
    }
}
