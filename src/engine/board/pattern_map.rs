//! Each empty cell's patterns, and sums over them all, updated move by move. The search spends much of its time here.

use std::mem;

use super::{
    AXES, Bans, Cell, CellSet, Grades, Threat,
    cell::REACH,
    grade::GradeTable,
    lines::Lines,
    shape::{PackedPatterns, ShapeTable, Shapes},
};
use crate::{
    engine::{
        eval::tables::{ShapeSum, Weights},
        random::scramble,
    },
    rules::{Rule, Stone},
};

#[inline]
pub(super) fn zobrist_key(cell: Cell, stone: Stone) -> u64 {
    scramble((2 * cell.index() + stone as usize) as u64)
}

/// One rule's lookup tables.
#[derive(Clone, Copy)]
pub(super) struct RuleTables {
    shapes: [&'static ShapeTable; 2],
    grades: &'static GradeTable,
    pub weights: &'static Weights,
    /// How far along its lines a stone changes patterns.
    reach: usize,
}

impl RuleTables {
    pub fn of(rule: Rule) -> Self {
        Self {
            shapes: [Stone::Black, Stone::White].map(|stone| ShapeTable::of(Bans::of(rule, stone))),
            grades: GradeTable::shared(),
            weights: Weights::of(rule),
            // The fifth step matters only for overlines and caps.
            reach: if rule == Rule::Freestyle { REACH - 1 } else { REACH },
        }
    }
}

/// What a stone of each colour would make on one cell.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct CellPatterns {
    pub patterns: PackedPatterns,
    pub shapes: Shapes,
}

/// Sums over the whole board, which are quicker to copy than to undo.
/// Past 64 bytes, a copy in WebAssembly becomes a slow call into the browser.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub key: u64,
    /// For each colour, how many empty cells hold each threat. That of `Threat::None` means nothing.
    pub counts: [[u16; Threat::COUNT]; 2],
    pub shape_sum: ShapeSum,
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
    old: CellPatterns,
    new: PackedPatterns,
    cell: Cell,
    old_grades: Grades,
}

/// What a move overwrote.
#[derive(Clone)]
pub(super) struct Undo {
    totals: Totals,
    near: [u64; 4],
    fours: [[u64; 6]; 2],
    forcing: [u64; 6],
    cells: [Change; MAX_CHANGES],
    count: usize,
}

impl Default for Undo {
    fn default() -> Self {
        let cells = [Change::default(); MAX_CHANGES];
        Self { totals: Totals::default(), near: [0; 4], fours: [[0; 6]; 2], forcing: [0; 6], cells, count: 0 }
    }
}

#[derive(Clone)]
pub(super) struct PatternMap {
    /// An occupied cell keeps what it last had, ready for when its stone is taken back.
    pub cells: [CellPatterns; Cell::COUNT],
    pub grades: [Grades; Cell::COUNT],
    pub totals: Totals,
    /// For each colour, the empty cells that make a four or better.
    pub fours: [CellSet; 2],
    /// The empty cells that hold a threat for either colour.
    pub forcing: CellSet,
    pub near: CellSet,
}

impl PatternMap {
    pub fn new(lines: &Lines, empty: CellSet, tables: RuleTables) -> Box<Self> {
        let mut pattern_map = Box::new(Self {
            cells: [CellPatterns::default(); Cell::COUNT],
            grades: [Grades::default(); Cell::COUNT],
            totals: Totals::default(),
            fours: Default::default(),
            forcing: CellSet::default(),
            near: CellSet::default(),
        });
        for cell in empty {
            let along = |patterns: PackedPatterns, axis| {
                patterns.with(axis, lines.patterns(lines.through(cell, axis)))
            };
            let patterns = (0..AXES).fold(PackedPatterns::default(), along);
            let shapes = patterns.shapes(tables.shapes);
            pattern_map.cells[cell.index()] = CellPatterns { patterns, shapes };
            pattern_map.grades[cell.index()] = tables.grades.get(shapes);
            pattern_map.totals.shape_sum.replace(tables.weights, Shapes::default(), shapes);
            pattern_map.recount(cell, Shapes::default(), shapes);
        }
        pattern_map
    }

    #[inline]
    pub fn note_stone(&mut self, cell: Cell, stone: Stone) {
        self.totals.key ^= zobrist_key(cell, stone);
        self.near.insert_around(cell);
    }

    #[inline]
    pub fn begin_move(&mut self, cell: Cell, undo: &mut Undo) {
        undo.totals = self.totals;
        undo.count = 0;
        undo.near = *self.near.words_around(cell);
        undo.forcing = *self.forcing.words_around(cell);
        for (saved, fours) in undo.fours.iter_mut().zip(&mut self.fours) {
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
    pub fn place(&mut self, cell: Cell, stone: Stone, lines: &Lines, tables: &RuleTables, undo: &mut Undo) {
        self.note_stone(cell, stone);
        undo.count = match tables.reach {
            REACH => self.list_changes::<REACH>(cell, lines, &mut undo.cells),
            _ => self.list_changes::<{ REACH - 1 }>(cell, lines, &mut undo.cells),
        };
        let taken = self.cells[cell.index()].shapes;
        let mut shape_sum = self.totals.shape_sum;
        shape_sum.replace(tables.weights, taken, Shapes::default());
        self.recount(cell, taken, Shapes::default());

        let mut new_threats = [0u8; MAX_CHANGES];
        let mut count = 0;
        for (place, change) in undo.cells[..undo.count].iter_mut().enumerate() {
            let shapes = change.new.shapes(tables.shapes);
            self.cells[change.cell.index()] = CellPatterns { patterns: change.new, shapes };
            change.old_grades =
                mem::replace(&mut self.grades[change.cell.index()], tables.grades.get(shapes));
            shape_sum.replace(tables.weights, change.old.shapes, shapes);
            new_threats[count % MAX_CHANGES] = place as u8;
            count += usize::from(!shapes.threaten_as(change.old.shapes));
        }
        self.totals.shape_sum = shape_sum;
        for &place in &new_threats[..count] {
            let Change { old, cell, .. } = undo.cells[usize::from(place) % MAX_CHANGES];
            self.recount(cell, old.shapes, self.cells[cell.index()].shapes);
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
                let cell = stone.step(axis, place as isize - STEPS as isize);
                let window = cells >> (2 * place);
                let old = self.cells[cell.index()];
                let new = old.patterns.with(axis, lines.patterns_in(window));
                list[count % MAX_CHANGES] = Change { old, new, cell, old_grades: Grades::default() };
                count += usize::from((new != old.patterns) & (window >> (2 * REACH) & 3 == 0));
            }
        }
        count
    }

    #[inline]
    pub fn restore(&mut self, undo: &Undo) {
        let cell = self.totals.recent[0];
        *self.near.words_around(cell) = undo.near;
        *self.forcing.words_around(cell) = undo.forcing;
        for (saved, fours) in undo.fours.iter().zip(&mut self.fours) {
            *fours.words_around(cell) = *saved;
        }
        self.totals = undo.totals;
        for change in &undo.cells[..undo.count] {
            self.cells[change.cell.index()] = change.old;
            self.grades[change.cell.index()] = change.old_grades;
        }
    }

    #[inline(always)]
    fn recount(&mut self, cell: Cell, old: Shapes, new: Shapes) {
        self.forcing.toggle_if(old.has_threat() != new.has_threat(), cell);
        for side in 0..2 {
            let counts = &mut self.totals.counts[side];
            let old = old.of(side).threat();
            let new = new.of(side).threat();
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            let toggles = (old >= Threat::Four) != (new >= Threat::Four);
            self.fours[side].toggle_if(toggles, cell);
            let hash = ((2 * cell.index() + side) as u32).wrapping_mul(0x9e37_79b9) >> 16;
            self.totals.fours_key ^= hash as u16 * u16::from(toggles);
        }
    }
}
