//! A position as the network sees it.

use std::{mem, sync::LazyLock};

use gomoku::engine::{
    board::{AXES, Cell, CellSet, Grades, Grid},
    eval::{
        POLICY_SCALE, VALUE_SCALE,
        network::{
            LineFeature, Link, LinkTable, RANGE, head_for, kind_at, knights,
            layout::{self, forcing},
        },
        tables,
    },
};
use wide::f32x8;

use crate::train::labels::Labels;

/// [`LineFeature::swapped`], as a table.
static SWAPPED: LazyLock<Vec<LineFeature>> =
    LazyLock::new(|| LineFeature::all().map(LineFeature::swapped).collect());

/// Wherever there are two of a thing, the mover's comes first.
pub struct Sample {
    pub sets: [usize; 2],
    /// The first row of the head that judges it.
    pub head: usize,
    pub threat_levels: [usize; 2],
    /// The tables' value, as a logit.
    pub table_value: f32,
    pub chance: Option<f32>,
    /// The cells near the stones, then any other moves or forcing cells, then the rest that see a stone.
    pub cells: Vec<CellInputs>,
    /// Where the first of those groups ends, and the second.
    pub near: usize,
    pub convolved: usize,
    /// Each move's slot among the cells, and the tables' policy for it as a logit.
    pub moves: Box<[(u16, f32)]>,
    /// Each forcing cell's slot and kind, and where its part of `forcing_inputs` ends.
    forcing: Vec<(u16, u8, u16)>,
    /// The halves of rows that add up to those cells' first layers, counted from their kind's first.
    forcing_inputs: Vec<u16>,
}

/// An empty cell's inputs.
pub struct CellInputs {
    pub cell: Cell,
    features: [[LineFeature; AXES]; 2],
    knights: [u8; 2],
}

/// A forcing cell's.
pub struct ForcingInputs<'a> {
    pub slot: usize,
    pub kind: usize,
    pub halves: &'a [u16],
}

impl CellInputs {
    /// The rows that add up to one perspective of it. Those of bare features are zero, and stay so.
    #[inline(always)]
    pub fn rows(&self, role: usize) -> [usize; AXES] {
        let [a, b, c, d] = self.features[role];
        [a.row(0), b.row(1), c.row(2), d.row(3)]
    }

    /// How many stones of each side lie a knight's move away.
    #[inline(always)]
    pub fn knights(&self) -> [f32x8; 2] {
        [f32x8::splat(self.knights[0].into()), f32x8::splat(self.knights[1].into())]
    }
}

impl Sample {
    pub fn new(grid: &Grid, Labels { chance, moves }: Labels) -> Self {
        let mover = grid.turn();
        let near = grid.near();
        let swapped = SWAPPED.as_slice();
        let mut counts = [[0; 2]; Cell::COUNT];
        for cell in grid.stones() {
            let role = usize::from(grid.stone(cell) != Some(mover));
            knights(cell).into_iter().for_each(|other| counts[other.index()][role] += 1);
        }
        let far_moves = (CellSet::from_iter(moves.iter().copied()) | *grid.forcing()) - near;
        let mut cells = Vec::with_capacity(160);
        let mut slots = [0; Cell::COUNT];
        let mut ends = [0; 3];
        for (group, set) in [near, far_moves, grid.empty() - near - far_moves].iter().enumerate() {
            for cell in set.iter() {
                let mut features = [LineFeature::around(grid, cell); 2];
                if group < 2 || !features[0].iter().all(|feature| feature.is_bare()) {
                    features[!mover as usize]
                        .iter_mut()
                        .for_each(|feature| *feature = swapped[feature.index()]);
                    slots[cell.index()] = cells.len() as u16;
                    cells.push(CellInputs { cell, features, knights: counts[cell.index()] });
                }
            }
            ends[group] = cells.len();
        }
        let policy = tables::policy(grid);
        let with_policy = |cell: Cell| (slots[cell.index()], policy(cell) as f32 / POLICY_SCALE as f32);
        let mut forcing_inputs = Vec::with_capacity(400);
        let with_inputs = |cell: Cell| {
            list_forcing_inputs(grid, cell, &mut forcing_inputs);
            (slots[cell.index()], kind_at(grid, cell) as u8, forcing_inputs.len() as u16)
        };
        Self {
            forcing: grid.forcing().iter().map(with_inputs).collect(),
            forcing_inputs,
            sets: [mover, !mover].map(|stone| layout::set_for(grid.rule(), stone)),
            head: layout::head::start(head_for(grid)),
            threat_levels: tables::features::threat_levels(grid),
            table_value: tables::value(grid) as f32 / VALUE_SCALE as f32,
            chance,
            cells,
            near: ends[0],
            convolved: ends[1],
            moves: moves.into_iter().map(with_policy).collect(),
        }
    }

    pub fn forcing_cells(&self) -> impl Iterator<Item = ForcingInputs<'_>> {
        let mut start = 0;
        self.forcing.iter().map(move |&(slot, kind, end)| {
            let halves = &self.forcing_inputs[mem::replace(&mut start, end.into())..end.into()];
            ForcingInputs { slot: slot.into(), kind: kind.into(), halves }
        })
    }
}

/// Leaves out those that add nothing. The next overwrites them, which is quicker than a branch.
fn list_forcing_inputs(grid: &Grid, cell: Cell, inputs: &mut Vec<u16>) {
    let roles = [grid.turn(), !grid.turn()];
    let mut list = [0; (2 * (1 + AXES * 2 * RANGE)).next_power_of_two()];
    let mut count = 0;
    let mut note = |first_row: usize, grades: Grades, is_tied: bool| {
        for (role, stone) in roles.into_iter().enumerate() {
            list[count % list.len()] = (2 * (first_row + grades.of(stone)) + role) as u16;
            count += usize::from(is_tied & (grades.of(stone) > 0));
        }
    };
    note(forcing::OWN_GRADE, grid.grades()[cell.index()], true);
    LinkTable::shared().around(grid, cell, |link, grades| {
        let ties = [link.tie(roles[0]), link.tie(roles[1])];
        note(forcing::linked_grade(ties, 0), grades, link != Link::default());
    });
    inputs.extend(&list[..count]);
}
