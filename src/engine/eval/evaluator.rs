use super::{
    Isa, MAX_VALUE, PROMISE_SCALE, VALUE_SCALE,
    network::{
        Context, Reading, States,
        layout::{CELL_UNIT, LAYER_UNIT},
    },
    tables::{self, features::standings},
};
use crate::engine::board::{Cell, CellSet, Grid};

/// What the evaluation makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// How good it is for the side to move.
    pub value: i32,
    /// How far from that a short search's score lies, on average.
    pub doubt: i32,
}

/// Follows a grid's moves, and judges its positions. Each call must be given that same grid.
pub struct Evaluator {
    states: States,
}

impl Evaluator {
    pub fn new(grid: &Grid, isa: Isa) -> Self {
        Self { states: States::new(grid, isa) }
    }

    /// Makes a move on the grid, and follows it.
    #[inline]
    pub fn play(&mut self, grid: &mut Grid, cell: Cell) {
        self.states.play(cell, grid.turn());
        grid.play(cell);
    }

    /// Takes back the last move that it followed, if there is one.
    #[inline]
    pub fn undo(&mut self, grid: &mut Grid) {
        if self.states.undo() {
            grid.undo();
        }
    }

    pub fn estimate(&mut self, grid: &Grid) -> Estimate {
        let Reading { value, doubt } = self.states.reading(grid, || {
            let standings = standings(grid);
            let opinion = (tables::value_given(grid, standings) * LAYER_UNIT / VALUE_SCALE) as i16;
            Context { mover: grid.turn(), standings, opinion }
        });
        let scaled = |logit: i32, least| (logit * VALUE_SCALE / LAYER_UNIT).clamp(least, MAX_VALUE);
        Estimate { value: scaled(value, -MAX_VALUE), doubt: scaled(doubt, 0) }
    }

    /// How good the position is for the side to move.
    #[inline]
    pub fn value(&mut self, grid: &Grid) -> i32 {
        self.estimate(grid).value
    }

    /// Tells `each` how likely each of these empty cells is to be the best move.
    #[inline]
    pub fn promises(&mut self, grid: &Grid, cells: &CellSet, mut each: impl FnMut(Cell, i32)) {
        self.estimate(grid);
        let opinion = tables::promises(grid);
        for &(cell, product) in self.states.weigh(grid.turn(), cells) {
            each(cell, opinion(cell) + (product >> (CELL_UNIT * LAYER_UNIT / PROMISE_SCALE).ilog2()));
        }
    }
}
