//! The plain statement of each operation, which the faster paths must match.

use std::array::from_fn;

use super::{Bytes, Kernel, LANES, Vector};

#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Scalar>()
}

#[derive(Clone, Copy)]
struct Scalar([i16; LANES]);

impl Vector for Scalar {
    type Sums = [i32; LANES / 2];

    #[inline]
    fn load(numbers: &[i16; LANES]) -> Self {
        Self(*numbers)
    }

    #[inline]
    fn repeat(pair: [i16; 2]) -> Self {
        Self(from_fn(|lane| pair[lane % 2]))
    }

    #[inline]
    fn numbers(self) -> [i16; LANES] {
        self.0
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_mul(other.0[lane])))
    }

    #[inline]
    fn shifted(self, bits: u32) -> Self {
        Self(from_fn(|lane| self.0[lane] >> bits))
    }

    #[inline]
    fn clipped_to(self, most: i16) -> Self {
        Self(from_fn(|lane| self.0[lane].clamp(0, most)))
    }

    #[inline]
    fn bytes(self) -> Bytes {
        Bytes(self.0.map(|number| number.clamp(0, 255) as u8))
    }

    #[inline]
    fn sum_of([a, b, c, d]: [&Bytes; 4]) -> Self {
        let pair = |first: &Bytes, second: &Bytes, lane: usize| first.0[lane].saturating_add(second.0[lane]);
        Self(from_fn(|lane| pair(a, b, lane).saturating_add(pair(c, d, lane)).into()))
    }

    #[inline]
    fn no_sums() -> Self::Sums {
        [0; LANES / 2]
    }

    #[inline]
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums {
        let product = |lane: usize| i32::from(self.0[lane]) * i32::from(other.0[lane]);
        from_fn(|pair| sums[pair].wrapping_add(product(2 * pair)).wrapping_add(product(2 * pair + 1)))
    }

    #[inline]
    fn narrowed(sums: [Self::Sums; 2], bits: u32) -> Self {
        Self(from_fn(|lane| {
            (sums.as_flattened()[lane] >> bits).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        }))
    }

    #[inline]
    fn total(sums: Self::Sums) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
