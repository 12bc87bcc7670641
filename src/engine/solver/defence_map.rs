//! What becomes of each of the defender's moves.

use std::{cmp::Reverse, rc::Rc, time::Duration};

use serde::Serialize;

use super::{Fours, MAX_VCF_FAILURES, Moves, Proof, ProofResult, Solver, Verdict, WinKind, vct::Width};
use crate::{
    engine::{
        Engine,
        board::{Cell, Duty, Threat},
        eval::tables,
        sort::ShortSort,
    },
    rules::{Error, Point, Position},
};

/// The nodes for each move's first turn. Each round doubles them.
const FIRST_TURN: u64 = 2_000;
/// The win against a pass serves for most moves, so it gets this many times a move's nodes.
const PASS_SHARE: u64 = 32;

/// The answer of [`Engine::defences`]. A legal point that is in neither list loses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Defences {
    /// After these the other side has no win of the kind asked for.
    pub holds: Vec<Point>,
    /// Time ran out before these were settled.
    pub unknown: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Holds,
    Loses,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MappedPoint {
    pub point: Point,
    pub fate: Fate,
    /// The most moves that the other side then needs.
    pub loses_in: Option<u16>,
}

impl Engine {
    /// The legal points of the side to move after which the other side has no forced win of this kind.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku::{engine::{Engine, WinKind}, rules::{Game, Setup}};
    /// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8")?;
    /// let defences = Engine::new().defences(game.position(), WinKind::Vcf, Duration::from_secs(60))?;
    /// let holds: Vec<_> = defences.holds.iter().map(|point| point.name(15)).collect();
    /// assert_eq!(holds, ["g8", "k8"]);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] if either side has already won.
    pub fn defences(
        &mut self,
        position: &Position,
        kind: WinKind,
        time: Duration,
    ) -> Result<Defences, Error> {
        let results = self.solver(position, time)?.each_reply(kind);
        let with = |verdict| {
            let found = results.iter().filter(|(_, result)| result.as_ref().err() == Some(&verdict));
            found.map(|(cell, _)| cell.point()).collect()
        };
        Ok(Defences { holds: with(Verdict::None), unknown: with(Verdict::Unknown) })
    }

    /// The same for every legal point, with how soon each loss comes.
    #[doc(hidden)]
    pub fn defence_map(
        &mut self,
        position: &Position,
        kind: WinKind,
        time: Duration,
    ) -> Result<Vec<MappedPoint>, Error> {
        let mut solver = self.solver(position, time)?;
        let results = solver.each_reply(kind);
        let mapped = |(cell, result): (Cell, ProofResult)| {
            let (fate, proof) = match result {
                Ok(proof) => (Fate::Loses, Some(proof)),
                Err(Verdict::None) => (Fate::Holds, None),
                Err(_) => (Fate::Unknown, None),
            };
            let shorten =
                |proof| solver.after(cell, |it| it.within(FIRST_TURN, |it| it.shorten(kind, proof)));
            MappedPoint { point: cell.point(), fate, loses_in: proof.map(shorten).map(|proof| proof.moves) }
        };
        Ok(results.into_iter().map(mapped).collect())
    }
}

impl Solver {
    /// The other side's win after each legal move, row by row. The moves share the budget, in growing turns.
    fn each_reply(&mut self, kind: WinKind) -> Vec<(Cell, ProofResult)> {
        let is_open = |result: &ProofResult| matches!(result, Err(Verdict::Unknown));
        let mut cells = self.grid.legal(self.grid.empty());
        let policy = tables::policy(&self.grid);
        cells.short_sort_by_key(|&cell| Reverse(policy(cell)));
        drop(policy);
        let makes_five = |cell| self.grid.threat(cell, self.grid.turn()) == Threat::Five;
        let initial = |cell| (cell, Err(if makes_five(cell) { Verdict::None } else { Verdict::Unknown }));
        let mut results: Vec<_> = cells.into_iter().map(initial).collect();

        // Only through a foul or an overline can one more stone harm its owner.
        let (rule, me) = (self.grid.rule(), self.grid.turn());
        let beats_a_pass = rule.overline_wins(me) && !rule.has_fouls(me) && !rule.has_fouls(!me);

        let mut threat = Err(Verdict::Unknown);
        let mut latest = None;
        let mut turn = FIRST_TURN;
        while !self.is_spent() && results.iter().any(|(_, result)| is_open(result)) {
            if is_open(&threat) {
                threat = self.after(Cell::NONE, |it| {
                    it.within(turn.saturating_mul(PASS_SHARE), |it| it.shortened_win(kind))
                });
            }
            let all_hold = beats_a_pass && matches!(threat, Err(Verdict::None));
            for (cell, result) in results.iter_mut().filter(|(_, result)| is_open(result)) {
                *result = self.after(*cell, |solver| {
                    let mut models = threat.iter().chain(&latest);
                    match models.find_map(|model| solver.within(turn, |solver| solver.simulate(model, kind)))
                    {
                        Some(proof) => Ok(proof),
                        None if all_hold => Err(Verdict::None),
                        None if solver.is_spent() => Err(Verdict::Unknown),
                        None => {
                            solver.within(turn, |it| it.win(kind)).inspect(|it| latest = Some(it.clone()))
                        }
                    }
                });
            }
            // A search by fours resumes from the table of failures. Once a round would overwrite that, each turn
            // would start afresh, so the moves are settled one by one.
            let open = results.iter().filter(|(_, result)| is_open(result)).count() as u64;
            let overwrites = kind == WinKind::Vcf && turn.saturating_mul(2 * open) > MAX_VCF_FAILURES;
            turn = if overwrites { u64::MAX } else { turn.saturating_mul(2) };
        }
        results.short_sort_by_key(|&(cell, _)| cell);
        results
    }

    /// Kawano's simulation: a win by the attacking moves of a proof for another position.
    /// The defences are worked out anew, so it is as safe as any proof.
    fn simulate(&mut self, model: &Proof, kind: WinKind) -> Option<Rc<Proof>> {
        if self.grid.count(self.grid.turn(), Threat::Five) > 0 {
            return Some(Proof::five());
        }
        let &(cell, ref then) = model.branches.first()?;
        if self.is_spent() || !self.grid.is_empty(cell) || !self.grid.is_legal(cell) {
            return None;
        }
        self.after(cell, |solver| {
            if kind == WinKind::Vcf && solver.grid.duty() != Duty::Block {
                return None;
            }
            let (replies, mut refuted) = solver.replies(Width::Likely, Moves::ANY)?;
            for reply in replies {
                let answer = solver.after(reply, |solver| {
                    let copy = then.after(reply).and_then(|model| solver.simulate(model, kind));
                    copy.or_else(|| solver.find_vcf(Fours::LINKED, Moves::ANY))
                });
                refuted.push((reply, answer?));
            }
            Some(Proof::attack(cell, Proof::defence(refuted)))
        })
    }
}
