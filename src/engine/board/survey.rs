//! What each empty cell offers each colour, and sums over them all. The search spends half its time here.

use super::{
    AXES, Cell, CellSet, Pattern, Shape, Threat,
    cell::REACH,
    lines::Lines,
    shape::{ShapeTable, Star},
};
use crate::{
    engine::{
        eval::tables::{Tally, Weights},
        random::scramble,
    },
    rules::{Rule, Stone},
};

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

/// What a stone of one colour would make on one cell.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Prospect {
    pub star: Star,
    pub shape: Shape,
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
}

/// The most cells that one stone changes.
const MAX_CHANGES: usize = AXES * 2 * REACH;

/// What a move overwrote.
#[derive(Clone)]
pub(super) struct Changes {
    totals: Totals,
    near: [u64; 4],
    cells: [(Cell, [Prospect; 2]); MAX_CHANGES],
    count: usize,
    /// The cells that joined or left a colour's fours. A `Vec` here would put a call in the hottest loop.
    fours: [(Cell, bool); 2 * (MAX_CHANGES + 1)],
    four_count: usize,
}

impl Default for Changes {
    fn default() -> Self {
        let cells = [Default::default(); MAX_CHANGES];
        let fours = [Default::default(); 2 * (MAX_CHANGES + 1)];
        Self { totals: Totals::default(), near: [0; 4], cells, count: 0, fours, four_count: 0 }
    }
}

#[derive(Clone)]
pub(super) struct Survey {
    /// An occupied cell keeps what it last had, ready for when its stone is taken back.
    pub prospects: [[Prospect; 2]; Cell::COUNT],
    pub totals: Totals,
    /// For each colour, the empty cells that make a four or better.
    pub fours: [CellSet; 2],
    pub near: CellSet,
}

impl Survey {
    pub fn new(lines: &Lines, empty: CellSet, tables: Tables) -> Box<Self> {
        let mut survey = Box::new(Self {
            prospects: [Default::default(); Cell::COUNT],
            totals: Totals::default(),
            fours: Default::default(),
            near: CellSet::default(),
        });
        let mut changes = Changes::default();
        for cell in empty {
            changes.four_count = 0;
            for axis in 0..AXES {
                survey.refresh(cell, axis, lines.patterns(lines.through(cell, axis)), tables, &mut changes);
            }
        }
        survey
    }

    #[inline]
    pub fn note_stone(&mut self, cell: Cell, stone: Stone) {
        self.totals.key ^= scramble((2 * cell.index() + stone as usize) as u64);
        self.near.insert_around(cell);
    }

    #[inline]
    pub fn begin_move(&mut self, cell: Cell, changes: &mut Changes) {
        (changes.totals, changes.count) = (self.totals, 0);
        changes.near.copy_from_slice(self.near.words_around(cell));
        changes.four_count = 0;
        self.totals.recent = [cell, self.totals.recent[0]];
    }

    /// Catches up with a stone that `lines` already holds.
    // As a function of its own, it tells the compiler that its arguments do not overlap.
    #[inline(never)]
    pub fn place(&mut self, cell: Cell, stone: Stone, lines: &Lines, tables: Tables, changes: &mut Changes) {
        self.note_stone(cell, stone);
        for (side, prospect) in self.prospects[cell.index()].into_iter().enumerate() {
            self.recount(cell, side, [prospect.shape, Shape::default()], tables, changes);
        }
        let mut count = 0;
        for axis in 0..AXES {
            let line = lines.through(cell, axis);
            for steps in line.gaps(tables.reach) {
                let other = cell.step(axis, steps);
                changes.cells[count] = (other, self.prospects[other.index()]);
                count += 1;
                self.refresh(other, axis, lines.patterns(line.shifted(steps)), tables, changes);
            }
        }
        changes.count = count;
    }

    #[inline]
    pub fn restore(&mut self, changes: &Changes) {
        self.near.words_around(self.totals.recent[0]).copy_from_slice(&changes.near);
        self.totals = changes.totals;
        for &(cell, prospects) in &changes.cells[..changes.count] {
            self.prospects[cell.index()] = prospects;
        }
        for &(cell, is_white) in &changes.fours[..changes.four_count] {
            self.fours[usize::from(is_white)].toggle(cell);
        }
    }

    #[inline(always)]
    fn refresh(
        &mut self,
        cell: Cell,
        axis: usize,
        patterns: [Pattern; 2],
        tables: Tables,
        changes: &mut Changes,
    ) {
        for (side, pattern) in patterns.into_iter().enumerate() {
            let old = self.prospects[cell.index()][side];
            let star = old.star.with(axis, pattern);
            let shape = tables.shapes[side].get(star);
            self.prospects[cell.index()][side] = Prospect { star, shape };
            self.recount(cell, side, [old.shape, shape], tables, changes);
        }
    }

    #[inline(always)]
    fn recount(
        &mut self,
        cell: Cell,
        side: usize,
        [old, new]: [Shape; 2],
        tables: Tables,
        changes: &mut Changes,
    ) {
        self.totals.tally.replace(tables.weights, side, old, new);
        if !old.threatens_as(new) {
            let (counts, old, new) = (&mut self.totals.counts[side], old.threat(), new.threat());
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            if (old >= Threat::Four) != (new >= Threat::Four) {
                self.fours[side].toggle(cell);
                changes.fours[changes.four_count] = (cell, side == 1);
                changes.four_count += 1;
            }
        }
    }
}
