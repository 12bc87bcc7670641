//! Which replies stop a threatened run of fours. Every other reply loses to that very run,
//! so to leave one out by mistake would make a false proof.

use super::{Proof, Solver};
use crate::engine::board::{AXES, Cell, CellSet, Duty, Pattern, Threat};

impl Solver {
    /// The legal replies after which the attacker's `run` no longer works as it stands.
    pub(super) fn defences(&mut self, run: &Proof) -> CellSet {
        let mut suspects = self.grid.fours(self.grid.turn());
        self.after(Cell::NONE, |solver| solver.add_suspects(run, &mut suspects));
        let suspects = (suspects & self.grid.empty()).into_iter();
        suspects
            .filter(|&cell| self.grid.is_legal(cell) && !self.after(cell, |it| it.still_wins(run)))
            .collect()
    }

    /// Adds each cell where one more defending stone might spoil the run: those that the run uses, those that would
    /// turn one of its blocks into a four, and those that would allow a forbidden block. Where caps or the
    /// attacker's own fouls play a part, every cell is suspect.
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
                // Any block is forbidden.
                None => solver.grid.candidates().iter().for_each(|block| solver.add_pardons(block, suspects)),
            }
        });
    }

    /// A foul can hang on a stone far away, so every cell is tried.
    fn add_pardons(&mut self, block: Cell, suspects: &mut CellSet) {
        for cell in self.grid.empty() {
            self.budget.spend();
            if cell == block || self.grid.is_legal_beside(block, cell) {
                suspects.insert(cell);
            }
        }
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

#[cfg(test)]
mod tests {
    use super::{super::WinKind, *};
    use crate::{
        engine::{board::Grid, search::Budget},
        rules::{Game, Point, Rule, Setup},
    };

    #[test]
    fn a_stone_that_allows_a_forbidden_block_is_a_defence() {
        // White threatens i9, which Black may not block on h8. With j8, one of h8's two threes would be a four.
        let game =
            Game::from_notation(Setup::new(15, Rule::Renju), "d4 e5 f8 f6 g8 g7 h9 a15 h10 o1").unwrap();
        let mut solver = Solver::new(Grid::new(game.position()), Budget::new(|| 0.0, None, None));
        let run = solver.after(Cell::NONE, |it| it.win(WinKind::Vcf)).unwrap();
        let mut expected = solver.grid.legal(solver.grid.empty());
        expected.retain(|&cell| !solver.after(cell, |it| it.still_wins(&run)));
        assert!(expected.contains(&Point::parse("j8", 15).unwrap().into()));
        assert_eq!(solver.defences(&run), expected.into_iter().collect());
    }
}
