//! The empty cells' states, and the arithmetic on them. It writes in place, since WebAssembly is slow to copy a row.

use super::{
    Network, Sight,
    layout::LOUDNESS_UNIT,
    weights::{LISTENS, SPEAKS},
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
    voices: Box<Voices>,
}

impl Cells {
    pub fn new() -> Self {
        let voices = Box::new(Voices([Bytes::default(); Cell::COUNT + 2 * SPAN]));
        let mut states = Vec::with_capacity(Cell::COUNT);
        states.push(Row::ZERO);
        Self { states, used: 1, slots: Box::new([NO_SLOT; Cell::COUNT]), voices }
    }

    pub fn add(&mut self, cell: Cell, state: Row) {
        *self.voices.of(cell) = state.clipped().bytes(SPEAKS);
        self.slots[cell.index()] = self.used as u16;
        self.states.push(state);
        self.used += 1;
    }

    #[inline(always)]
    pub fn change(&self, cell: Cell, inputs: [u16; 2]) -> Change {
        Change { cell, slot: self.slots[cell.index()], inputs }
    }

    #[inline(always)]
    fn view(&self) -> View<'_> {
        View { states: &self.states, slots: &self.slots, voices: &self.voices }
    }
}

/// The cells, with nothing left for a loop to look up again.
#[derive(Clone, Copy)]
struct View<'a> {
    states: &'a [Row],
    slots: &'a [u16; Cell::COUNT],
    voices: &'a Voices,
}

impl View<'_> {
    #[inline(always)]
    fn state(&self, cell: Cell) -> &Row {
        &self.states[usize::from(self.slots[cell.index()])]
    }

    /// The cell's listening channels, clipped, with what its eight neighbours say.
    #[inline(always)]
    fn listen<V: Vector>(&self, cell: Cell, [straight, diagonal]: [V; 2]) -> V {
        let straight = V::sum_of(self.voices.around(cell, [1, Cell::SIDE])).times(straight);
        let diagonal = V::sum_of(self.voices.around(cell, [SPAN - 2, SPAN])).times(diagonal);
        let heard = straight.plus(diagonal).shifted(LOUDNESS_UNIT.ilog2());
        self.state(cell).part::<V>(LISTENS).plus(heard).clipped()
    }
}

/// The clipped speaking channels of every cell. Stones and walls are silent.
struct Voices([Bytes; Cell::COUNT + 2 * SPAN]);

impl Voices {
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
        let Cells { states, used, slots, voices } = self.cells;
        let [taken, changes @ ..] = self.changes else { return };
        if states.len() < *used + changes.len() {
            states.resize(*used + 2 * changes.len(), Row::ZERO);
        }
        let ((old, new), mut slot) = (states.split_at_mut(*used), *used as u16);
        let (inputs, slots, voices) = (&*self.network.inputs, &mut **slots, &mut **voices);
        *used += changes.len();
        (slots[taken.cell.index()], *voices.of(taken.cell)) = (NO_SLOT, Bytes::default());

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
                    *voices.of(change.cell) = new.clipped().bytes();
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
        let Cells { states, used, slots, voices } = self.cells;
        let (states, slots, voices) = (&states[..], &mut **slots, &mut **voices);
        for &Change { cell, slot, .. } in self.changes {
            slots[cell.index()] = slot;
            *voices.of(cell) = states[usize::from(slot)].part::<V>(SPEAKS).clipped().bytes();
        }
        *used -= self.changes.len() - 1;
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
        let (cells, loudness) = (self.cells.view(), self.network.loudness::<V>());
        let mut sum = V::load(&Lanes::ZERO.0);
        for cell in self.listeners.iter() {
            sum = sum.plus(cells.listen(cell, loudness));
        }
        self.sum.set_part(LISTENS, sum);
    }
}

/// Lists the product of the query with each move's clipped state, and gives their count.
pub struct Weigh<'a> {
    pub network: &'a Network,
    pub cells: &'a Cells,
    pub query: &'a Row,
    pub moves: &'a CellSet,
    pub products: &'a mut [(Cell, i32); Cell::COUNT],
}

impl Kernel for Weigh<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let (cells, query, loudness) = (self.cells.view(), self.query, self.network.loudness::<V>());
        let mut count = 0;
        for cell in self.moves.iter() {
            let mut sums = cells.listen(cell, loudness).add_products(query.part(LISTENS), V::no_sums());
            for part in 0..LISTENS {
                sums = cells.state(cell).part::<V>(part).clipped().add_products(query.part(part), sums);
            }
            self.products[count % Cell::COUNT] = (cell, V::total(sums));
            count += 1;
        }
        count
    }
}
