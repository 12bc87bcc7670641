//! The network, which learns what the tables get wrong.

mod cells;
mod factors;
mod head;
mod pass;
mod sample;
#[cfg(test)]
mod tests;

use gomoku::engine::{
    board::Grid,
    eval::{
        network::layout::{self, CELL_BIAS, LOUDNESS, LOUDNESS_UNIT, MAX_LOUDNESS, ROWS, WIDTH},
        tables,
    },
    random::Random,
};
use sample::{Sample, Seen};

use super::{
    games::Lesson,
    learner::{Learner, Loss},
    model::{Name, Term},
};

pub struct Network;

type Row = [f32; WIDTH];

impl Learner<WIDTH> for Network {
    type Sample = Sample;

    const FILE: &str = "src/engine/eval/network/weights.bin";
    const RATE: f32 = 0.01;
    const DECAY: f32 = 0.01;

    fn terms() -> Vec<Vec<Term>> {
        factors::terms()
    }

    fn unit(row: usize) -> i32 {
        layout::unit(row % ROWS)
    }

    fn sample(grid: &Grid, lesson: Lesson) -> Sample {
        Sample::new(grid, lesson)
    }

    fn set(sample: &Sample) -> usize {
        sample.sets[0]
    }

    fn learn(sample: &Sample, weights: &[Row], gradients: &mut [Row]) -> Loss {
        pass::learn(sample, weights, gradients)
    }

    fn basis() -> u32 {
        tables::fingerprint() as u32
    }

    fn start(name: &Name, random: &mut Random) -> f32 {
        factors::start(name, random)
    }

    fn constrain(weights: &mut [Row]) {
        for set in weights.chunks_mut(ROWS) {
            set[CELL_BIAS] = set[CELL_BIAS].map(|bias| bias.min(0.0));
            let most = MAX_LOUDNESS as f32 / LOUDNESS_UNIT as f32;
            set[LOUDNESS] = set[LOUDNESS].map(|loudness| loudness.clamp(-most, most));
        }
    }
}
