//! Stones that the opponent may take over.

use super::{OpeningSearch, after};
use crate::{
    engine::{board::CellSet, sort::ShortSort},
    rules::{Action, Game, Point, Step},
};

/// How many points are tried for a stone, if each takes one search, and if each takes a ranking of fifth moves.
const QUICK_TRIALS: usize = 36;
const SLOW_TRIALS: usize = 13;
/// The strongest points are always among them, for when the stone's colour stands worse.
const STRONG_TRIALS: u8 = 3;
/// People start about this percentage of their Swap2 games on the outer three lines.
const EDGE_STARTS: usize = 57;

impl OpeningSearch<'_, '_> {
    /// The stone that leaves the chooser least to gain, and how much that is.
    /// While a later stone can still even the game, any will do, and variety decides.
    pub(super) fn lay(&mut self, game: &Game) -> Option<(Point, i32)> {
        let position = game.position();
        let steps = game.protocol().steps();
        let mut points = self.scattered(game);
        if !matches!(steps, [_, Step::Lay(_), ..] | [_, Step::Choose(None), Step::Lay(_), ..]) {
            let allowed: CellSet = points.iter().copied().collect();
            let strong = self.best_points(position, allowed, STRONG_TRIALS, 16);
            let mut trials: Vec<_> = strong.into_iter().map(|(point, _)| point).collect();
            let wanted = if offers_may_follow(steps) { SLOW_TRIALS } else { QUICK_TRIALS };
            for point in points {
                let is_tried = |point: &Point| trials.contains(point);
                if trials.len() < wanted && !is_tried(&point) && !position.twins(point).iter().any(is_tried) {
                    trials.push(point);
                }
            }
            self.random.shuffle(&mut trials);
            points = trials;
        }
        self.successive_halving(points, |search, point, parts| {
            search.imbalance(&after(game, Action::Place { point }), parts)
        })
    }

    /// The legal points in a random order, with those that a player would think of first.
    fn scattered(&mut self, game: &Game) -> Vec<Point> {
        let board = game.position().board();
        let mut points: Vec<_> =
            board.points().filter(|&point| game.check(Action::Place { point }).is_ok()).collect();
        self.random.shuffle(&mut points);
        let stones: Vec<_> = game.moves().filter_map(|played| played.point).collect();
        if stones.is_empty() {
            // A lone stone leaves an even game only near the edge.
            let is_lone = matches!(game.protocol().steps(), [_, Step::Choose(_)]);
            let starts_outside = is_lone || self.random.below(100) < EDGE_STARTS;
            let is_outer = |Point { x, y }| x.min(y) < 3 || x.max(y) + 3 >= board.size();
            points.short_sort_by_key(|&point| is_outer(point) != starts_outside);
        } else {
            // Most stones go near the others. Where offers follow, a stray one could never be made good.
            let reach = if offers_may_follow(game.protocol().steps()) { 2 } else { 3 };
            let is_near = |point: Point| stones.iter().any(|stone| stone.distance(point) <= reach);
            points.short_sort_by_key(|&point| !is_near(point) && (reach == 2 || self.random.below(16) > 0));
        }
        points
    }
}

fn offers_may_follow(steps: &[Step]) -> bool {
    steps.iter().any(|step| match step {
        Step::Offer(_) => true,
        Step::Choose(Some((_, branch))) => offers_may_follow(branch),
        _ => false,
    })
}
