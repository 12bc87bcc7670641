//! The moves of a victory by continuous threats (VCT). A threat is a four, or a move after which a null move would
//! lose to a VCF.

use std::rc::Rc;

use super::{
    Moves, Proof, Solver,
    dfpn::{DfpnNode, Task},
    proof::Branch,
    vcf::Fours,
};
use crate::engine::board::{Cell, CellSet, Duty, Pattern, Threat};

/// Which threats the attacker tries. The narrow search is much the quicker, but only the wide one can rule out a win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    /// Fours, open threes, and quiet moves that add to a line and threaten a linked run of fours.
    Likely,
    All,
}

impl Width {
    const fn fours(self) -> Fours {
        if matches!(self, Self::All) { Fours::All } else { Fours::LINKED }
    }
}

impl Solver {
    pub(super) fn expand(&mut self, task: Task) -> DfpnNode {
        let Task { attacking, width, moves, .. } = task;
        let (cells, refuted) = if !attacking {
            let Some(replies) = self.replies(width, moves) else { return DfpnNode::Failed };
            replies
        } else if let Some(proof) = self.find_vcf(width.fours(), moves) {
            return DfpnNode::Won(proof);
        } else if moves.allows(3) {
            (self.attacks(width, moves), Vec::new())
        } else {
            return DfpnNode::Failed;
        };
        DfpnNode::Open { edges: self.guess_moves(task, &cells), refuted }
    }

    /// Whether a likely move is a threat at all is only found out once its turn comes, which for most it never does.
    fn attacks(&mut self, width: Width, moves: Moves) -> CellSet {
        let me = self.grid.turn();
        let is_free = self.grid.duty() == Duty::Free;
        let cells = if is_free && width == Width::All { self.grid.empty() } else { self.grid.candidates() };
        let is_attack = |&cell: &Cell| {
            self.grid.is_legal(cell)
                && match width {
                    _ if !is_free || self.grid.threat(cell, me) >= Threat::Three => true,
                    Width::Likely => {
                        self.grid.patterns(cell, me).into_iter().any(|line| line >= Pattern::NarrowTwo)
                    }
                    Width::All => self.after(cell, |it| it.threatened_vcf(width, moves.less_one())).is_some(),
                }
        };
        cells.into_iter().filter(is_attack).collect()
    }

    /// The replies that need an answer of their own, and the branch for all others. None if the attack has failed.
    pub(super) fn replies(&mut self, width: Width, moves: Moves) -> Option<(CellSet, Vec<Branch>)> {
        if self.grid.count(self.grid.turn(), Threat::Five) > 0 {
            return None;
        }
        if self.grid.duty() == Duty::Block {
            let blocks = self.grid.candidates().into_iter().filter(|&cell| self.grid.is_legal(cell));
            return Some((blocks.collect(), Vec::new()));
        }
        let run = self.threatened_vcf(width, moves)?;
        self.find_vcf(Fours::LINKED, Moves::ANY)
            .is_none()
            .then(|| (self.defences(&run), vec![(Cell::NONE, run)]))
    }

    /// The VCF that the attacker would have after a null move by the defender.
    fn threatened_vcf(&mut self, width: Width, moves: Moves) -> Option<Rc<Proof>> {
        self.after(Cell::NONE, |solver| solver.find_vcf(width.fours(), moves))
    }
}
