//! A review of a line, kept on its nodes.

use super::{Error, Evaluation, Id, Study, Verdict, analysis};
use crate::rules::Stone;

/// One move of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// Its node.
    pub node: Id,
    /// The mover's after it, from 0 to 1.
    pub chance: f32,
    /// The side that is then proved to win.
    pub winner: Option<Stone>,
    /// None until the review is complete.
    pub verdict: Option<Verdict>,
}

impl Study {
    /// Keeps a review of one line. The moves that it shares with a line reviewed earlier keep their verdicts,
    /// and a game has one turning point, so a variation adds none to the line that it leaves.
    ///
    /// # Errors
    ///
    /// As for [`set_verdict`](Self::set_verdict). A node that has been deleted meanwhile is passed over.
    pub fn review(&mut self, moves: &[Reviewed]) -> Result<(), Error> {
        let moves: Vec<_> = moves.iter().filter(|reviewed| self.contains(reviewed.node)).collect();
        let known = |reviewed: &&Reviewed| analysis::verdict(self.notes(reviewed.node), self.setup().size);
        let known: Vec<_> = moves.iter().map(known).collect();
        let has_turn = known.iter().flatten().any(|verdict| verdict.turning_point);
        let is_main = |id: Id| self.parent(id).is_none_or(|parent| self.first_child(parent) == Some(id));
        let is_variation = moves.last().is_some_and(|last| !self.ancestry(last.node).all(is_main));
        for (&Reviewed { node, chance, winner, ref verdict }, known) in moves.into_iter().zip(known) {
            let guess = Evaluation::guess(!self.turn_at(node), chance);
            self.evaluate(node, winner.map_or(guess, |winner| Evaluation::proof(winner, None)))?;
            let Some(mut verdict) = verdict.clone() else { continue };
            verdict.turning_point &= !(has_turn || (known.is_some() && is_variation));
            if !verdict.turning_point && verdict.flaw.is_none() {
                verdict =
                    Verdict { accuracy: verdict.accuracy, chance: verdict.chance, ..Verdict::default() };
            }
            if known.is_none() || verdict.turning_point {
                self.set_verdict(node, verdict)?;
            }
        }
        Ok(())
    }
}
