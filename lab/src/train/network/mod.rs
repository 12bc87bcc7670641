//! The network, which learns what the tables get wrong.

mod factors;
mod pass;
#[cfg(test)]
mod tests;

use gomoku::{
    engine::{
        board::{AXES, CellSet, Grid},
        eval::{
            PROMISE_SCALE, VALUE_SCALE,
            network::{
                Sight,
                layout::{self, CELL_BIAS, ROWS, WIDTH},
            },
            tables,
        },
        random::Random,
    },
    rules::Stone,
};

use super::{
    games::Lesson,
    learner::{Learner, Loss},
    model::{Name, Term},
};

pub struct Network;

/// Wherever there are two of a thing, the mover's comes first.
pub struct Sample {
    sets: [usize; 2],
    standings: [usize; 2],
    /// The tables' value, as a logit.
    opinion: f32,
    chance: Option<f32>,
    /// The sights of the moves, then of the other cells that see a stone, as if the mover were Black.
    cells: Box<[[Sight; AXES]]>,
    /// The tables' promise for each move, as a logit.
    promises: Box<[f32]>,
}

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

    fn sample(grid: &Grid, Lesson { chance, moves }: Lesson) -> Sample {
        let mover = grid.turn();
        let sights = |cell| {
            Sight::around(grid, cell)
                .map(|sight| if mover == Stone::Black { sight } else { pass::swap(sight) })
        };
        let others = (grid.empty() - CellSet::from_iter(moves.iter().copied())).into_iter().map(sights);
        let others = others.filter(|sights| !sights.iter().all(|sight| sight.is_bare()));
        let promise = tables::promises(grid);
        Sample {
            sets: [mover, !mover].map(|stone| layout::set_for(grid.rule(), stone)),
            standings: tables::features::standings(grid),
            opinion: tables::value(grid) as f32 / VALUE_SCALE as f32,
            chance,
            cells: moves.iter().copied().map(sights).chain(others).collect(),
            promises: moves.iter().map(|&cell| promise(cell) as f32 / PROMISE_SCALE as f32).collect(),
        }
    }

    fn set(sample: &Sample) -> usize {
        sample.sets[0]
    }

    fn learn(sample: &Sample, weights: &[[f32; WIDTH]], gradients: &mut [[f32; WIDTH]]) -> Loss {
        pass::learn(sample, weights, gradients)
    }

    fn basis() -> u32 {
        tables::fingerprint() as u32
    }

    fn start(name: &Name, random: &mut Random) -> f32 {
        factors::start(name, random)
    }

    fn constrain(weights: &mut [[f32; WIDTH]]) {
        for set in weights.chunks_mut(ROWS) {
            set[CELL_BIAS] = set[CELL_BIAS].map(|bias| bias.min(0.0));
        }
    }
}
