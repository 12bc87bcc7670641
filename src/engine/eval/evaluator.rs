//! The tables and the network together, as the search sees them.

use super::{
    Isa, MAX_VALUE, POLICY_SCALE, VALUE_SCALE,
    network::{
        Accumulator, HAS_NETWORK, HeadInputs, HeadOutput,
        layout::{CELL_UNIT, LAYER_UNIT},
    },
    tables::{self, features::threat_levels},
};
use crate::engine::board::{Cell, CellSet, Grid};

/// The uncertainty of an ordinary position. The tables have no opinion of their own on it, so alone they give this.
pub const USUAL_UNCERTAINTY: i32 = 110;

/// What the evaluation makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StaticEval {
    /// How good it is for the side to move.
    pub value: i32,
    /// How far from that a short search's score lies, on average.
    pub uncertainty: i32,
}

/// Follows a grid's moves, and evaluates its positions. Each call must be given that same grid.
pub struct Evaluator {
    /// Without one, the tables judge alone.
    accumulator: Option<Accumulator>,
    /// Stands in for the network's policy logits, so that one loop serves with it and without.
    zero_logits: Vec<(Cell, i32)>,
}

impl Evaluator {
    /// With the network, if the rule's weights are [at hand](super::network::WeightsFile::numbers).
    pub fn new(grid: &Grid, isa: Isa) -> Self {
        let accumulator = if HAS_NETWORK { Accumulator::new(grid, isa) } else { None };
        Self { accumulator, ..Self::without_network() }
    }

    /// On the fastest instructions at hand, or by the tables alone.
    pub fn fastest(grid: &Grid, with_network: bool) -> Self {
        if with_network { Self::new(grid, Isa::fastest()) } else { Self::without_network() }
    }

    pub const fn without_network() -> Self {
        Self { accumulator: None, zero_logits: Vec::new() }
    }

    /// Makes a move on the grid, and follows it.
    #[inline]
    pub fn play(&mut self, grid: &mut Grid, cell: Cell) {
        if let Some(accumulator) = live(&mut self.accumulator) {
            accumulator.play(cell, grid.turn());
        }
        grid.play(cell);
    }

    /// Takes back the last move, if there is one. It must have followed that move.
    #[inline]
    pub fn undo(&mut self, grid: &mut Grid) {
        if live(&mut self.accumulator).is_none_or(Accumulator::undo) {
            grid.undo();
        }
    }

    pub fn evaluate(&mut self, grid: &Grid) -> StaticEval {
        let Some(accumulator) = live(&mut self.accumulator) else {
            return StaticEval { value: tables::value(grid), uncertainty: USUAL_UNCERTAINTY };
        };
        let HeadOutput { value, uncertainty } = accumulator.output(grid, || {
            let threat_levels = threat_levels(grid);
            let table_value = (tables::value_given(grid, threat_levels) * LAYER_UNIT / VALUE_SCALE) as i16;
            HeadInputs { threat_levels, table_value }
        });
        let scaled = |logit: i32, least| (logit * VALUE_SCALE / LAYER_UNIT).clamp(least, MAX_VALUE);
        StaticEval { value: scaled(value, -MAX_VALUE), uncertainty: scaled(uncertainty, 0) }
    }

    /// How good the position is for the side to move.
    #[inline]
    pub fn value(&mut self, grid: &Grid) -> i32 {
        self.evaluate(grid).value
    }

    /// Gives `each` the policy logit of each of these empty cells: how likely it is to be the best move.
    #[inline]
    pub fn policy(&mut self, grid: &Grid, cells: &CellSet, mut each: impl FnMut(Cell, i32)) {
        self.evaluate(grid);
        let table_policy = tables::policy(grid);
        let products = match live(&mut self.accumulator) {
            Some(accumulator) => accumulator.policy_logits(grid, cells),
            None => zeros_for(cells, &mut self.zero_logits),
        };
        for &(cell, product) in products {
            each(cell, table_policy(cell) + (product >> (CELL_UNIT * LAYER_UNIT / POLICY_SCALE).ilog2()));
        }
    }
}

/// Lets a build that has no network leave its code out.
#[inline(always)]
const fn live(accumulator: &mut Option<Accumulator>) -> Option<&mut Accumulator> {
    if HAS_NETWORK { accumulator.as_mut() } else { None }
}

#[inline(never)]
fn zeros_for<'a>(cells: &CellSet, logits: &'a mut Vec<(Cell, i32)>) -> &'a [(Cell, i32)] {
    logits.clear();
    logits.extend(cells.iter().map(|cell| (cell, 0)));
    logits
}
