//! The many short searches behind one decision. Each call's `parts` says what share of the limits it may use.

use std::{ops::ControlFlow, time::Duration};

use crate::{
    engine::{
        Best, Engine, Limits,
        board::{CellSet, Grid},
        eval::MAX_VALUE,
        random::Random,
        search::{Budget, RootOptions},
        sort::ShortSort,
    },
    rules::{Point, Position, Rule, Stone},
};

/// The most fifth moves that are ranked to weigh a number of offers. Any more count as this many.
pub const MOST_COMPARED: u8 = 10;
/// How many fourth moves are tried to weigh three stones.
const FOURTHS: u8 = 2;
/// Each round of successive halving keeps one point in this many.
const THINNING: usize = 4;

pub struct OpeningSearch<'a, 'b> {
    engine: &'a mut Engine,
    limits: &'a mut Limits<'b>,
    rule: Rule,
    max_time: Duration,
    /// For the whole decision.
    deadline: Budget,
    /// Whether the answer is a stone, which the listener may play early.
    reports: bool,
    pub random: Random,
}

impl<'a, 'b> OpeningSearch<'a, 'b> {
    pub fn new(
        engine: &'a mut Engine,
        limits: &'a mut Limits<'b>,
        position: &Position,
        max_time: Duration,
        reports: bool,
    ) -> Self {
        let rule = position.rule();
        let deadline = limits.budget(engine.clock, rule, max_time, 1);
        let random = Random::new(limits.seed ^ position.canonical().key);
        Self { engine, limits, rule, max_time, deadline, reports, random }
    }

    /// Evaluation noise, as large as the level allows.
    pub fn noise(&mut self) -> i32 {
        self.random.below(self.limits.settings().noise + 1) as i32
    }

    /// The point with the least `cost`, and that cost. All get a quick look, and the most promising
    /// ever longer ones. If `cost` has no opinion, the first point wins.
    pub fn successive_halving(
        &mut self,
        points: Vec<Point>,
        mut cost: impl FnMut(&mut Self, Point, u32) -> Option<i32>,
    ) -> Option<(Point, i32)> {
        let mut field: Vec<_> = points.into_iter().map(|point| (point, 0)).collect();
        let mut leader = *field.first()?;
        let rounds = (field.len() - 1).checked_ilog(THINNING).map_or(0, |log| log + 1);
        if self.report(leader.0).is_break() {
            return Some(leader);
        }
        for round in 0..rounds {
            let parts = rounds * field.len() as u32;
            for (index, entry) in field.iter_mut().enumerate() {
                let Some(least) = cost(self, entry.0, parts) else { return Some(leader) };
                entry.1 = least + self.noise();
                if index == 0 || entry.1 < leader.1 {
                    leader = *entry;
                }
                if self.deadline.is_late() || self.report(leader.0).is_break() {
                    return Some(leader);
                }
            }
            field.short_sort_by_key(|&(_, cost)| cost);
            field.truncate(THINNING.pow(rounds - round - 1).min(field.len().div_ceil(THINNING)));
        }
        Some(leader)
    }

    /// Black's score if they must offer one fifth move, two, and so on up to `count`: White keeps the worst.
    /// With the fourth stone still to come, White has the pick of the best few.
    pub fn scores_by_offers(&mut self, position: &Position, count: u8, parts: u32) -> Vec<i32> {
        if position.turn() == Stone::Black {
            let fifths = self.best_points(position, CellSet::ALL, count, parts);
            let mut scores: Vec<_> = fifths.into_iter().map(|(_, score)| score).collect();
            scores.short_sort_by_key(|&score| -score);
            return scores;
        }
        let mut least = vec![MAX_VALUE; count.into()];
        let parts = parts * (u32::from(FOURTHS) + 1);
        for (fourth, _) in self.best_points(position, CellSet::ALL, FOURTHS, parts) {
            let mut next = position.clone();
            if next.place(fourth).is_ok() {
                let scores = self.scores_by_offers(&next, count, parts);
                least.iter_mut().zip(scores).for_each(|(least, score)| *least = score.min(*least));
            }
        }
        least
    }

    /// The mover's best `count` points among those allowed, no two of them twins, with their scores.
    pub fn best_points(
        &mut self,
        position: &Position,
        mut allowed: CellSet,
        count: u8,
        parts: u32,
    ) -> Vec<(Point, i32)> {
        let grid = Grid::new(position);
        let mut found = Vec::new();
        for _ in 0..count {
            let budget = self.budget(parts * u32::from(count));
            let root = self.limits.settings().root_options(allowed, self.limits.seed);
            let (Some(point), score) = self.engine.averaged_search(grid.clone(), budget, root) else { break };
            position.twins(point).into_iter().chain([point]).for_each(|taken| allowed.remove(taken.into()));
            found.push((point, score));
        }
        found
    }

    /// The score for the side to move.
    pub fn stable_score(&mut self, grid: Grid, parts: u32) -> i32 {
        let budget = self.budget(parts);
        self.engine.stable_score(grid, budget)
    }

    fn budget(&self, parts: u32) -> Budget {
        self.limits.share(self.engine.clock, self.rule, self.max_time, parts)
    }

    fn report(&mut self, point: Point) -> ControlFlow<()> {
        let mut best = Best::default();
        best.set_line(&[point.into()]);
        if self.reports { self.limits.report(&best) } else { ControlFlow::Continue(()) }
    }
}

impl Engine {
    /// The score for the side to move, steadier than a single search's.
    pub(in crate::engine) fn stable_score(&mut self, grid: Grid, budget: Budget) -> i32 {
        self.averaged_search(grid, budget, RootOptions::default()).1
    }

    /// The best point and its score. That swings with whoever moves last in the search,
    /// so this is the mean of the last two iterations.
    fn averaged_search(&mut self, grid: Grid, budget: Budget, root: RootOptions) -> (Option<Point>, i32) {
        let mut scores = None;
        let best = self.search(grid, budget).run(root, &mut |best| {
            scores = Some((scores.map_or(best.score, |(_, last)| last), best.score));
            ControlFlow::Continue(())
        });
        (best.point, scores.map_or(0, |(before, last)| i32::midpoint(before, last)))
    }
}

/// Black's view of a score for `stone`.
pub fn for_black(stone: Stone, score: i32) -> i32 {
    if stone == Stone::Black { score } else { -score }
}
