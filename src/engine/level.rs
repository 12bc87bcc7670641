//! The eight levels. The lower ones look less far ahead, and overlook what is hard to see.

use super::{
    attention::SEES_PLAIN_THREES, board::CellSet, eval::network::WeightsFile, random::Random,
    search::RootOptions,
};
use crate::rules::Rule;

/// Levels below this judge by the tables alone, so they need no download and play alike everywhere.
const FIRST_WITH_NETWORK: Level = Level(6);
/// How many times its nodes a higher level gets while the network's weights have yet to come.
const NODES_WHILE_WAITING: u64 = 40;

/// How well the engine plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What sets a level apart.
#[derive(Clone, Copy)]
pub(super) struct LevelSettings {
    nodes: Option<u64>,
    /// Evaluation noise: how much worse than its best a move may look, and still be played.
    pub noise: usize,
    /// The least and the most attention that it brings to a turn; `None` if it sees all.
    attention: Option<(usize, usize)>,
}

const LEVELS: [LevelSettings; 8] = [
    LevelSettings { nodes: Some(40), noise: 360, attention: Some((0, 50)) },
    LevelSettings { nodes: Some(90), noise: 260, attention: Some((10, 80)) },
    LevelSettings { nodes: Some(220), noise: 185, attention: Some((SEES_PLAIN_THREES, 105)) },
    LevelSettings { nodes: Some(560), noise: 120, attention: Some((45, 135)) },
    LevelSettings { nodes: Some(1_500), noise: 85, attention: Some((75, 175)) },
    LevelSettings { nodes: Some(450), noise: 100, attention: None },
    LevelSettings { nodes: Some(1_300), noise: 45, attention: None },
    LevelSettings { nodes: None, noise: 10, attention: None },
];

impl Level {
    /// Full strength, bounded only by the time or the nodes that it is given.
    pub const MAX: Self = Self(LEVELS.len() as u8);

    /// The level with this number; `None` unless it is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    pub(crate) const fn uses_network(self) -> bool {
        self.0 >= FIRST_WITH_NETWORK.0
    }

    /// Its limit for one move, if it has one.
    pub(super) fn nodes(self, rule: Rule) -> Option<u64> {
        let is_waiting = self.uses_network() && WeightsFile::of(rule).numbers().is_none();
        self.settings().nodes.map(|nodes| if is_waiting { nodes * NODES_WHILE_WAITING } else { nodes })
    }

    pub(super) const fn settings(self) -> LevelSettings {
        LEVELS[self.0 as usize - 1]
    }
}

impl LevelSettings {
    /// For a choice among these cells. The levels that overlook things also keep close to the stones, as people do.
    pub fn root_options(self, allowed: CellSet, seed: u64) -> RootOptions {
        RootOptions { allowed, noise: self.noise, seed, stays_close: self.attention.is_some() }
    }

    /// Its attention on one turn.
    pub fn attention(self, seed: u64) -> Option<usize> {
        self.attention.map(|(least, most)| least + Random::new(seed).below(most - least + 1))
    }
}
