//! Every empty cell's state, and the board's sum, kept up to date as moves are made and undone.
//!
//! Most moves in a search are fours and their blocks, which nobody asks the value of.
//! So a move is only noted, and its arithmetic waits until a value is wanted.

use super::{
    Context, Network, RANGE, Reading, Sight,
    cells::{Cells, Change, Hear, Restore, Update, Weigh},
    knights,
    layout::KNIGHT,
};
use crate::{
    engine::{
        board::{AXES, Cell, CellSet, Grid, Lines},
        eval::kernels::{Isa, Kernel, Row, Vector},
    },
    rules::Stone,
};

/// The most cells that one stone changes, rounded up to spare a bounds check.
const MAX_CHANGES: usize = (1 + AXES * 2 * RANGE + 8).next_power_of_two();
/// The input of a sight with no stone and no room, which adds nothing.
const NOTHING: u16 = 0;

/// What a move changed, and what it left.
#[derive(Clone)]
struct Step {
    /// The part that listens, and the hidden layers, come with the reading.
    sum: Row,
    layers: Row,
    reading: Option<Reading>,
    /// The first is the cell that the stone took.
    changes: [Change; MAX_CHANGES],
    count: usize,
}

pub struct States {
    isa: Isa,
    network: &'static Network,
    /// The stones, as of the last move that was worked out.
    lines: Lines,
    cells: Cells,
    moves: Vec<(Cell, Stone)>,
    /// How many of the moves are worked out.
    done: usize,
    /// One for the start, then one for each such move. Any more are spare.
    steps: Vec<Step>,
    products: Box<[(Cell, i32); Cell::COUNT]>,
}

impl States {
    pub fn new(grid: &Grid, isa: Isa) -> Self {
        let (network, mut cells, mut sum) = (Network::of(grid.rule()), Cells::new(), Row::ZERO);
        for cell in grid.empty() {
            let sights = Sight::around(grid, cell).map(Sight::index);
            let stones = knights(cell).into_iter().filter_map(|other| grid.stone(other));
            let inputs = sights.into_iter().chain(stones.map(|stone| KNIGHT + stone as usize));
            let state = inputs.fold(network.cell_bias, |state, input| state.plus(&network.inputs[input]));
            sum = sum.plus(&state.clipped());
            cells.add(cell, state);
        }
        let changes = [Change::default(); MAX_CHANGES];
        let steps = vec![Step { sum, layers: Row::ZERO, reading: None, changes, count: 0 }];
        let (lines, products) = (grid.lines().clone(), Box::new([(Cell::NONE, 0); Cell::COUNT]));
        Self { isa, network, lines, cells, moves: Vec::new(), done: 0, steps, products }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell, stone: Stone) {
        self.moves.push((cell, stone));
    }

    /// Whether there was a move to take back.
    #[inline]
    pub fn undo(&mut self) -> bool {
        let Some((cell, stone)) = self.moves.pop() else { return false };
        if self.done > self.moves.len() {
            let step = &self.steps[self.done];
            if cell != Cell::NONE {
                self.isa.run(Restore { cells: &mut self.cells, changes: &step.changes[..step.count] });
                self.lines.toggle(cell, stone);
            }
            self.done -= 1;
        }
        true
    }

    /// What the network makes of the grid. It is worked out once, however often it is wanted.
    #[inline]
    pub fn reading(&mut self, grid: &Grid, context: impl FnOnce() -> Context) -> Reading {
        while self.done < self.moves.len() {
            self.work_out_next();
        }
        let (network, Step { sum, layers, reading, .. }) = (self.network, &mut self.steps[self.done]);
        *reading.get_or_insert_with(|| {
            self.isa.run(Hear { network, cells: &self.cells, listeners: &grid.near(), sum });
            self.isa.run(Read { network, sum, context: context(), layers })
        })
    }

    /// The product of the query with each of these cells. There must be a [`reading`](Self::reading).
    #[inline]
    pub fn weigh(&mut self, mover: Stone, moves: &CellSet) -> &[(Cell, i32)] {
        let (network, mut query) = (self.network, Row::ZERO);
        self.isa.run(Ask { network, mover, layers: &self.steps[self.done].layers, query: &mut query });
        let products = &mut *self.products;
        let count = self.isa.run(Weigh { network, cells: &self.cells, query: &query, moves, products });
        &products[..count]
    }

    fn work_out_next(&mut self) {
        let (cell, stone) = self.moves[self.done];
        if self.steps.len() == self.done + 1 {
            self.steps.push(self.steps[0].clone());
        }
        self.done += 1;
        let [before, step] = &mut self.steps[self.done - 1..=self.done] else {
            unreachable!("the range has two steps")
        };
        step.reading = None;
        if cell == Cell::NONE {
            step.sum = before.sum;
            return;
        }
        step.count = list_changes(&self.lines, &self.cells, cell, stone, &mut step.changes);
        self.lines.toggle(cell, stone);
        let (network, changes) = (self.network, &step.changes[..step.count]);
        self.isa.run(Update {
            network,
            cells: &mut self.cells,
            changes,
            before: &before.sum,
            sum: &mut step.sum,
        });
    }
}

/// Gives their count. A cell that does not change is overwritten by the next, which is quicker than a branch.
#[inline(never)]
fn list_changes(
    lines: &Lines,
    cells: &Cells,
    cell: Cell,
    stone: Stone,
    list: &mut [Change; MAX_CHANGES],
) -> usize {
    list[0] = cells.change(cell, [NOTHING; 2]);
    let mut count = 1;
    let mut note = |cell, inputs: [u16; 2]| {
        let change = cells.change(cell, inputs);
        list[count % MAX_CHANGES] = change;
        count += usize::from(change.is_real());
    };
    for axis in 0..AXES {
        let old = lines.through(cell, axis);
        let [old, new] = [old, old.with(0, stone)].map(|line| line.surroundings(2 * RANGE));
        for place in [0, 1, 2, 3, 5, 6, 7, 8] {
            let sight = |cells: u64| Sight::of((cells >> (2 * place)) as usize).index() as u16;
            note(cell.step(axis, place - RANGE as isize), [sight(old), sight(new)]);
        }
    }
    for other in knights(cell) {
        note(other, [NOTHING, (KNIGHT + stone as usize) as u16]);
    }
    count
}

struct Read<'a> {
    network: &'a Network,
    sum: &'a Row,
    context: Context,
    layers: &'a mut Row,
}

impl Kernel for Read<'_> {
    type Output = Reading;

    #[inline(always)]
    fn run<V: Vector>(self) -> Reading {
        self.network.heads[self.context.mover as usize].read::<V>(self.sum, self.context, self.layers)
    }
}

struct Ask<'a> {
    network: &'a Network,
    mover: Stone,
    layers: &'a Row,
    query: &'a mut Row,
}

impl Kernel for Ask<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        self.network.heads[self.mover as usize].query::<V>(self.layers, self.query);
    }
}
