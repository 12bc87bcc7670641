//! The moves that searches have ranked at a node, and how a new search joins them.

use std::cmp::Reverse;

use super::{
    Error, Evaluation, Id, Study,
    analysis::{self, LOST, RANKING},
    evaluation::Ranked,
    points::point_value,
};
use crate::rules::{Action, Point, Stone};

/// A move, as the engine gives it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suggested {
    /// The move and the play to expect. With a proof, it runs to the five.
    pub line: Vec<Point>,
    /// The mover's, from 0 to 1.
    pub chance: f32,
    /// If it is proved to win: the mover's moves to the five.
    pub wins_in: Option<u16>,
    /// If it is proved to lose: the opponent's.
    pub loses_in: Option<u16>,
}

/// What a search of one position found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Searched {
    /// In plies.
    pub depth: u16,
    /// The best first.
    pub moves: Vec<Suggested>,
    /// The points that it did not look at.
    pub excluded: Vec<Point>,
    /// If every other move is proved to lose, and a pass too: the most moves that the opponent needs.
    pub lost_in: Option<u16>,
    /// Whether a longer search would find no more.
    pub done: bool,
}

impl Ranked {
    fn new(
        Suggested { line, chance, wins_in, loses_in }: &Suggested,
        mover: Stone,
        depth: u16,
    ) -> Option<Self> {
        let value = match (wins_in, loses_in) {
            (Some(moves), _) => Evaluation::proof(mover, Some(moves.saturating_sub(1))),
            (_, Some(_)) => Evaluation::proof(!mover, *loses_in),
            _ => Evaluation { depth: depth.saturating_sub(1), ..Evaluation::guess(mover, *chance) },
        };
        let value = Evaluation { best: line.get(1).copied(), ..value };
        (!line.is_empty()).then(|| Self { line: line.clone(), value })
    }

    /// A deeper search passed over this move, and so found it no better than `worst`.
    fn hold_below(&mut self, worst: Evaluation, mover: Stone) {
        let is_guess = self.value.winner.is_none() && worst.winner != Some(mover);
        if is_guess && self.value.merit(mover) > worst.merit(mover) {
            self.value.chance = worst.unproved().chance;
        }
    }
}

impl Study {
    /// Keeps what a search found at a node, where nothing deeper is known. Returns whether anything changed.
    ///
    /// ```
    /// # use gomoku::{record::{Searched, Study, Suggested}, rules::Point};
    /// let mut study = Study::read("(;SZ[15];B[hh])")?;
    /// let best = Suggested { line: vec![Point::new(8, 6)], chance: 0.25, ..Suggested::default() };
    /// study.rank(1, &Searched { depth: 9, moves: vec![best], ..Searched::default() })?;
    /// assert_eq!(study.view().line[0].evaluation.map(|value| value.chance), Some(7_500));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such node, or a point is off the board.
    pub fn rank(&mut self, id: Id, found: &Searched) -> Result<bool, Error> {
        self.check_analysis(id, &found.excluded)?;
        found.moves.iter().try_for_each(|suggested| self.check_analysis(id, &suggested.line))?;
        let mover = self.turn_at(id);
        let fresh: Vec<_> = found.moves.iter().filter_map(|it| Ranked::new(it, mover, found.depth)).collect();
        let mut has_changed = false;
        if let Some(Ranked { line, value }) = fresh.first().filter(|_| found.excluded.is_empty()) {
            let own = value.before(mover, line[0]);
            has_changed |=
                self.evaluate(id, if own.winner == Some(!mover) { own.unproved() } else { own })?;
        }
        let ranking = joined(self.ranking(id), fresh, &found.excluded, mover);
        let values: Vec<_> = ranking.iter().map(analysis::ranked_value).collect();
        has_changed |= self.write_analysis(id, RANKING, &values);
        if let Some(moves) = found.lost_in {
            let mut values = vec![moves.to_string()];
            values.extend(found.excluded.iter().copied().map(point_value));
            let known = self.notes(id).property(LOST);
            has_changed |=
                (known.is_empty() || known.len() >= values.len()) && self.write_analysis(id, LOST, &values);
        }
        Ok(has_changed)
    }

    /// Adds a win for the side to move at `from`, with the line that follows each defence to its first move.
    /// The cursor stays, and follows the attack from there.
    ///
    /// # Errors
    ///
    /// As for [`play_line`](Self::play_line).
    pub fn graft(&mut self, from: Id, attack: &Suggested, defences: &[Suggested]) -> Result<(), Error> {
        let first = &attack.line[..attack.line.len().min(1)];
        let answered = defences.iter().map(|defence| placing(&[first, &defence.line].concat()));
        let lines: Vec<_> = [placing(&attack.line)].into_iter().chain(answered).collect();
        lines.iter().try_for_each(|actions| self.check_line(from, actions))?;

        let here = self.current();
        let ends: Vec<_> = lines.iter().map(|actions| self.grow(from, actions)).collect();
        let attacked = self.grow(from, &placing(first));
        self.rank(from, &Searched { moves: vec![attack.clone()], ..Searched::default() })?;
        self.rank(attacked, &Searched { moves: defences.to_vec(), ..Searched::default() })?;
        self.go_to(ends[0]);
        self.go_to(here);
        Ok(())
    }

    /// What is kept at this very node. A file may hold anything, so lines that cannot be laid are left out.
    pub(super) fn ranking(&self, id: Id) -> Vec<Ranked> {
        let mut ranking = analysis::ranking(self.notes(id), self.setup().size);
        if !ranking.is_empty() {
            let position = self.position_at(id);
            ranking.retain(|ranked| ranked.line.iter().all(|&point| position.board().get(point).is_none()));
        }
        ranking
    }
}

pub(super) fn placing(points: &[Point]) -> Vec<Action> {
    points.iter().map(|&point| Action::Place { point }).collect()
}

/// The best first. Where two searches differ on which moves are best, the deeper has the say.
fn joined(mut known: Vec<Ranked>, fresh: Vec<Ranked>, excluded: &[Point], mover: Stone) -> Vec<Ranked> {
    let is_among = |ranked: &Ranked, others: &[Ranked]| others.iter().any(|it| it.line[0] == ranked.line[0]);
    let is_excluded = |ranked: &Ranked| excluded.contains(&ranked.line[0]);
    let length = known.len().max(fresh.len() + known.iter().filter(|ranked| is_excluded(ranked)).count());
    let before = known.clone();
    if let Some(worst) = fresh.last().map(|ranked| ranked.value) {
        let passed_over = known.iter_mut().filter(|ranked| !is_among(ranked, &fresh) && !is_excluded(ranked));
        for ranked in passed_over.filter(|ranked| ranked.value.authority() <= worst.authority()) {
            ranked.hold_below(worst, mover);
        }
    }
    for mut ranked in fresh {
        let depth = ranked.value.depth;
        if !is_among(&ranked, &before) {
            for deeper in before.iter().filter(|other| other.value.depth > depth) {
                ranked.hold_below(deeper.value, mover);
            }
        }
        ranked.join(&mut known);
    }
    let mut sorted: Vec<Ranked> = Vec::new();
    let order = |ranked: &Ranked| Reverse((ranked.value.merit(mover), ranked.value.depth));
    for ranked in known {
        sorted.insert(sorted.partition_point(|other| order(other) <= order(&ranked)), ranked);
    }
    // A proof stays for good. Guesses give way, so that the list does not grow with every change of mind.
    let mut place = 0;
    sorted.retain(|ranked| {
        place += 1;
        place <= length || ranked.value.winner.is_some() || is_excluded(ranked)
    });
    sorted
}
