//! The moves of a victory by continuous threats (VCT). A threat is a four, or a move after which a null move would
//! lose to a VCF.

use std::rc::Rc;

use super::{
    Moves, Proof, Solver,
    dfpn::{DfpnNode, Edge, Task},
    vcf::Fours,
};
use crate::engine::{
    board::{Cell, Duty, Pattern, Threat},
    eval::{VALUE_SCALE, tables},
    sort::ShortSort,
};

/// The value after a threat at which a win by it is about as likely as not.
const PROMISING: i32 = 3 * VALUE_SCALE;
/// The proof number of a reply, before it has been looked at.
const REPLY_PROOF_NUMBER: u32 = 2;

/// Which threats the attacker tries. A narrow search is much the quicker, but only the widest can show that there is no win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    /// Fours and open threes.
    Threes,
    /// Also quiet moves that add to a line and threaten a linked run of fours.
    Likely,
    All,
}

impl Width {
    const fn fours(self) -> Fours {
        if matches!(self, Self::All) { Fours::All } else { Fours::LINKED }
    }
}

impl Solver {
    pub(super) fn attacks(&mut self, Task { width, moves, .. }: Task) -> DfpnNode {
        if let Some(proof) = self.find_vcf(width.fours(), moves) {
            return DfpnNode::Won(proof);
        }
        if !moves.allows(3) {
            return DfpnNode::Failed;
        }
        let is_free = self.grid.duty() == Duty::Free;
        let cells = if is_free && width == Width::All { self.grid.empty() } else { self.grid.candidates() };
        let mut edges = Vec::new();
        for cell in cells {
            if (!is_free || self.is_within(width, cell))
                && self.grid.is_legal(cell)
                && let Some(cost) = self.initial_proof_number(cell, width, moves.less_one())
            {
                edges.push(Edge::new(cell, cost));
            }
        }
        DfpnNode::open(edges, Vec::new())
    }

    fn is_within(&self, width: Width, cell: Cell) -> bool {
        let me = self.grid.turn();
        match width {
            Width::Threes => self.grid.threat(cell, me) >= Threat::Three,
            Width::Likely => self.grid.patterns(cell, me).into_iter().any(|line| line >= Pattern::NarrowTwo),
            Width::All => true,
        }
    }

    /// A guess at how hard a win by this move is to prove, as in df-pn+; none if the move is no threat.
    /// The evaluation's view of it saves most of the search.
    fn initial_proof_number(&mut self, cell: Cell, width: Width, moves: Moves) -> Option<u32> {
        let threat = self.grid.threat(cell, self.grid.turn());
        self.after(cell, |solver| {
            let cost = match threat {
                Threat::DoubleThree | Threat::FourThree | Threat::OpenFour | Threat::Five => 2.0,
                Threat::Three | Threat::ThreePlus | Threat::FourPlus => 4.0,
                Threat::Four => 8.0,
                Threat::None | Threat::Foul => solver.threatened_vcf(width, moves).map(|_| 6.0)?,
            };
            let log_odds_against = (PROMISING + tables::value(&solver.grid)) as f32 / VALUE_SCALE as f32;
            Some((cost * log_odds_against.clamp(-2.0, 4.0).exp()).ceil() as u32)
        })
    }

    pub(super) fn replies(&mut self, Task { width, moves, .. }: Task) -> DfpnNode {
        let (mut cells, branches) = if self.grid.count(self.grid.turn(), Threat::Five) > 0 {
            return DfpnNode::Failed;
        } else if self.grid.duty() == Duty::Block {
            (self.grid.candidates().into_iter().collect(), Vec::new())
        } else if let Some(run) = self.threatened_vcf(width, moves)
            && self.find_vcf(Fours::LINKED, Moves::ANY).is_none()
        {
            (self.defences(&run), vec![(Cell::NONE, run)])
        } else {
            return DfpnNode::Failed;
        };
        cells.retain(|&cell| self.grid.is_legal(cell));
        let policy = tables::policy(&self.grid);
        cells.short_sort_by_key(|&cell| -policy(cell));
        DfpnNode::open(cells.into_iter().map(|cell| Edge::new(cell, REPLY_PROOF_NUMBER)).collect(), branches)
    }

    /// The VCF that the attacker would have after a null move by the defender.
    fn threatened_vcf(&mut self, width: Width, moves: Moves) -> Option<Rc<Proof>> {
        self.after(Cell::NONE, |solver| solver.find_vcf(width.fours(), moves))
    }
}
