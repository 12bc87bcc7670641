//! The optimiser: SOAP (Vyas and others, 2024), which is AdamW along the principal axes of a matrix's gradients.
//!
//! A layer's inputs rise and fall together, and so do its channels. Plain Adam's steps must be small enough for the
//! direction that they share, and it is then slow to learn how they differ.

use nalgebra::{DMatrix, DMatrixView};

/// Finding the axes costs the cube of their number, so more factors than this are not rotated.
const MOST_AXES: usize = 200;
const STEPS_PER_ROTATION: u32 = 25;
/// How quickly the running mean of the gradient follows it, and those of its products.
const MOMENTUM_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.01;
/// The gradient is a sum over a batch, so this holds back what few samples touch.
const EPSILON: f32 = 0.05;
/// Keeps the means clear of subnormal numbers, which are slow.
const TINY: f32 = 1e-15;

/// For one matrix of values, with a column for each factor.
pub struct Optimiser {
    momentum: DMatrix<f32>,
    /// Along the axes.
    variance: DMatrix<f32>,
    channels: Axes,
    factors: Option<Axes>,
}

struct Axes {
    covariance: DMatrix<f32>,
    /// Its eigenvectors, roughly, as columns.
    basis: DMatrix<f32>,
}

impl Optimiser {
    pub fn new(channels: usize, factors: usize) -> Self {
        Self {
            momentum: DMatrix::zeros(channels, factors),
            variance: DMatrix::zeros(channels, factors),
            channels: Axes::new(channels),
            factors: (factors <= MOST_AXES).then(|| Axes::new(factors)),
        }
    }

    /// How many values it moves.
    pub fn size(&self) -> usize {
        self.momentum.len()
    }

    /// Which way the values should move, and how far for a learning rate of 1. Steps count from 0.
    pub fn direction(&mut self, gradient: &[f32], step: u32) -> DMatrix<f32> {
        let (channels, factors) = self.momentum.shape();
        let gradient = DMatrixView::from_slice(gradient, channels, factors).add_scalar(TINY);
        let transposed = gradient.transpose();
        self.channels.follow(&gradient, &transposed, step);
        if let Some(factors) = &mut self.factors {
            factors.follow(&transposed, &gradient, step);
        }
        self.momentum.zip_apply(&gradient, |mean, number| *mean += MOMENTUM_RATE * (number - *mean));
        // The first steps have no earlier ones to share the mean with.
        let rate = VARIANCE_RATE.max(1.0 / (step + 1) as f32);
        let rotated = self.rotated(&gradient);
        self.variance.zip_apply(&rotated, |mean, number| *mean += rate * (number * number + TINY - *mean));
        let direction = self
            .rotated(&self.momentum)
            .zip_map(&self.variance, |mean, variance| -mean / (variance.sqrt() + EPSILON));
        let direction = &self.channels.basis * direction;
        match &self.factors {
            Some(factors) => direction * factors.basis.transpose(),
            None => direction,
        }
    }

    /// All that it has learned, for a checkpoint.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let axes = [&mut self.channels].into_iter().chain(&mut self.factors);
        let axes = axes.flat_map(|Axes { covariance, basis }| [covariance, basis]);
        [&mut self.momentum, &mut self.variance].into_iter().chain(axes).flatten()
    }

    fn rotated(&self, matrix: &DMatrix<f32>) -> DMatrix<f32> {
        let matrix = self.channels.basis.transpose() * matrix;
        match &self.factors {
            Some(factors) => matrix * &factors.basis,
            None => matrix,
        }
    }
}

impl Axes {
    fn new(count: usize) -> Self {
        Self { covariance: DMatrix::zeros(count, count), basis: DMatrix::identity(count, count) }
    }

    /// The `gradient` has a row for each axis.
    fn follow(&mut self, gradient: &DMatrix<f32>, transposed: &DMatrix<f32>, step: u32) {
        self.covariance.gemm(VARIANCE_RATE, gradient, transposed, 1.0 - VARIANCE_RATE);
        if step.is_multiple_of(STEPS_PER_ROTATION) || (step < STEPS_PER_ROTATION && step.is_power_of_two()) {
            // One step of the power method moves each axis only a little, so its variance still holds.
            // The floor gives a direction to axes that no gradient has touched.
            let mut covariance = self.covariance.clone().cast::<f64>();
            let floor = 1e-9 * covariance.trace() + 1e-12;
            covariance.set_diagonal(&covariance.diagonal().add_scalar(floor));
            self.basis = (covariance * self.basis.clone().cast::<f64>()).qr().q().cast();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_how_two_inputs_differ_though_they_mostly_move_together() {
        // The loss is (a + b)² + (a - b - 2)² / 10,000, with noise in its steep direction.
        let mut optimiser = Optimiser::new(1, 2);
        let [mut a, mut b] = [0.0, 0.0];
        for step in 0..1000 {
            let steep = 1e4 * (a + b + (step as f32).sin());
            let flat = a - b - 2.0;
            let direction = optimiser.direction(&[steep + flat, steep - flat], step);
            a += 0.01 * direction[0];
            b += 0.01 * direction[1];
        }
        assert!((a - 1.0f32).abs() < 0.1 && (b + 1.0f32).abs() < 0.1, "{a} {b}");
    }
}
