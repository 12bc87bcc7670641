//! Forced wins on the tree, as the solver proves them.

use super::{Error, Evaluation, Id, Study, analysis};
use crate::rules::{Action, Point, Stone};

impl Study {
    /// Adds a win for the side to move at `from`, with the line that follows each defence to its first move,
    /// and notes on each node how far it is to the five. The cursor stays, and follows `line` from there.
    ///
    /// # Errors
    ///
    /// As for [`play_line`](Self::play_line).
    pub fn graft(&mut self, from: Id, line: &[Point], defences: &[Vec<Point>]) -> Result<(), Error> {
        let attack = line.first().copied();
        let answered = defences.iter().map(|defence| attack.iter().chain(defence).copied().collect());
        let lines: Vec<Vec<Point>> = [line.to_vec()].into_iter().chain(answered).collect();
        let place =
            |points: &[Point]| points.iter().map(|&point| Action::Place { point }).collect::<Vec<_>>();
        lines.iter().try_for_each(|points| self.check_line(from, &place(points)))?;

        let here = self.current();
        let winner = self.mover(self.moves(from) + 1);
        let mut ends = Vec::new();
        for points in &lines {
            let (end, _) = self.lay(from, &place(points));
            self.count_down(end, points, winner)?;
            ends.push(end);
        }
        self.reshape();
        self.go_to(ends[0]);
        self.go_to(here);
        Ok(())
    }

    /// A node that the longest defence has passed through already keeps that count.
    fn count_down(&mut self, end: Id, points: &[Point], winner: Stone) -> Result<(), Error> {
        let before: Vec<_> = self.ancestry(end).skip(1).take(points.len()).collect();
        for ((at, &best), id) in points.iter().enumerate().rev().zip(before) {
            let known = analysis::evaluation(self.notes(id), self.setup().size);
            if known.is_none_or(|known| known.wins_in.is_none()) {
                let wins_in = Some((points.len() - at - at % 2).div_ceil(2) as u16);
                let chance = if winner == Stone::Black { 1000 } else { 0 };
                self.evaluate(
                    id,
                    Evaluation { depth: 0, chance, winner: Some(winner), wins_in, best: Some(best) },
                )?;
            }
        }
        Ok(())
    }
}
