//! The positions of one rule and size, and the moves between them.

use std::cmp::Reverse;

use super::file::{Stones, Value};
use crate::{
    record::{
        collection::Budget,
        tree::{Error, Imported, KeyIndex, Sparse},
    },
    rules::{Keys, Point, Position, Rule, Setup, Stone, Symmetry},
};

pub struct Book {
    pub rule: Rule,
    pub size: u8,
    /// The canonical key of each entry. The first is the empty board.
    pub index: KeyIndex<u64, 2>,
    pub entries: Vec<Entry>,
    pub moves: Vec<Move>,
    /// For an entry that has text: its place among the `texts`, and what makes the file's image the canonical one.
    pub noted: Sparse<(usize, Symmetry)>,
    /// Each ends in a zero.
    pub texts: Vec<u8>,
    text_count: usize,
    next_to_link: usize,
    /// What each stone changes in the keys, by colour and point.
    changes: [Vec<Keys>; 2],
    /// Two bits for each key. Most positions that are asked for are not there, and this spares them the index.
    filter: Vec<u64>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// A [code](Imported::code).
    pub result: u16,
    /// How many moves lead to it; 0 until it is linked.
    pub parents: u8,
    pub is_in_file: bool,
}

impl Entry {
    const BARE: Self = Self { result: Imported::NONE, parents: 0, is_in_file: false };
}

/// The entries before and after it in 24 bits each, and its point. Those from one entry sort together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(u64);

impl Move {
    const PASS: [u8; 2] = [u8::MAX; 2];

    fn new(from: usize, to: usize, point: Option<Point>) -> Self {
        let point = u16::from_le_bytes(point.map_or(Self::PASS, |point| [point.x, point.y]));
        Self((from as u64) << 40 | (to as u64) << 16 | u64::from(point))
    }

    pub const fn from(self) -> usize {
        (self.0 >> 40) as usize
    }

    pub const fn to(self) -> usize {
        (self.0 >> 16 & 0xFF_FFFF) as usize
    }

    /// In the canonical image of the position before it. None for a pass.
    pub fn point(self) -> Option<Point> {
        let written @ [x, y] = (self.0 as u16).to_le_bytes();
        (written != Self::PASS).then_some(Point::new(x, y))
    }
}

impl Book {
    /// With room for this many positions, and a few that are made up. WebAssembly never gives back what a vector
    /// leaves behind when it grows.
    pub fn new(rule: Rule, size: u8, positions: usize) -> Self {
        let room = 1 + positions + positions / 32;
        let points = || (0..size).flat_map(|y| (0..size).map(move |x| Point::new(x, y)));
        let mut book = Self {
            rule,
            size,
            index: KeyIndex::new(Vec::with_capacity(room)),
            entries: Vec::with_capacity(room),
            moves: Vec::with_capacity(room + room / 8),
            noted: Sparse::default(),
            texts: Vec::new(),
            text_count: 0,
            next_to_link: 1,
            changes: [Stone::Black, Stone::White]
                .map(|stone| points().map(|point| Keys::of_move(size, stone, Some(point))).collect()),
            filter: vec![0; room.div_ceil(8)],
        };
        book.push(Keys::empty(size).canonical().key);
        book.entries[0].parents = 1;
        book
    }

    pub fn add(&mut self, stones: &Stones, value: Value) {
        let canonical = self.keys(stones).canonical();
        let place = self.find(canonical.key).unwrap_or_else(|| self.push(canonical.key));
        let entry = &mut self.entries[place];
        entry.is_in_file = true;
        if let (Imported::NONE, Some(result)) = (entry.result, value.result(stones.turn)) {
            entry.result = result.code();
        }
        if !value.text().is_empty() && self.noted.get(place).is_none() {
            self.noted.get_or_insert_with(place, || (self.text_count, canonical.symmetry));
            self.texts.extend(value.text().iter().filter(|&&byte| byte != 0).chain(&[0]));
            self.text_count += 1;
        }
    }

    /// Adds a move from each position that is one move earlier. If there is none, a way there is made up.
    pub fn link(&mut self, stones: &Stones, budget: &mut Budget) -> Result<(), Error> {
        let keys = self.keys(stones);
        let key = keys.canonical().key;
        // The file's positions come in the order in which they were added.
        let is_next = self.index.keys().get(self.next_to_link) == Some(&key);
        let place = if is_next { Some(self.next_to_link) } else { self.find(key) };
        self.next_to_link += usize::from(is_next);
        let Some(place) = place.filter(|&place| self.entries[place].parents == 0) else { return Ok(()) };
        let mover = !stones.turn;
        let own = &stones.points[mover as usize];
        let has_passed =
            own.len() < stones.points[stones.turn as usize].len() + usize::from(mover == Stone::Black);
        for point in own.iter().copied().map(Some).chain(has_passed.then_some(None)) {
            self.add_move(keys, mover, point, place);
        }
        if self.entries[place].parents > 0 {
            return Ok(());
        }
        budget.node()?;
        let point = if has_passed { None } else { likely_last(stones) };
        let before = without(stones, point);
        self.push(self.keys(&before).canonical().key);
        self.add_move(keys, mover, point, place);
        self.link(&before, budget)
    }

    /// Adds the move that led to these `keys`, if the book has the position before it.
    fn add_move(&mut self, mut keys: Keys, mover: Stone, point: Option<Point>, to: usize) {
        self.play(&mut keys, mover, point);
        let before = keys.canonical();
        let Some(from) = self.find(before.key) else { return };
        // In a symmetric position, several stones lead back to the same one.
        if self.moves.iter().rev().take_while(|known| known.to() == to).any(|known| known.from() == from) {
            return;
        }
        if self.moves.len() == self.moves.capacity() {
            self.moves.reserve_exact(self.moves.len() / 8);
        }
        self.moves.push(Move::new(from, to, point.map(|point| before.symmetry.apply(point, self.size))));
        self.entries[to].parents = self.entries[to].parents.saturating_add(1);
    }

    fn keys(&self, Stones { points, turn, .. }: &Stones) -> Keys {
        let mut keys = Keys::empty(self.size);
        for &stone in Stone::ALL {
            points[stone as usize].iter().for_each(|&point| self.play(&mut keys, stone, Some(point)));
        }
        if (points[0].len() + points[1].len()).is_multiple_of(2) != (*turn == Stone::Black) {
            keys.play(*turn, None);
        }
        keys
    }

    fn play(&self, keys: &mut Keys, stone: Stone, point: Option<Point>) {
        let Some(Point { x, y }) = point else { return keys.play(stone, None) };
        keys.repeat(&self.changes[stone as usize][usize::from(y) * usize::from(self.size) + usize::from(x)]);
    }

    /// A word of the filter, and two bits of it. A canonical key is the least of eight, so its top bits are mostly clear.
    fn flag(&self, key: u64) -> (usize, u64) {
        (
            ((u64::from(key as u32) * self.filter.len() as u64) >> 32) as usize,
            1 << (key >> 32 & 63) | 1 << (key >> 38 & 63),
        )
    }

    fn find(&self, key: u64) -> Option<usize> {
        let (word, bits) = self.flag(key);
        if self.filter[word] & bits == bits { self.index.find(key).next() } else { None }
    }

    fn push(&mut self, key: u64) -> usize {
        let (word, bits) = self.flag(key);
        self.filter[word] |= bits;
        self.entries.push(Entry::BARE);
        self.index.push(key)
    }
}

/// The position before this move of the side that moved last.
fn without(stones: &Stones, point: Option<Point>) -> Stones {
    let mut before = Stones { turn: !stones.turn, ..stones.clone() };
    before.points[before.turn as usize].retain(|&other| Some(other) != point);
    before
}

/// The stone farthest from the centre, of those that could have been played last.
fn likely_last(stones: &Stones) -> Option<Point> {
    let mut points = stones.points[!stones.turn as usize].clone();
    points.sort_by_key(|&point| Reverse(point.distance(Point::center(stones.size))));
    let is_legal = |&point: &Point| {
        let Stones { rule, size, points: [black, white], turn } = without(stones, Some(point));
        let before = Position::new(&Setup { black, white, turn, ..Setup::new(size, rule) });
        before.is_ok_and(|before| before.check(point).is_ok() && before.outcome().is_none())
    };
    points.iter().copied().find(is_legal).or(points.first().copied())
}
