//! x86-64 with AVX2.

#![allow(unsafe_code, reason = "these instructions may run only on a processor that has them")]

use std::{arch::x86_64::*, mem::transmute};

use super::{Bytes, Kernel, LANES, Vector};

/// Proof that this processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2")]
        fn run<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Avx2>()
        }
        // SAFETY: only `new` makes a `Detected`, and only if the processor has AVX2.
        unsafe { run(kernel) }
    }
}

/// Private, so that its methods can be reached only through [`Detected::run`].
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    type Sums = __m256i;

    #[inline(always)]
    fn load(numbers: &[i16; LANES]) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are valid for either.
        Self(unsafe { transmute::<[i16; LANES], __m256i>(*numbers) })
    }

    #[inline(always)]
    fn repeat([low, high]: [i16; 2]) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_set1_epi32(i32::from(low as u16) | i32::from(high) << 16) })
    }

    #[inline(always)]
    fn numbers(self) -> [i16; LANES] {
        // SAFETY: as for `load`.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_mullo_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn shifted(self, bits: u32) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_sra_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn clipped_to(self, most: i16) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe {
            _mm256_min_epi16(_mm256_max_epi16(self.0, _mm256_setzero_si256()), _mm256_set1_epi16(most))
        })
    }

    #[inline(always)]
    fn bytes(self) -> Bytes {
        // SAFETY: AVX2 was detected. Both types are 16 bytes, and any bits are valid for either.
        unsafe {
            transmute(_mm_packus_epi16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0)))
        }
    }

    #[inline(always)]
    fn sum_of(four: [&Bytes; 4]) -> Self {
        // SAFETY: as for `bytes`.
        unsafe {
            let [a, b, c, d] = four.map(|&bytes| transmute::<Bytes, __m128i>(bytes));
            Self(_mm256_cvtepu8_epi16(_mm_adds_epu8(_mm_adds_epu8(a, b), _mm_adds_epu8(c, d))))
        }
    }

    #[inline(always)]
    fn no_sums() -> __m256i {
        Self::load(&[0; LANES]).0
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: __m256i) -> __m256i {
        // SAFETY: AVX2 was detected.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn narrowed([low, high]: [__m256i; 2], bits: u32) -> Self {
        // SAFETY: AVX2 was detected.
        unsafe {
            let bits = _mm_cvtsi32_si128(bits as i32);
            let interleaved = _mm256_packs_epi32(_mm256_sra_epi32(low, bits), _mm256_sra_epi32(high, bits));
            Self(_mm256_permute4x64_epi64::<0b11_01_10_00>(interleaved))
        }
    }

    #[inline(always)]
    fn total(sums: __m256i) -> i32 {
        // SAFETY: AVX2 was detected.
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
        }
    }
}
