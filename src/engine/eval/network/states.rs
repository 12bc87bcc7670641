//! Every empty cell's state, and the board's sum, kept up to date as moves are made and undone.
//!
//! Most moves in a search are fours and their blocks, which nobody asks the value of.
//! So a move is only noted, and its arithmetic waits until a value is wanted.

use super::{Network, RANGE, Sight};
use crate::{
    engine::{
        board::{AXES, Cell, Grid, Lines},
        eval::kernels::{Isa, Kernel, Row, Vector},
    },
    rules::Stone,
};

/// The most cells that one stone changes.
const MAX_CHANGES: usize = AXES * 2 * RANGE;

/// One cell's change of sight.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: Cell,
    /// Where its state was kept before.
    slot: u16,
    sights: [Sight; 2],
}

/// What a move changed, and the sum that it left.
#[derive(Clone)]
struct Step {
    sum: Row,
    changes: [Change; MAX_CHANGES],
    count: usize,
}

pub struct States {
    network: &'static Network,
    /// The stones, as of the last move that was worked out.
    lines: Lines,
    /// A changed cell gets a new slot at the end, so an undo has no arithmetic to do.
    states: Vec<Row>,
    /// How many slots are in use. Any more are spare.
    used: usize,
    slots: Box<[u16; Cell::COUNT]>,
    moves: Vec<(Cell, Stone)>,
    /// How many of the moves are worked out.
    done: usize,
    /// One for the start, then one for each such move. Any more are spare.
    steps: Vec<Step>,
}

impl States {
    pub fn new(grid: &Grid, network: &'static Network) -> Self {
        let (lines, mut slots) = (grid.lines().clone(), Box::new([0; Cell::COUNT]));
        let mut start = Step { sum: Row::ZERO, changes: [Change::default(); MAX_CHANGES], count: 0 };
        let mut states = Vec::with_capacity(Cell::COUNT);
        for cell in grid.empty() {
            let sights = Sight::around(grid, cell).map(|sight| &network.sights[sight.index()]);
            let state = sights.into_iter().fold(network.cell_bias, Row::plus);
            start.sum = start.sum.plus(&state.clipped());
            slots[cell.index()] = states.len() as u16;
            states.push(state);
        }
        Self {
            network,
            lines,
            used: states.len(),
            states,
            slots,
            moves: Vec::new(),
            done: 0,
            steps: vec![start],
        }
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
            for change in &step.changes[..step.count] {
                self.slots[change.cell.index()] = change.slot;
            }
            self.used -= step.count;
            if cell != Cell::NONE {
                self.lines.toggle(cell, stone);
            }
            self.done -= 1;
        }
        true
    }

    /// Works out the moves that wait, and gives the board's sum.
    #[inline]
    pub fn catch_up(&mut self, isa: Isa) -> &Row {
        while self.done < self.moves.len() {
            self.work_out_next(isa);
        }
        &self.steps[self.done].sum
    }

    /// An empty cell's state, as of the last [`catch_up`](Self::catch_up).
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> &Row {
        &self.states[usize::from(self.slots[cell.index()])]
    }

    fn work_out_next(&mut self, isa: Isa) {
        let (cell, stone) = self.moves[self.done];
        if self.steps.len() == self.done + 1 {
            self.steps.push(self.steps[0].clone());
        }
        self.done += 1;
        let [before, step] = &mut self.steps[self.done - 1..=self.done] else {
            unreachable!("the range has two steps")
        };
        if cell == Cell::NONE {
            (step.sum, step.count) = (before.sum, 0);
            return;
        }
        let mut count = 0;
        for axis in 0..AXES {
            let old = self.lines.through(cell, axis);
            let new = old.with(0, stone);
            for steps in new.gaps(RANGE) {
                let sights = [old, new].map(|line| Sight::of(line.shifted(steps).window(RANGE)));
                let cell = cell.step(axis, steps);
                step.changes[count] = Change { cell, slot: self.slots[cell.index()], sights };
                // An unchanged sight is overwritten by the next, which is quicker than a branch.
                count += usize::from(sights[0] != sights[1]);
            }
        }
        step.count = count;
        self.lines.toggle(cell, stone);
        for (slot, change) in (self.used..).zip(&step.changes[..count]) {
            self.slots[change.cell.index()] = slot as u16;
        }
        if self.states.len() < self.used + count {
            self.states.resize(self.used + 2 * MAX_CHANGES, Row::ZERO);
        }
        let (old, new) = self.states.split_at_mut(self.used);
        self.used += count;
        let taken = &old[usize::from(self.slots[cell.index()])];
        isa.run(Update { sights: &self.network.sights, old, new, taken, sum_before: &before.sum, step });
    }
}

/// The arithmetic of one move. It writes in place, since WebAssembly is slow to copy a row.
struct Update<'a> {
    sights: &'a [Row; Sight::SLOTS],
    old: &'a [Row],
    new: &'a mut [Row],
    /// The state of the cell that the stone took.
    taken: &'a Row,
    sum_before: &'a Row,
    step: &'a mut Step,
}

impl Kernel for Update<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { sights, old, new, taken, sum_before, step } = self;
        let mut sum = sum_before.load::<V>();
        for (part, sum) in sum.iter_mut().enumerate() {
            *sum = sum.minus(taken.part::<V>(part).clipped());
        }
        for (change, state) in step.changes[..step.count].iter().zip(new) {
            let [lost, gained] = change.sights.map(|sight| &sights[sight.index()]);
            let old = &old[usize::from(change.slot)];
            for (part, sum) in sum.iter_mut().enumerate() {
                let old = old.part::<V>(part);
                let new = old.minus(lost.part(part)).plus(gained.part(part));
                *sum = sum.plus(new.clipped().minus(old.clipped()));
                state.set_part(part, new);
            }
        }
        for (part, sum) in sum.into_iter().enumerate() {
            step.sum.set_part(part, sum);
        }
    }
}
