use std::sync::OnceLock;

use super::{
    ShapeSum,
    features::{self, SHAPE_VALUE},
};
use crate::{
    engine::{board::Shape, eval::file::Numbers},
    rules::{Rule, Stone},
};

/// One set of weights for Black to move under Renju or omok, one for White, and one for every other rule.
pub const SETS: usize = 3;

/// Each set in turn. `lab export` writes the file.
static FILE: Numbers = Numbers::read(include_bytes!("weights.bin"), SETS * features::COUNT);

/// A table of this length needs no bounds check.
const SLOTS: usize = features::COUNT.next_power_of_two();

/// Tells these tables from any others.
pub fn fingerprint() -> u64 {
    FILE.checksum()
}

pub const fn set_for(rule: Rule, mover: Stone) -> usize {
    if rule.has_fouls(Stone::Black) { mover as usize } else { 2 }
}

/// One rule's weights.
pub struct Weights {
    /// By the side to move, and feature.
    all: [[i16; SLOTS]; 2],
    /// The shapes' values again, by colour and shape.
    pub(super) shapes: [[ShapeSum; Shape::SLOTS]; 2],
}

impl Weights {
    pub fn of(rule: Rule) -> &'static Self {
        static WEIGHTS: [OnceLock<Box<Weights>>; SETS] = [const { OnceLock::new() }; SETS];
        WEIGHTS[set_for(rule, Stone::Black)].get_or_init(|| Self::read(rule))
    }

    #[inline(always)]
    pub fn get(&self, mover: Stone, feature: usize) -> i32 {
        self.all[mover as usize][feature % SLOTS].into()
    }

    fn read(rule: Rule) -> Box<Self> {
        let mut weights = Box::new(Self { all: [[0; SLOTS]; 2], shapes: [[ShapeSum(0); Shape::SLOTS]; 2] });
        for &stone in Stone::ALL {
            let mover = stone as usize;
            for feature in 0..features::COUNT {
                weights.all[mover][feature] = FILE.get(set_for(rule, stone) * features::COUNT + feature);
            }
        }
        for (side, shape) in (0..2).flat_map(|side| (0..Shape::COUNT).map(move |shape| (side, shape))) {
            let by_mover = [0, 1].map(|mover| weights.all[mover][SHAPE_VALUE[side ^ mover] + shape]);
            weights.shapes[side][shape] = ShapeSum::new(by_mover);
        }
        weights
    }
}
