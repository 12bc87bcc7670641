//! What each empty cell offers each colour, and sums over them all. The search spends much of its time here.

use super::{
    AXES, Cell, CellSet, Threat,
    cell::REACH,
    lines::Lines,
    shape::{ShapeTable, Shapes, Stars},
};
use crate::{
    engine::{
        eval::tables::{Tally, Weights},
        random::scramble,
    },
    rules::{Rule, Stone},
};

#[inline]
pub(super) fn stone_key(cell: Cell, stone: Stone) -> u64 {
    scramble((2 * cell.index() + stone as usize) as u64)
}

/// What a survey needs to know of its rule.
#[derive(Clone, Copy)]
pub(super) struct Tables {
    shapes: [&'static ShapeTable; 2],
    pub weights: &'static Weights,
    /// How far along its lines a stone changes patterns.
    reach: usize,
}

impl Tables {
    pub fn of(rule: Rule) -> Self {
        Self {
            shapes: [Stone::Black, Stone::White].map(|stone| ShapeTable::of(rule.has_fouls(stone))),
            weights: Weights::of(rule),
            // The fifth step matters only for overlines and caps.
            reach: if rule == Rule::Freestyle { REACH - 1 } else { REACH },
        }
    }
}

/// What a stone of each colour would make on one cell.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Prospects {
    pub stars: Stars,
    pub shapes: Shapes,
}

/// Sums over the whole board, which are quicker to copy than to undo.
/// Past 64 bytes, a copy in WebAssembly becomes a slow call into the browser.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub key: u64,
    /// For each colour, how many empty cells hold each threat. That of `Threat::None` means nothing.
    pub counts: [[u16; Threat::COUNT]; 2],
    pub tally: Tally,
    /// The last move, and the one before it.
    pub recent: [Cell; 2],
    /// A hash of the cells where each colour makes a four or better.
    pub fours_key: u16,
}

/// The most cells that one stone changes, rounded up to spare a bounds check.
const MAX_CHANGES: usize = (1 + AXES * 2 * REACH).next_power_of_two();

/// One cell whose patterns a move changed.
#[derive(Clone, Copy, Default)]
struct Change {
    old: Prospects,
    new: Stars,
    cell: Cell,
}

/// What a move overwrote.
#[derive(Clone)]
pub(super) struct Changes {
    totals: Totals,
    near: [u64; 4],
    fours: [[u64; 6]; 2],
    cells: [Change; MAX_CHANGES],
    count: usize,
}

impl Default for Changes {
    fn default() -> Self {
        let cells = [Change::default(); MAX_CHANGES];
        Self { totals: Totals::default(), near: [0; 4], fours: [[0; 6]; 2], cells, count: 0 }
    }
}

#[derive(Clone)]
pub(super) struct Survey {
    /// An occupied cell keeps what it last had, ready for when its stone is taken back.
    pub prospects: [Prospects; Cell::COUNT],
    pub totals: Totals,
    /// For each colour, the empty cells that make a four or better.
    pub fours: [CellSet; 2],
    pub near: CellSet,
}

impl Survey {
    pub fn new(lines: &Lines, empty: CellSet, tables: Tables) -> Box<Self> {
        let mut survey = Box::new(Self {
            prospects: [Prospects::default(); Cell::COUNT],
            totals: Totals::default(),
            fours: Default::default(),
            near: CellSet::default(),
        });
        for cell in empty {
            let along = |stars: Stars, axis| stars.with(axis, lines.patterns(lines.through(cell, axis)));
            let stars = (0..AXES).fold(Stars::default(), along);
            let shapes = stars.shapes(tables.shapes);
            survey.prospects[cell.index()] = Prospects { stars, shapes };
            survey.totals.tally.replace(tables.weights, Shapes::default(), shapes);
            survey.recount(cell, Shapes::default(), shapes);
        }
        survey
    }

    #[inline]
    pub fn note_stone(&mut self, cell: Cell, stone: Stone) {
        self.totals.key ^= stone_key(cell, stone);
        self.near.insert_around(cell);
    }

    #[inline]
    pub fn begin_move(&mut self, cell: Cell, changes: &mut Changes) {
        (changes.totals, changes.count) = (self.totals, 0);
        changes.near = *self.near.words_around(cell);
        for (saved, fours) in changes.fours.iter_mut().zip(&mut self.fours) {
            *saved = *fours.words_around(cell);
        }
        self.totals.recent = [cell, self.totals.recent[0]];
    }

    /// Catches up with a stone that `lines` already holds.
    ///
    /// Which cells change, and which of those change their threats, is too irregular for a processor to predict.
    /// So each stage lists the cells for the next, and writes over those that it drops, without a branch.
    // As a function of its own, it tells the compiler that its arguments do not overlap.
    #[inline(never)]
    pub fn place(&mut self, cell: Cell, stone: Stone, lines: &Lines, tables: &Tables, changes: &mut Changes) {
        self.note_stone(cell, stone);
        changes.count = match tables.reach {
            REACH => self.list_changes::<REACH>(cell, lines, &mut changes.cells),
            _ => self.list_changes::<{ REACH - 1 }>(cell, lines, &mut changes.cells),
        };
        let (taken, mut tally) = (self.prospects[cell.index()].shapes, self.totals.tally);
        tally.replace(tables.weights, taken, Shapes::default());
        self.recount(cell, taken, Shapes::default());

        let (mut rethreatened, mut count) = ([0u8; MAX_CHANGES], 0);
        for (place, change) in changes.cells[..changes.count].iter().enumerate() {
            let shapes = change.new.shapes(tables.shapes);
            self.prospects[change.cell.index()] = Prospects { stars: change.new, shapes };
            tally.replace(tables.weights, change.old.shapes, shapes);
            rethreatened[count % MAX_CHANGES] = place as u8;
            count += usize::from(!shapes.threaten_as(change.old.shapes));
        }
        self.totals.tally = tally;
        for &place in &rethreatened[..count] {
            let Change { old, cell, .. } = changes.cells[usize::from(place) % MAX_CHANGES];
            self.recount(cell, old.shapes, self.prospects[cell.index()].shapes);
        }
    }

    /// Lists the empty cells whose patterns the stone changes, and gives their count.
    #[inline(never)]
    fn list_changes<const STEPS: usize>(
        &self,
        stone: Cell,
        lines: &Lines,
        list: &mut [Change; MAX_CHANGES],
    ) -> usize {
        let mut count = 0;
        for axis in 0..AXES {
            let cells = lines.through(stone, axis).surroundings(STEPS + REACH);
            for place in (0..2 * STEPS).map(|place| place + usize::from(place >= STEPS)) {
                let (cell, window) =
                    (stone.step(axis, place as isize - STEPS as isize), cells >> (2 * place));
                let old = self.prospects[cell.index()];
                let new = old.stars.with(axis, lines.patterns_in(window));
                list[count % MAX_CHANGES] = Change { old, new, cell };
                count += usize::from((new != old.stars) & (window >> (2 * REACH) & 3 == 0));
            }
        }
        count
    }

    #[inline]
    pub fn restore(&mut self, changes: &Changes) {
        let cell = self.totals.recent[0];
        *self.near.words_around(cell) = changes.near;
        for (saved, fours) in changes.fours.iter().zip(&mut self.fours) {
            *fours.words_around(cell) = *saved;
        }
        self.totals = changes.totals;
        for change in &changes.cells[..changes.count] {
            self.prospects[change.cell.index()] = change.old;
        }
    }

    #[inline(always)]
    fn recount(&mut self, cell: Cell, old: Shapes, new: Shapes) {
        for side in 0..2 {
            let (counts, old, new) =
                (&mut self.totals.counts[side], old.of(side).threat(), new.of(side).threat());
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            let toggles = (old >= Threat::Four) != (new >= Threat::Four);
            self.fours[side].toggle_if(toggles, cell);
            let hash = ((2 * cell.index() + side) as u32).wrapping_mul(0x9e37_79b9) >> 16;
            self.totals.fours_key ^= hash as u16 * u16::from(toggles);
        }
    }
}
