//! Checking an exercise for its author: whether it has a solution, and only the author's.

use serde::Serialize;

use super::{Coach, Ruling, Task};
use crate::{
    engine::{
        board::{Cell, Grid, Threat},
        eval::tables::policy,
        solver::{WinKind, live_grid},
    },
    play::Goal,
    rules::{Error, Point, Position},
};

/// The nodes for finding a solution, and for a first look at each other move.
const SOLUTION_NODES: u64 = 300_000;
const GLANCE_NODES: u64 = 5_000;
/// An author needs no longer list to see that a problem is loose.
const MOST_OTHERS: usize = 6;
/// How many defences that a first look does not refute are judged in full.
const MOST_JUDGED: usize = 12;

/// What the solver makes of an exercise. That a move wins is proved; that one does not means that no proof was found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Audit {
    /// Where the author gives no answer, the solver's. Empty if there is none.
    pub solution: Vec<Point>,
    /// The author's first moves that do not reach the goal.
    pub doubtful: Vec<Point>,
    /// Some other first moves that do. Where only the author's count, those that win.
    pub others: Vec<Point>,
}

impl Coach<'_> {
    /// Checks the author's lines in `task`, and looks for others. Fails if a side has won.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, coach::{Coach, Task}}, play::Goal, rules::{Game, Point, Setup}};
    /// let open_three = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8 a5")?;
    /// let task = Task { goal: Goal::Win, lines: vec![vec![Point::parse("g8", 15)?]] };
    /// let audit = Coach(&mut Engine::new()).audit(open_three.position(), &task)?;
    /// assert!(audit.doubtful.is_empty() && audit.others.contains(&Point::parse("k8", 15)?));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn audit(&mut self, position: &Position, task: &Task) -> Result<Audit, Error> {
        let mut grid = live_grid(position)?;
        let defends = task.goal == Goal::Hold;
        let mut audit = Audit::default();
        let mut known = Vec::new();
        for &point in task.lines.iter().filter_map(|line| line.first()) {
            if !known.contains(&point) {
                known.push(point);
                if task.goal != Goal::Follow && !self.reaches(position, task.goal, point)? {
                    audit.doubtful.push(point);
                }
            }
        }
        let win = (!defends).then(|| self.winning_move(&grid, SOLUTION_NODES)).flatten().map(|win| win.line);
        if known.is_empty() && task.goal != Goal::Follow {
            let defence =
                || defends.then(|| self.holding_move(&grid)).flatten().map(|cell| vec![cell.point()]);
            audit.solution = win.clone().or_else(defence).unwrap_or_default();
            known.extend(audit.solution.first());
        }
        if !defends && win.is_none() {
            return Ok(audit);
        }

        audit
            .others
            .extend(win.and_then(|line| line.first().copied()).filter(|point| !known.contains(point)));
        let mut cells = grid.legal(grid.near());
        let mut judged = 0;
        while audit.others.len() < MOST_OTHERS
            && judged < MOST_JUDGED
            && let Some(best) = (0..cells.len()).max_by_key(|&at| policy(&grid)(cells[at]))
        {
            let cell = cells.swap_remove(best);
            let point = cell.point();
            if known.contains(&point)
                || audit.others.contains(&point)
                || !self.is_promising(&grid, cell, defends)
            {
                continue;
            }
            judged += usize::from(defends);
            if !defends || self.reaches(position, Goal::Hold, point)? {
                audit.others.push(point);
            }
        }
        Ok(audit)
    }

    /// Whether a pupil who played this would be told that it is right.
    fn reaches(&mut self, position: &Position, goal: Goal, point: Point) -> Result<bool, Error> {
        Ok(self.judge(position, &Task { goal, lines: Vec::new() }, Some(point))?.ruling != Ruling::Wrong)
    }

    /// Whether a short search proves that the move wins, or for a defence fails to refute it.
    fn is_promising(&self, grid: &Grid, cell: Cell, defends: bool) -> bool {
        if grid.threat(cell, grid.turn()) == Threat::Five {
            return true;
        }
        let mut solver = self.solver(grid, GLANCE_NODES);
        solver.after(
            cell,
            |solver| if defends { solver.win(WinKind::Vct).is_err() } else { solver.loss().is_ok() },
        )
    }
}
