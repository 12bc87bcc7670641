//! Victory by continuous fours (VCF). Each four leaves the defender so little choice that depth-first search suits.

use std::rc::Rc;

use super::{Moves, Proof, Solver};
use crate::engine::{
    board::{Cell, Duty, Threat},
    random::scramble,
};

const STRONGEST_FIRST: [Threat; 4] = [Threat::OpenFour, Threat::FourThree, Threat::FourPlus, Threat::Four];

/// Which fours to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fours {
    /// Those that lead somewhere, and lie in line with the four before, if there was one.
    Linked(Cell),
    All,
}

impl Fours {
    pub const LINKED: Self = Self::Linked(Cell::NONE);

    const fn following(self, four: Cell) -> Self {
        match self {
            Self::Linked(_) => Self::Linked(four),
            Self::All => Self::All,
        }
    }

    const fn salt(self) -> u64 {
        match self {
            Self::Linked(last) => last.index() as u64,
            Self::All => Cell::COUNT as u64,
        }
    }
}

impl Solver {
    /// A win by fours for the side to move. None means nothing once the budget is spent.
    pub(super) fn find_vcf(&mut self, which: Fours, moves: Moves) -> Option<Rc<Proof>> {
        let me = self.grid.turn();
        if self.grid.count(me, Threat::Five) > 0 {
            return Some(Proof::five());
        }
        let mut cells = self.grid.fours(me);
        if !moves.allows(2) || cells.is_empty() {
            return None;
        }
        let key = self.grid.key() ^ scramble(which.salt() << 16 | moves.salt());
        let slot = key as usize & (self.vcf_failures.len() - 1);
        if self.vcf_failures[slot] == key {
            return None;
        }
        let must_block = self.grid.duty() == Duty::Block;
        if must_block {
            cells = cells & self.grid.candidates();
        }
        for threat in STRONGEST_FIRST {
            if self.grid.count(me, threat) == 0 {
                continue;
            }
            for cell in cells {
                if self.grid.threat(cell, me) == threat
                    && (must_block || self.is_worth_trying(cell, which, moves))
                    && self.grid.is_legal(cell)
                    && let Some(then) =
                        self.after(cell, |solver| solver.every_block(which.following(cell), moves.less_one()))
                {
                    return Some(Proof::attack(cell, then));
                }
            }
        }
        if !self.is_spent() {
            self.vcf_failures[slot] = key;
        }
        None
    }

    fn is_worth_trying(&self, cell: Cell, which: Fours, moves: Moves) -> bool {
        let Fours::Linked(last) = which else { return true };
        let me = self.grid.turn();
        let threat = self.grid.threat(cell, me);
        // A bare four leads nowhere, unless a block may be forbidden.
        let leads_on = (threat > Threat::Four && moves.allows(3)) || self.grid.rule().has_fouls(!me);
        threat >= Threat::FourThree || (leads_on && (last == Cell::NONE || last.is_in_line_with(cell)))
    }

    /// The win against each way of blocking the four that was just made.
    fn every_block(&mut self, which: Fours, moves: Moves) -> Option<Rc<Proof>> {
        if self.is_spent() || self.grid.count(self.grid.turn(), Threat::Five) > 0 {
            return None;
        }
        let mut branches = Vec::new();
        for cell in self.grid.candidates() {
            if self.grid.is_legal(cell) {
                branches.push((cell, self.after(cell, |solver| solver.find_vcf(which, moves))?));
            }
        }
        Some(Proof::defence(branches))
    }
}
