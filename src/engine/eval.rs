//! How good a position is, and how promising a move: sums of weights, looked up by shape.
//!
//! The rest of the engine knows only [`value`], [`promise`] and the running [`Tally`].

use std::sync::OnceLock;

use super::board::{Cell, Grid, Pattern, Shape, Threat};
use crate::rules::{Rule, Stone};

/// No value lies beyond this, either way.
pub const MAX_VALUE: i32 = 4000;

/// One rule's weights.
pub struct Weights {
    /// By colour and shape: what the cell adds to the value for Black to move, and for White.
    values: [[[i16; 2]; Shape::SLOTS]; 2],
    /// By shape: the promise of making it, and of denying it to the opponent.
    promises: [[i16; 2]; Shape::SLOTS],
}

impl Weights {
    pub fn of(_rule: Rule) -> &'static Self {
        static WEIGHTS: OnceLock<Box<Weights>> = OnceLock::new();
        WEIGHTS.get_or_init(|| {
            let mut weights =
                Box::new(Self { values: [[[0; 2]; Shape::SLOTS]; 2], promises: [[0; 2]; Shape::SLOTS] });
            for (index, patterns) in Shape::all().enumerate() {
                let worth = worth(patterns);
                weights.values[0][index] = [worth * 5 / 4, -worth];
                weights.values[1][index] = [-worth, worth * 5 / 4];
                weights.promises[index] = [worth * 6, worth * 4];
            }
            weights
        })
    }
}

/// Lines count for more where they cross.
fn worth(patterns: [Pattern; 4]) -> i16 {
    let [a, b, c, d] =
        patterns.map(|pattern| [0, 0, 0, 0, 1, 3, 4, 5, 5, 12, 14, 13, 40, 60][pattern as usize]);
    a + b + c + d + (a * (b + c + d) + b * (c + d) + c * d).min(600) / 4
}

/// The sum of the values of all empty cells, for Black to move and for White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([i32; 2]);

impl Tally {
    /// Accounts for a change in one cell's shape for one colour.
    #[inline(always)]
    pub fn replace(&mut self, weights: &Weights, side: usize, old: Shape, new: Shape) {
        let (old, new) = (weights.values[side][old.index()], weights.values[side][new.index()]);
        for mover in 0..2 {
            self.0[mover] += i32::from(new[mover]) - i32::from(old[mover]);
        }
    }
}

/// How good the position is for the side to move.
pub fn value(grid: &Grid) -> i32 {
    let initiative = |stone: Stone| 40 * i32::from(grid.count(stone, Threat::ThreePlus) > 0);
    (grid.tally().0[grid.turn() as usize] + initiative(grid.turn())).clamp(-MAX_VALUE, MAX_VALUE)
}

/// How likely the empty `cell` is to be the best move.
#[inline]
pub fn promise(grid: &Grid, cell: Cell) -> i32 {
    let weight =
        |stone, role: usize| i32::from(grid.weights().promises[grid.shape(cell, stone).index()][role]);
    weight(grid.turn(), 0) + weight(!grid.turn(), 1)
}
