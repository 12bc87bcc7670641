//! The NNUE accumulator: every empty cell's state, and the board's sum, kept up as moves are made and undone.
//!
//! Most moves in a search are fours and their blocks, which nobody asks the value of.
//! So updates are lazy: a move is only noted, and applied when a value is wanted.

use super::{
    HeadInputs, HeadOutput, LineFeature, Network, RANGE,
    cells::{Cells, Change, Convolve, PolicyLogits, Restore, Update},
    forcing::{ForcingCells, ForcingSums, LookAlongLines},
    head::{Head, Query},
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
/// The input of a line feature with no stone and no room, which adds nothing.
const NOTHING: u16 = 0;

/// What a move changed, and what it left.
#[derive(Clone)]
struct Frame {
    /// The convolution's part of it, the forcing cells and the hidden layers come with the output.
    sum: Row,
    forcing: ForcingCells,
    layers: Row,
    output: Option<HeadOutput>,
    /// The first is the cell that the stone took.
    changes: [Change; MAX_CHANGES],
    count: usize,
}

pub struct Accumulator {
    isa: Isa,
    network: &'static Network,
    /// The stones, as of the last move that was applied.
    lines: Lines,
    cells: Cells,
    moves: Vec<(Cell, Stone)>,
    /// How many of the moves are applied.
    applied: usize,
    /// One for the start, then one for each such move. Any more are spare.
    frames: Vec<Frame>,
    forcing_products: Box<[i32; Cell::COUNT]>,
    products: Box<[(Cell, i32); Cell::COUNT]>,
}

impl Accumulator {
    /// `None` while the rule's weights have yet to be installed.
    pub fn new(grid: &Grid, isa: Isa) -> Option<Self> {
        let network = Network::of(grid.rule())?;
        let mut cells = Cells::new();
        let mut sum = Row::ZERO;
        for cell in grid.empty() {
            let features = LineFeature::around(grid, cell);
            let stones = knights(cell).into_iter().filter_map(|other| grid.stone(other));
            let inputs = (0..AXES)
                .map(|axis| features[axis].row(axis))
                .chain(stones.map(|stone| KNIGHT + stone as usize));
            let state = inputs.fold(network.cell_bias, |state, input| state.plus(&network.inputs[input]));
            sum = sum.plus(&state.clipped());
            cells.add(cell, state);
        }
        let changes = [Change::default(); MAX_CHANGES];
        let forcing = ForcingCells::default();
        let frames = vec![Frame { sum, forcing, layers: Row::ZERO, output: None, changes, count: 0 }];
        let lines = grid.lines().clone();
        let products = Box::new([(Cell::NONE, 0); Cell::COUNT]);
        let forcing_products = Box::new([0; Cell::COUNT]);
        Some(Self {
            isa,
            network,
            lines,
            cells,
            moves: Vec::new(),
            applied: 0,
            frames,
            forcing_products,
            products,
        })
    }

    #[inline]
    pub fn play(&mut self, cell: Cell, stone: Stone) {
        self.moves.push((cell, stone));
    }

    /// Whether there was a move to take back.
    #[inline]
    pub fn undo(&mut self) -> bool {
        let Some((cell, stone)) = self.moves.pop() else { return false };
        if self.applied > self.moves.len() {
            let frame = &self.frames[self.applied];
            if cell != Cell::NONE {
                self.isa.run(Restore { cells: &mut self.cells, changes: &frame.changes[..frame.count] });
                self.lines.toggle(cell, stone);
            }
            self.applied -= 1;
        }
        true
    }

    /// The forward pass. It runs once, however often it is wanted.
    #[inline]
    pub fn output(&mut self, grid: &Grid, inputs: impl FnOnce() -> HeadInputs) -> HeadOutput {
        while self.applied < self.moves.len() {
            self.apply_next();
        }
        let network = self.network;
        let Frame { sum, forcing, layers, output, .. } = &mut self.frames[self.applied];
        *output.get_or_insert_with(|| {
            self.isa.run(Convolve { network, cells: &self.cells, targets: &grid.near(), sum });
            let weights = &network.forcing[grid.turn() as usize];
            self.isa.run(LookAlongLines { links: network.links, weights, grid, forcing });
            let head = network.head(grid);
            self.isa.run(Forward { head, sum, forcing: &forcing.sums, inputs: inputs(), layers })
        })
    }

    /// The product of the query with each of these cells. There must be an [`output`](Self::output).
    #[inline]
    pub fn policy_logits(&mut self, grid: &Grid, moves: &CellSet) -> &[(Cell, i32)] {
        let Self { isa, network, cells, forcing_products, products, .. } = self;
        let Frame { forcing, layers, .. } = &self.frames[self.applied];
        let query = &mut Query::default();
        isa.run(PolicyQuery { head: network.head(grid), layers, query });
        let count =
            isa.run(PolicyLogits { network, cells, forcing, query, moves, forcing_products, products });
        &products[..count]
    }

    fn apply_next(&mut self) {
        let (cell, stone) = self.moves[self.applied];
        if self.frames.len() == self.applied + 1 {
            self.frames.push(self.frames[0].clone());
        }
        self.applied += 1;
        let [before, frame] = &mut self.frames[self.applied - 1..=self.applied] else {
            unreachable!("the range has two frames")
        };
        frame.output = None;
        if cell == Cell::NONE {
            frame.sum = before.sum;
            return;
        }
        frame.count = list_changes(&self.lines, &self.cells, cell, stone, &mut frame.changes);
        self.lines.toggle(cell, stone);
        let network = self.network;
        let changes = &frame.changes[..frame.count];
        self.isa.run(Update {
            network,
            cells: &mut self.cells,
            changes,
            before: &before.sum,
            sum: &mut frame.sum,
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
            let feature = |cells: u64| LineFeature::of((cells >> (2 * place)) as usize).row(axis) as u16;
            note(cell.step(axis, place - RANGE as isize), [feature(old), feature(new)]);
        }
    }
    for other in knights(cell) {
        note(other, [NOTHING, (KNIGHT + stone as usize) as u16]);
    }
    count
}

struct Forward<'a> {
    head: &'a Head,
    sum: &'a Row,
    forcing: &'a ForcingSums,
    inputs: HeadInputs,
    layers: &'a mut Row,
}

impl Kernel for Forward<'_> {
    type Output = HeadOutput;

    #[inline(always)]
    fn run<V: Vector>(self) -> HeadOutput {
        self.head.forward::<V>(self.sum, self.forcing, self.inputs, self.layers)
    }
}

struct PolicyQuery<'a> {
    head: &'a Head,
    layers: &'a Row,
    query: &'a mut Query,
}

impl Kernel for PolicyQuery<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        self.head.query::<V>(self.layers, self.query);
    }
}
