//! WebAssembly with SIMD128. A vector is two of its registers.

#![allow(unsafe_code, reason = "arrays are viewed as registers")]

use std::{arch::wasm32::*, mem::transmute};

use super::{Bytes, Kernel, LANES, Vector};

/// As a function of its own, a kernel has the browser's registers to itself.
#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Simd128>()
}

#[derive(Clone, Copy)]
struct Simd128([v128; 2]);

impl Simd128 {
    #[inline(always)]
    fn zip(self, other: Self, operation: fn(v128, v128) -> v128) -> Self {
        Self([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
    }
}

impl Vector for Simd128 {
    type Sums = Self;

    #[inline(always)]
    fn load(numbers: &[i16; LANES]) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are valid for either.
        Self(unsafe { transmute::<[i16; LANES], [v128; 2]>(*numbers) })
    }

    #[inline(always)]
    fn repeat([low, high]: [i16; 2]) -> Self {
        Self([i32x4_splat(i32::from(low as u16) | i32::from(high) << 16); 2])
    }

    #[inline(always)]
    fn numbers(self) -> [i16; LANES] {
        // SAFETY: as for `load`.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, i16x8_add)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, i16x8_sub)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, i16x8_mul)
    }

    #[inline(always)]
    fn shifted(self, bits: u32) -> Self {
        Self([i16x8_shr(self.0[0], bits), i16x8_shr(self.0[1], bits)])
    }

    #[inline(always)]
    fn clipped_to(self, most: i16) -> Self {
        self.zip(Self::no_sums(), i16x8_max).zip(Self([i16x8_splat(most); 2]), i16x8_min)
    }

    #[inline(always)]
    fn bytes(self) -> Bytes {
        // SAFETY: both types are 16 bytes, and any bits are valid for either.
        unsafe { transmute(u8x16_narrow_i16x8(self.0[0], self.0[1])) }
    }

    #[inline(always)]
    fn sum_of(four: [&Bytes; 4]) -> Self {
        // SAFETY: as for `bytes`.
        let [a, b, c, d] = four.map(|&bytes| unsafe { transmute::<Bytes, v128>(bytes) });
        let sum = u8x16_add_sat(u8x16_add_sat(a, b), u8x16_add_sat(c, d));
        Self([u16x8_extend_low_u8x16(sum), u16x8_extend_high_u8x16(sum)])
    }

    #[inline(always)]
    fn no_sums() -> Self {
        Self([i32x4_splat(0); 2])
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: Self) -> Self {
        sums.zip(self.zip(other, i32x4_dot_i16x8), i32x4_add)
    }

    #[inline(always)]
    fn narrowed([first, second]: [Self; 2], bits: u32) -> Self {
        let narrow = |Self([low, high])| i16x8_narrow_i32x4(i32x4_shr(low, bits), i32x4_shr(high, bits));
        Self([narrow(first), narrow(second)])
    }

    #[inline(always)]
    fn total(Self([low, high]): Self) -> i32 {
        let four = i32x4_add(low, high);
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(i32x4_add(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
    }
}
