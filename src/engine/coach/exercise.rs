//! The one kind of exercise. A puzzle, a step of the course and a moment of a review are each a position and a [`Task`].

use serde::Serialize;

use super::{
    Coach, Idea, Suggestion, Theme,
    defence::Sequel,
    reason::{Motive, attack, attacking_stones},
};
use crate::{
    engine::{
        board::{Cell, CellSet, Grid},
        solver::{Solver, WinKind, live_grid, naturalness},
    },
    play::Goal,
    rules::{Action, Error, Point, Position},
};

/// The nodes for deciding whether the attacker's move wins.
const PROOF_NODES: u64 = 1_500_000;
/// The nodes for each lesser question.
const NODES: u64 = 100_000;

/// What the side to move is to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Task {
    pub goal: Goal,
    /// Play that is known to be right, by both sides in turn: the paths of a tree. The first is preferred.
    pub lines: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Solved,
    /// So far: there is more to find.
    Right,
    /// It wins, but another move wins sooner.
    Slower,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Judgement {
    pub ruling: Ruling,
    /// The other side's answer, to be played.
    pub reply: Option<Action>,
    /// The other side's win, if the move is proved to allow one.
    pub refutation: Vec<Point>,
    /// The moves that are left to the player's win, or that the quicker win or the refutation takes.
    pub moves: Option<u16>,
    /// What is left to do after the reply.
    pub task: Task,
}

/// A hint, to be given in stages: the idea, its stones, and the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Clue {
    pub idea: Option<Idea>,
    pub point: Point,
}

impl Coach<'_> {
    /// Judges the move `played` in this position; none is a pass. Fails if it is illegal, or a side has won.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, coach::{Coach, Ruling, Task}}, play::Goal, rules::{Game, Point, Setup}};
    /// let open_three = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8")?;
    /// let task = Task { goal: Goal::Hold, lines: Vec::new() };
    /// let corner = Coach(&mut Engine::new()).judge(open_three.position(), &task, Some(Point::new(0, 0)))?;
    /// assert_eq!((corner.ruling, corner.moves), (Ruling::Wrong, Some(2)));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn judge(
        &mut self,
        position: &Position,
        task: &Task,
        played: Option<Point>,
    ) -> Result<Judgement, Error> {
        let before = live_grid(position)?;
        let mut after = position.clone();
        match played {
            Some(point) => after.place(point)?,
            None => after.pass(),
        }
        let known = continuations(&task.lines, played);
        let mut judgement = Judgement {
            ruling: Ruling::Wrong,
            reply: None,
            refutation: Vec::new(),
            moves: None,
            task: Task { goal: task.goal, lines: Vec::new() },
        };
        if let Some(outcome) = played.and_then(|point| after.outcome_after(point)) {
            if outcome.winner.is_some() || task.goal == Goal::Hold {
                judgement.ruling = Ruling::Solved;
            }
            return Ok(judgement);
        }
        let grid = Grid::new(&after);
        match (task.goal, known.first()) {
            (Goal::Hold, line) => self.judge_defence(&grid, line.is_some(), &mut judgement),
            (goal, Some(line)) => {
                let reply = line.first().copied();
                judgement.ruling = if line.len() > 1 { Ruling::Right } else { Ruling::Solved };
                judgement.reply = reply.map(|point| Action::Place { point });
                judgement.moves = (goal == Goal::Win).then_some(line.len() as u16 / 2);
                judgement.task.lines = continuations(&known, reply);
            }
            (Goal::Win, None) => {
                let (reply, moves) = self.longest_defence(grid);
                let quicker = moves.and_then(|moves| self.quicker_win(&before, played, moves, 3 * NODES));
                judgement.reply = Some(reply.map_or(Action::Pass, |point| Action::Place { point }));
                (judgement.ruling, judgement.moves) = match (quicker, moves) {
                    (Some(quicker), _) => (Ruling::Slower, quicker.wins_in),
                    (None, Some(_)) => (Ruling::Right, moves),
                    (None, None) => (Ruling::Wrong, None),
                };
            }
            (Goal::Follow, None) => {}
        }
        Ok(judgement)
    }

    /// None if no right move is found. Fails if a side has won, or a line is illegal.
    pub fn clue(&mut self, position: &Position, task: &Task) -> Result<Option<Clue>, Error> {
        let mut grid = live_grid(position)?;
        let known = task.lines.first().filter(|line| !line.is_empty()).cloned();
        let mut trial = position.clone();
        known.iter().flatten().try_for_each(|&point| trial.place(point))?;
        let line = known.or_else(|| match task.goal {
            Goal::Win => {
                self.best_move(&grid, NODES).filter(|best| best.wins_in.is_some()).map(|win| win.line)
            }
            Goal::Hold => self.holding_move(&grid).map(|cell| vec![cell.point()]),
            Goal::Follow => None,
        });
        let Some(line) = line else { return Ok(None) };
        let point = line[0];
        let side = grid.turn();
        let idea = match task.goal {
            Goal::Win => Some(Idea::of(&grid, &line)),
            Goal::Hold
                if matches!(attack(&mut grid, point.into()), Some(Motive::Four | Motive::FourThree)) =>
            {
                let stones = attacking_stones(&grid, point.into(), Motive::Four);
                Some(Idea { theme: Theme::CounterFour, side, stones })
            }
            Goal::Hold => self.threat(&grid).map(|threat| {
                grid.play(Cell::NONE);
                Idea::of(&grid, &threat.line)
            }),
            Goal::Follow => None,
        };
        Ok(Some(Clue { idea, point }))
    }

    fn judge_defence(&mut self, grid: &Grid, is_known: bool, judgement: &mut Judgement) {
        let sequel = self.sequel(grid, is_known);
        let is_unrefuted = !is_known && matches!(sequel, Sequel::Held(_) | Sequel::Delayed(_));
        if let Some(win) = is_unrefuted.then(|| self.searched_win(grid)).flatten() {
            judgement.moves = win.wins_in;
            judgement.refutation = win.line;
            return;
        }
        let (ruling, reply) = match sequel {
            Sequel::Held(reply) => (Ruling::Solved, reply),
            Sequel::Delayed(reply) => (Ruling::Right, Some(reply)),
            Sequel::Futile(reply) => (Ruling::Wrong, Some(reply)),
            Sequel::Lost(proof) => {
                let proof = self.solver(grid, NODES / 5).shorten(WinKind::Vct, proof);
                judgement.refutation = Suggestion::by_proof(&proof, grid).map_or(Vec::new(), |win| win.line);
                judgement.moves = Some(proof.moves);
                (Ruling::Wrong, None)
            }
        };
        judgement.ruling = ruling;
        judgement.reply = reply.map(|cell| Action::Place { point: cell.point() });
    }

    /// The reply that saves the side to move, or else the one that holds out longest, with the most moves that the
    /// attacker then needs. The reply is none if no point is legal.
    fn longest_defence(&mut self, mut grid: Grid) -> (Option<Point>, Option<u16>) {
        let mut solver = self.solver(&grid, u64::MAX);
        let Ok(proof) = solver.within(PROOF_NODES, |solver| solver.loss()) else {
            // A quiet move can win too, which only the full search can prove.
            let searched = self.searched_move(&grid, CellSet::ALL, 4 * NODES);
            let loses_in = searched.as_ref().and_then(|best| best.loses_in);
            let best = if loses_in.is_some() { searched } else { self.best_move(&grid, NODES) };
            return (best.map(|best| best.point), loses_in);
        };
        let replies = proof.branches.iter().filter(|(cell, _)| *cell != Cell::NONE).map(|(cell, then)| {
            let shorten = |solver: &mut Solver| solver.shorten(WinKind::Vct, then.clone());
            (*cell, solver.after(*cell, |solver| solver.within(NODES, shorten)).moves)
        });
        let longest = replies.max_by_key(|&(cell, moves)| (moves, naturalness(&grid, cell)));
        let (cell, moves) = longest.unwrap_or_else(|| (grid.fallback_reply(), proof.moves));
        ((cell != Cell::NONE).then(|| cell.point()), Some(moves))
    }
}

/// The rest of each line that starts with this move.
fn continuations(lines: &[Vec<Point>], played: Option<Point>) -> Vec<Vec<Point>> {
    let rests = lines.iter().filter_map(|line| line.split_first());
    rests.filter(|(first, _)| Some(**first) == played).map(|(_, rest)| rest.to_vec()).collect()
}
