//! The empty cells' states, and the arithmetic on them. It writes in place, since WebAssembly is slow to copy a row.

use super::{
    Network, Sight,
    layout::LOUDNESS_UNIT,
    weights::{LISTENS, SPEAKS},
};
use crate::engine::{
    board::{Cell, CellSet},
    eval::kernels::{Kernel, Lanes, Row, Vector},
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
    voices: Box<Voices>,
}

impl Cells {
    pub fn new() -> Self {
        let voices = Box::new(Voices([Lanes::ZERO; Cell::COUNT + 2 * SPAN]));
        let mut states = Vec::with_capacity(Cell::COUNT);
        states.push(Row::ZERO);
        Self { states, used: 1, slots: Box::new([NO_SLOT; Cell::COUNT]), voices }
    }

    pub fn add(&mut self, cell: Cell, state: Row) {
        *self.voices.of(cell) = state.lanes(SPEAKS).clipped();
        self.slots[cell.index()] = self.used as u16;
        self.states.push(state);
        self.used += 1;
    }

    #[inline(always)]
    pub fn change(&self, cell: Cell, inputs: [u16; 2]) -> Change {
        Change { cell, slot: self.slots[cell.index()], inputs }
    }

    /// Undoes an [`Update`].
    #[inline(never)]
    pub fn restore(&mut self, changes: &[Change]) {
        for change in changes {
            self.slots[change.cell.index()] = change.slot;
            *self.voices.of(change.cell) = self.states[usize::from(change.slot)].lanes(SPEAKS).clipped();
        }
        self.used -= changes.len() - 1;
    }

    #[inline(always)]
    fn state(&self, cell: Cell) -> &Row {
        &self.states[usize::from(self.slots[cell.index()])]
    }

    /// The cell's listening channels, clipped, with what its eight neighbours say.
    #[inline(always)]
    fn listen<V: Vector>(&self, cell: Cell, [straight, diagonal]: [V; 2]) -> V {
        let straight =
            self.voices.pair::<V>(cell, 1).plus(self.voices.pair(cell, Cell::SIDE)).times(straight);
        let diagonal =
            self.voices.pair::<V>(cell, SPAN - 2).plus(self.voices.pair(cell, SPAN)).times(diagonal);
        let heard = straight.plus(diagonal).shifted(LOUDNESS_UNIT.ilog2());
        self.state(cell).part::<V>(LISTENS).plus(heard).clipped()
    }
}

/// The clipped speaking channels of every cell. Stones and walls are silent.
struct Voices([Lanes; Cell::COUNT + 2 * SPAN]);

impl Voices {
    #[inline(always)]
    const fn of(&mut self, cell: Cell) -> &mut Lanes {
        &mut self.0[SPAN + cell.index()]
    }

    /// Those of the two cells that lie this far before and after.
    #[inline(always)]
    fn pair<V: Vector>(&self, cell: Cell, step: usize) -> V {
        V::load(&self.0[cell.index() + SPAN - step].0).plus(V::load(&self.0[cell.index() + SPAN + step].0))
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
        let Cells { states, used, slots, voices } = self.cells;
        let [taken, changes @ ..] = self.changes else { return };
        if states.len() < *used + changes.len() {
            states.resize(*used + 2 * changes.len(), Row::ZERO);
        }
        let ((old, new), mut slot) = (states.split_at_mut(*used), *used as u16);
        let (inputs, slots, voices) = (&*self.network.inputs, &mut **slots, &mut **voices);
        *used += changes.len();
        (slots[taken.cell.index()], *voices.of(taken.cell)) = (NO_SLOT, Lanes::ZERO);

        let mut sum = [V::load(&Lanes::ZERO.0); LISTENS];
        for (part, sum) in sum.iter_mut().enumerate() {
            *sum = self.before.part::<V>(part).minus(old[usize::from(taken.slot)].part::<V>(part).clipped());
        }
        for (change, state) in changes.iter().zip(new) {
            let lost = &inputs[usize::from(change.inputs[0]) % Sight::SLOTS];
            let gained = &inputs[usize::from(change.inputs[1]) % Sight::SLOTS];
            let old = &old[usize::from(change.slot)];
            for part in 0..=LISTENS {
                let old = old.part::<V>(part);
                let new = old.minus(lost.part(part)).plus(gained.part(part));
                state.set_part(part, new);
                if let Some(sum) = sum.get_mut(part) {
                    *sum = sum.plus(new.clipped().minus(old.clipped()));
                }
                if part == SPEAKS {
                    voices.of(change.cell).0 = new.clipped().numbers();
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

/// Fills in the part of the board's sum that listens.
pub struct Hear<'a> {
    pub network: &'a Network,
    pub cells: &'a Cells,
    pub listeners: &'a CellSet,
    pub sum: &'a mut Row,
}

impl Kernel for Hear<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let (loudness, mut sum) = (self.network.loudness::<V>(), V::load(&Lanes::ZERO.0));
        for cell in self.listeners.iter() {
            sum = sum.plus(self.cells.listen(cell, loudness));
        }
        self.sum.set_part(LISTENS, sum);
    }
}

/// The product of the query with each move's clipped state.
pub struct Weigh<'a, F> {
    pub network: &'a Network,
    pub cells: &'a Cells,
    pub query: &'a Row,
    pub moves: &'a CellSet,
    pub each: F,
}

impl<F: FnMut(Cell, i32)> Kernel for Weigh<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let (cells, query, loudness) = (self.cells, self.query, self.network.loudness::<V>());
        for cell in self.moves.iter() {
            let mut sums = cells.listen(cell, loudness).add_products(query.part(LISTENS), V::no_sums());
            for part in 0..LISTENS {
                sums = cells.state(cell).part::<V>(part).clipped().add_products(query.part(part), sums);
            }
            (self.each)(cell, V::total(sums));
        }
    }
}
