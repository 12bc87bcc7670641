//! Swap and Swap2: laying stones that favour neither side, and picking the side that they do favour.

use std::{ops::ControlFlow, time::Duration};

use super::{
    Best, Engine, Limits,
    board::Grid,
    random::Random,
    search::{Budget, Root},
};
use crate::rules::{Choice, Point, Position};

/// A choice reports no move that could be played early, so it must not take long.
const CHOICE_TIME: Duration = Duration::from_millis(900);
/// How many points are tried for the stone that settles the balance.
const TRIALS: usize = 24;

impl Engine {
    /// Takes the colour that stands better. Adding two stones would only hand that chance over.
    pub(super) fn choose_color(&mut self, position: &Position, limits: &Limits) -> Choice {
        let score = self.appraise(Grid::new(position), limits.budget(self.clock, CHOICE_TIME, 1));
        // A choice always comes with White to move.
        if score > 0 { Choice::White } else { Choice::Black }
    }

    /// Scatters stones round the centre, and uses the last to even the game, since the opponent chooses.
    pub(super) fn lay_stone(
        &mut self,
        position: &Position,
        to_lay: u8,
        limits: &mut Limits,
    ) -> Option<Point> {
        let grid = Grid::new(position);
        let (radius, trials) = if to_lay == 1 { (5, TRIALS) } else { (2, 1) };
        let center = Point::center(position.size());
        let mut points: Vec<_> =
            position.legal_points().filter(|&point| center.distance(point) <= radius).collect();
        Random::new(limits.seed ^ grid.key()).shuffle(&mut points);

        let mut best = Best::default();
        best.set_line(&[(*points.first()?).into()]);
        let mut least = i32::MAX;
        for point in points.into_iter().take(trials) {
            if limits.report(&best).is_break() || trials == 1 {
                break;
            }
            let mut after = grid.clone();
            after.play(point.into());
            // One share is left over, for the work between the searches.
            let score = -self.appraise(after, limits.budget(self.clock, Duration::MAX, TRIALS as u32 + 1));
            if score.abs() < least {
                (least, best.score) = (score.abs(), score);
                best.set_line(&[point.into()]);
            }
        }
        best.point
    }

    /// The score for the side to move. It swings with whoever moves last in the search,
    /// so this is the mean of the last two iterations.
    fn appraise(&mut self, grid: Grid, budget: Budget) -> i32 {
        let mut scores = None;
        self.search(grid, budget).run(Root::default(), &mut |best| {
            scores = Some((scores.map_or(best.score, |(_, last)| last), best.score));
            ControlFlow::Continue(())
        });
        scores.map_or(0, |(before, last)| i32::midpoint(before, last))
    }
}
