use super::{
    Isa, MAX_VALUE, PROMISE_SCALE, VALUE_SCALE,
    kernels::{Kernel, Row, Vector},
    network::{
        Network, States,
        layout::{CELL_UNIT, LAYER_UNIT, WEIGHT_UNIT, WIDTH},
    },
    tables::{self, features::standings},
};
use crate::engine::board::{Cell, CellSet, Grid};

/// Follows a grid's moves, and judges its positions. Each call must be given that same grid.
pub struct Evaluator {
    isa: Isa,
    network: &'static Network,
    states: States,
}

impl Evaluator {
    pub fn new(grid: &Grid, isa: Isa) -> Self {
        let network = Network::of(grid.rule());
        Self { isa, network, states: States::new(grid, network) }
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

    /// How good the position is for the side to move.
    pub fn value(&mut self, grid: &Grid) -> i32 {
        let (opinion, hidden) = self.consider(grid);
        let logit = self.network.heads[grid.turn() as usize].value(&hidden) / WEIGHT_UNIT;
        (opinion + logit * VALUE_SCALE / LAYER_UNIT).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Tells `each` how likely each of these empty cells is to be the best move.
    #[inline]
    pub fn promises(&mut self, grid: &Grid, cells: &CellSet, mut each: impl FnMut(Cell, i32)) {
        let (_, hidden) = self.consider(grid);
        let query = &self.network.heads[grid.turn() as usize].query(self.isa, &hidden);
        let opinion = tables::promises(grid);
        let each = |cell, product: i32| {
            each(cell, opinion(cell) + (product >> (CELL_UNIT * LAYER_UNIT / PROMISE_SCALE).ilog2()));
        };
        self.isa.run(Weigh { states: &self.states, query, cells, each });
    }

    /// The tables' value, and the hidden layer.
    fn consider(&mut self, grid: &Grid) -> (i32, [i16; WIDTH]) {
        let standings = standings(grid);
        let opinion = tables::value_given(grid, standings);
        let (head, sum) = (&self.network.heads[grid.turn() as usize], self.states.catch_up(self.isa));
        (opinion, head.hidden(self.isa, sum, standings, opinion * LAYER_UNIT / VALUE_SCALE))
    }
}

/// The product of the query with each cell's clipped state.
struct Weigh<'a, F> {
    states: &'a States,
    query: &'a Row,
    cells: &'a CellSet,
    each: F,
}

impl<F: FnMut(Cell, i32)> Kernel for Weigh<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let query = self.query.load::<V>();
        for cell in self.cells.iter() {
            let (state, mut sums) = (self.states.of(cell), V::no_sums());
            for (part, &query) in query.iter().enumerate() {
                sums = state.part::<V>(part).clipped().add_products(query, sums);
            }
            (self.each)(cell, V::total(sums));
        }
    }
}
