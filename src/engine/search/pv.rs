//! Principal variations (PVs) for people to read. The search stops where the outcome is plain to it, and often keeps
//! no line at all.

use std::{cmp::Reverse, mem};

use super::{
    Search,
    pruning::PLY,
    pvs::Node,
    quiescence::MAX_FOURS,
    score::{MAX_PLY, is_win, moves_to_five, win_in},
    transposition::Bound,
};
use crate::engine::{
    board::{Cell, Threat},
    sort::ShortSort,
};

impl Search<'_> {
    /// A line with a proven score, continued to the five; none if the proof is not found again soon.
    pub(super) fn proven_pv(&mut self, line: &[Cell], score: i32) -> Option<Vec<Cell>> {
        let overtime = self.budget.overtime();
        let budget = mem::replace(&mut self.budget, overtime);
        let whole = self.continuation(line, moves_to_five(score));
        self.budget = budget;
        self.horizon = MAX_PLY;
        whole
    }

    /// The `known` moves, and then more, up to a five within `moves`. The winner moves when that is odd.
    fn continuation(&mut self, known: &[Cell], moves: usize) -> Option<Vec<Cell>> {
        let is_winner = moves % 2 == 1;
        self.horizon = moves.min(MAX_PLY);
        let cell = match known.first() {
            _ if moves == 0 => return None,
            Some(&cell) => cell,
            None if is_winner => self.winning_move(moves)?,
            None => self.longest_defence(),
        };
        if cell != Cell::NONE && self.grid.threat(cell, self.grid.turn()) == Threat::Five {
            return is_winner.then(|| vec![cell]);
        }
        let known = known.get(1..).unwrap_or_default();
        let mut line = self.after(cell, |search| search.continuation(known, moves - 1))?;
        line.insert(0, cell);
        Some(line)
    }

    /// A move that makes five within `moves`. The table, or a run of fours, nearly always knows one.
    fn winning_move(&mut self, moves: usize) -> Option<Cell> {
        let me = self.grid.turn();
        if let Some(five) = self.grid.cells_with(me, Threat::Five).next() {
            return Some(five);
        }
        let mut cells = self.grid.legal(self.grid.candidates());
        cells.short_sort_by_key(|&cell| Reverse(self.grid.threat(cell, me)));
        let starts_run = |search: &mut Self, cell| {
            search.grid.threat(cell, me) >= Threat::Four
                && search.after(cell, |search| search.vcf_defend(1, MAX_FOURS, cell)).is_some()
        };
        if let Some(&four) = cells.iter().find(|&&cell| moves >= 3 && starts_run(self, cell)) {
            return Some(four);
        }
        let table_move = self.table.probe(self.grid.key(), 0).map(|known| known.best);
        cells.short_sort_by_key(|&cell| Some(cell) != table_move);
        (1..=2 * moves as i32).find_map(|plies| {
            let node = Node::new(1, plies * PLY, -win_in(moves), 0).null_window();
            cells.iter().copied().find(|&cell| {
                !self.budget.is_spent()
                    && self.after(cell, |search| search.pvs(node)) <= node.alpha
                    && !self.budget.is_spent()
            })
        })
    }

    /// Of the replies whose refutation is at hand, the one that holds out longest.
    fn longest_defence(&mut self) -> Cell {
        let cells = self.grid.legal(self.grid.candidates());
        let longest = cells.into_iter().max_by_key(|&cell| {
            let moves = self.after(cell, |search| {
                let known = search.table.probe(search.grid.key(), 1);
                let known = known.filter(|known| known.bound != Bound::Upper && is_win(known.score));
                known
                    .map(|known| moves_to_five(known.score))
                    .or_else(|| search.vcf_attack(1, MAX_FOURS, None))
            });
            (moves, self.grid.threat(cell, !self.grid.turn()))
        });
        longest.unwrap_or_else(|| self.grid.fallback_reply())
    }

    /// A line stops short where a move has only just become the best, or the table has answered for the search.
    /// It goes on to `depth` with the moves that were searched most.
    pub(super) fn extended_pv(&mut self, line: &[Cell], depth: u32) -> Vec<Cell> {
        let mut line = line.to_vec();
        if line.len() >= depth as usize {
            return line;
        }
        line.iter().for_each(|&cell| self.grid.play(cell));
        while line.len() < depth as usize
            && self.grid.quick_win().is_none()
            && let Some(cell) = self.most_searched()
        {
            line.push(cell);
            self.grid.play(cell);
        }
        line.iter().for_each(|_| self.grid.undo());
        line
    }

    fn most_searched(&mut self) -> Option<Cell> {
        let table_move = self.table.probe(self.grid.key(), 0).map(|known| known.best);
        table_move.filter(|&cell| self.grid.is_empty(cell)).or_else(|| {
            let replies = self.grid.legal(self.grid.candidates()).into_iter().filter_map(|cell| {
                self.grid.play(cell);
                let known = self.table.probe(self.grid.key(), 0);
                self.grid.undo();
                known.map(|known| (known.depth, -known.score, cell))
            });
            replies.max().map(|(.., cell)| cell)
        })
    }
}
