//! Which replies stop a threatened run of fours. Every other reply loses to that very run,
//! so to leave one out by mistake would make a false proof.

use super::{Proof, Solver};
use crate::engine::board::{AXES, Cell, CellSet, Duty, Pattern, Threat};

impl Solver {
    /// The legal replies after which the attacker's `run` no longer works as it stands.
    pub(super) fn defences(&mut self, run: &Proof) -> Vec<Cell> {
        let mut suspects = self.grid.fours(self.grid.turn());
        self.after(Cell::NONE, |solver| solver.add_suspects(run, &mut suspects));
        let mut cells: Vec<_> = (suspects & self.grid.empty()).into_iter().collect();
        cells.retain(|&cell| self.grid.is_legal(cell) && !self.after(cell, |solver| solver.still_wins(run)));
        cells
    }

    /// Adds each cell where one more defending stone might spoil the run: those that the run uses,
    /// and those that would turn one of its blocks into a four. Caps and fouls can hang on a stone
    /// far away, so where they play a part every cell is suspect.
    fn add_suspects(&mut self, run: &Proof, suspects: &mut CellSet) {
        let attacker = self.grid.turn();
        let rule = self.grid.rule();
        let Some((four, then)) = run.branches.first() else { return };
        let threes = self.grid.patterns(*four, attacker).into_iter().filter(|line| line.is_open_three());
        if !rule.capped_five_wins() || (rule.has_fouls(attacker) && threes.count() > 1) {
            *suspects = CellSet::ALL;
            return;
        }
        suspects.insert(*four);
        self.after(*four, |solver| {
            solver.grid.cells_with(attacker, Threat::Five).for_each(|five| suspects.insert(five));
            match then.branches.first() {
                Some((block, rest)) => solver.after(*block, |solver| {
                    solver.add_counter_fours(*block, suspects);
                    solver.add_suspects(rest, suspects);
                }),
                // The only block is forbidden.
                None if !solver.grid.candidates().is_empty() => *suspects = CellSet::ALL,
                None => {}
            }
        });
    }

    fn add_counter_fours(&self, block: Cell, suspects: &mut CellSet) {
        let defender = !self.grid.turn();
        let empty = self.grid.empty();
        for axis in 0..AXES {
            for cell in (-4..=4).map(|steps| block.step(axis, steps)).filter(|&cell| empty.contains(cell)) {
                // A foul by now may have been a legal move before the run began.
                let pattern = self.grid.patterns(cell, defender)[axis];
                if pattern >= Pattern::Four || pattern == Pattern::Foul {
                    suspects.insert(cell);
                }
            }
        }
    }

    /// Whether the side to move wins by following a run that was found for another position.
    fn still_wins(&mut self, run: &Proof) -> bool {
        if self.grid.count(self.grid.turn(), Threat::Five) > 0 {
            return true;
        }
        let Some((four, then)) = run.branches.first() else { return false };
        self.grid.empty().contains(*four)
            && self.grid.is_legal(*four)
            && self.after(*four, |solver| {
                solver.grid.duty() == Duty::Block
                    && solver.grid.count(solver.grid.turn(), Threat::Five) == 0
                    && solver.grid.candidates().into_iter().all(|block| {
                        !solver.grid.is_legal(block)
                            || then
                                .after(block)
                                .is_some_and(|rest| solver.after(block, |solver| solver.still_wins(rest)))
                    })
            })
    }
}
