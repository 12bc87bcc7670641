//! A win, as a tree that can be checked without the solver.

use std::rc::Rc;

use crate::engine::{
    board::{Cell, Grid, Threat},
    eval::tables::policy,
};

/// A move, and how the attacker wins after it.
pub type Branch = (Cell, Rc<Proof>);

/// How the attacker wins from one position. An attacker who can make five does so, whatever the tree says.
#[derive(Debug)]
pub struct Proof {
    /// The most moves that the attacker needs, the five included.
    pub moves: u16,
    /// On the attacker's turn, the one move to play. On the defender's, the replies that need an
    /// answer of their own; the branch of the pass, [`Cell::NONE`], answers all the others.
    pub branches: Vec<Branch>,
}

impl Proof {
    pub(super) fn five() -> Rc<Self> {
        Self::defence(Vec::new())
    }

    pub(in crate::engine) fn attack(cell: Cell, then: Rc<Self>) -> Rc<Self> {
        Rc::new(Self { moves: then.moves + 1, branches: vec![(cell, then)] })
    }

    pub(super) fn defence(branches: Vec<Branch>) -> Rc<Self> {
        Rc::new(Self { moves: branches.iter().map(|(_, then)| then.moves).max().unwrap_or(1), branches })
    }

    /// What follows the defender's `reply`; none if that is simply the five.
    pub fn after(&self, reply: Cell) -> Option<&Rc<Self>> {
        let branch = |wanted| self.branches.iter().find(|(cell, _)| *cell == wanted);
        branch(reply).or_else(|| branch(Cell::NONE)).map(|(_, then)| then)
    }

    /// The attacker's moves and the longest defence in turn, up to the five.
    /// A defender with no legal point passes, which leaves no entry.
    pub fn line(&self, grid: &Grid) -> Vec<Cell> {
        let mut grid = grid.clone();
        let mut line = Vec::new();
        let mut proof = Some(self);
        loop {
            let five = grid.cells_with(grid.turn(), Threat::Five).next();
            let attack = proof.and_then(|proof| proof.branches.first()).filter(|_| five.is_none());
            let Some((attack, then)) = attack else {
                line.extend(five);
                return line;
            };
            grid.play(*attack);
            let replies = then.replies(&mut grid).into_iter();
            let longest = replies.max_by_key(|&(reply, then)| (then.moves, naturalness(&grid, reply)));
            let reply = longest.map_or_else(|| grid.fallback_reply(), |(cell, _)| cell);
            grid.play(reply);
            line.extend([*attack, reply].into_iter().filter(|&cell| cell != Cell::NONE));
            proof = then.after(reply).map(Rc::as_ref);
        }
    }

    /// On the defender's turn, the replies that need an answer of their own, with those answers.
    /// The pass's branch stands in for other moves, after which some of its replies are no longer legal.
    pub fn replies(&self, grid: &mut Grid) -> Vec<(Cell, &Self)> {
        let replies = self.branches.iter().filter(|(cell, _)| grid.is_empty(*cell) && grid.is_legal(*cell));
        replies.map(|(cell, then)| (*cell, then.as_ref())).collect()
    }
}

/// Of equally long defences, a real block teaches more than a four made in spite.
pub(in crate::engine) fn naturalness(grid: &Grid, reply: Cell) -> impl Ord + use<> {
    (grid.threat(reply, grid.turn()) < Threat::Four, policy(grid)(reply))
}
