//! Offered fifth moves: the stone before them, making them, keeping one, and ranking them all.

use std::time::Duration;

use serde::Serialize;

use super::{OpeningSearch, after};
use crate::{
    engine::{
        Engine, Limits,
        board::{CellSet, Grid},
        coach::chance,
        sort::ShortSort,
    },
    rules::{Action, Error, Game, Point, Position, Stone},
};

/// How many of White's best moves are tried against the offers to come.
const FOURTH_TRIALS: u8 = 8;
/// How many of the best fifth moves get a second, longer search.
const CLOSE_LOOKS: usize = 24;

/// A fifth move, which stands for its twins too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RankedFifth {
    /// Where Black plays.
    pub point: Point,
    /// The equivalent points, which cannot be offered beside it.
    pub twins: Vec<Point>,
    /// For Black.
    pub score: i32,
    /// The share of the points that Black can expect, from 0 to 1.
    pub chance: f32,
}

impl Engine {
    /// Every non-equivalent fifth move, best for Black first. They share the limits.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, Limits}, rules::{Game, Rule, Setup}};
    /// let game = Game::from_notation(Setup::new(15, Rule::Renju), "h8 h9 h10 h7")?;
    /// let fifths = Engine::new().rank_fifths(game.position(), Limits::default().nodes(20_000))?;
    /// assert_eq!(fifths.len(), 7 * 15 + 11);
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotFourStones`] unless each side has two stones, and Black is to move.
    pub fn rank_fifths(
        &mut self,
        position: &Position,
        mut limits: Limits,
    ) -> Result<Vec<RankedFifth>, Error> {
        let has_two = |&stone: &Stone| position.board().stones(stone).count() == 2;
        if position.turn() != Stone::Black || !Stone::ALL.iter().all(has_two) {
            return Err(Error::NotFourStones);
        }
        // Of twins, the one nearest the centre is at least as far from the edge.
        let mut points: Vec<_> = position.legal_points().collect();
        points.short_sort_by_key(|point| point.distance(Point::center(position.size())));
        let mut fifths: Vec<RankedFifth> = Vec::new();
        for point in points {
            if !fifths.iter().any(|fifth| fifth.twins.contains(&point)) {
                fifths.push(RankedFifth { point, twins: position.twins(point), score: 0, chance: 0.5 });
            }
        }
        let grid = Grid::new(position);
        let all = fifths.len();
        let mut search = OpeningSearch::new(self, &mut limits, position, Duration::MAX, false);
        for count in [all, CLOSE_LOOKS.min(all)] {
            for fifth in &mut fifths[..count] {
                fifth.score = search.score_after(&grid, fifth.point, 2 * count as u32);
                fifth.chance = chance(fifth.score);
            }
            fifths.short_sort_by_key(|fifth| -fifth.score);
        }
        Ok(fifths)
    }
}

impl OpeningSearch<'_, '_> {
    /// White's move that leaves Black the poorest last offer, which need not be the best against a free choice.
    pub(super) fn fourth(&mut self, game: &Game) -> Option<Point> {
        let strong = self.best_points(game.position(), CellSet::ALL, FOURTH_TRIALS, 16);
        let points = strong.into_iter().map(|(point, _)| point).collect();
        let cost = |search: &mut Self, point, parts| {
            Some(search.settled_score(&after(game, Action::Place { point }), parts))
        };
        self.successive_halving(points, cost).map(|(point, _)| point)
    }

    /// The best point that may still be offered. All the offers together take about two decisions' time.
    pub(super) fn offer(&mut self, game: &Game) -> Option<Point> {
        let position = game.position();
        let allowed = position.board().points().filter(|&point| game.check(Action::Offer { point }).is_ok());
        let parts = game.phase().fifths?.div_ceil(2).into();
        self.best_points(position, allowed.collect(), 1, parts).pop().map(|(point, _)| point)
    }

    /// The offer that is worst for Black.
    pub(super) fn select(&mut self, game: &Game) -> Option<Point> {
        let grid = Grid::new(game.position());
        let cost = |search: &mut Self, point, parts| Some(search.score_after(&grid, point, parts));
        self.successive_halving(game.phase().offers, cost).map(|(point, _)| point)
    }

    /// The mover's score after a stone on `point`.
    fn score_after(&mut self, grid: &Grid, point: Point, parts: u32) -> i32 {
        let mut next = grid.clone();
        next.play(point.into());
        -self.stable_score(next, parts)
    }
}
