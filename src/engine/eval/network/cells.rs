//! The empty cells' states: their incremental update, the convolution and the policy's dot products.
//! It writes in place, since WebAssembly is slow to copy a row.

use super::{
    Network,
    forcing::ForcingCells,
    head::Query,
    layout::CONV_UNIT,
    weights::{CONV_IN, CONV_OUT, INPUT_SLOTS},
};
use crate::engine::{
    board::{Cell, CellSet},
    eval::kernels::{Bytes, Kernel, Lanes, Row, Vector},
};

/// How far from a cell's index its furthest neighbour lies.
const SPAN: usize = Cell::SIDE + 1;
/// The slot of every stone and wall.
const NO_SLOT: u16 = 0;

/// One cell's loss of an input, and its gain of another.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Change {
    cell: Cell,
    /// Where its state was kept before.
    slot: u16,
    inputs: [u16; 2],
}

impl Change {
    #[inline(always)]
    pub const fn is_real(self) -> bool {
        (self.slot != NO_SLOT) & (self.inputs[0] != self.inputs[1])
    }
}

pub struct Cells {
    /// A changed cell gets a new slot at the end, so an undo has only to point it back.
    states: Vec<Row>,
    /// How many slots are in use. Any more are spare.
    used: usize,
    slots: Box<[u16; Cell::COUNT]>,
    conv_inputs: Box<ConvInputs>,
}

impl Cells {
    pub fn new() -> Self {
        let conv_inputs = Box::new(ConvInputs([Bytes::default(); Cell::COUNT + 2 * SPAN]));
        let mut states = Vec::with_capacity(Cell::COUNT);
        states.push(Row::ZERO);
        Self { states, used: 1, slots: Box::new([NO_SLOT; Cell::COUNT]), conv_inputs }
    }

    pub fn add(&mut self, cell: Cell, state: Row) {
        *self.conv_inputs.of(cell) = state.clipped().bytes(CONV_IN);
        self.slots[cell.index()] = self.used as u16;
        self.states.push(state);
        self.used += 1;
    }

    #[inline(always)]
    pub fn change(&self, cell: Cell, inputs: [u16; 2]) -> Change {
        Change { cell, slot: self.slots[cell.index()], inputs }
    }

    #[inline(always)]
    fn borrowed(&self) -> CellsRef<'_> {
        CellsRef { states: &self.states, slots: &self.slots, conv_inputs: &self.conv_inputs }
    }
}

/// The cells, with nothing left for a loop to look up again.
#[derive(Clone, Copy)]
struct CellsRef<'a> {
    states: &'a [Row],
    slots: &'a [u16; Cell::COUNT],
    conv_inputs: &'a ConvInputs,
}

impl CellsRef<'_> {
    #[inline(always)]
    fn state(&self, cell: Cell) -> &Row {
        &self.states[usize::from(self.slots[cell.index()])]
    }

    /// The cell's convolution outputs: its own channels plus its eight neighbours' weighted inputs, clipped.
    #[inline(always)]
    fn convolve<V: Vector>(&self, cell: Cell, [straight, diagonal]: [V; 2]) -> V {
        let straight = V::sum_of(self.conv_inputs.around(cell, [1, Cell::SIDE])).times(straight);
        let diagonal = V::sum_of(self.conv_inputs.around(cell, [SPAN - 2, SPAN])).times(diagonal);
        let neighbours = straight.plus(diagonal).shifted(CONV_UNIT.ilog2());
        self.state(cell).part::<V>(CONV_OUT).plus(neighbours).clipped()
    }
}

/// Every cell's clipped inputs to the convolution. Those of stones and walls are zero.
struct ConvInputs([Bytes; Cell::COUNT + 2 * SPAN]);

impl ConvInputs {
    #[inline(always)]
    const fn of(&mut self, cell: Cell) -> &mut Bytes {
        &mut self.0[SPAN + cell.index()]
    }

    /// Those of the cells that lie these two distances before and after.
    #[inline(always)]
    fn around(&self, cell: Cell, [one, other]: [usize; 2]) -> [&Bytes; 4] {
        let near = &self.0[cell.index()..][..=2 * SPAN];
        [&near[SPAN - one], &near[SPAN + one], &near[SPAN - other], &near[SPAN + other]]
    }
}

/// Makes a move's changes, of which the first is the cell that the stone takes.
pub struct Update<'a> {
    pub network: &'a Network,
    pub cells: &'a mut Cells,
    pub changes: &'a [Change],
    pub before: &'a Row,
    pub sum: &'a mut Row,
}

impl Kernel for Update<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Cells { states, used, slots, conv_inputs } = self.cells;
        let [taken, changes @ ..] = self.changes else { return };
        if states.len() < *used + changes.len() {
            states.resize(*used + 2 * changes.len(), Row::ZERO);
        }
        let (old, new) = states.split_at_mut(*used);
        let mut slot = *used as u16;
        let inputs = &*self.network.inputs;
        let slots = &mut **slots;
        let conv_inputs = &mut **conv_inputs;
        *used += changes.len();
        slots[taken.cell.index()] = NO_SLOT;
        *conv_inputs.of(taken.cell) = Bytes::default();

        let mut sum = [V::load(&Lanes::ZERO.0); CONV_OUT];
        for (part, sum) in sum.iter_mut().enumerate() {
            *sum = self.before.part::<V>(part).minus(old[usize::from(taken.slot)].part::<V>(part).clipped());
        }
        for (change, state) in changes.iter().zip(new) {
            let lost = &inputs[usize::from(change.inputs[0]) % INPUT_SLOTS];
            let gained = &inputs[usize::from(change.inputs[1]) % INPUT_SLOTS];
            let old = &old[usize::from(change.slot)];
            for part in 0..=CONV_OUT {
                let old = old.part::<V>(part);
                let new = old.minus(lost.part(part)).plus(gained.part(part));
                state.set_part(part, new);
                if let Some(sum) = sum.get_mut(part) {
                    *sum = sum.plus(new.clipped().minus(old.clipped()));
                }
                if part == CONV_IN {
                    *conv_inputs.of(change.cell) = new.clipped().bytes();
                }
            }
            slots[change.cell.index()] = slot;
            slot += 1;
        }
        for (part, sum) in sum.into_iter().enumerate() {
            self.sum.set_part(part, sum);
        }
    }
}

/// Undoes an [`Update`].
pub struct Restore<'a> {
    pub cells: &'a mut Cells,
    pub changes: &'a [Change],
}

impl Kernel for Restore<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Cells { states, used, slots, conv_inputs } = self.cells;
        let states = &states[..];
        let slots = &mut **slots;
        let conv_inputs = &mut **conv_inputs;
        for &Change { cell, slot, .. } in self.changes {
            slots[cell.index()] = slot;
            *conv_inputs.of(cell) = states[usize::from(slot)].part::<V>(CONV_IN).clipped().bytes();
        }
        *used -= self.changes.len() - 1;
    }
}

/// Runs the convolution on the `targets`, and fills in its part of the board's sum.
pub struct Convolve<'a> {
    pub network: &'a Network,
    pub cells: &'a Cells,
    pub targets: &'a CellSet,
    pub sum: &'a mut Row,
}

impl Kernel for Convolve<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let cells = self.cells.borrowed();
        let conv_weights = self.network.conv_weights::<V>();
        let mut sum = V::load(&Lanes::ZERO.0);
        for cell in self.targets.iter() {
            sum = sum.plus(cells.convolve(cell, conv_weights));
        }
        self.sum.set_part(CONV_OUT, sum);
    }
}

/// Lists the product of the query with each move's clipped state and layers, and gives their count.
pub struct PolicyLogits<'a> {
    pub network: &'a Network,
    pub cells: &'a Cells,
    pub forcing: &'a ForcingCells,
    pub query: &'a Query,
    pub moves: &'a CellSet,
    /// By cell. It is all zeros, and is left so.
    pub forcing_products: &'a mut [i32; Cell::COUNT],
    pub products: &'a mut [(Cell, i32); Cell::COUNT],
}

impl Kernel for PolicyLogits<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let cells = self.cells.borrowed();
        let query = self.query.as_flattened().as_chunks().0;
        let query = |part: usize| V::load(&query[part]);
        for (cell, kind, [first, second]) in self.forcing.iter() {
            let part = CONV_OUT + 1 + 2 * kind;
            let sums = V::load(&first.0).add_products(query(part), V::no_sums());
            self.forcing_products[cell.index()] =
                V::total(V::load(&second.0).add_products(query(part + 1), sums));
        }
        let conv_weights = self.network.conv_weights::<V>();
        let mut count = 0;
        for cell in self.moves.iter() {
            let mut sums = cells.convolve(cell, conv_weights).add_products(query(CONV_OUT), V::no_sums());
            for part in 0..CONV_OUT {
                sums = cells.state(cell).part::<V>(part).clipped().add_products(query(part), sums);
            }
            let product = V::total(sums).wrapping_add(self.forcing_products[cell.index()]);
            self.products[count % Cell::COUNT] = (cell, product);
            count += 1;
        }
        for (cell, ..) in self.forcing.iter() {
            self.forcing_products[cell.index()] = 0;
        }
        count
    }
}
