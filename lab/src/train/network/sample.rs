//! A position as the network sees it.

use std::sync::LazyLock;

use gomoku::engine::{
    board::{AXES, Cell, CellSet, Grid},
    eval::{
        POLICY_SCALE, VALUE_SCALE,
        network::{LineFeature, knights, layout},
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
    pub threat_levels: [usize; 2],
    /// The tables' value, as a logit.
    pub table_value: f32,
    pub chance: Option<f32>,
    /// The cells near the stones, then any other moves, then the rest that see a stone.
    pub cells: Vec<CellInputs>,
    /// Where the first of those groups ends, and the second.
    pub near: usize,
    pub convolved: usize,
    /// Each move's slot among the cells, and the tables' policy for it as a logit.
    pub moves: Box<[(u16, f32)]>,
}

/// An empty cell's inputs.
pub struct CellInputs {
    pub cell: Cell,
    features: [[LineFeature; AXES]; 2],
    knights: [u8; 2],
}

impl CellInputs {
    /// The rows that add up to one perspective of it. Those of bare features are zero, and stay so.
    #[inline(always)]
    pub fn rows(&self, role: usize) -> [usize; AXES] {
        let [a, b, c, d] = self.features[role];
        [a.index(), b.index(), c.index(), d.index()]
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
        let far_moves = CellSet::from_iter(moves.iter().copied()) - near;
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
        Self {
            sets: [mover, !mover].map(|stone| layout::set_for(grid.rule(), stone)),
            threat_levels: tables::features::threat_levels(grid),
            table_value: tables::value(grid) as f32 / VALUE_SCALE as f32,
            chance,
            cells,
            near: ends[0],
            convolved: ends[1],
            moves: moves.into_iter().map(with_policy).collect(),
        }
    }
}
