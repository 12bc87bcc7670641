//! Rows of numbers for vector instructions.

use std::ops::{Deref, DerefMut};

const LINE_BYTES: usize = 64;

/// Rows that start on a cache line, since a vector that straddles two is half as quick.
pub struct Rows<const W: usize> {
    numbers: Vec<f32>,
    start: usize,
}

impl<const W: usize> Rows<W> {
    pub fn zeros(count: usize) -> Self {
        let mut numbers = vec![0.0; count * W + LINE_BYTES / size_of::<f32>()];
        let start = numbers.as_ptr().align_offset(LINE_BYTES);
        numbers.truncate(start + count * W);
        Self { numbers, start }
    }
}

impl<const W: usize> Deref for Rows<W> {
    type Target = [[f32; W]];

    fn deref(&self) -> &Self::Target {
        self.numbers[self.start..].as_chunks().0
    }
}

impl<const W: usize> DerefMut for Rows<W> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.numbers[self.start..].as_chunks_mut().0
    }
}

#[inline(always)]
pub fn add_scaled<const W: usize>(sum: &mut [f32; W], row: &[f32; W], scale: f32) {
    for i in 0..W {
        sum[i] += row[i] * scale;
    }
}

/// Eight running sums let the compiler use vectors, which one would not.
#[inline(always)]
pub fn dot<const W: usize>(first: &[f32; W], second: &[f32; W]) -> f32 {
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        for i in 0..8 {
            sums[i] += first[i] * second[i];
        }
    }
    sums.into_iter().sum()
}
