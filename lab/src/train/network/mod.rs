//! The network, which learns what the tables get wrong.

mod backprop;
mod cells;
mod factors;
mod forcing;
mod head;
mod sample;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use gomoku::engine::{
    board::Grid,
    eval::{
        network::{
            WeightsFile,
            layout::{self, CELL_BIAS, CONV_UNIT, CONV_WEIGHTS, MAX_CONV_WEIGHT, ROWS, WIDTH},
        },
        tables,
    },
    random::Random,
};
use sample::{CellInputs, Sample};

use super::{
    labels::Labels,
    model::{FactorName, Term},
    trainable::{Loss, Trainable},
};

pub struct Network;

type Row = [f32; WIDTH];

impl Trainable<WIDTH> for Network {
    type Sample = Sample;

    const PATH: &str = "src/engine/eval/network/weights";
    const LEARNING_RATE: f32 = 0.01;
    const WEIGHT_DECAY: f32 = 0.01;

    fn terms() -> Vec<Vec<Term>> {
        factors::terms()
    }

    fn files(folder: &Path, _count: usize) -> Vec<(PathBuf, usize)> {
        WeightsFile::ALL.map(|file| (folder.join(format!("{}.bin", file.rule())), file.count())).into()
    }

    fn unit(row: usize) -> i32 {
        layout::unit(row % ROWS)
    }

    fn sample(grid: &Grid, labels: Labels) -> Sample {
        Sample::new(grid, labels)
    }

    fn set(sample: &Sample) -> usize {
        sample.sets[0]
    }

    fn backprop(sample: &Sample, weights: &[Row], gradients: &mut [Row]) -> Loss {
        backprop::backprop(sample, weights, gradients)
    }

    fn base_fingerprint() -> u32 {
        tables::fingerprint() as u32
    }

    fn initial_value(name: &FactorName, random: &mut Random) -> f32 {
        factors::initial_value(name, random)
    }

    fn constrain(weights: &mut [Row]) {
        for set in weights.chunks_mut(ROWS) {
            set[CELL_BIAS] = set[CELL_BIAS].map(|bias| bias.min(0.0));
            let most = MAX_CONV_WEIGHT as f32 / CONV_UNIT as f32;
            set[CONV_WEIGHTS] = set[CONV_WEIGHTS].map(|conv_weights| conv_weights.clamp(-most, most));
        }
    }
}
