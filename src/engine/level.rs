//! The eight levels. The lower ones look less far ahead, and now and then do not look at all.

use super::{
    board::{Cell, CellSet, Duty, Grid, Threat},
    random::Random,
};

/// How well the engine plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What sets a level apart.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub nodes: Option<u64>,
    /// How much worse than its best a move may look, and still be played.
    pub whim: usize,
    /// The percentage of moves that are played on impulse.
    pub lapses: usize,
}

const STYLES: [Style; 8] = [
    Style { nodes: Some(20), whim: 300, lapses: 65 },
    Style { nodes: Some(40), whim: 250, lapses: 33 },
    Style { nodes: Some(90), whim: 180, lapses: 13 },
    Style { nodes: Some(220), whim: 130, lapses: 5 },
    Style { nodes: Some(600), whim: 90, lapses: 1 },
    Style { nodes: Some(1_800), whim: 50, lapses: 0 },
    Style { nodes: Some(6_000), whim: 25, lapses: 0 },
    Style { nodes: None, whim: 10, lapses: 0 },
];

impl Level {
    /// Full strength, bounded only by the time or the nodes that it is given.
    pub const MAX: Self = Self(STYLES.len() as u8);

    /// The level with this number; `None` unless it is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    pub(super) const fn style(self) -> Style {
        STYLES[self.0 as usize - 1]
    }
}

impl Style {
    /// Now and then, the move of a player who is taken up with their own lines and overlooks
    /// the opponent's threes. A five, for either side, is never overlooked.
    pub fn impulse(self, grid: &mut Grid, allowed: CellSet, seed: u64) -> Option<Cell> {
        let mut random = Random::new(!seed ^ grid.key());
        let me = grid.turn();
        if random.below(100) >= self.lapses || grid.duty() == Duty::Block || grid.count(me, Threat::Five) > 0
        {
            return None;
        }
        let cells: Vec<_> = (grid.near() & allowed).into_iter().filter(|&cell| grid.is_legal(cell)).collect();
        cells.into_iter().max_by_key(|&cell| {
            let longest =
                |stone| grid.patterns(cell, stone).into_iter().max().map_or(0, |best| best as usize);
            2 * longest(me) + longest(!me).min(5) + random.below(8)
        })
    }
}
