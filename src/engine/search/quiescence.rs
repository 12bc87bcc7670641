//! The quiescence search. Beyond the depth limit it looks only for a victory by continuous fours (VCF), since each
//! four leaves the opponent no choice.
//!
//! A win that it finds is a proof. Its failure proves nothing: it tries no threes, and only fours that build on the
//! last.

use super::{Search, score::win_in};
use crate::engine::board::{Cell, Duty, Threat};

/// The longest run of fours that a leaf looks for.
pub(super) const MAX_FOURS: usize = 10;

impl Search<'_> {
    /// The score of a VCF, if there is one. Otherwise the caller stands pat.
    #[inline]
    pub(super) fn quiescence(&mut self, ply: usize) -> Option<i32> {
        let key = self.grid.key();
        if self.eval_cache.has_no_vcf(key) {
            return None;
        }
        let five = self.vcf_attack(ply, MAX_FOURS, None);
        // A nearer horizon, or the end of the budget, may have hidden a win.
        if five.is_none() && ply + 2 * MAX_FOURS + 5 < self.horizon && !self.budget.is_spent() {
            self.eval_cache.note_no_vcf(key);
        }
        five.map(win_in)
    }

    /// The ply at which a run of fours makes five. Each four must build on the `last`.
    pub(super) fn vcf_attack(&mut self, ply: usize, fours_left: usize, last: Option<Cell>) -> Option<usize> {
        if let Some(moves) = self.grid.quick_win() {
            return Some(ply + moves).filter(|&five| five <= self.horizon);
        }
        let me = self.grid.turn();
        if fours_left == 0 || ply + 2 >= self.horizon || !self.grid.has_four(me) {
            return None;
        }
        let mut fours = self.grid.fours(me);
        let must_block = self.grid.duty() == Duty::Block;
        if must_block {
            fours = fours & self.grid.candidates();
        }
        // A bare four leads nowhere, unless its block may be forbidden.
        let can_trap = self.grid.fouls(!me) > 0;
        // The last block may have made the foul, and then the four that aims at it can lie anywhere.
        let has_trap = can_trap && self.grid.has_trap(!me);
        fours.iter().find_map(|cell| {
            let threat = self.grid.threat(cell, me);
            let builds =
                last.is_none_or(|last| last.is_in_line_with(cell)) && (can_trap || threat > Threat::Four);
            let is_worth_trying = must_block || has_trap || builds || threat >= Threat::FourThree;
            if !is_worth_trying || self.budget.is_spent() || !self.grid.is_legal(cell) {
                return None;
            }
            self.after(cell, |search| search.vcf_defend(ply + 1, fours_left - 1, cell))
        })
    }

    /// The ply at which the attacker makes five, whichever way the `four` is blocked.
    pub(super) fn vcf_defend(&mut self, ply: usize, fours_left: usize, four: Cell) -> Option<usize> {
        let reply = |search: &mut Self, latest: usize, cell| {
            if !search.grid.is_legal(cell) {
                return Some(latest);
            }
            if search.budget.is_spent() {
                return None;
            }
            Some(latest.max(search.after(cell, |search| search.vcf_attack(ply + 1, fours_left, Some(four)))?))
        };
        match self.grid.only_block() {
            Some(cell) => reply(self, ply + 2, cell),
            None => self.grid.candidates().iter().try_fold(ply + 2, |latest, cell| reply(self, latest, cell)),
        }
    }
}
