//! What a position is worth, and how two such values compare.

use std::cmp::Reverse;

use serde::Serialize;

use crate::{
    record::tree::Imported,
    rules::{Point, Stone},
};

/// An estimate or a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Evaluation {
    /// In plies; 0 for a review's quick look.
    pub depth: u16,
    /// Black's winning chance, out of [`CERTAIN`](Self::CERTAIN). Only a proof is all or nothing.
    pub chance: u16,
    /// The side that is proved to win.
    pub winner: Option<Stone>,
    /// In how many of its own moves, if that is known.
    pub wins_in: Option<u16>,
    /// The best move found.
    pub best: Option<Point>,
}

impl Evaluation {
    /// The chance of a side that is proved to win.
    pub const CERTAIN: u16 = 10_000;

    pub(super) fn proof(winner: Stone, wins_in: Option<u16>) -> Self {
        let chance = if winner == Stone::Black { Self::CERTAIN } else { 0 };
        Self { chance, winner: Some(winner), wins_in, ..Self::default() }
    }

    /// From one side's chance, which runs from 0 to 1.
    pub(super) fn guess(side: Stone, chance: f32) -> Self {
        let share = if side == Stone::Black { chance } else { 1.0 - chance };
        Self { chance: (share * f32::from(Self::CERTAIN) + 0.5) as u16, ..Self::default() }.unproved()
    }

    /// The same, as a guess.
    pub(super) fn unproved(self) -> Self {
        Self { chance: self.chance.clamp(1, Self::CERTAIN - 1), winner: None, wins_in: None, ..self }
    }

    pub(super) fn chance_of(self, side: Stone) -> u16 {
        if side == Stone::Black { self.chance } else { Self::CERTAIN - self.chance }
    }

    /// The value of the position before, if `mover` plays this point to get here.
    pub(super) fn before(self, mover: Stone, point: Point) -> Self {
        let wins_in = self.wins_in.map(|moves| moves.saturating_add((self.winner == Some(mover)).into()));
        Self { depth: self.depth.saturating_add(1), wins_in, best: Some(point), ..self }
    }

    /// How far it is to be trusted: a proof outranks any estimate, and a shorter proof a longer.
    pub(super) fn authority(self) -> impl Ord {
        (self.winner.is_some(), Reverse(self.wins_in.unwrap_or(u16::MAX)), self.depth)
    }

    /// How good it is for this side, which wants a quick win and a slow loss.
    pub(super) fn merit(self, side: Stone) -> i32 {
        let moves = i32::from(self.wins_in.unwrap_or(u16::MAX));
        let far = 2 * i32::from(u16::MAX);
        match self.winner {
            Some(winner) if winner == side => far - moves,
            Some(_) => moves - far,
            None => self.chance_of(side).into(),
        }
    }
}

impl From<Imported> for Evaluation {
    fn from(imported: Imported) -> Self {
        match imported {
            Imported::Chance(chance) => Self { chance, ..Self::default() }.unproved(),
            Imported::Win(winner, moves) => Self::proof(winner, (moves > 0).then_some(moves)),
        }
    }
}

/// A move that is kept, with the value of the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ranked {
    /// Never empty.
    pub line: Vec<Point>,
    pub value: Evaluation,
}

impl Ranked {
    /// Takes its place among these, unless they know more of its move.
    pub fn join(self, ranking: &mut Vec<Self>) {
        match ranking.iter_mut().find(|known| known.line[0] == self.line[0]) {
            Some(known) if known.value.authority() > self.value.authority() => {}
            Some(known) => *known = self,
            None => ranking.push(self),
        }
    }
}
