//! One game's positions, each packed with the move that followed it.

use std::iter;

use crate::{
    record::Entry,
    rules::{Action, Board, Canonical, Keys, Point, Position, Stone},
};

/// What followed a position: a point of its canonical image, a pass, or nothing.
#[derive(Clone, Copy, Debug)]
pub struct NextMove(u16);

impl NextMove {
    const BITS: u32 = 9;
    pub const COUNT: usize = 1 << Self::BITS;
    pub const PASS: Self = Self(Board::MAX_SIZE as u16 * Board::MAX_SIZE as u16);
    const END: Self = Self(Self::PASS.0 + 1);

    pub const fn at(point: Point) -> Self {
        Self(point.y as u16 * Board::MAX_SIZE as u16 + point.x as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Makes room for a [`NextMove`]. The high bits go, which say least, since a key is the lowest of eight.
pub const fn shorten(key: u64) -> u64 {
    key << NextMove::BITS
}

const NEXT_MASK: u64 = NextMove::COUNT as u64 - 1;

/// A position to look for.
#[derive(Clone, Copy)]
pub struct PositionKey {
    key: u64,
    stones: usize,
}

impl PositionKey {
    pub fn new(position: &Position) -> Self {
        let count = |stone| position.board().stones(stone).count();
        Self { key: shorten(position.canonical().key), stones: count(Stone::Black) + count(Stone::White) }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    /// A short key and a [`NextMove`] for the start, and after each stone or pass.
    visits: Box<[u64]>,
    set_up_stones: usize,
    passes: usize,
}

impl Line {
    pub fn new(entry: &Entry) -> Self {
        let setup = entry.setup();
        let actions = entry.main_line();
        let mut visits = Vec::with_capacity(actions.len() + 1);
        visits.extend(positions(entry).map(|(_, reached, next)| shorten(reached.key) | u64::from(next.0)));
        Self {
            visits: visits.into(),
            set_up_stones: setup.black.len() + setup.white.len(),
            passes: actions.iter().filter(|action| matches!(action, Action::Pass)).count(),
        }
    }

    /// What followed the position, the first time that the game reached it.
    #[inline(always)]
    pub fn after(&self, position_key: PositionKey) -> Option<NextMove> {
        for &visit in self.with(position_key.stones) {
            if visit & !NEXT_MASK == position_key.key {
                return Some(NextMove((visit & NEXT_MASK) as u16));
            }
        }
        None
    }

    /// Which of these short keys, all of positions with this many stones, the game reached.
    pub fn first_of(&self, stones: usize, keys: &[u64]) -> Option<usize> {
        self.with(stones).iter().find_map(|visit| keys.iter().position(|&key| key == visit & !NEXT_MASK))
    }

    /// The visits that may have this many stones: one, and another for each pass.
    #[inline(always)]
    fn with(&self, stones: usize) -> &[u64] {
        match stones.checked_sub(self.set_up_stones) {
            Some(first) if first < self.visits.len() => {
                &self.visits[first..self.visits.len().min(first + self.passes + 1)]
            }
            _ => &[],
        }
    }
}

/// Each position of the main line, with how many actions lead to it, and what followed.
pub fn positions(entry: &Entry) -> impl Iterator<Item = (usize, Canonical, NextMove)> {
    let setup = entry.setup();
    let mut keys = match setup.starts_empty() {
        true => Keys::empty(setup.size),
        false => Keys::new(&Position::new(setup).expect("a game's set-up was checked as it was read")),
    };
    let mut turn = setup.turn;
    let mut played = Some(0);
    let mut moves = entry.main_line().iter().enumerate().filter_map(|(index, action)| match *action {
        Action::Place { point } => Some((index, Some(point))),
        Action::Pass => Some((index, None)),
        _ => None,
    });
    iter::from_fn(move || {
        let actions = played.take()?;
        let reached = keys.canonical();
        let Some((index, point)) = moves.next() else { return Some((actions, reached, NextMove::END)) };
        keys.play(turn, point);
        turn = !turn;
        played = Some(index + 1);
        let next =
            point.map_or(NextMove::PASS, |point| NextMove::at(reached.symmetry.apply(point, setup.size)));
        Some((actions, reached, next))
    })
}
