//! What a player notices. Each threat is so hard to see, and each turn brings so much attention.

use super::{
    board::{AXES, Cell, CellSet, Duty, Grid, Pattern, Threat},
    sort::ShortSort,
};
use crate::rules::{Point, Position, Stone};

/// The attention that it takes to see three in a row, and a point where two lines would fork.
const THREE: usize = 20;
const FORK: usize = 60;
/// What a line adds by being slanted, by having a gap, and by each step that it lies from the last moves.
const DIAGONAL: usize = 10;
const BROKEN: usize = 25;
const STEP_AWAY: usize = 5;
const MOST_STEPS: u8 = 6;
/// Players watch their own lines more closely.
const OWN: usize = 20;

/// Enough for any unbroken three that has just been made.
pub(super) const SEES_PLAIN_THREES: usize = THREE + DIAGONAL;

/// What the side to move fails to notice.
pub(super) struct Oversight {
    /// The opponent's stones, which it takes for mere obstacles.
    pub stones: CellSet,
    /// The points where it could win.
    pub chances: CellSet,
}

/// What the side to move notices in one look at the board.
pub(super) struct Perception<'a> {
    pub position: &'a Position,
    pub grid: &'a Grid,
    /// The last moves. Where they are not known, every line counts as new.
    pub recent: &'a [Point],
    pub attention: usize,
}

/// A point that wins for one colour, by an open four or a fork.
struct WinningPoint {
    cell: Cell,
    stones: Vec<Point>,
    obscurity: usize,
}

impl Perception<'_> {
    /// `None` if it misses nothing. Fours are always seen, and so is the whole board once an open three is.
    pub fn oversight(&self) -> Option<Oversight> {
        let me = self.grid.turn();
        let duty = self.grid.duty();
        if duty == Duty::Block || self.grid.count(me, Threat::Five) > 0 {
            return None;
        }
        let theirs = self.missed(!me, self.attention);
        if duty == Duty::Defend && theirs.is_empty() {
            return None;
        }
        let mine = self.missed(me, self.attention + OWN);
        (theirs.len() + mine.len() > 0).then(|| Oversight {
            stones: theirs.into_iter().flat_map(|danger| danger.stones).collect(),
            chances: mine.into_iter().map(|danger| danger.cell).collect(),
        })
    }

    /// A colour's most pressing dangers, unless one of them is noticed and so draws the eye to the rest.
    fn missed(&self, stone: Stone, attention: usize) -> Vec<WinningPoint> {
        let has_three = self.grid.count(stone, Threat::OpenFour) > 0;
        let presses = |&cell: &Cell| match self.grid.threat(cell, stone) {
            Threat::OpenFour => true,
            Threat::FourThree => !has_three,
            Threat::DoubleThree => !has_three && !self.grid.rule().has_fouls(stone),
            _ => false,
        };
        let cells = self.grid.near().into_iter().filter(presses);
        let dangers: Vec<_> = cells.map(|cell| self.danger(cell, stone)).collect();
        if dangers.iter().any(|danger| danger.obscurity <= attention) { Vec::new() } else { dangers }
    }

    fn danger(&self, cell: Cell, stone: Stone) -> WinningPoint {
        let patterns = self.grid.patterns(cell, stone);
        let (base, least) = if patterns.contains(&Pattern::OpenFour) {
            (THREE, Pattern::OpenFour)
        } else {
            (FORK, Pattern::OpenThree)
        };
        let lines: Vec<_> = (0..AXES)
            .filter(|&axis| patterns[axis] >= least)
            .map(|axis| self.line(cell, axis, stone, if patterns[axis].is_four() { 3 } else { 2 }))
            .collect();
        let obscurities = lines.iter().map(|line| self.obscurity(line));
        // Either of two threes gives the point away; a fork is seen only with both its lines.
        let extra = if base == THREE { obscurities.min() } else { obscurities.max() };
        WinningPoint { cell, obscurity: base + extra.unwrap_or(0), stones: lines.concat() }
    }

    /// The `count` stones that lie closest together, of those that share a line with `cell`.
    fn line(&self, cell: Cell, axis: usize, stone: Stone, count: usize) -> Vec<Point> {
        let own: CellSet = self.position.board().stones(stone).collect();
        let arm = |direction: isize| {
            let cells = (1..5).map(move |steps| cell.step(axis, direction * steps));
            cells.take_while(|&cell| own.contains(cell) || self.grid.is_empty(cell))
        };
        let mut stones: Vec<_> = arm(-1).chain(arm(1)).filter(|&cell| own.contains(cell)).collect();
        stones.short_sort_by_key(|&cell| cell);
        let stones: Vec<_> = stones.into_iter().map(Cell::point).collect();
        stones.windows(count).min_by_key(|run| run[0].distance(run[count - 1])).unwrap_or_default().to_vec()
    }

    fn obscurity(&self, line: &[Point]) -> usize {
        let [first, .., last] = *line else { return 0 };
        let is_diagonal = first.x != last.x && first.y != last.y;
        let is_broken = usize::from(first.distance(last)) >= line.len();
        let distances =
            self.recent.iter().flat_map(|&eye| line.iter().map(move |&stone| eye.distance(stone)));
        let steps = distances.min().unwrap_or(0).min(MOST_STEPS);
        DIAGONAL * usize::from(is_diagonal) + BROKEN * usize::from(is_broken) + STEP_AWAY * usize::from(steps)
    }
}
