//! Plays a proof against every legal defence. It takes the attacker's moves from the proof,
//! and all else from `rules`: none of the engine's tables, and none of its ideas of what matters.

use std::{collections::HashMap, iter, ptr};

use gomoku::{
    engine::{board::Cell, solver::Proof},
    rules::{Point, Position, Stone},
};

/// The most moves that the side to move needs by this proof, or how it fails.
pub fn check(position: &Position, proof: &Proof) -> Result<u16, String> {
    let everywhere: Vec<_> = position.board().points().collect();
    let fives = [Stone::Black, Stone::White].map(|stone| fives_among(position, stone, everywhere.clone()));
    Checker::default().attack(&State { position: position.clone(), fives }, Some(proof))
}

#[derive(Default)]
struct Checker {
    checked: HashMap<(Position, *const Proof), u16>,
}

impl Checker {
    fn attack(&mut self, state: &State, proof: Option<&Proof>) -> Result<u16, String> {
        if !state.fives(state.position.turn()).is_empty() {
            return Ok(1);
        }
        let (cell, then) = proof
            .and_then(|proof| proof.branches.first())
            .ok_or_else(|| state.fault("the attack runs out"))?;
        let next = state.after(Some(cell.point())).ok_or_else(|| state.fault("the attack is illegal"))?;
        Ok(1 + self.defend(&next, then)?)
    }

    fn defend(&mut self, state: &State, proof: &Proof) -> Result<u16, String> {
        let defender = state.position.turn();
        if !state.fives(defender).is_empty() {
            return Err(state.fault("the defender makes five"));
        }
        let five = state.fives(!defender).first().copied();
        let key = five.is_none().then(|| (state.position.clone(), ptr::from_ref(proof)));
        if let Some(&moves) = key.as_ref().and_then(|key| self.checked.get(key)) {
            return Ok(moves);
        }
        // Only a stone on its own lines can stop a five.
        let points: Vec<_> =
            five.map_or_else(|| state.position.board().points().collect(), |five| star(five).collect());
        // A reply that leaves the five standing loses as the pass does.
        let matters = |&point: &Point| five.is_none_or(|five| state.stops(point, five));
        let mut longest = 0;
        for reply in iter::once(None).chain(points.into_iter().filter(matters).map(Some)) {
            if let Some(next) = state.after(reply) {
                let then = proof.after(reply.map_or(Cell::NONE, Cell::from));
                longest = longest.max(self.attack(&next, then.map(AsRef::as_ref))?);
            }
        }
        self.checked.extend(key.map(|key| (key, longest)));
        Ok(longest)
    }
}

/// A position, with the points where Black and White would make five.
struct State {
    position: Position,
    fives: [Vec<Point>; 2],
}

impl State {
    fn fives(&self, stone: Stone) -> &[Point] {
        &self.fives[stone as usize]
    }

    fn stops(&self, point: Point, five: Point) -> bool {
        let mut position = self.position.clone();
        position.place(point).is_ok() && position.winning_line(five, position.turn()).is_none()
    }

    /// None if the move is illegal. A stone can add fives only for its own side, and on its own lines.
    fn after(&self, point: Option<Point>) -> Option<Self> {
        let mut position = self.position.clone();
        match point {
            Some(point) => position.place(point).ok()?,
            None => position.pass(),
        }
        let fives = [Stone::Black, Stone::White].map(|stone| {
            let fresh = point.filter(|_| stone == self.position.turn()).into_iter().flat_map(star);
            fives_among(&position, stone, self.fives(stone).iter().copied().chain(fresh))
        });
        Some(Self { position, fives })
    }

    fn fault(&self, what: &str) -> String {
        format!("{what} in {:?}", self.position)
    }
}

fn fives_among(position: &Position, stone: Stone, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let is_five = |&point: &Point| {
        position.board().get(point).is_none() && position.winning_line(point, stone).is_some()
    };
    points.into_iter().filter(is_five).collect()
}

/// A point, and those up to five steps from it in each direction, on the board or not.
fn star(center: Point) -> impl Iterator<Item = Point> {
    let offsets = (-5..=5).filter(|&n| n != 0).flat_map(|n: i8| [(n, 0), (0, n), (n, n), (n, -n)]);
    iter::once((0, 0)).chain(offsets).filter_map(move |(dx, dy)| {
        Some(Point::new(center.x.checked_add_signed(dx)?, center.y.checked_add_signed(dy)?))
    })
}
